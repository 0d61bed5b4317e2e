import { homeGroundIn } from '../building/landing';
import { removeMark } from '../building/marks';
import { piecesOn, type Piece } from '../building/pieces';
import { accept, refuse, type Result } from '../core/result';
import { area, grown, inArea, onGround, outlineOf, sameTile, tilesOf, type Area, type Tile } from '../core/tiles';
import { enlist, SANDBOX_CREW_LIMIT } from '../crew/hiring';
import { BUILDING_ITEM_IDS } from '../items/items';
import { DISTRICT_IDS, districtAt, TOWN_AREAS } from '../town/districts';
import { DORM_DOOR, YARD_TRACK } from '../town/places';
import { STREETS, TOWN_PLAN } from '../town/townPlan';
import type { Game } from './game';
import { placeBlueprint } from './placing';

const KEEP = area(32, -4, 8, 8);
/** Where the materials are laid out, so that the whole crew is seen carrying them through the streets. */
const DUMP = area(17, 2, 14, 11);

function keepPieces(): Piece[] {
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
    ...piecesOn('wall', 'stone', 0, betweenGates),
    ...piecesOn('wall', 'bricks', 1, ring),
    ...piecesOn('wall', 'log', 2, ring.filter(isMerlon)),
    ...piecesOn('wall', 'tiles', 3, cornersOf()),
    ...[0, 1].flatMap((level) => piecesOn('ladder', 'planks', level, ladders)),
    ...piecesOn('floor', 'planks', 2, walk),
    ...piecesOn('floor', 'tiles', 0, tilesOf(grown(KEEP, -1))),
  ];
}

/** Stone for the streets, and a material of its own for each district. */
function pavingPieces(): Piece[] {
  const tiles = TOWN_AREAS.flatMap(tilesOf).filter((tile) => districtAt(tile) !== 'yard' || inArea(YARD_TRACK, tile));
  return tiles.flatMap((tile) => {
    const isStreet = [...STREETS, YARD_TRACK].some((street) => inArea(street, tile));
    const own = BUILDING_ITEM_IDS.filter((type) => type !== 'stone').toReversed();
    return piecesOn('floor', isStreet ? 'stone' : own[DISTRICT_IDS.indexOf(districtAt(tile)!) % own.length], 0, [tile]);
  });
}

/** Fills the crew, draws paving for the town and a keep for the Yard, and lays out what they need in heaps. */
export function demonstrate(game: Game): Result {
  const { world, site, crew } = game;
  if (world.building.blueprints.length > SANDBOX_CREW_LIMIT / 2) return refuse('The crew has enough to do already.');
  const isCleared = (tile: Tile): boolean => inArea(grown(KEEP, 1), tile);
  for (const mark of world.building.marks.filter(isCleared)) {
    crew.revoke(mark.id);
    removeMark(site, mark);
  }
  site.setBlocked(world.obstacles.filter(isCleared), false);
  world.obstacles = world.obstacles.filter((obstacle) => !isCleared(obstacle));

  const drawn = [...keepPieces(), ...pavingPieces()].filter((piece) => placeBlueprint(game, piece, piece.itemType).ok);
  const openGround = (within: Area): Tile[] => [...homeGroundIn(site, within), DORM_DOOR];
  const heaps = openGround(DUMP);
  const types = drawn.map(({ itemType }) => itemType).sort();
  types.forEach((type, n) => site.makeItems(type, 1, onGround(heaps[Math.floor((n * heaps.length) / types.length)])));
  const muster = openGround(TOWN_PLAN.yard.bounds);
  for (let n = world.crew.workers.length; n < SANDBOX_CREW_LIMIT; n++)
    enlist(crew, 'builder', muster[n % muster.length]);
  return accept();
}
