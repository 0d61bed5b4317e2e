import type { Site } from '../building/site';
import { least } from '../core/collections';
import { randomFrom, STREAMS, type Random } from '../core/random';
import { onGround, sameTile, type Tile } from '../core/tiles';
import { TICKS_PER_SECOND, ticksIn } from '../core/time';
import type { EffectId } from '../items/effects';
import { ADDITIVES } from '../items/goods';
import { hasArrived, headFor, newWalker, strideAt, walk } from '../people/walker';
import { isGuest } from '../story/campaign';
import { isRepealed } from '../story/plot';
import { dawnOf, dayOf, isNight } from '../town/clock';
import { DISTRICT_IDS, districtAt } from '../town/districts';
import { rankOf } from '../town/ranks';
import { additivesOnSale } from '../trade/blends';
import type { OutletId } from '../trade/trade';
import { DOORS, hauntsBuilt, hauntsIn, outletPouringIn, partyHaunts, rallyHaunts, type Haunt } from './haunts';
import type { Person, StreetState } from './street';

export const STROLLING_STRIDE = strideAt(1.9);
const STAY_TICKS = { least: ticksIn(6), more: ticksIn(16) };
const MORNING_TICKS = ticksIn(12);
export const DRINK_TICKS = ticksIn(30);
/** Every so many of the townsfolk is a night owl, who never goes home. */
const NIGHT_OWLS = 7;
const LONGEST_QUEUE_TILES = 2;
/** How many outings in a hundred raise a thirst, or go to a commission, an outlet, another district or, after the repeal, the tower. */
const CHANCES = { thirst: 7, visit: 15, queue: 30, roam: 15, party: 20 };
/** For so long after the repeal nobody leaves the tower. Afterwards they drop by. */
const PARTY_TICKS = ticksIn(180);
const PARTY_DRINKS: readonly EffectId[] = ['euphoric', 'energizing', 'glowing', 'tingly', 'floaty', 'spicy'];

export const isIndoors = ({ errand, leavesAt }: Person): boolean => errand === 'home' && leavesAt !== null;
export const isNapping = ({ drink }: Person): boolean => drink?.effects.includes('sedating') ?? false;

const atHome = (door: Tile, leavesAt: number): Person => ({
  ...newWalker(onGround(door)),
  errand: 'home',
  focus: { ...door },
  leavesAt,
  thirst: null,
  drink: null,
});

const partyDrink = (n: number, until: number): Person['drink'] => ({
  effects: [PARTY_DRINKS[n % PARTY_DRINKS.length]],
  until,
});

/** The whole town turns out for the vote. */
function gather({ street, tick }: StreetState, site: Site): void {
  const haunts = partyHaunts(site);
  street.townsfolk.forEach((person, n) => {
    const { errand, stand, focus } = haunts[n % haunts.length] ?? { ...person, stand: person.at };
    const leavesAt = tick + PARTY_TICKS + n * TICKS_PER_SECOND;
    Object.assign(person, newWalker(onGround(stand)), {
      errand,
      focus: { ...focus },
      leavesAt,
      thirst: null,
      drink: partyDrink(n, leavesAt),
    });
  });
}

function thirstFor(state: StreetState, random: Random): EffectId {
  return ADDITIVES[random.pick(additivesOnSale(state))].effect;
}

function chooseHaunt(state: StreetState, site: Site, n: number, random: Random): Haunt {
  const square = isGuest(state.street.townsfolk[n]) ? rallyHaunts(site, state.street.rally!.outletId) : [];
  if (square.length > 0) return random.pick(square);
  const party = isRepealed(state) && random.below(100) < CHANCES.party ? partyHaunts(site) : [];
  if (party.length > 0) return party[n % party.length];
  const built = random.below(100) < CHANCES.visit ? hauntsBuilt(state, site) : [];
  const district = random.below(100) < CHANCES.roam ? random.pick(DISTRICT_IDS) : districtAt(DOORS[n])!;
  const [outlet] =
    random.below(100) < CHANCES.queue && !state.street.townsfolk[n].drink ? outletPouringIn(state, district) : [];
  if (outlet) {
    const ahead = state.street.townsfolk.filter(({ focus }) => sameTile(focus, outlet.focus)).length;
    return { ...outlet, stand: { x: outlet.stand.x, z: outlet.stand.z + Math.min(ahead, LONGEST_QUEUE_TILES) } };
  }
  const haunts = built.length > 0 ? built : hauntsIn(district);
  const company = (haunt: Haunt): number =>
    state.street.townsfolk.filter(({ focus }) => sameTile(focus, haunt.focus)).length;
  const lonely = haunts.find(
    (haunt) =>
      haunt.errand === 'talk' && company(haunt) === 1 && !sameTile(haunt.focus, state.street.townsfolk[n].focus),
  );
  const free = haunts.filter((haunt) => company(haunt) < (haunt.errand === 'sit' || haunt.errand === 'visit' ? 1 : 3));
  return lonely ?? random.pick(free.length > 0 ? free : haunts);
}

