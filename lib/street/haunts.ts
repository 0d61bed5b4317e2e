import { homeGroundIn } from '../building/landing';
import { PIECES } from '../building/pieces';
import type { Site } from '../building/site';
import {
  area,
  cellAt,
  centreOf,
  grown,
  inArea,
  onGround,
  sameTile,
  tilesApart,
  tilesOf,
  type Area,
  type Tile,
} from '../core/tiles';
import { COMMISSIONS } from '../story/commissionList';
import type { Errand } from '../story/story';
import { DISTRICT_IDS, districtAt } from '../town/districts';
import { doorOf, MCS, MCS_DOOR, placeOf, PROPS, YARD_TRACK } from '../town/places';
import { TOWN_PLAN, type DistrictId, type Prop, type PropKind } from '../town/townPlan';
import { OUTLETS } from '../trade/outlets';
import type { OutletId } from '../trade/trade';
import type { StreetState } from './street';

// Where people live and where they go.

export interface Haunt {
  errand: Errand;
  stand: Tile;
  focus: Tile;
}

/** A front door, and how many live behind it. */
const HOMES: Partial<Record<PropKind, number>> = { house: 4, block: 4, boathouse: 6, shed: 3 };
const ERRAND_AT: Partial<Record<PropKind, Errand>> = {
  seat: 'sit',
  corner: 'shop',
  hardware: 'shop',
  stall: 'shop',
  cafe: 'shop',
  pond: 'stroll',
  fountain: 'stroll',
  flowerbed: 'stroll',
  billboard: 'stroll',
  dockCrane: 'stroll',
  timber: 'stroll',
  glassRack: 'stroll',
  lamp: 'talk',
  floodlight: 'talk',
};

const homesIn = (id: DistrictId): Prop[] =>
  TOWN_PLAN[id].props.filter(({ kind, facing }) => HOMES[kind] && facing === 'south');

/** The middle of its front, or where a billboard stands there, the tile beside that. */
function doorstepOf(home: Prop): Tile {
  const door = doorOf(home);
  return PROPS.some((prop) => inArea(prop, door)) ? { ...door, x: door.x + 1 } : door;
}

/** The door of each of the townsfolk. */
export const DOORS: readonly Tile[] = DISTRICT_IDS.flatMap(homesIn).flatMap((home) =>
  Array.from({ length: HOMES[home.kind]! }, () => doorstepOf(home)),
);

/** Where a district's inspectors come and go. */
export const officesIn = (id: DistrictId): Tile[] =>
  id === 'yard' ? [{ x: YARD_TRACK.x, z: 0 }] : homesIn(id).map(doorstepOf);

/** The outlet of a district, if it has anything to pour. */
export function outletPouringIn({ trade, tick }: StreetState, district: DistrictId): Haunt[] {
  if (district === 'yard' || (trade.outlets[district]?.stockedUntil ?? 0) <= tick) return [];
  const { door } = OUTLETS[district];
  return [{ errand: 'queue', stand: door, focus: { x: door.x, z: door.z - 1 } }];
}

/** The ground at the foot of the tower, from the front. The way to its door is left clear. */
export function partyHaunts(site: Site): Haunt[] {
  const focus = cellAt(centreOf(MCS));
  return homeGroundIn(site, grown(MCS, 3))
    .filter((tile) => !sameTile(tile, MCS_DOOR) && tile.z >= MCS.z)
    .sort((a, b) => tilesApart(a, doorOf(MCS)) - tilesApart(b, doorOf(MCS)))
    .map((stand) => ({ errand: 'party', stand, focus: { x: focus.x, z: focus.z } }));
}

/** Open ground beside each outlet's host, small enough to be on screen at once. */
const SQUARES: Record<OutletId, Area> = {
  suburbs: area(-2, -1, 7, 6),
  downtown: area(-3, -19, 7, 6),
  docks: area(-20, -2, 8, 5),
  warehouse: area(-3, -38, 7, 6),
};

export function rallyHaunts(site: Site, outletId: OutletId): Haunt[] {
  const { x, z } = placeOf(OUTLETS[outletId].buyerId);
  return homeGroundIn(site, SQUARES[outletId]).map((stand) => ({ errand: 'rally', stand, focus: { x, z } }));
}

export function hauntsIn(id: DistrictId): Haunt[] {
  return TOWN_PLAN[id].props.flatMap((prop) => {
    const [errand, door] = [ERRAND_AT[prop.kind], doorOf(prop)];
    // A shop's own doorstep is left to the player.
    const stand = prop.role ? { x: prop.x - 1, z: door.z } : door;
    return errand && districtAt(stand) === id ? [{ errand, stand, focus: { x: door.x, z: door.z - 1 } }] : [];
  });
}

/** The furniture of the finished commissions that can be used from the ground. */
export function hauntsBuilt({ story }: StreetState, { pieces }: Site): Haunt[] {
  return COMMISSIONS.filter(({ id }) => story.commissionsDone.includes(id))
    .flatMap(({ plot }) => tilesOf(plot).flatMap((tile) => pieces.inCell(onGround(tile))))
    .filter(({ kind }) => PIECES[kind].use === 'sit' || PIECES[kind].use === 'stand')
    .map(({ at: { x, z } }) => ({ errand: 'visit', stand: { x, z }, focus: { x, z } }));
}
