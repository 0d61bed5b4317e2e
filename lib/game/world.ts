import { newBuilding, type Building } from '../building/building';
import type { Point, Tile } from '../core/tiles';
import type { Roster } from '../crew/crew';
import type { Load } from '../crew/worker';
import { PAGES_AT_ONCE } from '../race/pages';
import { newStory, type Story } from '../story/story';
import { newStreet, type Street } from '../street/street';
import type { Depot } from '../tower/depots';
import { materialForFloor, type Material } from '../tower/materials';
import { newTower, type Tower } from '../tower/tower';
import { noHeat, type Heat } from '../town/heat';
import type { KeyId } from '../town/keys';
import type { WorldMode } from '../town/modes';
import type { Obstacle } from '../town/obstacles';
import type { PerkId } from '../town/perks';
import { startFor } from '../town/places';
import type { DistrictId } from '../town/townPlan';
import type { Wallet } from '../town/wallet';
import { newTrade, type Trade } from '../trade/trade';

/** All that decides the future of a game, as plain data. Only commands and the tick change it. */
export interface World extends Wallet {
  seed: number;
  tick: number;
  /** The size of a sketch, in tiles; `null` in the town. */
  sketch: { width: number; depth: number } | null;
  keys: KeyId[];
  currentDistrict: DistrictId;
  player: { position: Point; load: Load | null };
  currentMaterial: Material;
  tower: Tower;
  redBullTile: Tile | null;
  redBullBuff: { active: boolean; expiresAt: number };
  depots: Depot[];
  obstacles: Obstacle[];
  buildsAtOnce: boolean;
  heat: Heat;
  perks: PerkId[];
  /** Where the player has been in a Rush. */
  trail: number[];
  winter: boolean;
  boonsTaken: number;
  pagesFound: number[];
  trade: Trade;
  street: Street;
  building: Building;
  crew: Roster;
  story: Story;
}

export const MAX_SKETCH_TILES = 512;

export function emptyWorld(seed: number, mode: WorldMode): World {
  return {
    seed,
    mode,
    tick: 0,
    sketch: null,
    cash: 0,
    xp: 0,
    keys: [],
    currentDistrict: mode === 'rush' ? 'yard' : 'suburbs',
    player: { position: startFor(mode), load: null },
    currentMaterial: materialForFloor(1),
    tower: newTower(),
    redBullTile: null,
    redBullBuff: { active: false, expiresAt: 0 },
    depots: [],
    obstacles: [],
    buildsAtOnce: false,
    heat: noHeat(),
    perks: [],
    trail: [],
    winter: false,
    boonsTaken: 0,
    pagesFound: Array<number>(PAGES_AT_ONCE).fill(0),
    trade: newTrade(),
    street: newStreet(),
    building: newBuilding(),
    crew: { workers: [], turn: 0, hires: 0 },
    story: newStory(),
  };
}