function setOut(state: StreetState, site: Site, n: number): void {
  const person = state.street.townsfolk[n];
  const random = randomFrom(state.seed, STREAMS.townsfolk, state.tick, n);
  const isBedtime = isNight(state.tick) && n % NIGHT_OWLS !== 0 && !isGuest(person);
  if (isBedtime && isIndoors(person)) {
    person.leavesAt = dawnOf(dayOf(state.tick) + 1) + random.below(MORNING_TICKS);
    return;
  }
  const { errand, stand, focus }: Haunt = isBedtime
    ? { errand: 'home', stand: DOORS[n], focus: DOORS[n] }
    : chooseHaunt(state, site, n, random);
  if (!headFor(site.nav, person, onGround(stand))) {
    person.leavesAt = state.tick + TICKS_PER_SECOND;
    return;
  }
  const chance = CHANCES.thirst * (isIndoors(person) ? 4 : 1);
  if (!person.drink && !person.thirst && random.below(100) < chance) person.thirst = thirstFor(state, random);
  Object.assign(person, { errand, focus: { ...focus }, leavesAt: null });
}

function live(state: StreetState, site: Site, n: number): void {
  const { tick, street } = state;
  const person = street.townsfolk[n];
  if (person.drink && person.drink.until <= tick) person.drink = null;
  if (isNapping(person)) return;
  if (person.leavesAt !== null) {
    if (person.leavesAt > tick) return;
    const outlet = person.errand === 'queue' && state.trade.outlets[districtAt(person.focus) as OutletId];
    if (outlet)
      Object.assign(person, {
        errand: 'stroll',
        thirst: null,
        drink: { effects: [...outlet.pouring], until: tick + DRINK_TICKS },
      });
    return setOut(state, site, n);
  }
  walk(site.nav, person, STROLLING_STRIDE);
  if (!hasArrived(person)) return;
  const stay = randomFrom(state.seed, STREAMS.townsfolk, tick, n).below(STAY_TICKS.more);
  if (person.errand === 'party') person.drink = partyDrink(n, tick + DRINK_TICKS);
  if (isGuest(person)) person.leavesAt = tick + TICKS_PER_SECOND;
  else if (person.errand !== 'home') person.leavesAt = tick + STAY_TICKS.least + stay;
  else if (sameTile(person.at, DOORS[n])) street.townsfolk[n] = atHome(DOORS[n], tick);
  else setOut(state, site, n);
}

/** A beginner always has someone to sell to. */
function keepSomeoneThirsty(state: StreetState): void {
  const near = state.street.townsfolk.filter((person) => !isIndoors(person) && districtAt(person.at) === 'suburbs');
  const next = near.some(({ thirst }) => thirst) ? undefined : least(near, ({ drink }) => drink?.until ?? 0);
  if (next) next.thirst = thirstFor(state, randomFrom(state.seed, STREAMS.townsfolk, state.tick));
}

export function runTownsfolk(state: StreetState, site: Site): void {
  const { street, tick } = state;
  if (street.townsfolk.length === 0)
    street.townsfolk = DOORS.map((door, n) => atHome(door, tick + ((n % 4) * MORNING_TICKS) / 6));
  if (isRepealed(state) && state.tower.splits.at(-1) === tick) gather(state, site);
  for (let n = 0; n < DOORS.length; n++) {
    // Someone who is built over, or cut off by a gate that has locked, slips home unseen.
    const isCutOff =
      (tick + n) % TICKS_PER_SECOND === 0 &&
      !site.nav.connects(site.grid.index(street.townsfolk[n].at), site.grid.groundIndex(DOORS[n]));
    if (isCutOff) street.townsfolk[n] = atHome(DOORS[n], tick + MORNING_TICKS);
    live(state, site, n);
  }
  if (tick % TICKS_PER_SECOND === 0 && rankOf(state) === 0) keepSomeoneThirsty(state);
}
