import { sum } from '../../lib/core/collections';
import { auditWorld, step, TICKS_PER_SECOND, worldFromSketch, type World } from '../../lib/index';
import { median, report } from './report';
import { FIRST_RELEASE, firstRelease, type Rules } from './rival';
import { crowd, idleCrowd, solidBlock } from './workloads';

const TICK_LIMIT = 3600 * TICKS_PER_SECOND;

interface Run {
  tickMs: number[];
  /** The longest that a worker went without a job while there was one to take. */
  longestWaitTicks: number;
  world: World;
}

/** Runs a sketch until this share of its blueprints is built, timing each tick. */
function runUntil(rows: string[], share: number): Run {
  const world = worldFromSketch(rows);
  const { workers } = world.crew;
  const { blueprints } = world.building;
  const left = Math.floor(blueprints.length * (1 - share) + 1e-6);
  const waits = new Int32Array(workers.length);
  const run: Run = { tickMs: [], longestWaitTicks: 0, world };
  while (blueprints.length > left && world.tick < TICK_LIMIT) {
    const start = performance.now();
    step(world, 1);
    run.tickMs.push(performance.now() - start);
    let busy = 0;
    for (const { job } of workers) if (job?.kind === 'build') busy++;
    for (let n = 0; n < workers.length; n++) {
      waits[n] = workers[n].job || busy === blueprints.length ? 0 : waits[n] + 1;
      run.longestWaitTicks = Math.max(run.longestWaitTicks, waits[n]);
    }
  }
  if (blueprints.length > left || auditWorld(world).length > 0) throw new Error('The workload did not finish soundly.');
  return run;
}

function threeRuns(rows: string[], share: number): Run & { totalMs: number; worstMs: number; msPerTick: number } {
  const runs = [0, 1, 2].map(() => runUntil(rows, share));
  const totalMs = median(runs.map(({ tickMs }) => sum(tickMs)));
  const leastMs = runs[0].tickMs.map((_, tick) => Math.min(...runs.map(({ tickMs }) => tickMs[tick])));
  return {
    ...runs[0],
    totalMs,
    worstMs: leastMs.reduce((a, b) => Math.max(a, b)),
    msPerTick: totalMs / leastMs.length,
  };
}

const gameSeconds = (ticks: number): number => ticks / TICKS_PER_SECOND;

function msToBuild(rules: Rules, rows: string[]): number {
  const world = rules.worldFromSketch(rows);
  const left = world.building.blueprints.length / 10;
  globalThis.gc?.();
  const start = performance.now();
  while (world.building.blueprints.length > left) rules.step(world, 1);
  return performance.now() - start;
}

/** The two releases take turns, so that the machine's swings fall on both. */
export async function benchAgainstFirstRelease(): Promise<void> {
  const first = await firstRelease();
  if (!first) throw new Error(`This clone lacks commit ${FIRST_RELEASE}.`);
  for (const [workers, size, turns, atLeast] of [
    [1000, 128, 7, 1],
    [10_000, 404, 3, 1.7],
  ]) {
    const rows = crowd(workers, size);
    const ratios = Array.from(
      { length: turns },
      () => msToBuild(first, rows) / msToBuild({ step, worldFromSketch }, rows),
    );
    report(`${workers} workers: speed against ${FIRST_RELEASE}`, median(ratios), 'times', { atLeast });
    report('  its worst turn', Math.min(...ratios), 'times');
  }
}

export function benchCrowds(): void {
  const open = threeRuns(crowd(1000, 128), 0.9);
  report('1,000 workers: all ticks', open.totalMs / 1000, 's', { atMost: 0.5 });
  report('1,000 workers: worst tick', open.worstMs, 'ms', { atMost: 4 });
  report('1,000 workers: longest wait for a job', gameSeconds(open.longestWaitTicks), 'game s', { atMost: 1 });
  report('1,000 workers: time to 90% built', gameSeconds(open.world.tick), 'game s', { atMost: 50 });

  const indoors = threeRuns(crowd(1000, 128, { rooms: true }), 0.9);
  report('1,000 workers among rooms: a tick, against open ground', indoors.msPerTick / open.msPerTick, 'times', {
    atMost: 3,
  });
  const any = threeRuns(crowd(1000, 128, { blueprints: 'AAAASAAAALAAAABAAAAP' }), 0.9);
  report("1,000 workers, 80% 'any': a tick, against open ground", any.msPerTick / open.msPerTick, 'times', {
    atMost: 3,
  });

  const idle = worldFromSketch(idleCrowd());
  step(idle, 600);
  const start = performance.now();
  step(idle, 6000);
  report('1,000 idle workers: a tick', (performance.now() - start) / 6000, 'ms', { atMost: 0.05 });

  const block = threeRuns(solidBlock(), 1);
  report('Solid block, all built: worst tick', block.worstMs, 'ms', { atMost: 8 });
  report('Solid block, all built: time', gameSeconds(block.world.tick), 'game s');

  const large = runUntil(crowd(10_000, 404), 0.9);
  globalThis.gc?.();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  report('10,000 workers: all ticks', sum(large.tickMs) / 1000, 's', { atMost: 6 });
  report('10,000 workers: heap and typed arrays at the end', (heapUsed + arrayBuffers) / 1e6, 'MB', { atMost: 300 });
  report('10,000 workers: longest wait for a job', gameSeconds(large.longestWaitTicks), 'game s');
  report('10,000 workers: time to 90% built', gameSeconds(large.world.tick), 'game s', { atMost: 50 });
}
