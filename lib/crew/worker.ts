import type { Cell, Tile } from '../core/tiles';
import { ticksIn } from '../core/time';
import type { Recipe } from '../items/goods';
import type { Thing } from '../items/items';
import type { LineId, WorkId } from '../items/processes';
import { newWalker, type Walker } from '../people/walker';
import type { Material } from '../tower/materials';
import type { OutletId } from '../trade/trade';

export const ROLES = ['fetcher', 'builder', 'brewer', 'runner'] as const;
export type Role = (typeof ROLES)[number];

/** What a worker or the player carries: one unit for the tower, or one item. */
export type Load = { kind: 'unit'; material: Material } | ({ kind: 'item' } & Thing);

/** A job claims its `targetId` and its `itemId`, and is the only record of those claims. */
export type Job =
  | { kind: 'fetch'; material: Material }
  | { kind: 'salvage'; targetId: number }
  | { kind: 'tower'; targetId: number; started: boolean }
  | { kind: 'build'; targetId: number; itemId: number; started: boolean; waits: number }
  | { kind: 'clear'; itemId: number }
  | { kind: 'store'; itemId: number; to: Tile }
  | {
      kind: 'craft';
      targetId: number;
      process: WorkId | LineId;
      /** What is being brewed or bottled. A batch is finished as it was begun, whatever its vat is given meanwhile. */
      soda?: Recipe;
      itemId: number | null;
      orderId: number | null;
      started: boolean;
    }
  | { kind: 'run'; itemId: number; outlet: OutletId }
  | { kind: 'harvest'; targetId: number; started: boolean }
  | { kind: 'lounge'; targetId: number }
  | { kind: 'leave' }
  | { kind: 'rest'; started: boolean };

export type JobOf<Kind extends Job['kind']> = Extract<Job, { kind: Kind }>;

export interface Worker extends Walker {
  id: number;
  role: Role;
  /** Work left to do where it stands. */
  effort: number;
  /** The tick before which it neither looks for a job nor tries its own again. */
  wakeAt: number;
  /** Ticks of work left in it. */
  stamina: number;
  jobsTaken: number;
  job: Job | null;
  load: Load | null;
}

export const FULL_STAMINA = ticksIn(240);

/**
 * A large crew's tick is bound by memory. So what every tick reads comes first, and all is written out in full: a
 * spread would leave most fields outside the object.
 */
export function newWorker(id: number, role: Role, cell: Cell): Worker {
  const { at, step, stride, route } = newWalker(cell);
  return {
    effort: 0,
    stride,
    role,
    job: null,
    wakeAt: 0,
    id,
    at,
    step,
    route,
    stamina: FULL_STAMINA,
    jobsTaken: 0,
    load: null,
  };
}

export function claimsOf(job: Job): number[] {
  const claims = 'targetId' in job ? [job.targetId] : [];
  if ('itemId' in job && job.itemId !== null) claims.push(job.itemId);
  return claims;
}

/** Only a job gives a route, so an idle worker's is not looked at: in a large crew that look would be most of a tick. */
export const isWalking = ({ stride, job, route }: Worker): boolean => stride > 0 || (job !== null && route.length > 0);

// prettier-ignore
export const NAMES = ['Ada', 'Bram', 'Cleo', 'Dev', 'Etta', 'Finn', 'Gus', 'Hana', 'Ivo', 'Juno', 'Kit', 'Lou', 'Mo', 'Nell', 'Otto', 'Pip', 'Quin', 'Rosa', 'Sol', 'Tess', 'Uma', 'Vic', 'Wren'];
export const workerName = (id: number): string => NAMES[id % NAMES.length];
