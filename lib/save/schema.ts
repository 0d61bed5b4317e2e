import * as v from 'valibot';
import { DRESSING_FIELDS } from '../building/pieces';
import { idsOf, recordOf } from '../core/collections';
import { between, whole } from '../core/numbers';
import { FULL_STAMINA } from '../crew/worker';
import * as field from '../game/fields';
import { cell, count, HUGE, id, listOf, tile } from '../game/fields';
import { MAX_SKETCH_TILES, type World } from '../game/world';
import { GOOD_IDS } from '../items/goods';
import { ITEM_TYPES } from '../items/items';
import { MAX_ORDER_COUNT, MAX_ORDERS } from '../items/orders';
import { BREW_IDS, LINE_IDS, WORK_IDS } from '../items/processes';
import { LAST_STEP } from '../nav/route';
import { FURTHEST_MARK, MOST_TRAIL } from '../race/ghost';
import { PAGES_AT_ONCE } from '../race/pages';
import { CROWDS } from '../story/campaign';
import { COMMISSIONS } from '../story/commissionList';
import { MOST_STARS } from '../story/commissions';
import { GIFTS } from '../story/gifts';
import { GOAL_IDS } from '../story/goalList';
import { PLOT } from '../story/plot';
import { ERRANDS, newStory } from '../story/story';
import { LIVE_REQUESTS } from '../street/requests';
import { MAJORITY, VOTERS } from '../street/poll';
import { PATROLS } from '../street/street';
import { MATERIAL_IDS, TOP_FLOOR } from '../tower/materials';
import { TOWER_PLANS } from '../tower/tower';
import { DISTRICT_IDS } from '../town/districts';
import { MOST_HEAT } from '../town/heat';
import { KEY_IDS } from '../town/keys';
import { MODES } from '../town/modes';
import { OBSTACLES } from '../town/obstacles';
import { BUYER_IDS } from '../trade/buyers';
import { MAX_RECIPES, REWARDED_RECIPES } from '../trade/mixing';
import { OUTLET_IDS } from '../trade/outlets';
import { SHOP_IDS } from '../trade/shops';
import { GARDEN_SLOTS, SOURCES } from '../trade/trade';

const soda = v.optional(field.recipe);
const thing = { id, type: v.picklist(ITEM_TYPES), soda };
const step = whole(0, LAST_STEP);
const work = count;
const COMMISSION_IDS = COMMISSIONS.map((commission) => commission.id);
const started = v.boolean();
const targetId = whole(-HUGE, HUGE);
const placement = { ...field.placement.entries, ...DRESSING_FIELDS };

const load = v.nullable(
  v.variant('kind', [
    v.object({ kind: v.literal('unit'), material: field.material }),
    v.object({ kind: v.literal('item'), ...thing }),
  ]),
);

const job = v.variant('kind', [
  v.object({ kind: v.literal('fetch'), material: field.material }),
  v.object({ kind: v.literal('salvage'), targetId }),
  v.object({ kind: v.literal('tower'), targetId, started }),
  v.object({ kind: v.literal('build'), targetId, itemId: id, started, waits: count }),
  v.object({ kind: v.literal('clear'), itemId: id }),
  v.object({ kind: v.literal('store'), itemId: id, to: tile }),
  v.object({
    kind: v.literal('craft'),
    targetId,
    process: v.picklist([...WORK_IDS, ...LINE_IDS]),
    soda,
    itemId: v.nullable(id),
    orderId: v.nullable(id),
    started,
  }),
  v.object({ kind: v.literal('run'), itemId: id, outlet: field.outletId }),
  v.object({ kind: v.literal('harvest'), targetId, started }),
  v.object({ kind: v.literal('lounge'), targetId }),
  v.object({ kind: v.literal('leave') }),
  v.object({ kind: v.literal('rest'), started }),
]);

const walker = { at: cell, step, stride: count, route: v.array(step) };

const worker = v.object({
  id,
  role: field.role,
  ...walker,
  effort: work,
  wakeAt: count,
  stamina: whole(0, FULL_STAMINA),
  jobsTaken: count,
  job: v.nullable(job),
  load,
});

const building = v.object({
  nextId: id,
  items: v.array(v.object({ ...thing, at: cell })),
  blueprints: v.array(
    v.object({
      id,
      ...placement,
      requiredItemType: field.requirement,
      urgent: v.boolean(),
      blocker: v.nullable(v.union([id, v.picklist(['player', 'trap'])])),
    }),
  ),
  pieces: v.array(v.object({ id, ...placement, itemType: field.buildingItem })),
  stockpiles: v.array(v.object({ id, tiles: v.array(tile), accepts: field.accepts })),
  orders: listOf(
    v.object({ id, recipe: field.workId, goal: field.orderAim, count: whole(1, MAX_ORDER_COUNT) }),
    MAX_ORDERS,
  ),
  marks: v.array(v.object({ id, ...tile.entries })),
});

const brew = v.nullable(v.object({ input: v.picklist(BREW_IDS), readyAt: count }));

