import { dequal } from 'dequal';
import { sum } from '../../lib/core/collections';
import { area, onGround, tilesApart } from '../../lib/core/tiles';
import { ticksIn } from '../../lib/core/time';
import { staffOf } from '../../lib/crew/crew';
import { crewLimit, hirePrice } from '../../lib/crew/hiring';
import type { Role } from '../../lib/crew/worker';
import { findPath, KEY_PRICES } from '../../lib/index';
import { BASE_IDS, type Recipe } from '../../lib/items/goods';
import { openCommissions, undrawnPieces } from '../../lib/story/commissions';
import { nextGift } from '../../lib/story/gifts';
import { BREWERY_SPOT, ROOM_SPOT } from '../../lib/story/goalList';
import { MATERIALS, type Material } from '../../lib/tower/materials';
import { canStartFloor, isFinished, nextMaterial, unitsLacking } from '../../lib/tower/tower';
import { isOpenTo } from '../../lib/town/districts';
import type { PerkId } from '../../lib/town/perks';
import { MCS_DOOR } from '../../lib/town/places';
import { rankOf } from '../../lib/town/ranks';
import { buyersInReach } from '../../lib/trade/buyers';
import { GEAR } from '../../lib/trade/gear';
import { demandOf } from '../../lib/trade/offers';
import { openOutlets, OUTLET_IDS, OUTLETS } from '../../lib/trade/outlets';
import { bottlesHeld, inPantry, type Bottles } from '../../lib/trade/trade';
import { bottlesFor, suits } from '../../lib/trade/wants';
import * as chore from './chores';
import type { Player } from './player';
import { bestRecipe, recipeForOutlets } from './recipes';

export const HABITS = ['brewery', 'requests', 'recipes', 'garden', 'rooms', 'paving'] as const;
export type Habit = (typeof HABITS)[number];

const LEAST_DEMAND = 0.35;
const BOTTLES_PER_BUYER = 5;
const WORKING_CASH = 100;
const TILES_PER_HEAP = 10;
const PATIENCE_TICKS = ticksIn(200);
const TENANTS: readonly PerkId[] = [
  'bunkhouse',
  'flavourLab',
  'toolLibrary',
  'dentist',
  'adAgency',
  'laundry',
  'hostel',
  'couriers',
  'radio',
];

/** Plays every loop in rounds: mix, sell round the town with errands on the way, and see to the Yard. */
export class GoodPlayer {
  private readonly done = new Set<string>();

  constructor(
    private readonly player: Player,
    private readonly habits: readonly Habit[],
  ) {}

  playRound(): void {
    const { player } = this;
    if (player.world.trade.accounts.length === 0) this.learnTheRopes();
    const errands = [
      () => this.tendGarden(),
      () => this.restock(),
      ...['doug', 'kim', 'pablo', 'marcus'].map((id) => () => this.callOn(id)),
      () => this.shopDowntown(),
      () => this.callOn('silas'),
      () => this.takeAlong('glass'),
      () => this.callOn('vera'),
      () => this.openStallAccount(),
      () => this.takeAlong('wood'),
      () => this.seeToYard(),
    ];
    for (const errand of errands) {
      if (isFinished(player.world.tower)) return;
      errand();
      this.chaseRedBull();
      this.hurryTower();
      chore.letFloors(player, TENANTS);
      this.hire();
    }
    player.wait(1);
  }

  private get rank(): number {
    return rankOf(this.player.world);
  }

  private get spareCash(): number {
    const { cash, keys } = this.player.world;
    return cash - WORKING_CASH - (keys.length === 0 ? KEY_PRICES.docks_key : 0);
  }

  private does(habit: Habit): boolean {
    return this.habits.includes(habit);
  }

  private once(name: string, action: () => unknown): void {
    if (!this.done.has(name)) action();
    this.done.add(name);
  }

  private learnTheRopes(): void {
    const { player } = this;
    chore.shopFor(player, 'supplier', 'syrup');
    chore.mixBatches(player, { base: 'syrup', additives: ['cucumber', 'chili'] }, 1);
    chore.sellTo(player, 'doug', LEAST_DEMAND);
  }

