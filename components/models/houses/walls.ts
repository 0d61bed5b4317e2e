import { WALL_METRES, type Arm } from '../../../lib/building/joins';
import { PAINTS } from '../../../lib/building/paints';
import type { PieceKind } from '../../../lib/building/pieces';
import { LEVEL_METRES, type Tile } from '../../../lib/core/tiles';
import { DOORWAY, FENCE } from '../../../lib/player/solids';
import { BOTH, spread, type Kit } from '../kit';
import type { Colour } from '../palette';
import { pitchedRoof, windowFrame } from '../parts';
import { colourOfStuff, finishOf, trimOf, yawAlong, type Stuff } from './finish';

// Walls, doors, windows and fences, about the middle of their tile.

export interface Run extends Stuff {
  kind: PieceKind;
  arms: Arm[];
  solidQuarters: Tile[];
  /** The side that faces out of doors, and whether anything is indoors behind it. */
  front: Tile;
  isOfHouse: boolean;
  isOnGround: boolean;
  isTopOpen: boolean;
  /** Cut down to a stub, so that the room behind it can be seen. */
  isDropped: boolean;
}

const PLINTH = 0.55;
const STUB = 0.6;
const HALF = WALL_METRES / 2;

/** Builds along an arm, with +z pointing out along it. Opposite arms are built as one. */
function alongArms(kit: Kit, arms: readonly Arm[], build: (length: number, middle: number) => void): void {
  for (const arm of arms) {
    const reach = Math.hypot(arm.x, arm.z);
    const isPaired = arms.some(({ x, z }) => x === -arm.x && z === -arm.z);
    if (isPaired && arm.x * 2 + arm.z < 0) continue;
    kit.place({ yaw: yawAlong(arm) }, () =>
      isPaired ? build(2 * reach, 0) : build(reach + HALF - 0.01, (reach - HALF + 0.01) / 2),
    );
  }
}

function fence(kit: Kit, stuff: Stuff, arms: readonly Arm[], isPlain: boolean, from = 0): void {
  const [colour, finish] = [colourOfStuff(stuff), finishOf(stuff)];
  const isMasonry = isPlain || stuff.item === 'stone' || stuff.item === 'bricks' || stuff.item === 'tiles';
  for (const arm of arms) {
    const length = Math.hypot(arm.x, arm.z) - from;
    kit.place({ yaw: yawAlong(arm) }, () => {
      if (isMasonry) kit.box(colour, [0.26, 0.85, length], [0, 0, from + length / 2], finish);
      if (isMasonry && !isPlain) kit.box('cream', [0.36, 0.1, length], [0, 0.85, from + length / 2]);
      if (isMasonry) return;
      for (const y of [0.3, 0.7]) kit.box(colour, [0.06, 0.1, length], [0, y, from + length / 2]);
      for (const z of spread(Math.max(1, Math.round(length * 2.4)), length))
        kit.post(colour, stuff.item === 'log' ? 0.13 : 0.12, 1, [0, 0, from + length / 2 + z], {
          sides: stuff.item === 'log' ? 5 : 4,
          taper: 0.7,
        });
    });
  }
}

function windowBox(kit: Kit, colour: Colour): void {
  kit.box(colour, [1.1, 0.22, 0.26], [0, 0.42, HALF + 0.2]);
  spread(3, 1).forEach((x, n) =>
    kit.post(n % 2 ? 'yellow' : 'pink', 0.08, 0.2, [x, 0.62, HALF + 0.24], { sides: 4, taper: 2.2, sway: 0.02 }),
  );
}

