import { Vector3 } from 'three';

/** What one frame's layers share. The loop writes it before any of them runs. */
export const frame = {
  /** Real seconds since the last frame, and in all; for what only decorates. */
  delta: 0,
  seconds: 0,
  /** How far the game clock is between its last tick and the next. */
  alpha: 0,
  /** The player's feet, between their last two positions. */
  player: new Vector3(),
  playerGait: 'still' as 'still' | 'walking' | 'climbing',
  /** What the camera looks at. */
  focus: new Vector3(),
};

/** The order in which a frame's callbacks run. The layers come at zero. */
export const STAGES = { loop: -3, camera: -2, publish: -1, draw: 1 };

/** What is drawn after what. The ground follows the scenery, so that none of it is shaded only to be covered. */
export const DRAW_RANK = {
  scenery: 0,
  ground: 1,
  land: 2,
  sky: 3,
  drawings: 4,
  silhouette: 5,
  player: 6,
  halos: 7,
  labels: 8,
};

/** The share of the way to go this frame, when easing at this rate, whatever the refresh rate. */
export const eased = (perSecond: number): number => 1 - Math.exp(-perSecond * frame.delta);

export function turnedToward(angle: number, target: number, share: number): number {
  return angle + Math.atan2(Math.sin(target - angle), Math.cos(target - angle)) * share;
}
