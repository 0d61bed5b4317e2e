import { centreOf, TILE_METRES, tilesApart } from '../../lib/core/tiles';
import type { DistrictPlan, Prop, Theme } from '../../lib/town/townPlan';
import { BOTH, type Kit, type Triple } from './kit';

// What hangs above the heads of a district's people.

const LAMP_METRES = 3.7;
const LONGEST_STRING_METRES = 20;

/** A string that sags between two lamps, with something hung from it at every step. */
function festoon(kit: Kit, from: Prop, to: Prop, hang: (n: number) => void): void {
  const [a, b] = [centreOf(from), centreOf(to)];
  const length = Math.hypot(b.x - a.x, b.z - a.z);
  const count = Math.round(length / 0.9);
  const pointAt = (n: number): Triple => [(n / count) * length, LAMP_METRES - Math.sin((n / count) * Math.PI) * 0.6, 0];
  kit.place({ at: [a.x, 0, a.z], yaw: Math.atan2(a.z - b.z, b.x - a.x) }, () => {
    for (let n = 1; n <= count; n++) {
      kit.beam('ink', pointAt(n - 1), pointAt(n), 0.035);
      if (n < count) kit.place({ at: pointAt(n) }, () => hang(n));
    }
  });
}

const BRIGHT = ['coral', 'yellow', 'mint', 'cream'] as const;

const HANGINGS: Partial<Record<Theme, (kit: Kit, n: number) => void>> = {
  harbour: (kit, n) => kit.ball(n % 2 ? 'lamp' : 'coral', 0.13, [0, -0.14, 0], { glow: 'always', sway: 0.03 }),
  city(kit, n) {
    // prettier-ignore
    for (const side of BOTH) kit.face(BRIGHT[n % BRIGHT.length], [[side * 0.3, 0, 0], [-side * 0.3, 0, 0], [0, -0.55, 0]], { sway: 0.04 });
  },
};

/** Strings each of a district's lamps to the next, where they are near enough. */
export function buildOverhead(kit: Kit, { theme, props }: DistrictPlan): void {
  const hang = HANGINGS[theme];
  const lamps = props.filter(({ kind }) => kind === 'lamp');
  lamps.slice(1).forEach((lamp, n) => {
    const isNear = tilesApart(lamp, lamps[n]) * TILE_METRES <= LONGEST_STRING_METRES;
    if (hang && isNear) festoon(kit, lamps[n], lamp, (step) => hang(kit, step));
  });
}
