import { area, cellBefore, onGround, type Area, type Cell, type Facing, type Tile } from '../core/tiles';
import { isForBrewing, isStationKind, type StationKind } from '../items/processes';
import { doorOf, PROPS } from '../town/places';
import { perRevision } from './perRevision';
import type { Piece } from './pieces';
import type { Site } from './site';

/** Somewhere that a process is done: one of the town's own, or one that was built. */
export interface Station {
  id: number;
  kind: StationKind;
  footprint: Area;
  facing: Facing;
  /** Where one stands to use it. */
  stand: Cell;
}

/** The town's own are in no save, so each takes its id from its tile, below zero where no other id is. */
export const fixtureId = ({ x, z }: Tile): number => -((x + 512) * 1024 + z + 512);

const FIXTURES: readonly Station[] = PROPS.flatMap(({ kind, facing, x, z, width, depth }) => {
  const footprint = area(x, z, width, depth);
  return isStationKind(kind)
    ? [{ id: fixtureId(footprint), kind, footprint, facing, stand: onGround(doorOf(footprint)) }]
    : [];
});

function builtStation({ id, kind, at, facing }: Piece): Station[] {
  return isStationKind(kind) ? [{ id, kind, footprint: area(at.x, at.z), facing, stand: cellBefore(at, facing) }] : [];
}

export const stationsOf = perRevision((site): readonly Station[] => [
  ...(site.home ? FIXTURES : []),
  ...site.building.pieces.flatMap(builtStation).sort((a, b) => a.id - b.id),
]);

export const stationOf = (site: Site, id: number): Station | undefined =>
  stationsOf(site).find((station) => station.id === id);

/** The stations of the player's breweries. The kettle in the Suburbs is not one. */
export const breweryStations = perRevision((site): readonly Station[] =>
  stationsOf(site).filter(({ id, kind }) => id > 0 && isForBrewing(kind)),
);
