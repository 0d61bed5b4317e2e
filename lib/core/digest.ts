/** Sixteen hex digits that tell texts apart. They are no defence against forgery. */
export function digestOf(text: string): string {
  let low = 0x811c9dc5;
  let high = 0x1b873593;
  for (let n = 0; n < text.length; n++) {
    low = Math.imul(low ^ text.charCodeAt(n), 0x01000193);
    high = Math.imul(high ^ (high >>> 15) ^ text.charCodeAt(n), 0x2c1b3c6d);
  }
  return [high, low].map((half) => (half >>> 0).toString(16).padStart(8, '0')).join('');
}
