import { area, inArea, SIDES, FACINGS, type Area, type Facing, type Tile } from '../core/tiles';
import { DISTRICT_IDS, TOWN_AREAS } from './districts';
import { TOWN_PLAN, type DistrictId } from './townPlan';

/** An unbroken run of the tiles just outside one side of a district. */
export interface Boundary extends Area {
  district: DistrictId;
  side: Facing;
}

const isInTown = (tile: Tile): boolean => TOWN_AREAS.some((each) => inArea(each, tile));

function runsAlong(district: DistrictId, side: Facing): Boundary[] {
  const { x, z, width, depth } = TOWN_PLAN[district].bounds;
  const outward = SIDES[FACINGS.indexOf(side)];
  const along = { x: Math.abs(outward.z), z: Math.abs(outward.x) };
  const first = { x: outward.x > 0 ? x + width : x + outward.x, z: outward.z > 0 ? z + depth : z + outward.z };
  const runs: Boundary[] = [];
  let run: Boundary | null = null;
  for (let n = 0; n < (along.x ? width : depth); n++) {
    const tile = { x: first.x + n * along.x, z: first.z + n * along.z };
    if (isInTown(tile)) run = null;
    else if (run) Object.assign(run, { width: run.width + along.x, depth: run.depth + along.z });
    else runs.push((run = { district, side, ...area(tile.x, tile.z) }));
  }
  return runs;
}

/** They flank the corridors too, and so are the corridors' side walls. */
export const BOUNDARIES: readonly Boundary[] = DISTRICT_IDS.flatMap((id) =>
  FACINGS.flatMap((side) => runsAlong(id, side)),
);

/** Whether one walks through a corridor along z, so that its gate spans x. */
export const spansX = (corridor: Area): boolean => corridor.width > corridor.depth;
