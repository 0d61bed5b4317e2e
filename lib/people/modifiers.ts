import { PAVING_SPEED } from '../nav/moves';
import { factorOf, type Perked } from '../town/perks';
import { isSquall, type Season } from '../town/squalls';

export interface Conditions extends Perked, Season {
  redBullBuff: { active: boolean; expiresAt: number };
}

/** Factors on the player's speed, the workers' speed and the time that work takes. */
export interface Pace {
  playerSpeed: number;
  workerSpeed: number;
  workTime: number;
}

interface Modifier extends Partial<Pace> {
  applies: (conditions: Conditions, onPaving: boolean) => boolean;
}

/** Everything that changes how fast people move or work. The list is read on every tick. */
const MODIFIERS: readonly Modifier[] = [
  { applies: ({ redBullBuff }) => redBullBuff.active, playerSpeed: 2, workerSpeed: 1.3, workTime: 0.9 },
  { applies: (_, onPaving) => onPaving, playerSpeed: PAVING_SPEED, workerSpeed: PAVING_SPEED },
  { applies: isSquall, playerSpeed: 0.9, workerSpeed: 0.9, workTime: 1.1 },
];

export function paceOf(conditions: Conditions, onPaving: boolean): Pace {
  const pace = {
    playerSpeed: factorOf(conditions, 'playerSpeed'),
    workerSpeed: factorOf(conditions, 'workerSpeed'),
    workTime: factorOf(conditions, 'workTime'),
  };
  for (const { applies, playerSpeed = 1, workerSpeed = 1, workTime = 1 } of MODIFIERS) {
    if (!applies(conditions, onPaving)) continue;
    pace.playerSpeed *= playerSpeed;
    pace.workerSpeed *= workerSpeed;
    pace.workTime *= workTime;
  }
  return pace;
}
