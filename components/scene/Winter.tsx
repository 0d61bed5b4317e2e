import { useRef, useState, type ReactNode } from 'react';
import { MathUtils } from 'three';
import { onGround, type Point } from '../../lib/core/tiles';
import type { Game } from '../../lib/game/game';
import { pointOf } from '../../lib/people/walker';
import { loosePages } from '../../lib/race/pages';
import { isSquall } from '../../lib/town/squalls';
import { iceCells } from '../../lib/weather/ice';
import { uniforms } from '../models/material';
import { prefersStillness } from '../state/settings';
import { eased, frame } from './frame';
import { Instances } from './instances';
import { unitModels } from './loads';
import { useLayer } from './useLayer';
import { view } from './view';

const FLAKES = 700;
const FLAKE_METRES = 44;
const SKY_METRES = 16;
const MOST_PRINTS = 900;
const MOST_PRINTERS = 12;
/** How many of the flakes and prints the lowest quality draws. */
const PLAIN_SHARE = 0.15;
const STEP_METRES = 0.8;

interface Print {
  x: number;
  z: number;
  yaw: number;
}

/** The last so many footprints of the player and the first of the crew. */
class Footprints {
  readonly prints: Print[] = [];
  private readonly last: (Point & { side: number })[] = [];

  follow(n: number, { x, y, z }: Point): void {
    const from = (this.last[n] ??= { x, y, z, side: 1 });
    const metres = Math.hypot(x - from.x, z - from.z);
    if (metres < STEP_METRES) return;
    const yaw = Math.atan2(x - from.x, z - from.z);
    if (y < 0.1)
      this.prints.push({ x: x + Math.cos(yaw) * 0.14 * from.side, z: z - Math.sin(yaw) * 0.14 * from.side, yaw });
    if (this.prints.length > MOST_PRINTS) this.prints.shift();
    this.last[n] = { x, y, z, side: -from.side };
  }
}

const wrapped = (metres: number, middle: number): number =>
  middle + MathUtils.euclideanModulo(metres - middle, FLAKE_METRES) - FLAKE_METRES / 2;

/** Snow in the air and on the ground, ice, the units that were dropped on it, and a Rush's loose pages. */
export function Winter({ game: { world, crew } }: { game: Game }): ReactNode {
  const [footprints] = useState(() => new Footprints());
  const fall = useRef(0);
  return useLayer({
    make: () => ({
      flakes: new Instances((kit) => kit.post('#ffffff', 0.08, 0.1, [0, 0, 0], { sides: 3, taper: 0, glow: 'always' })),
      ice: new Instances((kit) => {
        kit.post('#58b7ea', 1.36, 0.02, [0, 0.06, 0], { sides: 8 });
        kit.place({ yaw: 0.7 }, () => kit.patch('#e4f6ff', [0.12, 1.1], [0.2, 0.1, 0], { glow: 'always' }));
      }),
      prints: new Instances((kit) => kit.patch('steel', [0.16, 0.3], [0, 0.055, 0])),
      pages: new Instances((kit) => {
        kit.box('orange', [1.1, 1.4, 0.06], [0, 0, 0], { glow: 'always' });
        for (const y of [0.3, 0.65, 1]) kit.box('ink', [0.7, 0.1, 0.1], [0, y, 0]);
      }),
      ...unitModels(),
    }),
    draw({ flakes, ice, prints, pages, ...units }) {
      uniforms.uSnow.value = Number(world.winter);
      for (const { id, material, at } of world.tower.dropped) units[material].addOn(onGround(at), id, 1.2, 0.1);
      if (!world.winter) return;
      for (const cell of iceCells(crew)) ice.addOn(cell, 0, 1, ((cell.x + cell.z) & 1) * 0.005);
      [frame.player, ...world.crew.workers.slice(0, MOST_PRINTERS).map((worker) => pointOf(worker))].forEach(
        (feet, n) => footprints.follow(n, feet),
      );
      const share = view.look.isPlain ? PLAIN_SHARE : 1;
      for (const { x, z, yaw } of footprints.prints.slice(-MOST_PRINTS * share)) prints.add(x, 0, z, yaw);

      fall.current += (Number(isSquall(world)) - fall.current) * eased(1);
      const seconds = prefersStillness() ? 0 : frame.seconds;
      for (const [n, tile] of loosePages(world, crew.site).entries())
        pages.addOn(onGround(tile), Math.sin(seconds * 4 + n) * 0.7, 1, 0.5 + Math.sin(seconds * 3 + n) * 0.2);
      for (let n = 0; n < FLAKES * share * fall.current - 1; n++) {
        const y = MathUtils.euclideanModulo(n * 1.37 - seconds * (3 + (n % 3)), SKY_METRES);
        flakes.add(
          wrapped(n * n * 0.731 + seconds * 3, frame.focus.x),
          y,
          wrapped(n * 17.3 + Math.sin(seconds + n), frame.focus.z),
          n,
        );
      }
    },
  });
}