  private tendGarden(): void {
    const { player } = this;
    const { trade, tick } = player.world;
    if (!this.does('garden') || !this.does('recipes') || !trade.accounts.includes('hardware') || this.spareCash < 0)
      return;
    if (inPantry(trade, 'snoozeroot') < 6 && trade.plots.every((plot) => !plot || plot.readyAt <= tick))
      chore.actAt(
        player,
        'garden',
        { type: 'collectBrews', at: 'garden' },
        { type: 'startBrew', input: 'seed_snoozeroot', slots: 4 },
      );
    if (!trade.kettle || trade.kettle.readyAt <= tick)
      chore.actAt(
        player,
        'kettle',
        { type: 'collectBrews', at: 'kettle' },
        { type: 'startBrew', input: 'reagent', slots: 1 },
      );
  }

  /** The one recipe for everyone is the best on average that its vat can brew too. It fills a request only if it happens to suit. */
  private oneRecipe(): Recipe {
    const { world, recipes } = this.player;
    return bestRecipe(
      world,
      ['syrup'],
      buyersInReach(world).map(({ id }) => id),
      recipes,
    );
  }

  private restock(): void {
    const { player } = this;
    const { world } = player;
    for (const request of this.does('requests') && this.does('recipes') ? world.street.requests : []) {
      chore.mixFor(player, request);
      this.hurryTower();
    }
    const reserved = this.does('requests')
      ? sum(world.street.requests.map((request) => bottlesFor(world.trade, request)))
      : 0;
    const buyers = buyersInReach(world).reverse();
    for (const { id } of buyers) {
      const bases = BASE_IDS.filter((base) => base === 'syrup' || inPantry(world.trade, base) > 0);
      const recipe = this.does('recipes') ? bestRecipe(world, bases, [id], player.recipes) : this.oneRecipe();
      const isShort = bottlesHeld(world.trade) - reserved < BOTTLES_PER_BUYER * buyers.length;
      if (isShort && demandOf(world, id) > LEAST_DEMAND) chore.mixBatches(player, recipe, 1);
      this.hurryTower();
    }

    this.planBrews();
  }

  /** A vat takes the newest recipe. */
  private planBrews(): void {
    const { player } = this;
    const saved = player.world.trade.journal.recipes.at(-1);
    const recipe = this.does('recipes') ? recipeForOutlets(player.world, player.recipes) : this.oneRecipe();
    if (this.done.has('brewery') && !dequal(saved, { name: 'Vat', ...recipe })) chore.saveRecipe(player, 'Vat', recipe);
  }

  private callOn(buyerId: string): void {
    const { player } = this;
    const { world } = player;
    if (!chore.canVisit(player, buyerId) || bottlesHeld(world.trade) === 0) return;
    const isAskedFor = ({ effects }: Bottles): boolean =>
      this.does('requests') && this.does('recipes') && world.street.requests.some((request) => suits(request, effects));
    if (this.does('requests')) chore.fillRequestOf(player, buyerId);
    chore.sellTo(player, buyerId, LEAST_DEMAND, (stack) => !isAskedFor(stack) || world.cash < WORKING_CASH / 2);
    const outlet = OUTLET_IDS.find((id) => OUTLETS[id].buyerId === buyerId && !world.trade.outlets[id]);
    const isWanted = outlet && openOutlets(world).length < this.rank && this.done.has('brewery');
    if (isWanted && this.spareCash >= OUTLETS[outlet].price) chore.openOutletAt(player, outlet);
  }

