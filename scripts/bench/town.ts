import { ticksIn } from '../../lib/core/time';
import { draftOf } from '../../lib/game/commands/strokes';
import { gameOf } from '../../lib/game/game';
import { auditWorld, parseSave, serializeSave, step, type World } from '../../lib/index';
import { median, report } from './report';
import {
  acrossTheYard,
  bareSandbox,
  busyTown,
  HEAP,
  idleBesideFullStockpiles,
  oneGreatHall,
  order,
  withHeap,
  yardFullOf,
} from './towns';

function msOf(action: () => unknown): number {
  const start = performance.now();
  action();
  return performance.now() - start;
}

/** The first go, in which the engine is still compiling, and the median of five more, each on a fresh subject. */
function reportTimes<Subject>(
  name: string,
  atMost: number | undefined,
  make: () => Subject,
  action: (subject: Subject) => unknown,
): void {
  const [first, ...rest] = Array.from({ length: 6 }, make).map((subject) => msOf(() => action(subject)));
  report(name, median(rest), 'ms', atMost === undefined ? undefined : { atMost });
  report('  the first time', first, 'ms');
}

/** Each tick counts with its least time over three runs, which leaves out the machine's own pauses and the collector's. */
function reportWorstTick(name: string, make: () => World, seconds: number): void {
  const runs = [0, 1, 2].map(() => {
    const world = make();
    const times = Array.from({ length: ticksIn(seconds) }, () => msOf(() => step(world, 1)));
    if (auditWorld(world).length > 0) throw new Error('The workload did not stay sound.');
    return times;
  });
  const most = (times: number[]): number => times.reduce((a, b) => Math.max(a, b));
  report(name, most(runs[0].map((_, tick) => Math.min(...runs.map((times) => times[tick])))), 'ms', { atMost: 8 });
  report('  of any one run, pauses included', most(runs.flat()), 'ms');
}

function benchDrags(): void {
  for (const tool of ['floor', 'wall', 'roof'] as const) {
    const stroke = acrossTheYard(tool);
    reportTimes(
      `A Yard-wide drag of the ${tool} tool: a preview`,
      8,
      () => gameOf(bareSandbox()),
      (game) => draftOf(game, stroke),
    );
    reportTimes(
      '  drawing it',
      30,
      () => gameOf(bareSandbox()),
      ({ world }) => order(world, { type: 'stroke', stroke }),
    );
    const built = (): World =>
      order(
        bareSandbox(),
        { type: 'buildAtOnce', on: true },
        { type: 'stroke', stroke },
        { type: 'buildAtOnce', on: false },
      );
    reportTimes(`  demolishing its ${built().building.pieces.length} pieces`, 30, built, (world) =>
      order(world, { type: 'stroke', stroke: acrossTheYard('demolish') }),
    );
  }
}

/** The worst that a drag can meet. It has no target. */
function benchFullYard(): void {
  const stroke = acrossTheYard('demolish');
  const full = (): World => yardFullOf('wall');
  const name = `Demolishing under a Yard of ${full().building.pieces.length} pieces: a preview`;
  reportTimes(
    name,
    undefined,
    () => gameOf(full()),
    (game) => draftOf(game, stroke),
  );
  reportTimes('  doing it', undefined, full, (world) => order(world, { type: 'stroke', stroke }));
}

export function benchTown(): void {
  reportWorstTick('A busy town of 1,000 workers: worst tick', busyTown, 320);
  reportWorstTick('1,000 workers on one great hall: worst tick', oneGreatHall, 120);
  const paving = (): World => order(withHeap(2800), { type: 'placeBlueprint', blueprint: 'floor', at: HEAP });
  reportWorstTick('Paving under a pile of 2,800 items: worst tick', paving, 30);
  reportTimes('Loading 20,000 items on one tile', 300, () => serializeSave(withHeap(20_000)), parseSave);
  const idle = idleBesideFullStockpiles();
  step(idle, 600);
  report('1,000 idle workers and no room to store: a tick', msOf(() => step(idle, 6000)) / 6000, 'ms', { atMost: 0.1 });
  benchDrags();
  benchFullYard();
}
