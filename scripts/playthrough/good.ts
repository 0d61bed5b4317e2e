import { area, onGround, tilesApart, type Tile } from '../../lib/core/tiles';
import { crewLimit, hirePrice } from '../../lib/crew/hiring';
import { shortages } from '../../lib/crew/supply';
import { findPath, KEY_PRICES, rankForXp } from '../../lib/index';
import { BASE_IDS } from '../../lib/items/goods';
import { BUILDING_ITEMS } from '../../lib/items/items';
import { PROCESSES, WORK_IDS } from '../../lib/items/processes';
import { openCommissions, undrawnPieces } from '../../lib/story/commissions';
import { nextGift } from '../../lib/story/gifts';
import { depotOf } from '../../lib/tower/depots';
import { MATERIALS, type Material } from '../../lib/tower/materials';
import { isFinished, unitsLacking } from '../../lib/tower/tower';
import { districtAt, isOpenTo } from '../../lib/town/districts';
import { FIRST_STOCKPILE, GREEN, MCS_DOOR, placeOf } from '../../lib/town/places';
import { BOTTLES_PER_BATCH } from '../../lib/trade/mixing';
import { bottlesHeld, inPantry } from '../../lib/trade/trade';
import * as chore from './chores';
import type { Player } from './player';
import { goodRecipe } from './recipes';

export const HABITS = ['garden', 'rooms', 'paving'] as const;
export type Habit = (typeof HABITS)[number];

const LEAST_DEMAND = 0.3;
const BOTTLES_PER_BUYER = 7;
const WORKING_CASH = 120;
const TILES_PER_HEAP = 10;

/** Plays all three loops in rounds: brew, sell round the town with errands on the way, and see to the Yard. */
export class GoodPlayer {
  private readonly paved = new Set<string>();
  private roomDrawn = false;

  constructor(
    private readonly player: Player,
    private readonly habits: readonly Habit[],
  ) {}

  playRound(): void {
    const { player } = this;
    const { world } = player;
    if (world.trade.accounts.length === 0) this.learnTheRopes();
    const errands = [
      () => this.tendGarden(),
      () => this.restock(),
      ...['doug', 'kim', 'pablo', 'marcus'].map((id) => () => this.callOn(id)),
      () => this.buyKey(),
      () => this.makeGift(),
      () => this.callOn('silas'),
      () => this.takeAlong('glass'),
      () => this.callOn('vera'),
      () => this.openStallAccount(),
      () => this.takeAlong('wood'),
      () => this.seeToYard(),
    ];
    for (const errand of errands) {
      if (isFinished(world.tower)) return;
      errand();
      this.chaseRedBull();
      this.hire();
    }
  }

  private get rank(): number {
    return rankForXp(this.player.world.xp).rank;
  }

  private get spareCash(): number {
    const { cash, keys } = this.player.world;
    return cash - WORKING_CASH - (keys.length === 0 ? KEY_PRICES.docks_key : 0);
  }

  /** The story's first goals: one batch, one sale, one haul and one wall. */
  private learnTheRopes(): void {
    const { player } = this;
    chore.shopFor(player, 'supplier', 'syrup');
    chore.mixBatches(player, { base: 'syrup', additives: ['cucumber', 'chili'] }, 1);
    this.callOn('doug');
    chore.pickUpUnit(player, 'concrete');
    chore.deliverUnit(player);
    player.goTo(area(GREEN.x + 2, GREEN.z + 2));
    chore.drawPieces(player, 'wall', [GREEN], 0, 'bricks');
  }

  private tendGarden(): void {
    const { player } = this;
    const { trade, tick } = player.world;
    if (!this.habits.includes('garden') || !trade.accounts.includes('hardware') || this.spareCash < 0) return;
    if (inPantry(trade, 'snoozeroot') < 6 && trade.plots.every((plot) => !plot || plot.readyAt <= tick)) {
      player.goTo(placeOf('garden'));
      player.act({ type: 'collectBrews', at: 'garden' });
      player.act({ type: 'startBrew', input: 'seed_snoozeroot', slots: 4 });
    }
    if (!trade.kettle || trade.kettle.readyAt <= tick) {
      player.goTo(placeOf('kettle'));
      player.act({ type: 'collectBrews', at: 'kettle' });
      player.act({ type: 'startBrew', input: 'reagent', slots: 1 });
    }
  }

  private restock(): void {
    const { player } = this;
    const buyers = chore.openBuyers(player);
    const recipes = BASE_IDS.map((base) => goodRecipe(player.world, base, buyers)).sort((a, b) => b.worth - a.worth);
    for (const { base, additives } of recipes) {
      const wanted = Math.ceil(
        (buyers.length * BOTTLES_PER_BUYER - bottlesHeld(player.world.trade)) / BOTTLES_PER_BATCH,
      );
      const batches = base === 'syrup' ? wanted : Math.min(wanted, inPantry(player.world.trade, base));
      if (batches > 0) chore.mixBatches(player, { base, additives }, batches);
    }
  }