const trade = v.object({
  pantry: v.object(recordOf(GOOD_IDS, () => v.optional(count))),
  bottles: v.array(v.object({ effects: field.effects, count: whole(1, HUGE) })),
  appetites: v.array(v.object({ buyerId: field.buyerId, demand: between(0, 1), tick: count })),
  loyalty: v.object(recordOf(BUYER_IDS, () => v.optional(count))),
  outlets: v.object(
    recordOf(OUTLET_IDS, () =>
      v.optional(v.object({ recipe: v.nullable(field.recipe), stockedUntil: count, pouring: field.effects })),
    ),
  ),
  vats: v.array(v.object({ id, recipe: field.recipe })),
  seals: v.array(v.object({ id, until: count })),
  takings: v.array(v.object({ minute: count, source: v.picklist(SOURCES), cash: count })),
  kegs: v.object({ filled: count, sold: count, taken: count }),
  accounts: v.array(v.picklist(SHOP_IDS)),
  plots: v.pipe(v.array(brew), v.length(GARDEN_SLOTS)),
  kettle: brew,
  journal: v.object({
    effects: v.array(field.effect),
    rules: v.array(v.object({ additive: field.additive, from: field.effect })),
    tastes: v.array(field.buyerId),
    flavours: listOf(v.string(), REWARDED_RECIPES),
    recipes: listOf(v.object({ name: field.name, ...field.recipe.entries }), MAX_RECIPES),
  }),
});

const street = v.object({
  requests: listOf(
    v.object({
      id,
      buyerId: field.buyerId,
      count: whole(1, 100),
      needs: field.effects,
      forbids: field.effects,
      dueAt: count,
      isTipped: v.optional(v.boolean()),
    }),
    LIVE_REQUESTS.most,
  ),
  requestsPosted: count,
  requestsFilled: count,
  pinned: v.nullable(id),
  townsfolk: v.array(
    v.object({
      ...walker,
      errand: v.picklist(ERRANDS),
      focus: tile,
      leavesAt: v.nullable(count),
      thirst: v.nullable(field.effect),
      drink: v.nullable(v.object({ effects: field.effects, until: count })),
    }),
  ),
  patrols: v.picklist(PATROLS),
  warnedAt: v.nullable(whole(-HUGE, HUGE)),
  visit: v.nullable(v.object({ arrivesAt: count, findings: count })),
  inspectors: listOf(v.object({ ...walker, district: v.picklist(DISTRICT_IDS), waitsUntil: count }), 100),
  chase: v.nullable(v.object({ beganAt: count, lastSeenAt: count, lastSeen: cell })),
  sparedUntil: count,
  rally: v.nullable(v.object({ outletId: field.outletId, endsAt: count, cheers: count })),
});

const side = whole(1, MAX_SKETCH_TILES);

/** The shape and ranges of a saved world. What depends on more than one field is the audit's concern. */
export const WorldSchema: v.GenericSchema<unknown, World> = v.object({
  seed: field.seed,
  mode: v.picklist([...MODES, 'sketch']),
  tick: count,
  sketch: v.nullable(v.object({ width: side, depth: side })),
  cash: between(0, Number.MAX_SAFE_INTEGER),
  xp: between(0, Number.MAX_SAFE_INTEGER),
  keys: v.array(v.picklist(KEY_IDS)),
  currentDistrict: v.picklist(DISTRICT_IDS),
  player: v.object({ position: field.point, load }),
  currentMaterial: field.material,
  tower: v.object({
    floorsBuilt: whole(0, TOP_FLOOR),
    stock: v.object(recordOf(MATERIAL_IDS, () => count)),
    work,
    splits: v.array(count),
    plan: v.picklist(idsOf(TOWER_PLANS)),
    dropped: v.array(v.object({ id, material: field.material, at: tile })),
  }),
  redBullTile: v.nullable(tile),
  redBullBuff: v.object({ active: v.boolean(), expiresAt: between(0, HUGE) }),
  depots: v.array(v.object({ material: field.material, ...tile.entries, pickup: tile })),
  obstacles: v.array(v.object({ kind: v.picklist(idsOf(OBSTACLES)), ...tile.entries })),
  buildsAtOnce: v.boolean(),
  heat: v.object(recordOf(DISTRICT_IDS, () => whole(0, MOST_HEAT))),
  winter: v.boolean(),
  boonsTaken: count,
  pagesFound: v.pipe(v.array(count), v.length(PAGES_AT_ONCE)),
  perks: v.array(field.perkId),
  trail: listOf(whole(-FURTHEST_MARK, FURTHEST_MARK), MOST_TRAIL),
  trade,
  street,
  building,
  crew: v.object({ workers: v.array(worker), turn: count, hires: count }),
  story: v.object({
    goalsDone: v.array(v.picklist(GOAL_IDS)),
    commissionsDone: v.array(v.picklist(COMMISSION_IDS)),
    stars: v.object(recordOf(COMMISSION_IDS, () => v.optional(whole(1, MOST_STARS)))),
    giftsMade: whole(0, GIFTS.length),
    pledges: count,
    rallyVotes: whole(0, CROWDS.length),
    votes: v.nullable(whole(MAJORITY, VOTERS)),
    linesTold: whole(0, PLOT.length),
    figures: v.object(recordOf(idsOf(newStory().figures), () => count)),
    endingSeen: v.boolean(),
  }),
});
