import type { Cell } from './tiles';

/** Something that happened, for toasts, particles and the run's figures. */
export type GameEvent =
  | { type: 'mixed'; bottles: number; newRecipeXp: number }
  | { type: 'sold'; bottles: number; cash: number }
  | { type: 'brewCollected'; name: string; count: number }
  | { type: 'rankReached'; rank: number }
  | { type: 'gateMoved'; name: string; open: boolean }
  | { type: 'unitHauled' }
  | { type: 'floorFinished'; floor: number }
  | { type: 'rentPaid'; cash: number }
  | { type: 'redBullAppeared' }
  | { type: 'redBullTaken' }
  | { type: 'pieceBuilt'; at: Cell }
  | { type: 'tileCleared'; at: Cell }
  | { type: 'commissionOffered'; name: string }
  | { type: 'commissionPaid'; name: string; cash: number }
  | { type: 'giftMade'; xp: number }
  | { type: 'goalReached'; title: string };

export type Emit = (event: GameEvent) => void;