  private callOn(buyerId: string): void {
    if (chore.canVisit(this.player, buyerId) && bottlesHeld(this.player.world.trade) > 0)
      chore.sellTo(this.player, buyerId, LEAST_DEMAND);
  }

  private buyKey(): void {
    const { world } = this.player;
    if (this.rank >= 2 && world.keys.length === 0 && world.cash >= KEY_PRICES.docks_key + 30)
      chore.shopFor(this.player, 'hardware', 'docks_key');
  }

  /** Hires come first, so this is for cash that there is no bed to spend on. */
  private makeGift(): void {
    const { world, game } = this.player;
    const isCrewFull = world.crew.workers.length >= crewLimit(game.crew);
    const canAfford = this.spareCash >= (nextGift(world.story)?.price ?? Infinity);
    if (this.rank >= 3 && this.rank < 5 && isCrewFull && canAfford) chore.makeGift(this.player);
  }

  private openStallAccount(): void {
    const isNew = !this.player.world.trade.accounts.includes('afterhours');
    if (isNew && this.rank >= 3 && chore.canVisit(this.player, 'afterhours'))
      chore.shopFor(this.player, 'afterhours', 'battery');
  }

  private takeAlong(material: Material): void {
    const { world } = this.player;
    const isHere = world.currentDistrict === MATERIALS[material].district;
    if (isHere && unitsLacking(world.tower, material) > 0) chore.pickUpUnit(this.player, material);
  }

  private chaseRedBull(): void {
    const { redBullTile } = this.player.world;
    if (redBullTile && tilesApart(redBullTile, this.player.cell) < 25)
      this.player.goTo(area(redBullTile.x, redBullTile.z), 0);
  }

  private hire(): void {
    const { world, game } = this.player;
    const { workers, hires } = world.crew;
    if (workers.length >= crewLimit(game.crew) || this.spareCash < hirePrice(hires)) return;
    const builders = workers.filter(({ role }) => role === 'builder').length;
    this.player.act({ type: 'hire', role: builders < 2 && hires > 0 ? 'builder' : 'fetcher', count: 1 });
  }

  private seeToYard(): void {
    const { player } = this;
    const { world, game } = player;
    chore.deliverUnit(player);
    if (this.habits.includes('rooms') && !this.roomDrawn) chore.drawRoom(player, GREEN);
    this.roomDrawn = true;
    for (const commission of openCommissions(world)) {
      if (undrawnPieces(game.site, commission).length > 0) chore.takeCommission(player, commission.id);
    }
    this.makeUpShortages();
    if (!this.habits.includes('paving') || world.keys.length === 0) return;
    this.paveRoad('wood');
    this.paveRoad('glass');
  }

  private makeUpShortages(): void {
    const { player } = this;
    const { building } = player.world;
    for (const [type, count] of shortages(player.game.crew)) {
      const recipe = WORK_IDS.find((id) => PROCESSES[id].output === type);
      if (recipe && building.orders.some((order) => order.recipe === recipe)) continue;
      player.goTo(recipe ? placeOf(PROCESSES[recipe].station) : FIRST_STOCKPILE);
      const itemType = BUILDING_ITEMS.find((id) => id === type) ?? 'log';
      if (recipe) player.act({ type: 'addOrder', recipe, goal: 'make', count });
      else
        player.act({
          type: 'orderItems',
          stockpileId: building.stockpiles[0].id,
          itemType,
          count: Math.min(count, 10),
        });
    }
  }

  /** Paves the Fetchers' way from the tower to a depot, as far as the gates allow, with heaps of logs beside it. */
  private paveRoad(material: Material): void {
    const { player } = this;
    const { world, game } = player;
    const isOpen = isOpenTo(world, districtAt(depotOf(world.depots, material))!);
    const end: Tile = isOpen ? depotOf(world.depots, material).pickup : { x: 0, z: -29 };
    if (this.paved.has(`${material} ${isOpen}`) || world.building.blueprints.length > 12) return;
    const road = findPath(world, onGround(MCS_DOOR), onGround(end))!.filter(
      (cell) => !game.site.pieces.at(game.site.grid.index(cell), 'floor'),
    );
    if (this.spareCash < road.length * 4) return;
    this.paved.add(`${material} ${isOpen}`);
    for (let first = 0; first < road.length; first += TILES_PER_HEAP) {
      const stretch = road.slice(first, first + TILES_PER_HEAP);
      const middle = stretch[stretch.length >> 1];
      player.goTo(area(middle.x, middle.z));
      chore.drawPieces(player, 'floor', stretch, 0, 'log');
      player.act({ type: 'drawStockpile', area: area(middle.x, middle.z), accepts: ['log'] });
      player.act({
        type: 'orderItems',
        stockpileId: world.building.stockpiles.at(-1)!.id,
        itemType: 'log',
        count: stretch.length,
      });
    }
  }
}
