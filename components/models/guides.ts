import { BOTH, type Kit } from './kit';

// What marks a cell in build mode. Each is white, to be tinted.

export function outline(kit: Kit, y: number, size: number, width: number): void {
  for (const side of BOTH) {
    kit.patch('#ffffff', [size, width], [0, y, (side * (size - width)) / 2], { glow: 'always' });
    kit.patch('#ffffff', [width, size - 2 * width], [(side * (size - width)) / 2, y, 0], { glow: 'always' });
  }
}

export function cross(kit: Kit): void {
  for (const side of BOTH)
    kit.beam('#ffffff', [-0.7, 0.15, side * 0.7], [0.7, 0.15, -side * 0.7], 0.2, { glow: 'always' });
}

export function flag(kit: Kit): void {
  kit.box('#ffffff', [0.1, 3, 0.1], [0.8, 0, 0.8], { glow: 'always' });
  kit.box('#ffffff', [0.8, 0.5, 0.06], [0.4, 2.5, 0.8], { glow: 'always', sway: 0.04 });
}

/** Hangs one level down from a cell's floor, to show how high the cursor is. */
export function plumbLine(kit: Kit): void {
  for (const y of [-0.45, -0.95, -1.45, -1.95]) kit.box('#ffffff', [0.09, 0.3, 0.09], [0, y, 0], { glow: 'always' });
}
