import { landingNear } from '../building/landing';
import { cellAt, centreOf, inArea, type Point } from '../core/tiles';
import type { Crew, CrewState } from '../crew/crew';
import { deckOf } from '../tower/shape';
import { doorOf, isWithinReach, MCS, placeOf } from '../town/places';

/** The crane's hoist serves as the tower's lift. */
export const LIFT = placeOf('craneBase');

export const isOnTower = ({ player: { position } }: CrewState): boolean =>
  position.y > 1 && inArea(MCS, cellAt(position));

/** Where the lift would leave the player, or why it will not go. */
export function liftLanding({ state, site }: Crew): Point | string {
  if (isOnTower(state)) return centreOf(landingNear(site, doorOf(LIFT)));
  if (state.tower.floorsBuilt === 0) return 'The tower has no floor yet.';
  if (!isWithinReach(state.player.position, LIFT)) return 'The lift is at the foot of the crane.';
  const { x, y, z } = deckOf(state.tower);
  return { x: x + 1.8, y, z: z + 1.8 };
}

/** Someone on top rises with each floor that is finished under them. */
export function rideTheTower(state: CrewState): void {
  if (isOnTower(state)) state.player.position = { ...state.player.position, y: deckOf(state.tower).y };
}
