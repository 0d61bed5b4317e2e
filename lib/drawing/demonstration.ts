import { homeGroundIn } from '../building/landing';
import { drawingsOn, type Drawing } from '../building/pieces';
import { accept, refuse, type Result } from '../core/result';
import { area, grown, inArea, onGround, outlineOf, sameTile, tilesOf, type Area, type Tile } from '../core/tiles';
import type { Crew } from '../crew/crew';
import { enlist, SANDBOX_CREW_LIMIT } from '../crew/hiring';
import { unmark } from '../crew/jobs/harvest';
import { BUILDING_ITEMS, type ItemType } from '../items/items';
import { DISTRICT_IDS, districtAt, TOWN_AREAS } from '../town/districts';
import { DORM_DOOR, YARD_TRACK } from '../town/places';
import { STREETS, TOWN_PLAN } from '../town/townPlan';
import { commit } from './commit';
import { Draft } from './draft';

const KEEP = area(32, -4, 8, 8);
/** Where the materials are laid out, so that the whole crew is seen carrying them through the streets. */
const DUMP = area(17, 2, 14, 11);

function keepPieces(): Drawing[] {
  const ring = outlineOf(KEEP);
  const walk = outlineOf(grown(KEEP, -1));
  const cornersOf = ({ x, z, width, depth } = KEEP): Tile[] =>
    [x, x + width - 1].flatMap((column) => [z, z + depth - 1].map((row) => ({ x: column, z: row })));
  const ladders = cornersOf(grown(KEEP, -2));
  const isGate = ({ x, z }: Tile): boolean => x === 35 || x === 36 || z === 0 || z === -1;
  const isMerlon = (tile: Tile): boolean =>
    (tile.x + tile.z) % 2 === 0 || cornersOf().some((each) => sameTile(each, tile));
  const betweenGates = ring.filter((tile) => !isGate(tile));
  return [
    ...drawingsOn('wall', 'stone', 0, betweenGates),
    ...drawingsOn('wall', 'bricks', 1, ring),
    ...drawingsOn('wall', 'log', 2, ring.filter(isMerlon)),
    ...drawingsOn('wall', 'tiles', 3, cornersOf()),
    ...[0, 1].flatMap((level) => drawingsOn('ladder', 'planks', level, ladders)),
    ...drawingsOn('floor', 'planks', 2, walk),
    ...drawingsOn('floor', 'tiles', 0, tilesOf(grown(KEEP, -1))),
  ];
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

/** Fills the crew, draws paving for the town and a keep for the Yard, and lays out what they need in heaps. */
export function demonstrate(crew: Crew): Result {
  const { state: world, site } = crew;
  if (site.building.blueprints.length > SANDBOX_CREW_LIMIT / 2) return refuse('The crew has enough to do already.');
  const isCleared = (tile: Tile): boolean => inArea(grown(KEEP, 1), tile);
  for (const mark of site.building.marks.filter(isCleared)) unmark(crew, mark);
  site.setBlocked(world.obstacles.filter(isCleared), false);
  world.obstacles = world.obstacles.filter((obstacle) => !isCleared(obstacle));

  const draft = new Draft(crew).draw([...keepPieces(), ...pavingPieces()]);
  commit(draft);
  const openGround = (within: Area): Tile[] => [...homeGroundIn(site, within), DORM_DOOR];
  const heaps = openGround(DUMP);
  const types = draft.edits
    .flatMap((edit) => (edit.does === 'draw' ? [edit.drawing.requiredItemType as ItemType] : []))
    .sort();
  types.forEach((type, n) => site.items.make(type, 1, onGround(heaps[Math.floor((n * heaps.length) / types.length)])));
  const muster = openGround(TOWN_PLAN.yard.bounds);
  for (let n = world.crew.workers.length; n < SANDBOX_CREW_LIMIT; n++)
    enlist(crew, 'builder', muster[n % muster.length]);
  return accept();
}
