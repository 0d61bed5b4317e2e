import * as v from 'valibot';
import { after, least, sum } from '../core/collections';
import { whole } from '../core/numbers';
import { pack, unpack, type Format } from '../core/packing';
import { refuse, type Refusal } from '../core/result';
import {
  area,
  areaBetween,
  FACINGS,
  grown,
  inArea,
  tilesApart,
  TOP_BUILD_LEVEL,
  type Area,
  type Tile,
} from '../core/tiles';
import { REQUIREMENTS } from '../items/items';
import type { Building } from './building';
import {
  drawingOf,
  drawingsOn,
  DRESSING_FIELDS,
  dressingOf,
  isPaving,
  PIECE_KINDS,
  PIECES,
  type Drawing,
} from './pieces';

const MAX_DESIGN_PIECES = 5000;
const LONGEST_SIDE = 512;

/** Something to draw anywhere. Its drawings are placed from its north-west tile. */
export interface Design {
  width: number;
  depth: number;
  drawings: Drawing[];
}

const side = whole(1, LONGEST_SIDE);

/** Drawings that differ only in their place share a group. A place counts tiles row by row, and then level by level. */
const Group = v.object({
  kind: v.picklist(PIECE_KINDS),
  facing: v.picklist(FACINGS),
  item: v.picklist(REQUIREMENTS),
  ...DRESSING_FIELDS,
  places: v.array(whole(0, LONGEST_SIDE * LONGEST_SIDE * (TOP_BUILD_LEVEL + 1))),
});
const Written = v.object({ width: side, depth: side, groups: v.array(Group) });
const FORMAT: Format<v.InferOutput<typeof Written>> = { name: 'design', version: 1, schema: Written };

export function designIn({ pieces, blueprints }: Pick<Building, 'pieces' | 'blueprints'>, within: Area): Design {
  const inside = [...pieces, ...blueprints].filter(({ at }) => inArea(within, at)).map(drawingOf);
  const shifted = movedBy(inside, { x: -within.x, z: -within.z });
  // A door that is drawn on a built wall stands for it.
  const bySlot = new Map(
    shifted.map((each) => [JSON.stringify([each.at, PIECES[each.kind].slot]), { ...each, urgent: false }]),
  );
  return { width: within.width, depth: within.depth, drawings: [...bySlot.values()] };
}

/** The ground under the building that is nearest to a tile: all that is joined up, built or drawn, apart from paving. */
export function buildingNear(
  { pieces, blueprints }: Pick<Building, 'pieces' | 'blueprints'>,
  tile: Tile,
): Area | undefined {
  const tiles = [...pieces, ...blueprints].flatMap((each) => (isPaving(each) ? [] : [each.at]));
  const nearest = least(tiles, (each) => tilesApart(each, tile));
  if (!nearest) return undefined;
  for (let ground = area(nearest.x, nearest.z); ;) {
    const touching = tiles.filter((each) => inArea(grown(ground, 1), each));
    const corner = (pick: typeof Math.min): Tile => ({
      x: pick(...touching.map(({ x }) => x)),
      z: pick(...touching.map(({ z }) => z)),
    });
    if (touching.every((each) => inArea(ground, each))) return ground;
    ground = areaBetween(corner(Math.min), corner(Math.max));
  }
}

export const movedBy = (drawings: readonly Drawing[], { x, z }: Tile): Drawing[] =>
  drawings.map((each) => ({ ...each, at: { ...each.at, x: each.at.x + x, z: each.at.z + z } }));

/** So many quarter turns clockwise, as seen from above. */
export function turned(design: Design, turns: number): Design {
  if (turns === 0) return design;
  const { width, depth, drawings } = design;
  const turn = ({ at, facing, ...rest }: Drawing): Drawing => ({
    ...rest,
    at: { x: depth - 1 - at.z, z: at.x, level: at.level },
    facing: after(FACINGS, facing),
  });
  return turned({ width: depth, depth: width, drawings: drawings.map(turn) }, turns - 1);
}

export function textOf({ width, depth, drawings }: Design): string {
  const placeOf = ({ at }: Drawing): number => at.x + width * (at.z + depth * at.level);
  const groups = new Map<string, v.InferOutput<typeof Group>>();
  for (const drawing of drawings.toSorted(
    (a, b) => placeOf(a) - placeOf(b) || Number(isOnFloorSlot(a)) - Number(isOnFloorSlot(b)),
  )) {
    const look = { kind: drawing.kind, facing: drawing.facing, item: drawing.requiredItemType, ...dressingOf(drawing) };
    const key = JSON.stringify(look);
    if (!groups.has(key)) groups.set(key, { ...look, places: [] });
    groups.get(key)!.places.push(placeOf(drawing));
  }
  return pack(FORMAT, { width, depth, groups: [...groups.values()] });
}

const isOnFloorSlot = ({ kind }: Drawing): boolean => PIECES[kind].slot === 'floor';

export function readDesign(text: string): { ok: true; design: Design } | Refusal {
  const unpacked = unpack(FORMAT, text);
  if (!unpacked.ok) return unpacked;
  const { width, depth, groups } = unpacked.value;
  const count = sum(groups.map(({ places }) => places.length));
  if (count === 0) return refuse('The design is empty.');
  if (count > MAX_DESIGN_PIECES) return refuse(`The design has ${count} pieces, and the limit is 5,000.`);
  const drawings = groups.flatMap(({ kind, facing, item, places, ...dressing }) =>
    places.flatMap((place) => {
      const tile = { x: place % width, z: Math.floor(place / width) % depth };
      return drawingsOn(kind, item, Math.floor(place / width / depth), [tile], facing, dressing);
    }),
  );
  return { ok: true, design: { width, depth, drawings: drawings.sort((a, b) => a.at.level - b.at.level) } };
}

/** Without the empty ground that was copied round it. */
export function cropped({ drawings }: Design): Design {
  const [xs, zs] = [drawings.map(({ at }) => at.x), drawings.map(({ at }) => at.z)];
  const { x, z, width, depth } = areaBetween(
    { x: Math.min(...xs), z: Math.min(...zs) },
    { x: Math.max(...xs), z: Math.max(...zs) },
  );
  return { width, depth, drawings: movedBy(drawings, { x: -x, z: -z }) };
}
