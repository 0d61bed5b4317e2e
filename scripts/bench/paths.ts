import PF from 'pathfinding';
import { randomFrom } from '../../lib/core/random';
import type { Cell, Tile } from '../../lib/core/tiles';
import { findPath, worldFromSketch } from '../../lib/index';
import { report } from './report';
import { maze, rooms, streets } from './workloads';

export const lengthOf = (path: readonly Tile[]): number =>
  path.slice(1).reduce((length, { x, z }, n) => length + Math.hypot(x - path[n].x, z - path[n].z), 0);

/** Runs both searches on the same random pairs. Making the rival's grid, which it needs afresh each time, is not timed. */
export function comparePaths(rows: string[], pairs: number): { oursMs: number; theirsMs: number; wrong: number } {
  const world = worldFromSketch(rows);
  const random = randomFrom(rows.length, pairs);
  const open = rows.flatMap((row, z) =>
    row.split('').flatMap((letter, x): Cell[] => (letter === '.' ? [{ x, z, level: 0 }] : [])),
  );
  const matrix = rows.map((row) => row.split('').map((letter) => Number(letter !== '.')));
  const rival = PF.JumpPointFinder({
    diagonalMovement: PF.DiagonalMovement.OnlyWhenNoObstacles,
    heuristic: PF.Heuristic.octile,
  });
  const result = { oursMs: 0, theirsMs: 0, wrong: 0 };
  for (let pair = 0; pair < pairs; pair++) {
    const [from, to] = [random.pick(open), random.pick(open)];
    const grid = new PF.Grid(matrix);
    const start = performance.now();
    const theirs = rival.findPath(from.x, from.z, to.x, to.z, grid);
    const middle = performance.now();
    const ours = findPath(world, from, to);
    result.oursMs += performance.now() - middle;
    result.theirsMs += middle - start;
    if (Math.abs(lengthOf(ours ?? []) - lengthOf(theirs.map(([x, z]) => ({ x, z })))) > 1e-6) result.wrong++;
  }
  return result;
}

export function benchPaths(): void {
  const maps = {
    'narrow maze': (size: number) => maze(size, 1),
    'wide maze': (size: number) => maze(size, 8),
    rooms,
    streets,
  };
  for (const make of Object.values(maps)) comparePaths(make(128), 100);
  let wrong = 0;
  for (const [name, make] of Object.entries(maps)) {
    for (const size of [128, 512]) {
      const result = comparePaths(make(size), size === 128 ? 400 : 60);
      wrong += result.wrong;
      report(`findPath, ${name} ${size}x${size}: speed against JPS`, result.theirsMs / result.oursMs, 'times', {
        atLeast: 2,
      });
    }
  }
  report('findPath: paths of another length than the shortest', wrong, '', { atMost: 0 });
}
