export interface Refusal {
  ok: false;
  /** A sentence that the player sees. */
  reason: string;
}

export type Result = { ok: true } | Refusal;

export const accept = (): Result => ({ ok: true });
export const refuse = (reason: string): Refusal => ({ ok: false, reason });
