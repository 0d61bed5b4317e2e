import { armsOf, floorQuartersOf, runsAlongX, solidQuartersOf, type Arm } from '../../../lib/building/joins';
import { isPaving, isWalling, PIECES, type Drawing, type Piece, type Placement } from '../../../lib/building/pieces';
import { roofsOver, type RoofSquare } from '../../../lib/building/roofs';
import type { Site } from '../../../lib/building/site';
import { Buckets, least } from '../../../lib/core/collections';
import { besideTile, centreOf, SIDES, type Cell, type Facing, type Tile } from '../../../lib/core/tiles';
import { FLOOR, LADDER, type Grid } from '../../../lib/nav/grid';
import { colourOfStuff, finishOf, type Stuff } from '../../models/houses/finish';
import { furnitureModel, type Furnishing } from '../../models/houses/furniture';
import { roofModel, type Roof } from '../../models/houses/roofs';
import { runModel, type Run } from '../../models/houses/walls';
import type { Kit } from '../../models/kit';
import { floorModel, ladderModel, rampModel } from '../../models/pieces';
import { yawToward } from '../../models/props/props';

// A stamp is all that decides how one piece looks, so pieces that look alike share one model.

export type Stamp =
  | ({ model: 'run' } & Run)
  | ({ model: 'roof' } & Roof)
  | ({ model: 'floor'; quarter?: Tile } & Stuff)
  | ({ model: 'ramp' | 'ladder' | 'furniture'; facing: Facing } & Furnishing);

export interface Stamped {
  at: Cell;
  stamp: Stamp;
}

export function buildStamp(kit: Kit, stamp: Stamp, isPlain: boolean): void {
  if (stamp.model === 'run') return runModel(kit, stamp, isPlain);
  if (stamp.model === 'roof') return roofModel(kit, stamp, isPlain);
  if (stamp.model === 'floor') return floorModel(kit, colourOfStuff(stamp), finishOf(stamp), stamp.quarter);
  const model = { ramp: rampModel, ladder: ladderModel, furniture: furnitureModel }[stamp.model];
  kit.place({ yaw: stamp.model === 'ladder' ? 0 : yawToward(stamp.facing) }, () => model(kit, stamp, isPlain));
}

type Thing = Piece | Drawing;

/** What the things being stamped stand among. */
export interface Setting {
  grid: Grid;
  uprights: (index: number) => Thing | undefined;
  /** Every roof that is built or drawn, so that one half built has its final shape. */
  roofs: readonly Thing[];
  /** The signs' words that the atlas has room for. */
  texts: readonly string[];
  isDropped?: (at: Cell) => boolean;
}

export const stuffOf = (thing: Thing): Stuff => ({
  item: 'itemType' in thing ? thing.itemType : thing.requiredItemType,
  paint: thing.paint,
});

/** The side of a wall that is out of doors, and whether the other is indoors. */
export function frontOf(
  { grid, uprights }: Pick<Setting, 'grid' | 'uprights'>,
  thing: Placement,
  arms: readonly Arm[],
): Pick<Run, 'front' | 'isOfHouse'> {
  const index = grid.index(thing.at);
  const sides = runsAlongX(arms, thing.facing) ? [2, 0] : [1, 3];
  const isIndoors = (side: number): boolean => {
    const above = index + grid.sides[side] + grid.layer;
    return uprights(above) !== undefined || grid.has(above, FLOOR) || grid.has(above - grid.layer, LADDER);
  };
  return {
    front: SIDES[sides.find((side) => !isIndoors(side)) ?? sides[0]],
    isOfHouse: isIndoors(sides[0]) !== isIndoors(sides[1]),
  };
}

function runStamp(setting: Setting, thing: Thing): Stamp {
  const { grid, uprights } = setting;
  const arms = armsOf(grid, uprights, thing);
  const above = uprights(grid.index(thing.at) + grid.layer);
  return {
    model: 'run',
    kind: thing.kind,
    ...stuffOf(thing),
    arms,
    solidQuarters: solidQuartersOf(grid, uprights, thing),
    ...frontOf(setting, thing, arms),
    isOnGround: thing.at.level === 0,
    isTopOpen: !above || !PIECES[above.kind].covers,
    isDropped: setting.isDropped?.(thing.at) ?? false,
  };
}

const MOST_SIGN_TEXTS = 30;
const LEAST_SQUARES_FOR_CHIMNEY = 64;