function doorway(kit: Kit, run: Run, height: number, isPlain: boolean): void {
  const [colour, finish, jamb] = [colourOfStuff(run), finishOf(run), 1 - DOORWAY.half];
  for (const side of BOTH) kit.box(colour, [jamb, height, WALL_METRES], [side * (1 - jamb / 2), 0, 0], finish);
  if (!run.isDropped)
    kit.box(colour, [2 * DOORWAY.half, height - DOORWAY.height, WALL_METRES], [0, DOORWAY.height, 0], finish);
  if (isPlain) return;
  for (const side of BOTH)
    kit.box(
      'cream',
      [0.14, Math.min(height + 0.02, DOORWAY.height), WALL_METRES + 0.16],
      [side * (DOORWAY.half + 0.05), 0, 0],
    );
  if (run.isOnGround) kit.box('stone', [1.7, 0.08, 1.3], [0, 0, 0.3], { pattern: 'blocks' });
  if (run.isDropped) return;
  kit.box('cream', [2 * DOORWAY.half + 0.24, 0.14, WALL_METRES + 0.16], [0, DOORWAY.height - 0.02, 0]);
  if (!run.isOfHouse || !run.isOnGround) return;
  const roof = run.paint ? PAINTS[run.paint] : 'wine';
  kit.place({ at: [0, 0, HALF + 0.2], yaw: Math.PI / 2 }, () =>
    pitchedRoof(kit, [0.7, 0.55, 1.4], [0, 2.1, 0], roof, 'cream'),
  );
  kit.lamp([0, 2, 1.5], 4);
}

export function runModel(kit: Kit, run: Run, isPlain: boolean): void {
  const [colour, finish, trim] = [colourOfStuff(run), finishOf(run), trimOf(run)];
  const own = run.arms.filter(({ meets }) => meets === 'run');
  const stubs = run.arms.filter(({ meets }) => meets === 'obstacle');
  if (run.kind === 'fence') {
    fence(kit, run, [...own, ...stubs], isPlain);
    return isPlain ? undefined : kit.box(trim, [0.3, FENCE.height, 0.3], [0, 0, 0], { bevel: 0.06 });
  }
  fence(kit, { item: 'planks', paint: 'cream' }, stubs, isPlain, run.kind === 'door' ? DOORWAY.half : HALF);
  const height = run.isDropped ? STUB : LEVEL_METRES;
  if (run.kind === 'door') return kit.place({ yaw: yawAlong(run.front) }, () => doorway(kit, run, height, isPlain));

  alongArms(kit, own, (length, middle) => {
    kit.box(colour, [WALL_METRES, height, length], [0, 0, middle], finish);
    if (isPlain) return;
    const plinth =
      run.item === 'bricks' && !run.paint ? (['stone', 'blocks'] as const) : (['brick', 'bricks'] as const);
    if (run.isOnGround)
      kit.box(plinth[0], [WALL_METRES + 0.12, PLINTH, length], [0, 0, middle], { pattern: plinth[1] });
    else kit.box(trim, [WALL_METRES + 0.12, 0.16, length], [0, -0.08, middle]);
    if (run.isTopOpen || run.isDropped) kit.box(trim, [WALL_METRES + 0.16, 0.12, length], [0, height - 0.09, middle]);
  });
  for (const { x, z } of run.solidQuarters) kit.box(colour, [1, height - 0.01, 1], [x / 2, 0, z / 2], finish);
  const isCorner = own.length === 2 && (own[0].x !== -own[1].x || own[0].z !== -own[1].z);
  if (isCorner && !isPlain) kit.box(trim, [WALL_METRES + 0.18, height + 0.04, WALL_METRES + 0.18], [0, 0, 0]);
  if (run.kind !== 'window' || run.isDropped) return;
  for (const turn of [0, Math.PI]) {
    kit.place({ yaw: yawAlong(run.front) + turn }, () => {
      if (isPlain) return kit.pane('glass', [1, 1], [0, 1.3, HALF + 0.02], { glow: 'atNight' });
      windowFrame(kit, [0, 0.85, HALF], 0.95, 0.95);
      if (turn === 0 && run.isOfHouse && run.isOnGround) windowBox(kit, 'pine');
    });
  }
}

/** Hinged at the origin, and white where it takes its colour. */
export function doorLeaf(kit: Kit): void {
  kit.box('#ffffff', [2 * DOORWAY.half, DOORWAY.height, 0.08], [DOORWAY.half, 0, 0]);
  for (const side of BOTH) {
    kit.place({ at: [DOORWAY.half, 0, 0], yaw: side < 0 ? Math.PI : 0 }, () => {
      kit.pane('glass', [0.5, 0.4], [0, 1.35, 0.05], { glow: 'atNight' });
      kit.ball('yellow', 0.07, [side * 0.42, 0.85, 0.08]);
    });
  }
}
