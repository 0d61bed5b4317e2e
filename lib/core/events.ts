import type { Point } from './tiles';

type Happening =
  | { type: 'mixed'; bottles: number; newRecipeXp: number }
  | { type: 'sold'; bottles: number; cash: number; effects: readonly string[]; buyerId?: string }
  | { type: 'requestsPosted'; names: string[] }
  | { type: 'befriended'; name: string; favour?: string; rule?: string }
  | { type: 'inspectorsAnnounced' }
  | { type: 'visitAnnounced'; isAnyExposed: boolean }
  | { type: 'visitEnded'; findings: number }
  | { type: 'stationSealed'; name: string }
  | { type: 'crateTaken' }
  | { type: 'crateSold'; cash: number }
  | { type: 'chaseBegan' }
  | { type: 'chaseEnded' }
  | { type: 'caught'; bottles: number; fine: number }
  | { type: 'brewCollected'; name: string; count: number }
  | { type: 'rankReached'; rank: number }
  | { type: 'gateMoved'; name: string; open: boolean }
  | { type: 'unitHauled' }
  | { type: 'slipped' }
  | { type: 'pageFound' }
  | { type: 'floorFinished'; floor: number }
  | { type: 'rentPaid'; cash: number }
  | { type: 'redBullAppeared' }
  | { type: 'redBullTaken' }
  | { type: 'pieceBuilt' }
  | { type: 'tileCleared' }
  | { type: 'commissionOffered'; name: string }
  | { type: 'commissionPaid'; name: string; cash: number; stars: number }
  | { type: 'gearCameIn'; name: string; words: string; shop: string }
  | { type: 'giftMade'; xp: number }
  | { type: 'pledged'; name: string; panes: number }
  | { type: 'rallyBegan' }
  | { type: 'rallyEnded'; cheers: number; xp: number; prize: string }
  | { type: 'lineTold'; speakerId: string; name: string; words: string }
  | { type: 'goalReached'; title: string };

interface Origin {
  at: Point;
  /** The player, a worker's id, or nobody. */
  by: 'player' | number | null;
}

/** Something that happened, where, and by whose doing: for toasts, particles and the run's figures. */
export type GameEvent = Happening & Origin;
export type Listener = (event: GameEvent) => void;

/** Unless it says otherwise, an event is the player's doing, where they stand. */
export type Emit = (event: Happening & Partial<Origin>) => void;
