import type { Point } from '../../lib/core/tiles';

const PITCH = { least: 0.02, usual: 0.61, most: 1.2 };
const DISTANCE = { least: 14, usual: 32, most: 64 };

const AT_FIRST = { yaw: 0, pitch: PITCH.usual, distance: DISTANCE.usual, heading: Math.PI, isGoingUp: false };

/** Where the player has put the camera, and which way they are going. It changes every frame, so it stays out of React. */
export const rig = { ...AT_FIRST };

/** Set by the scene: the line of sight through a point of the window. */
export const sight: { through: ((x: number, y: number) => { origin: Point; direction: Point }) | null } = {
  through: null,
};

const clamp = (value: number, { least, most }: typeof PITCH): number => Math.min(most, Math.max(least, value));

export function turnCamera(yaw: number, pitch: number): void {
  rig.yaw += yaw;
  rig.pitch = clamp(rig.pitch + pitch, PITCH);
}

export function zoomCamera(factor: number): void {
  rig.distance = clamp(rig.distance * factor, DISTANCE);
}

export function resetRig(): void {
  Object.assign(rig, AT_FIRST);
}
