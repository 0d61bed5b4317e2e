import { stationsOf } from '../building/stations';
import { grown, inArea, tilesOf } from '../core/tiles';
import type { Crew } from '../crew/crew';
import { STATIONS } from '../items/processes';
import { hasWayRound } from '../nav/floods';
import { BLOCKED, type Grid } from '../nav/grid';
import { MATERIALS } from '../tower/materials';
import { districtOwning } from '../town/districts';
import { DORM_DOOR, MCS_DOOR } from '../town/places';
import { TOWN_PLAN } from '../town/townPlan';

interface Landmark {
  name: string;
  index: number;
}

/** The places in the Yard that must stay within a walk of each other. The way out stands for all beyond it. */
function landmarksOf({ state: { depots, redBullTile }, site }: Crew): Landmark[] {
  const stations = stationsOf(site).filter(({ stand }) => stand.level === 0);
  return [
    { name: 'the dorm', tile: DORM_DOOR },
    { name: 'the tower', tile: MCS_DOOR },
    { name: 'the way out of the Yard', tile: TOWN_PLAN.yard.corridor! },
    ...stations.map(({ kind, stand }) => ({ name: `the ${STATIONS[kind].name.toLowerCase()}`, tile: stand })),
    ...depots.map(({ material, pickup }) => ({
      name: `the ${MATERIALS[material].name.toLowerCase()} depot`,
      tile: pickup,
    })),
    ...(redBullTile ? [{ name: 'the Red Bull', tile: redBullTile }] : []),
  ].flatMap(({ name, tile }) =>
    districtOwning(tile) === 'yard' ? [{ name, index: site.grid.groundIndex(tile) }] : [],
  );
}

const YARD_AND_GATE = tilesOf(grown(TOWN_PLAN.yard.bounds, 1));

/** The Yard's ground as it is planned, which keeps every landmark within a walk of the dorm as more of it is filled. */
export class Ways {
  private readonly grid: Grid;
  /** The ground that can be walked to from the dorm. To fill any other cuts nothing off. */
  private open: Uint8Array;
  private readonly queue = new Int32Array(YARD_AND_GATE.length);
  private readonly landmarks: Landmark[];

  constructor(crew: Crew, isFilled: (index: number) => boolean) {
    const grid = (this.grid = crew.site.grid);
    this.open = new Uint8Array(grid.layer);
    for (const tile of YARD_AND_GATE) {
      const index = grid.groundIndex(tile);
      if (inArea(grid.bounds, tile) && !grid.has(index, BLOCKED) && !isFilled(index)) this.open[index] = 1;
    }
    this.open = this.flood();
    this.landmarks = landmarksOf(crew).filter(({ index }) => this.open[index]);
  }

  /** Fills a cell, or names the landmark that this would cut off. */
  fill(index: number): string | undefined {
    if (!this.open[index]) return undefined;
    this.open[index] = 0;
    const onIt = this.landmarks.find((landmark) => landmark.index === index);
    const reached = onIt || hasWayRound(this.grid, index, (cell) => this.open[cell] === 1) ? undefined : this.flood();
    const lost = onIt ?? (reached && this.landmarks.find((landmark) => !reached[landmark.index]));
    if (lost) this.open[index] = 1;
    else this.open = reached ?? this.open;
    return lost?.name;
  }

  private flood(): Uint8Array {
    const { grid, open, queue } = this;
    const reached = new Uint8Array(grid.layer);
    queue[0] = grid.groundIndex(DORM_DOOR);
    reached[queue[0]] = 1;
    for (let done = 0, count = 1; done < count; done++) {
      for (let side = 0; side < 4; side++) {
        const next = queue[done] + grid.sides[side];
        if (reached[next] || !open[next]) continue;
        reached[next] = 1;
        queue[count++] = next;
      }
    }
    return reached;
  }
}
