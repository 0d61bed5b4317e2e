import { takeId } from '../building/building';
import { reachableLandmarks, whyNoRoom, type Landmark } from '../building/drawing';
import { isPaving, isSolid, PIECES, type Blueprint, type Placement } from '../building/pieces';
import { accept, refuse, type Result } from '../core/result';
import { copyCell, grown, sameTile, type Tile } from '../core/tiles';
import type { Requirement } from '../items/items';
import { WORKSHOP_IDS, WORKSHOPS } from '../items/processes';
import { MATERIALS } from '../tower/materials';
import { districtAt, districtOwning, DISTRICTS, isOpenTo, requirementOf } from '../town/districts';
import { doorOf, DORM_DOOR, MCS_DOOR, placeOf } from '../town/places';
import { TOWN_PLAN } from '../town/townPlan';
import type { Game } from './game';
import type { World } from './world';

/** The places in the Yard that must stay within a walk of each other. The way out stands for all beyond it. */
function landmarksOf({ depots, redBullTile }: World): Landmark[] {
  return [
    { name: 'the dorm', tile: DORM_DOOR },
    { name: 'the tower', tile: MCS_DOOR },
    { name: 'the way out of the Yard', tile: TOWN_PLAN.yard.corridor! },
    { name: 'the clay pit', tile: doorOf(placeOf('clayPit')) },
    ...WORKSHOP_IDS.map((id) => ({ name: `the ${WORKSHOPS[id].name.toLowerCase()}`, tile: doorOf(placeOf(id)) })),
    ...depots.map(({ material, pickup }) => ({
      name: `the ${MATERIALS[material].name.toLowerCase()} depot`,
      tile: pickup,
    })),
    ...(redBullTile ? [{ name: 'the Red Bull', tile: redBullTile }] : []),
  ].filter(({ tile }) => districtOwning(tile) === 'yard');
}

export function whyNotOurGround(world: World, tile: Tile): string | null {
  if (world.sketch) return null;
  const district = districtOwning(tile);
  if (!district) return 'That is outside the town.';
  return isOpenTo(world, district) ? null : `${DISTRICTS[district].name} is locked: ${requirementOf(world, district)}.`;
}

function whyNotHere({ world, site }: Game, placement: Placement): string | null {
  const noRoom = whyNotOurGround(world, placement.at) ?? whyNoRoom(site, placement);
  if (noRoom || world.sketch) return noRoom;
  if (!isPaving(placement) && districtAt(placement.at) !== 'yard')
    return 'Outside the Yard you can only pave the ground.';
  const isOnCan = placement.at.level === 0 && world.redBullTile && sameTile(world.redBullTile, placement.at);
  return isOnCan ? 'A Red Bull is waiting here.' : null;
}

/** For placements to be drawn in this order, why each would be refused; `null` for those that would not. */
export function previewPlacing(game: Game, placements: readonly Placement[]): (string | null)[] {
  const { world, site } = game;
  const reasons = placements.map((placement) => whyNotHere(game, placement));
  const closers = placements.filter(
    (placement, n) => reasons[n] === null && isSolid(placement) && placement.at.level === 0,
  );
  if (world.sketch || closers.length === 0) return reasons;

  const reachedWith = (built: readonly Placement[], landmarks: readonly Landmark[]): Landmark[] =>
    reachableLandmarks(
      site,
      new Set(built.map(({ at }) => site.grid.index(at))),
      grown(TOWN_PLAN.yard.bounds, 1),
      landmarks,
    );
  const landmarks = reachedWith([], landmarksOf(world));
  if (reachedWith(closers, landmarks).length === landmarks.length) return reasons;
  const allowed: Placement[] = [];
  for (const placement of closers) {
    const reached = reachedWith([...allowed, placement], landmarks);
    const lost = landmarks.find((landmark) => !reached.includes(landmark));
    if (lost)
      reasons[placements.indexOf(placement)] =
        `That ${PIECES[placement.kind].name.toLowerCase()} would cut off ${lost.name}.`;
    else allowed.push(placement);
  }
  return reasons;
}

export function cancelBlueprint({ crew, site }: Game, blueprint: Blueprint): void {
  crew.revoke(blueprint.id);
  site.cancelBlueprint(blueprint);
}

export function placeBlueprint(game: Game, placement: Placement, requiredItemType: Requirement): Result {
  const [reason] = previewPlacing(game, [placement]);
  if (reason !== null) return refuse(reason);
  const { kind, at, facing } = placement;
  const id = takeId(game.world.building);
  game.site.addBlueprint({ id, kind, at: copyCell(at), facing, requiredItemType, urgent: false, blocker: null });
  return accept();
}
