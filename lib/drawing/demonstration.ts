import { homeGroundIn } from '../building/landing';
import { drawingsOn, type Drawing, type PieceKind } from '../building/pieces';
import { accept, refuse, type Result } from '../core/result';
import { area, inArea, onGround, tilesOf, type Area, type Facing, type Tile } from '../core/tiles';
import type { Crew } from '../crew/crew';
import { enlist, SANDBOX_CREW_LIMIT } from '../crew/hiring';
import { unmark } from '../crew/jobs/harvest';
import { BUILDING_ITEMS } from '../items/items';
import { DISTRICT_IDS, districtAt, TOWN_AREAS } from '../town/districts';
import { DORM_DOOR, YARD_TRACK } from '../town/places';
import { STREETS, TOWN_PLAN } from '../town/townPlan';
import { commit } from './commit';
import { Draft } from './draft';
import { usualItemFor } from './raising';
import { draftRoom, type RoomStyle } from './room';

/** East of the tower, either side of a lane. */
const VILLAGE = area(30, -14, 13, 28);
const LANE = area(30, -1, 13, 2);
/** Where the materials are laid out, so that the whole crew is seen carrying them through the streets. */
const DUMP = area(17, 2, 14, 11);

/** Each house is drawn with the Room tool: its walls, storey by storey and wing by wing. */
// prettier-ignore
const HOUSES: { rooms: [Area, number][]; style: RoomStyle }[] = [
  { rooms: [[area(31, -6, 5, 4), 0]], style: { requiredItemType: 'planks', paint: 'cream' } },
  { rooms: [[area(37, -7, 5, 5), 0], [area(37, -7, 5, 5), 1]], style: { requiredItemType: 'bricks', paint: 'coral' } },
  { rooms: [[area(31, 3, 4, 5), 0], [area(34, 3, 4, 3), 0]], style: { requiredItemType: 'log', paint: 'mint', facing: 'north' } },
  { rooms: [[area(39, 3, 4, 4), 0], [area(39, 3, 4, 4), 1], [area(39, 3, 4, 4), 2]], style: { requiredItemType: 'stone', paint: 'sand', facing: 'north' } },
  { rooms: [[area(32, -13, 5, 4), 0], [area(36, -13, 5, 4), 0], [area(32, -13, 5, 4), 1]], style: { requiredItemType: 'tiles', paint: 'yellow' } },
];

// prettier-ignore
const FURNISHINGS: [PieceKind, x: number, z: number, Facing?][] = [
  ['bed', 32, -5], ['table', 34, -5], ['lamp', 33, -5], ['seat', 34, -4, 'north'], ['lamp', 36, -2], ['tree', 30, -3], ['planter', 31, -2], ['seat', 41, -2],
  ['fence', 32, -2], ['fence', 34, -2], ['fence', 35, -2], ['grill', 36, 7], ['seat', 36, 9, 'north'], ['pond', 38, 9], ['tree', 38, 1], ['lamp', 34, 1], ['sign', 30, 1],
];

function drawVillage(crew: Crew): void {
  for (const { rooms, style } of HOUSES)
    for (const [walls, level] of rooms) commit(draftRoom(new Draft(crew), walls, level, style));
  const furniture = FURNISHINGS.flatMap(([kind, x, z, facing = 'south']) =>
    drawingsOn(kind, 'planks', 0, [{ x, z }], facing, { text: kind === 'sign' ? 'FIZZ LANE' : undefined }),
  );
  commit(new Draft(crew).draw([...furniture, ...drawingsOn('floor', 'stone', 0, tilesOf(LANE)), ...pavingPieces()]));
}

/** Stone for the streets, and a material of its own for each district. */
function pavingPieces(): Drawing[] {
  const tiles = TOWN_AREAS.flatMap(tilesOf).filter((tile) => districtAt(tile) !== 'yard' || inArea(YARD_TRACK, tile));
  return tiles.flatMap((tile) => {
    const isStreet = [...STREETS, YARD_TRACK].some((street) => inArea(street, tile));
    const own = BUILDING_ITEMS.filter((type) => type !== 'stone').toReversed();
    return drawingsOn('floor', isStreet ? 'stone' : own[DISTRICT_IDS.indexOf(districtAt(tile)!) % own.length], 0, [
      tile,
    ]);
  });
}

/** Fills the crew, draws paving for the town and a lane of houses for the Yard, and lays out what they need in heaps. */
export function demonstrate(crew: Crew): Result {
  const { state: world, site } = crew;
  if (site.building.blueprints.length > SANDBOX_CREW_LIMIT / 2) return refuse('The crew has enough to do already.');
  const isCleared = (tile: Tile): boolean => inArea(VILLAGE, tile);
  for (const mark of site.building.marks.filter(isCleared)) unmark(crew, mark);
  site.setBlocked(world.obstacles.filter(isCleared), false);
  world.obstacles = world.obstacles.filter((obstacle) => !isCleared(obstacle));

  const firstId = site.building.nextId;
  drawVillage(crew);
  const openGround = (within: Area): Tile[] => [...homeGroundIn(site, within), DORM_DOOR];
  const heaps = openGround(DUMP);
  const types = site.building.blueprints
    .filter(({ id }) => id >= firstId)
    .map(usualItemFor)
    .sort();
  types.forEach((type, n) => site.items.make(type, 1, onGround(heaps[Math.floor((n * heaps.length) / types.length)])));
  const muster = openGround(TOWN_PLAN.yard.bounds);
  for (let n = world.crew.workers.length; n < SANDBOX_CREW_LIMIT; n++)
    enlist(crew, 'builder', muster[n % muster.length]);
  return accept();
}
