import { cropped, movedBy, type Design } from '../building/designs';
import { landingNear } from '../building/landing';
import { least } from '../core/collections';
import { area, centreOf, grown, inArea, tilesApart, tilesOf, type Tile } from '../core/tiles';
import { commit } from '../drawing/commit';
import { Draft } from '../drawing/draft';
import { gameOf } from '../game/game';
import type { World } from '../game/world';
import { BLOCKED } from '../nav/grid';
import { TOWN_PLAN } from '../town/townPlan';
import { createWorld } from './createWorld';

const YARD = TOWN_PLAN.yard.bounds;
/** The open ground east of the tower, where a design is seen with nothing in front of it. */
const BEST_SPOT = { x: 36, z: -4 };
const PLACES_TRIED = 12;

/** A sandbox with a design standing in its Yard, and the player before it. `leftOut` counts the pieces that found no room. */
export function showroomFor(design: Design): { world: World; leftOut: number } {
  const { width, depth, drawings } = cropped(design);
  const world = createWorld({ seed: 1, mode: 'sandbox' });
  const { crew, site } = gameOf(world);
  const footprint = [...new Map(drawings.map(({ at }) => [`${at.x} ${at.z}`, at])).values()];
  const corners = tilesOf(
    area(YARD.x, YARD.z, Math.max(1, YARD.width - width + 1), Math.max(1, YARD.depth - depth + 1)),
  );
  const obstacles = world.obstacles;
  site.setBlocked(obstacles, false);
  const clashesAt = (corner: Tile): number =>
    footprint.filter(({ x, z }) => {
      const tile = { x: corner.x + x, z: corner.z + z };
      return !inArea(YARD, tile) || site.grid.has(site.grid.groundIndex(tile), BLOCKED);
    }).length;
  const ranked = corners
    .map((corner) => ({
      corner,
      score: 100 * clashesAt(corner) + tilesApart({ x: corner.x + width / 2, z: corner.z + depth / 2 }, BEST_SPOT),
    }))
    .sort((a, b) => a.score - b.score);
  const tried = ranked
    .slice(0, PLACES_TRIED)
    .map(({ corner }) => ({ corner, draft: new Draft(crew).draw(movedBy(drawings, corner)) }));
  const { corner, draft } = least(tried, (each) => each.draft.refused.length)!;

  const ground = area(corner.x, corner.z, width, depth);

  world.obstacles = obstacles.filter((obstacle) => !inArea(grown(ground, 4), obstacle));
  site.setBlocked(world.obstacles, true);
  world.buildsAtOnce = true;
  commit(draft);
  world.player.position = centreOf(landingNear(site, { x: ground.x + (width >> 1), z: ground.z + depth }));
  // A copy gets a fresh grid, in which the trees that stayed block sight again.
  return {
    world: structuredClone({ ...world, currentDistrict: 'yard' }),
    leftOut: drawings.length - world.building.pieces.length,
  };
}
