import { idsOf } from '../core/collections';

/** What a perk can change. Each is a factor on one number, applied where that number is used. */
type Lever =
  | 'playerSpeed'
  | 'workerSpeed'
  | 'runnerSpeed'
  | 'workTime'
  | 'brewTime'
  | 'dormBeds'
  | 'rent'
  | 'deliveryPrice'
  | 'buyerPrice'
  | 'streetPrice'
  | 'outletPrice'
  | 'outletTime'
  | 'heat'
  | 'sight'
  | 'hidingTime'
  | 'penalty'
  | 'slips';

type Perk = { name: string; words: string } & Partial<Record<Lever, number>>;

// prettier-ignore
const ROWS = {
  bunkhouse: { name: 'Bunkhouse', words: 'Half as many beds again as the dorm has', dormBeds: 1.5 },
  wholesaler: { name: 'Wholesaler', words: 'Deliveries and standing orders cost 25% less', deliveryPrice: 0.75 },
  flavourLab: { name: 'Flavour Lab', words: 'The six buyers pay 10% more', buyerPrice: 1.1 },
  gym: { name: 'Gym', words: 'You go 10% faster', playerSpeed: 1.1 },
  speakeasy: { name: 'Speakeasy', words: 'Townsfolk pay half as much again', streetPrice: 1.5 },
  toolLibrary: { name: 'Tool Library', words: 'All work takes 20% less time', workTime: 0.8 },
  lawyer: { name: 'Lawyer', words: 'Fines and seals are a quarter of what they were', penalty: 0.25 },
  dentist: { name: 'Dentist', words: 'Business is good: half as much rent again', rent: 1.5 },
  lookout: { name: 'Lookout', words: 'Half as long out of sight ends a chase', hidingTime: 0.5 },
  adAgency: { name: 'Ad Agency', words: 'Outlets pay 15% more', outletPrice: 1.15 },
  coldStore: { name: 'Cold Store', words: 'Outlets get through a crate in two thirds of the time', outletTime: 2 / 3 },
  laundry: { name: 'Laundry', words: 'Sales raise half the heat', heat: 0.5 },
  hostel: { name: 'Hostel', words: 'Half as many dorm beds again', dormBeds: 1.5 },
  critic: { name: 'Food Critic', words: 'The six buyers pay 15% more', buyerPrice: 1.15 },
  couriers: { name: 'Couriers', words: 'Runners go 25% faster', runnerSpeed: 1.25 },
  optician: { name: 'Optician', words: 'Fits the inspectors badly: they see a quarter less far', sight: 0.75 },
  bank: { name: 'Bank', words: 'Twice the rent', rent: 2 },
  radio: { name: 'Pirate Radio', words: 'Outlets pay 20% more', outletPrice: 1.2 },

  bicycle: { name: 'Bicycle', words: 'You go 30% faster', playerSpeed: 1.3 },
  disguise: { name: 'Disguise', words: 'Inspectors see a quarter less far', sight: 0.75 },
  toolbelts: { name: 'Toolbelts', words: 'All work takes 20% less time', workTime: 0.8 },
  paperBags: { name: 'Brown Paper Bags', words: 'Sales raise a third less heat', heat: 2 / 3 },
  iceBoxes: { name: 'Ice Boxes', words: 'Outlets get through a crate in a quarter less time', outletTime: 0.75 },
  tenSpeed: { name: 'Ten-Speed Gears', words: 'You go another 20% faster', playerSpeed: 1.2 },
  copperware: { name: 'Copperware', words: 'Brewery stations work twice as fast', brewTime: 0.5 },
  wagon: { name: 'Wagon', words: 'Runners go half as fast again', runnerSpeed: 1.5 },

  handcarts: { name: 'Handcarts', words: 'The crew walks 15% faster', workerSpeed: 1.15 },
  goldTaps: { name: 'Gold Taps', words: 'Outlets pay a quarter more', outletPrice: 1.25 },
  grit: { name: 'Grit', words: 'Nobody slips on the ice', slips: 0 },
  snowshoes: { name: 'Snowshoes', words: 'You go 10% faster', playerSpeed: 1.1 },
  sledges: { name: 'Sledges', words: 'The crew walks 30% faster', workerSpeed: 1.3 },
  brazier: { name: 'Brazier', words: 'Floors take 15% less time', workTime: 0.85 },
} satisfies Record<string, Perk>;

export type PerkId = keyof typeof ROWS;
export const PERKS: Record<PerkId, Perk> = ROWS;
export const PERK_IDS = idsOf(PERKS);

const INSPECTORS_LEVERS: readonly Lever[] = ['heat', 'sight', 'hidingTime', 'penalty'];

export const isAgainstInspectors = (id: PerkId): boolean => INSPECTORS_LEVERS.some((lever) => lever in PERKS[id]);

export interface Perked {
  /** The tower's tenants, and the gear that was bought. */
  perks: PerkId[];
}

export const factorOf = ({ perks }: Perked, lever: Lever): number =>
  perks.reduce((factor, id) => factor * (PERKS[id][lever] ?? 1), 1);
