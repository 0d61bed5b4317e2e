export const median = (values: readonly number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1];

const figure = (value: number): string => String(Number(value.toPrecision(3)));

/** Prints one row of the results, with its target if it has one. A miss fails the run. */
export function report(
  name: string,
  value: number,
  unit: string,
  target?: { atMost: number } | { atLeast: number },
): void {
  let verdict = '';
  if (target && 'atMost' in target) verdict = `${value <= target.atMost ? 'met' : 'MISSED'} (at most ${target.atMost})`;
  if (target && 'atLeast' in target)
    verdict = `${value >= target.atLeast ? 'met' : 'MISSED'} (at least ${target.atLeast})`;
  if (verdict.startsWith('MISSED')) process.exitCode = 1;
  console.log(`${name.padEnd(58)} ${`${figure(value)} ${unit}`.padEnd(16)} ${verdict}`);
}
