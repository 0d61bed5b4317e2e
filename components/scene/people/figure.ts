import type { Point } from '../../../lib/core/tiles';
import { FLOOR_TOP } from '../../models/pieces';
import { frame } from '../frame';
import type { Instances } from '../instances';
import { view } from '../view';

/** Where someone is and what they are at. */
export interface Pose extends Point {
  yaw: number;
  doing: 'standing' | 'walking' | 'working' | 'talking' | 'sitting' | 'sleeping';
}

/** A pose down to its limbs, ready to draw. */
export interface Figure extends Point {
  yaw: number;
  pitch: number;
  scale: number;
  legs: number;
  leftArm: number;
  rightArm: number;
  isSeated: boolean;
}

export const ARMS_UP = 2.9;

/** `beat` is the phase of their gait. */
export function figureOf({ x, y, z, yaw, doing }: Pose, beat: number): Figure {
  const isSeated = doing === 'sitting';
  const legs = doing === 'walking' ? Math.sin(beat) * 0.8 : 0;
  const figure = { x, y, z, yaw, pitch: 0, scale: 1, legs, leftArm: -legs, rightArm: legs, isSeated };
  if (doing === 'sleeping') figure.pitch = -Math.PI / 2;
  else if (isSeated) figure.leftArm = figure.rightArm = 0.5;
  else figure.y += FLOOR_TOP + Math.abs(legs) * 0.08;
  if (doing === 'working') [figure.leftArm, figure.rightArm] = [0.7, 1.5 + Math.sin(beat * 1.2) * 0.8];
  if (doing === 'talking') figure.rightArm = Math.max(0, Math.sin(beat / 7)) * (1.2 + Math.sin(beat) * 0.3);
  return figure;
}

export function addFigure(
  body: Instances,
  { x, y, z, yaw, scale, pitch, legs, leftArm, rightArm, isSeated }: Figure,
): void {
  body.add(x, y, z, yaw, scale, pitch).pose(legs, leftArm, rightArm, isSeated);
}

/** People pass through each other in the rules, so each keeps a little to one side of a tile's middle. */
export function keepAside(pose: Pose, id: number): void {
  pose.x += Math.sin(id * 2.4) * 0.45;
  pose.z += Math.cos(id * 2.4) * 0.45;
}

const ELBOW_METRES = 0.9;
const MOST_AVOIDED = 80;
const AVOIDED_WITHIN_METRES = 30;

/** Has people near the player step round one another, to the eye. Each gives way to where the others were a frame ago. */
class Elbows {
  private before: { id: string; x: number; y: number; z: number }[] = [];
  private now: Elbows['before'] = [];

  begin(): void {
    [this.before, this.now] = [this.now, []];
    const { x, y, z } = frame.player;
    this.now.push({ id: 'player', x, y, z });
  }

  giveWay(pose: Pose, id: string): void {
    const { x, y, z, doing } = pose;
    const isNear = Math.hypot(x - frame.focus.x, z - frame.focus.z) < AVOIDED_WITHIN_METRES;
    if (!isNear || this.now.length === MOST_AVOIDED || doing === 'sitting' || doing === 'sleeping') return;
    this.now.push({ id, x, y, z });
    for (const other of this.before) {
      const metres = Math.hypot(x - other.x, y - other.y, z - other.z);
      if (other.id === id || metres >= ELBOW_METRES || metres === 0) continue;
      const push = (ELBOW_METRES - metres) / metres / 2;
      pose.x += (x - other.x) * push;
      pose.z += (z - other.z) * push;
    }
  }
}

export const elbows = new Elbows();

/** A larger crew is drawn with the simple model, and then nobody in the street casts a shadow. */
export const isCrowd = (workers: number): boolean => workers > (view.look.isPlain ? 20 : 60);
