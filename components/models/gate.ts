import { BOTH, spread, type Kit } from './kit';
import { lantern, sign } from './parts';

export const GATE_HALF_WIDTH = 4;

/** The two posts, which fill the tiles on either side of a corridor. */
export function gatePosts(kit: Kit, name: string): void {
  for (const side of BOTH) {
    const x = side * (GATE_HALF_WIDTH + 0.8);
    kit.box('stone', [1.6, 1.7, 2.06], [x, 0, 0], { pattern: 'blocks', bevel: 0.12 });
    kit.box('brick', [1.2, 2.3, 1.2], [x - side * 0.15, 1.7, 0], { pattern: 'bricks' });
    kit.box('cream', [1.5, 0.25, 1.5], [x - side * 0.15, 4, 0], { bevel: 0.08 });
    lantern(kit, [x - side * 0.15, 4.25, 0], 6);
    kit.place({ yaw: side < 0 ? Math.PI : 0 }, () =>
      sign(kit, name, [-GATE_HALF_WIDTH - 1.1, 2.7, 0.66], [2.2, 0.55], 'pine'),
    );
  }
}

/** One leaf of the barrier, hinged at x = 0. */
export function gateLeaf(kit: Kit): void {
  const middle = GATE_HALF_WIDTH / 2;
  for (const y of [0.2, 3.3]) kit.box('ink', [GATE_HALF_WIDTH, 0.16, 0.2], [middle, y, 0]);
  for (const x of spread(8, GATE_HALF_WIDTH)) {
    kit.box('ink', [0.1, 3.7, 0.1], [middle + x, 0, 0]);
    kit.post('yellow', 0.13, 0.3, [middle + x, 3.7, 0], { sides: 4, taper: 0 });
  }
  spread(5, GATE_HALF_WIDTH).forEach((x, n) =>
    kit.box(n % 2 ? 'cream' : 'red', [GATE_HALF_WIDTH / 5, 0.6, 0.4], [middle + x, 1, 0]),
  );
}