/** The stamps of the roof tiles that are wanted, each with the squares on it and on the wall beside it. */
function roofStamps({ grid, uprights, roofs }: Setting, wanted: readonly Thing[], level: number): Stamped[] {
  const indexOf = ({ x, z }: Tile): number => grid.index({ x, z, level });
  const planned = new Set(roofs.map(({ at }) => grid.index(at)));
  const roofed = new Set(wanted.map(({ at }) => grid.index(at)));
  for (const index of roofed)
    for (const next of [...grid.sides.map((side) => index + side), ...grid.corners(index)])
      if (planned.has(next)) roofed.add(next);
  const tiles = [...roofed].sort((a, b) => a - b).map((index) => grid.cell(index));
  const ownerOf = (square: Tile): number => {
    const own = indexOf({ x: square.x >> 1, z: square.z >> 1 });
    if (roofed.has(own)) return own;
    return besideTile(square)
      .map(({ x, z }) => indexOf({ x: x >> 1, z: z >> 1 }))
      .find((index) => roofed.has(index))!;
  };
  const squaresOn = new Buckets<RoofSquare, number>();
  const chimneys = new Set<number>();
  for (const squares of roofsOver(tiles, (tile) => isWalling(uprights(indexOf(tile))))) {
    for (const square of squares) squaresOn.add(ownerOf(square), square);
    const high = least(
      squares,
      ({ x, z, rises }) =>
        -Math.min(3, ...rises) * 1e4 + z * 8 - x + (isWalling(uprights(ownerOf({ x, z }) - grid.layer)) ? 1e5 : 0),
    )!;
    if (squares.length >= LEAST_SQUARES_FOR_CHIMNEY) chimneys.add(ownerOf(high));
  }
  return wanted.map((thing) => {
    const index = grid.index(thing.at);
    const { x, z } = centreOf(thing.at);
    const below = level > 0 ? uprights(index - grid.layer) : undefined;
    const arms =
      below && isWalling(below)
        ? armsOf(grid, uprights, below).filter((arm) => arm.meets === 'run' && arm.x * arm.z === 0)
        : null;
    const open = grid.sides.filter((side) => !roofed.has(index + side) && !isWalling(uprights(index + side)));
    const stamp: Stamp = {
      model: 'roof',
      ...stuffOf(thing),
      squares: squaresOn.get(index).map((square) => ({ ...square, x: square.x - x, z: square.z - z })),
      wall: arms && { ...stuffOf(below!), arms },
      hasPost: !below && open.length >= 2 && level > 0,
      hasChimney: chimneys.has(index),
    };
    return { at: thing.at, stamp };
  });
}

/** Paving has none: it is a flat slab. */
export function stampsOf(setting: Setting, things: readonly Thing[]): Stamped[] {
  const roofs = things.filter(({ kind }) => kind === 'roof');

  const others = things.flatMap((thing): Stamped[] => {
    const { kind, at, facing } = thing;
    const text = setting.texts.find((each) => each === thing.text);
    if (kind === 'roof' || isPaving(thing)) return [];
    if (PIECES[kind].run) return [{ at, stamp: runStamp(setting, thing) }];
    if (kind === 'floor') return [{ at, stamp: { model: kind, ...stuffOf(thing) } }];
    return [
      {
        at,
        stamp: {
          model: kind === 'ramp' || kind === 'ladder' ? kind : 'furniture',
          kind,
          facing,
          text,
          ...stuffOf(thing),
        },
      },
    ];
  });
  const levels = new Set(roofs.map(({ at }) => at.level));
  return [
    ...others,
    ...[...levels].flatMap((level) =>
      roofStamps(
        setting,
        roofs.filter(({ at }) => at.level === level),
        level,
      ),
    ),
  ];
}

/** Where floors reach on to the middles of the built walls. */
export function floorEdgesOf({ grid, pieces }: Site, things: readonly Thing[]): Stamped[] {
  const cells = things.filter(isWalling).flatMap(({ at }) => [grid.index(at), grid.index(at) + grid.layer]);
  return [...new Set(cells)].flatMap((index) =>
    floorQuartersOf(grid, index).map(({ from, ...quarter }): Stamped => {
      const source = pieces.at(from, 'floor') ?? pieces.at(from - grid.layer, 'upright')!;
      return { at: grid.cell(index), stamp: { model: 'floor', quarter, ...stuffOf(source) } };
    }),
  );
}

/** What is built, or with drawings given, what will be once those are too. */
export function settingOf(site: Site, drawings?: readonly Drawing[]): Setting {
  const { grid, pieces, blueprints, building } = site;
  const drawn = new Map(drawings?.flatMap((each) => (each.kind === 'floor' ? [] : [[grid.index(each.at), each]])));
  const planned = (index: number): Thing | undefined =>
    drawn.get(index) ?? blueprints.at(index, 'upright') ?? pieces.at(index, 'upright');
  const all = [...building.pieces, ...building.blueprints, ...drawn.values()];
  return {
    grid,
    uprights: drawings ? planned : (index) => pieces.at(index, 'upright'),
    roofs: all.filter(({ kind }) => kind === 'roof'),
    texts: [...new Set(all.filter(({ text }) => text).map(({ text }) => text!))].slice(0, MOST_SIGN_TEXTS),
  };
}
