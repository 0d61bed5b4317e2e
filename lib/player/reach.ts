import { stationsOf } from '../building/stations';
import { least } from '../core/collections';
import { area, cellAt, grown, LEVEL_METRES, metresFrom, tilesOf, type Area } from '../core/tiles';
import type { Crew } from '../crew/crew';
import { EFFECTS } from '../items/effects';
import { nameOf } from '../items/items';
import { isForBrewing, STATIONS, type StationKind } from '../items/processes';
import { footingOf } from '../player/footing';
import { cheersFor, isGuest } from '../story/campaign';
import { customerAtHand, streetOffer } from '../street/deals';
import type { Person, StreetState } from '../street/street';
import { depotArea } from '../tower/depots';
import { MATERIALS, type Material } from '../tower/materials';
import { floorsToLet } from '../tower/tenants';
import { DISTRICT_IDS, DISTRICTS, isBarred, requirementOf } from '../town/districts';
import { has } from '../town/modes';
import { MCS, PROPS, REACH_METRES } from '../town/places';
import { TOWN_PLAN, type PropRole } from '../town/townPlan';
import { dollars } from '../town/wallet';
import type { BaseStation } from '../trade/brewing';
import { buyerOf } from '../trade/buyers';
import { SHOPS, type ShopId } from '../trade/shops';
import { bottlesFor, suits } from '../trade/wants';
import { isOnTower, LIFT } from './lift';

/** Somewhere that the player deals, which the view shows as a panel. */
export type Counter =
  | { kind: 'crew' | 'bench' | 'commissions' | 'fountain' }
  | { kind: 'station'; id: number }
  | { kind: 'shop'; id: ShopId }
  | { kind: 'buyer'; id: string }
  | { kind: 'bases'; id: BaseStation }
  | { kind: 'workshop'; id: StationKind }
  | { kind: 'stockpile'; id: number };

/** The commands that one press can give. */
type Deed =
  | { type: 'takeUnit'; material: Material }
  | { type: 'returnUnit' | 'deliverUnit' | 'putDownItem' | 'takeLift' }
  | { type: 'pickUpItem'; itemId: number }
  | { type: 'pickUpUnit'; unitId: number }
  | { type: 'sellInStreet'; personId: number };

/** What the prompt names, and what its key does. With none of the three, it only informs. */
export interface Interaction {
  label: string;
  opens?: Counter;
  command?: Deed;
  climb?: -1 | 1;
}

const PLACES: Partial<Record<string, Interaction>> = {
  bench: { label: 'Mixing Bench', opens: { kind: 'bench' } },
  garden: { label: 'Garden', opens: { kind: 'bases', id: 'garden' } },
  kettle: { label: 'Kettle', opens: { kind: 'bases', id: 'kettle' } },
  dorm: { label: 'Dorm', opens: { kind: 'crew' } },
  noticeboard: { label: 'Commissions', opens: { kind: 'commissions' } },
  fountain: { label: 'Wishing Fountain', opens: { kind: 'fountain' } },
};

export function dealingWith({ kind, id }: PropRole): Interaction {
  if (kind === 'shop') return { label: SHOPS[id as ShopId].name, opens: { kind, id: id as ShopId } };
  if (kind === 'buyer') return { label: buyerOf(id).name, opens: { kind, id } };
  return PLACES[id] ?? { label: STATIONS[id as StationKind].name, opens: { kind: 'workshop', id: id as StationKind } };
}

type Option = [place: Area, interaction: Interaction, level?: number];

function towerInteractions({ state: world }: Crew): Option[] {
  const { load } = world.player;
  const choices = world.depots.map((depot): Option => {
    const { material } = depot;
    const { name } = MATERIALS[material];
    if (!load) return [depotArea(depot), { label: `Take ${name}`, command: { type: 'takeUnit', material } }];
    const isItsOwn = load.kind === 'unit' && load.material === material;
    return [
      depotArea(depot),
      isItsOwn ? { label: `Put ${name} back`, command: { type: 'returnUnit' } } : { label: 'Your hands are full' },
    ];
  });
  for (const { id, material, at } of load ? [] : world.tower.dropped)
    choices.push([
      area(at.x, at.z),
      { label: `Pick up ${MATERIALS[material].name}`, command: { type: 'pickUpUnit', unitId: id } },
    ]);
  if (load?.kind === 'unit')
    choices.push([MCS, { label: `Deliver ${MATERIALS[load.material].name}`, command: { type: 'deliverUnit' } }]);
  return choices;
}

