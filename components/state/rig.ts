import { clamp } from '../../lib/core/collections';
import type { Cell, Point } from '../../lib/core/tiles';

const PITCH = { least: 0.02, usual: 0.61, most: 1.2 };
const DISTANCE = { least: 14, usual: 32, most: 64 };

const AT_FIRST = {
  yaw: 0,
  pitch: PITCH.usual,
  distance: DISTANCE.usual,
  heading: Math.PI,
  isGoingUp: false,
  free: null as Point | null,
};

/** Where the player has put the camera, what it looks at once it is `free` of them, and which way they are going. It changes every frame, so it stays out of React. */
export const rig = { ...AT_FIRST };

interface Sight {
  /** The line of sight through a point of the window. */
  through?: (x: number, y: number) => { origin: Point; direction: Point };
  /** Whether a cell is cut out of the picture. */
  hides?: (cell: Cell) => boolean;
  snapshot?: () => Promise<Blob | null>;
}

/** What only the scene can do. It fills these in. */
export const sight: Sight = {};

export function turnCamera(yaw: number, pitch: number): void {
  rig.yaw += yaw;
  rig.pitch = clamp(rig.pitch + pitch, PITCH.least, PITCH.most);
}

export function zoomCamera(factor: number): void {
  rig.distance = clamp(rig.distance * factor, DISTANCE.least, DISTANCE.most);
}

export function resetRig(): void {
  Object.assign(rig, AT_FIRST);
}