  /** The first hires come before any gear. */
  private shopDowntown(): void {
    const { player } = this;
    const { world } = player;
    if (this.rank < 2) return;
    if (world.keys.length === 0 && world.cash >= KEY_PRICES.docks_key + 30)
      chore.shopFor(player, 'hardware', 'docks_key');
    if (this.wantedRole() && this.rank < 3) return;
    const isUseful = (id: PerkId): boolean => this.does('brewery') || !['copperware', 'wagon', 'goldTaps'].includes(id);
    const gear = GEAR.find(({ id, rank }) => isUseful(id) && rank <= this.rank && !world.perks.includes(id));
    if (gear && this.spareCash >= gear.price) chore.actAt(player, gear.shopId, { type: 'buyGear', gearId: gear.id });
    this.buyStanding();
  }

  private buyStanding(): void {
    const price = nextGift(this.player.world.story)?.price ?? Infinity;
    if (this.rank === 4 && this.spareCash >= price) chore.actAt(this.player, 'fountain', { type: 'makeGift' });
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

  /** When a floor drags on, it hauls what is lacking itself. When the glass is locked away, it goes to the fountain. */
  private hurryTower(): void {
    const { player } = this;
    const { world } = player;
    const { tower } = world;
    const isDragging = (): boolean => world.tick - (tower.splits.at(-1) ?? 0) > PATIENCE_TICKS;
    const isOpen = (): boolean => isOpenTo(world, MATERIALS[nextMaterial(tower)].district);
    if (nextMaterial(tower) === 'glass') this.buyStanding();
    while (!isFinished(tower) && isDragging() && !canStartFloor(tower) && isOpen()) {
      chore.pickUpUnit(player, nextMaterial(tower));
      if (!world.player.load) return;
      chore.deliverUnit(player);
    }
  }

  private chaseRedBull(): void {
    const { redBullTile } = this.player.world;
    if (redBullTile && tilesApart(redBullTile, this.player.cell) < 25) chore.fetchRedBull(this.player);
  }

  /** Glass waits for rank 5 whatever is hauled before, so until then the brewery comes before more Fetchers. */
  private wantedRole(): Role | undefined {
    const { world, game } = this.player;
    if (world.keys.length === 0 || world.crew.workers.length >= crewLimit(game.crew)) return undefined;
    const line = Number(this.does('brewery'));
    const plan: [Role, number][] = [
      ['fetcher', 2],
      ['brewer', line],
      ['runner', line],
      ['fetcher', 3],
      ['builder', 2],
      ['runner', 2 * line],
      ['fetcher', this.rank >= 5 ? 4 : 0],
    ];
    return plan.find(([role, count]) => staffOf(world, role).length < count)?.[0];
  }

  private hire(): void {
    const role = this.wantedRole();
    if (role && this.spareCash >= hirePrice(this.player.world.crew.hires))
      this.player.act({ type: 'hire', role, count: 1 });
  }

  private seeToYard(): void {
    const { player } = this;
    const { world, game } = player;
    chore.deliverUnit(player);
    if (world.keys.length === 0) return;
    if (this.does('brewery')) this.once('brewery', () => chore.drawBrewery(player, BREWERY_SPOT));
    if (this.does('rooms') && this.rank >= 3) this.once('room', () => chore.drawRoom(player, ROOM_SPOT));
    if (world.building.blueprints.length > 6) return chore.makeUpShortages(player);
    const commission = openCommissions(world).find((each) => undrawnPieces(game.site, each).length > 0);
    if (this.does('paving') && this.rank >= 4 && !this.done.has('road') && this.spareCash > 300)
      this.once('road', () => this.paveNorth());
    else if (commission) chore.actAt(player, 'noticeboard', { type: 'drawCommission', commissionId: commission.id });
    chore.makeUpShortages(player);
  }

  /** Paves the way from the tower to the Warehouse's gate, with heaps of logs beside it. */
  private paveNorth(): void {
    const { player } = this;
    const { world } = player;
    const road = findPath(world, onGround(MCS_DOOR), onGround({ x: 0, z: -29 }))!;
    for (let first = 0; first < road.length; first += TILES_PER_HEAP) {
      const stretch = road.slice(first, first + TILES_PER_HEAP);
      const middle = stretch[stretch.length >> 1];
      player.goTo(area(middle.x, middle.z));
      chore.pave(player, stretch, 'log');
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