function itemInteraction({ state: world, site }: Crew): Interaction | undefined {
  const { load, position } = world.player;
  if (load)
    return load.kind === 'item'
      ? { label: `Put down ${nameOf(load.type)}`, command: { type: 'putDownItem' } }
      : undefined;
  const feet = cellAt(position);
  const cells = tilesOf(grown(area(feet.x, feet.z), 1)).map((tile) => ({ ...tile, level: feet.level }));
  const indexes = cells.filter((cell) => site.grid.contains(cell)).map((cell) => site.grid.index(cell));
  const stockpile = indexes.map((index) => site.stockpiles.at(index)).find(Boolean);
  const items = indexes.flatMap((index) => site.items.at(index));
  const distance = ({ at }: (typeof items)[number]): number => metresFrom({ ...position, y: 0 }, area(at.x, at.z));
  const item = least(
    items.filter((each) => distance(each) < 0.5),
    distance,
  );
  const isOnIt = item && (!stockpile || distance(item) === 0);
  if (isOnIt) return { label: `Pick up ${nameOf(item.type)}`, command: { type: 'pickUpItem', itemId: item.id } };
  return stockpile && { label: 'Stockpile', opens: { kind: 'stockpile', id: stockpile.id } };
}

const CHEERS_IN_WORDS = ['no cheer', 'one cheer', 'two cheers'];

function saleOption(world: StreetState, person: Person): Option {
  const [offer, { name }] = [streetOffer(world, person), EFFECTS[person.thirst!]];
  const place = area(person.at.x, person.at.z);
  if (!offer) return [place, { label: `Thirsty for something ${name}` }];
  const { effects } = offer.stack;
  const isWanted = effects.includes(person.thirst!);
  const isAskedFor = world.street.requests.some(
    (request) => suits(request, effects) && bottlesFor(world.trade, request) <= request.count,
  );
  const note = isGuest(person) ? CHEERS_IN_WORDS[cheersFor(world, isWanted)] : isAskedFor && 'but a request needs it';
  const bottle = isWanted ? `something ${name}` : 'a bottle cheaply';
  const command: Deed = { type: 'sellInStreet', personId: world.street.townsfolk.indexOf(person) };
  return [place, { label: `Sell ${bottle}: ${dollars(offer.cash)}${note ? `, ${note}` : ''}`, command }];
}

/** This near a place the player means to use it, and a passer-by must not turn that press into a sale. */
const RIGHT_AT_METRES = 1.5;

/** The one thing that the player can do where they stand. A passer-by comes before a place only if there is a bottle to sell, and they are nearer or a rally's guest. */
export function interactionOf(world: StreetState, crew: Crew, isGoingUp: boolean): Interaction | undefined {
  if (isOnTower(world)) return { label: 'Take the lift down', command: { type: 'takeLift' } };
  const barred = DISTRICT_IDS.filter((id) => isBarred(world, id));
  const { up, down } = footingOf(crew);
  // Half-way up a stack of ladders, the prompt carries on the way that the player was going.
  if (up && (!down || isGoingUp)) return { label: 'Climb up', climb: 1 };
  if (down) return { label: 'Climb down', climb: -1 };
  const choices = towerInteractions(crew);
  if (has(world, 'trade')) for (const prop of PROPS) if (prop.role) choices.push([prop, dealingWith(prop.role)]);
  for (const { id, kind, footprint, stand } of stationsOf(crew.site))
    if (id > 0)
      choices.push([
        footprint,
        isForBrewing(kind)
          ? { label: STATIONS[kind].name, opens: { kind: 'station', id } }
          : dealingWith({ kind: 'station', id: kind }),
        stand.level,
      ]);
  if (floorsToLet(world).length > 0 && !world.player.load)
    choices.push([LIFT, { label: 'Take the lift up', command: { type: 'takeLift' } }]);
  for (const id of barred)
    choices.push([TOWN_PLAN[id].corridor!, { label: `${DISTRICTS[id].name}: ${requirementOf(world, id)}` }]);
  const { position } = world.player;
  const distance = ([place, , level = 0]: Option): number =>
    metresFrom({ ...position, y: position.y - level * LEVEL_METRES }, place);
  const customer = world.street.chase ? undefined : customerAtHand(world);
  const sale = customer && saleOption(world, customer);
  if (sale?.[1].command && isGuest(customer!)) return sale[1];
  if (sale?.[1].command && choices.every((choice) => distance(choice) > RIGHT_AT_METRES)) choices.push(sale);
  return (
    least(
      choices.filter((choice) => distance(choice) <= REACH_METRES),
      distance,
    )?.[1] ??
    itemInteraction(crew) ??
    sale?.[1]
  );
}
