import { execFileSync } from 'node:child_process';
import { mkdirSync, rmSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { World } from '../../lib/index';

/** The release that the crowds are compared with. */
export const FIRST_RELEASE = '778a850';
const FOLDER = resolve(`.bench/${FIRST_RELEASE}`);

export interface Rules {
  step: (world: World, ticks: number) => void;
  worldFromSketch: (rows: string[]) => World;
}

/** That release's rules, taken out of the repository's history. `null` where a clone lacks it. */
export async function firstRelease(): Promise<Rules | null> {
  try {
    mkdirSync(FOLDER, { recursive: true });
    execFileSync('tar', ['-x', '-C', FOLDER], {
      input: execFileSync('git', ['archive', FIRST_RELEASE, 'lib'], { maxBuffer: 1e8 }),
    });
    return (await import(pathToFileURL(`${FOLDER}/lib/index.ts`).href)) as Rules;
  } catch {
    return null;
  } finally {
    rmSync(resolve('.bench'), { recursive: true, force: true });
  }
}
