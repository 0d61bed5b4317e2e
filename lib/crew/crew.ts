import type { Site } from '../building/site';
import { Buckets, NumberedBuckets, Table } from '../core/collections';
import type { Emit } from '../core/events';
import { copyCell, type Cell, type Point, type Tile } from '../core/tiles';
import { WORK_PER_TICK } from '../core/time';
import { thingOf, type Item } from '../items/items';
import type { Conditions } from '../people/modifiers';
import type { Depot } from '../tower/depots';
import type { Material } from '../tower/materials';
import type { TowerState } from '../tower/tower';
import type { Heated } from '../town/heat';
import type { Obstacle } from '../town/obstacles';
import type { TradeState } from '../trade/trade';
import { claimsOf, type Job, type Load, type Role, type Worker } from './worker';

export interface Roster {
  workers: Worker[];
  /** The position in `workers` of the one who goes first next tick: whoever the search budget last ran out on. */
  turn: number;
  hires: number;
}

export interface CrewState extends TowerState, TradeState, Conditions {
  player: { position: Point; load: Load | null };
  redBullTile: Tile | null;
  depots: Depot[];
  obstacles: Obstacle[];
  /** The sandbox's switch: blueprints go up as soon as they are drawn, from nothing. */
  buildsAtOnce: boolean;
  crew: Roster;
  street: Heated['street'] & { visit: { arrivesAt: number } | null };
}

export const staffOf = ({ crew }: CrewState, role: Role): Worker[] =>
  crew.workers.filter((worker) => worker.role === role);

export const carriedItems = ({ crew, player }: CrewState): Extract<Load, { kind: 'item' }>[] =>
  [player, ...crew.workers].flatMap(({ load }) => (load?.kind === 'item' ? [load] : []));

/** How one kind of job is done. Finding one to do is a separate function. */
export interface JobRules<J extends Job> {
  /** Called whenever the worker is not walking, working or waiting. A lost route is found again here. */
  advance(crew: Crew, worker: Worker, job: J): void;
  label(crew: Crew, worker: Worker, job: J): string;
  /** For the audit: whether all that the job refers to exists. */
  isSound(crew: Crew, worker: Worker, job: J): boolean;
}

/** The workers at their site, with the indexes that their jobs need. Jobs start and end only through here. */
export class Crew {
  readonly workers: Table<Worker>;
  /** Who is on each cell. In mid-step a worker is on two. */
  readonly occupants: NumberedBuckets<Worker>;
  /** Loads on their way: units by material, and items by the stockpile cell that they are for. */
  readonly underWay = new Buckets<Worker, Material | number>();
  /** The roles that have looked for work on this tick and found none, each with the region that it looked in. */
  readonly withoutWork = new Set<number>();
  /** This tick's rate of work. */
  workPerTick = WORK_PER_TICK;
  /** The value of `nav.visited` at which this tick's searching stops. */
  searchLimit = Infinity;

  constructor(
    readonly state: CrewState,
    readonly site: Site,
    readonly emit: Emit,
  ) {
    this.occupants = new NumberedBuckets(site.grid.size);
    this.workers = new Table(state.crew.workers);
    for (const worker of state.crew.workers) {
      for (const cell of this.cellsOf(worker)) this.occupants.add(cell, worker);
      if (worker.job) this.register(worker, worker.job, true);
    }
  }

  get canSearch(): boolean {
    return this.site.nav.visited < this.searchLimit;
  }

  indexOf(worker: Worker): number {
    return this.site.grid.index(worker.at);
  }

  regionOf(worker: Worker): number {
    return this.site.regionOf(worker.at);
  }

  ownerOf(id: number): Worker | undefined {
    return this.workers.get(this.site.claims.ownerOf(id) ?? 0);
  }

  add(worker: Worker): void {
    this.workers.add(worker);
    this.occupants.add(this.indexOf(worker), worker);
  }

  remove(worker: Worker): void {
    this.endJob(worker);
    for (const cell of this.cellsOf(worker)) this.occupants.remove(cell, worker);
    this.workers.remove(worker);
    this.state.crew.turn = 0;
  }

  /** Lifts a worker to another cell, when the ground it stood on is gone or shut. */
  relocate(worker: Worker, to: Cell): void {
    for (const cell of this.cellsOf(worker)) this.occupants.remove(cell, worker);
    worker.at = copyCell(to);
    worker.stride = 0;
    this.occupants.add(this.indexOf(worker), worker);
    if (worker.load?.kind === 'unit') worker.route = [];
    else this.endJob(worker);
  }

  /** Lifts a loose item to another cell, ending the job of whoever was coming for it. */
  moveItem(item: Item, to: Cell): void {
    this.revoke(item.id);
    this.site.items.remove(item);
    this.site.items.add({ ...item, at: copyCell(to) });
  }

  /** Replaces the worker's job, if it has one. It keeps its load. */
  startJob(worker: Worker, job: Job): void {
    this.dropJob(worker);
    worker.job = job;
    this.register(worker, job, true);
  }

  /** Ends the job and releases its claims. An item in hand is put down, and a unit goes into the MCS's stock. */
  endJob(worker: Worker): void {
    const { load } = worker;
    this.dropJob(worker);
    worker.load = null;
    if (load?.kind === 'item') this.site.items.add({ ...thingOf(load), at: copyCell(worker.at) });
    if (load?.kind === 'unit') this.state.tower.stock[load.material]++;
  }

  /** Ends the job of whoever has claimed an id. */
  revoke(id: number): void {
    const owner = this.ownerOf(id);
    if (owner) this.endJob(owner);
  }

  private dropJob(worker: Worker): void {
    if (worker.job) this.register(worker, worker.job, false);
    worker.job = null;
    worker.route = [];
    worker.effort = 0;
    worker.wakeAt = 0;
  }

  private register(worker: Worker, job: Job, on: boolean): void {
    for (const id of claimsOf(job)) this.site.claims.set(id, on ? worker.id : null);
    if (job.kind !== 'fetch' && job.kind !== 'store') return;
    const key = job.kind === 'fetch' ? job.material : this.site.grid.groundIndex(job.to);
    if (on) this.underWay.add(key, worker);
    else this.underWay.remove(key, worker);
  }

  private cellsOf(worker: Worker): number[] {
    const index = this.indexOf(worker);
    return worker.stride > 0 ? [index, index - this.site.nav.offsetOf(worker.step)] : [index];
  }
}
