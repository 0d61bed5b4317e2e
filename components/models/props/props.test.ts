import { expect, it, vi } from 'vitest';
import { TOWN_PLAN } from '../../../lib/town/townPlan';
import { Kit } from '../kit';
import { buildProps } from './props';

vi.mock('../atlas', () => ({ atlas: { phrase: () => ({ u: 0, v: 0, width: 0.1, height: 0.1, aspect: 4 }) } }));

it('gives every moving part of the townsfolk a spot close by to move about', () => {
  const kit = new Kit(true);
  for (const plan of Object.values(TOWN_PLAN)) buildProps(kit, plan);
  const { position, surface, uv } = kit.geometry().attributes;
  const reaches = Array.from({ length: position.count }, (_, n) => n)
    .filter((n) => surface.getW(n) > 0)
    .map((n) => Math.hypot(position.getX(n) - uv.getX(n), position.getZ(n) - uv.getY(n)));
  expect(reaches.length).toBeGreaterThan(0);
  expect(reaches.filter((metres) => metres > 1)).toEqual([]);
});
