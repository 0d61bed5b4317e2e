import { Site } from '../building/site';
import type { Emit, Listener } from '../core/events';
import { area, centreOf, onGround, tilesOf, type Area, type Tile } from '../core/tiles';
import { Crew } from '../crew/crew';
import { recallFetchers } from '../crew/jobs/fetch';
import { Grid } from '../nav/grid';
import { rideTheTower } from '../player/lift';
import { openCommissions } from '../story/commissions';
import { GEAR, hasComeIn, isOfUse, type Gear } from '../story/gear';
import { tally } from '../story/story';
import { depotArea } from '../tower/depots';
import { buffTicksLeft } from '../tower/redBull';
import { nextMaterial } from '../tower/tower';
import { DISTRICT_IDS, districtOwning, DISTRICTS, isBarred, TOWN_BOUNDS } from '../town/districts';
import { has } from '../town/modes';
import { PERKS } from '../town/perks';
import { DORM_DOOR } from '../town/places';
import { rankForXp, rankOf } from '../town/ranks';
import { blockTiles, townGrid } from '../town/terrain';
import { TOWN_PLAN, type DistrictId } from '../town/townPlan';
import { SHOPS } from '../trade/shops';
import { bookTakings } from '../trade/takings';
import type { World } from './world';

export const boundsOf = ({ sketch }: World): Area => (sketch ? area(0, 0, sketch.width, sketch.depth) : TOWN_BOUNDS);
const barredIn = (world: World): DistrictId[] => (world.sketch ? [] : DISTRICT_IDS.filter((id) => isBarred(world, id)));
const corridorTiles = (id: DistrictId): Tile[] => tilesOf(TOWN_PLAN[id].corridor!);

/** A world together with what lives beside it: its indexes and its listeners. None of that changes an outcome. */
export class Game {
  readonly site: Site;
  readonly crew: Crew;
  readonly listeners = new Set<Listener>();
  /** The districts whose gates are shut in the walk grid. */
  readonly barred: Set<DistrictId>;
  private announcedXp: number;
  /** The gear that the shops are still waiting for. */
  private readonly awaited: Set<Gear>;

  constructor(
    readonly world: World,
    barred: Iterable<DistrictId> = barredIn(world),
  ) {
    const grid = world.sketch ? new Grid(boundsOf(world)) : townGrid();
    this.barred = new Set(barred);
    blockTiles(grid, world.obstacles);
    blockTiles(grid, world.depots.map(depotArea).flatMap(tilesOf));
    blockTiles(grid, [...this.barred].flatMap(corridorTiles), 0);
    this.site = new Site(world.building, grid, world.sketch ? null : DORM_DOOR);
    this.crew = new Crew(world, this.site, this.emit);
    this.announcedXp = world.xp;
    this.awaited = new Set(GEAR.filter((gear) => !hasComeIn(world, gear)));
  }

  readonly emit: Emit = (happening) => {
    const event = { at: this.world.player.position, by: 'player' as const, ...happening };
    tally(this.world.story.figures, event);
    bookTakings(this.world, event);
    if (event.type === 'floorFinished') rideTheTower(this.world);
    for (const listener of this.listeners) listener(event);
  };

  /** Whether `catchUp` would change the world, as it would after a program has set `xp` directly. */
  get isBehind(): boolean {
    const { world, barred } = this;
    const areGatesRight = DISTRICT_IDS.every((id) => barred.has(id) === (!world.sketch && isBarred(world, id)));
    const isBuffRight = world.redBullBuff.active === buffTicksLeft(world) > 0;
    return !areGatesRight || !isBuffRight || world.currentMaterial !== nextMaterial(world.tower);
  }

  /** Brings all that is derived up to date: the buff, the current material, the rank and the gates. */
  catchUp(): void {
    const { world } = this;
    world.redBullBuff.active = buffTicksLeft(world) > 0;
    if (world.currentMaterial !== nextMaterial(world.tower)) {
      world.currentMaterial = nextMaterial(world.tower);
      recallFetchers(this.crew);
    }
    if (world.sketch) return;
    if (world.xp !== this.announcedXp) this.announceXp();
    for (const gear of this.awaited) if (hasComeIn(world, gear)) this.announceGear(gear);
    for (const id of DISTRICT_IDS) if (isBarred(world, id) !== this.barred.has(id)) this.moveGate(id);
  }

  private announceXp(): void {
    const { world, announcedXp } = this;
    const rank = rankOf(world);
    this.announcedXp = world.xp;
    if (rank > rankForXp(announcedXp).rank) this.emit({ type: 'rankReached', rank });
    const offered = has(world, 'goals')
      ? openCommissions(world).findLast(({ opensAtXp }) => opensAtXp > announcedXp)
      : undefined;
    if (offered) this.emit({ type: 'commissionOffered', name: offered.name });
  }

  private announceGear(gear: Gear): void {
    const { name, words } = PERKS[gear.id];
    this.awaited.delete(gear);
    if (isOfUse(this.world, gear.id)) this.emit({ type: 'gearCameIn', name, words, shop: SHOPS[gear.shopId].name });
  }

  private moveGate(id: DistrictId): void {
    const opens = this.barred.delete(id);
    if (!opens) {
      this.barred.add(id);
      const inside = this.world.crew.workers.filter(({ at }) => districtOwning(at) === id);
      for (const worker of inside) this.crew.relocate(worker, onGround(DORM_DOOR));
      const inGateway = corridorTiles(id).flatMap((tile) => this.site.items.at(this.site.grid.groundIndex(tile)));
      for (const item of inGateway.sort((a, b) => a.id - b.id)) this.crew.moveItem(item, onGround(DORM_DOOR));
    }
    this.site.setBlocked(corridorTiles(id), !opens);
    this.emit({
      type: 'gateMoved',
      name: DISTRICTS[id].name,
      open: opens,
      at: centreOf(TOWN_PLAN[id].corridor!),
      by: null,
    });
  }
}

const games = new WeakMap<World, Game>();

/** The game of a world, built on first use. */
export function gameOf(world: World): Game {
  let game = games.get(world);
  if (!game) games.set(world, (game = new Game(world)));
  return game;
}

/** The game as its next tick or command will find it. Reading changes nothing, so if it is behind, a copy catches up. */
export function settled(world: World): Game {
  const game = gameOf(world);
  if (!game.isBehind) return game;
  const copy = new Game(structuredClone(world), game.barred);
  copy.catchUp();
  return copy;
}
