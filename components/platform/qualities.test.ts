import { expect, it } from 'vitest';
import { Governor } from './qualities';

/** The second at which each quality was taken up, on a machine with these frame rates. */
function changesOver(seconds, quality, rateAt) {
  const [governor, changes] = [new Governor(), []];
  for (let now = 0; now < seconds; now += 1 / rateAt(quality, now)) {
    const next = governor.judge(quality, 1 / rateAt(quality, now));
    if (next !== quality) changes.push([Math.round(now), (quality = next)]);
  }
  return changes;
}

it('goes straight to the lowest quality within three seconds at two frames a second', () => {
  expect(changesOver(60, 'high', (quality) => (quality === 'low' ? 20 : 2))).toEqual([[2, 'low']]);
});

it('climbs back once there is room', () => {
  const changes = changesOver(120, 'high', (_, now) => (now < 10 ? 8 : 60));
  expect(changes.map(([, quality]) => quality)).toEqual(['low', 'medium', 'high']);
});

it('tries a quality that is too much ever more rarely, and takes no notice of a stall', () => {
  expect(changesOver(3600, 'low', (quality) => (quality === 'low' ? 60 : 20)).length).toBeLessThanOrEqual(10);
  expect(changesOver(60, 'high', (_, now) => (now > 5 && now < 5.02 ? 0.2 : 60))).toEqual([]);
});
