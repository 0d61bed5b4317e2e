import { useState, type ReactNode } from 'react';
import type { GameEvent } from '../../lib/core/events';
import { centreOf, type Point } from '../../lib/core/tiles';
import { TOP_FLOOR } from '../../lib/tower/materials';
import { storeyHeight } from '../../lib/tower/shape';
import { MCS } from '../../lib/town/places';
import { useGameEvents } from '../state/game';
import { prefersStillness } from '../state/settings';
import { useUi } from '../state/ui';
import { frame } from './frame';
import { Instances } from './instances';
import { useLayer } from './useLayer';
import { view } from './view';

const MOST_PARTICLES = { usual: 500, plain: 50 };

const BURSTS = {
  dust: { count: 10, colours: ['cream', 'sand'], speed: 2.2, lift: 1, gravity: 0, size: 0.35, seconds: 0.7 },
  bigDust: { count: 50, colours: ['cream', 'sand'], speed: 7, lift: 1, gravity: 1, size: 0.9, seconds: 1.4 },
  fizz: { count: 24, colours: ['lime', 'pink', 'glass'], speed: 1, lift: 3, gravity: -1, size: 0.14, seconds: 1.2 },
  sparks: { count: 36, colours: ['yellow', 'blue'], speed: 5, lift: 5, gravity: 9, size: 0.16, seconds: 1 },
  confetti: {
    count: 70,
    colours: ['pink', 'yellow', 'mint', 'coral'],
    speed: 3.5,
    lift: 8,
    gravity: 8,
    size: 0.14,
    seconds: 1.9,
  },
  firework: {
    count: 60,
    colours: ['pink', 'yellow', 'lime', 'glass'],
    speed: 7,
    lift: 6,
    gravity: 5,
    size: 0.35,
    seconds: 2.2,
  },
};
type Burst = [kind: keyof typeof BURSTS, at: Point];

interface Particle {
  kind: keyof typeof BURSTS;
  from: Point;
  velocity: Point;
  colour: string;
  age: number;
}

const atTower = (floors: number): Point => ({ ...centreOf(MCS), y: storeyHeight(floors) });

/** The burst that answers each event, and how high above its place. */
const ANSWERS: Partial<Record<GameEvent['type'], [kind: keyof typeof BURSTS, metres: number]>> = {
  pieceBuilt: ['dust', 0],
  tileCleared: ['dust', 0],
  unitHauled: ['dust', 1],
  mixed: ['fizz', 1.3],
  giftMade: ['confetti', 2],
  rallyBegan: ['confetti', 2],
  rallyEnded: ['confetti', 2],
  redBullTaken: ['sparks', 1],
  pageFound: ['sparks', 1],
  rankReached: ['confetti', 1],
  commissionPaid: ['confetti', 1],
};

function burstFor(event: GameEvent): Burst | undefined {
  if (event.type === 'floorFinished') return ['bigDust', atTower(event.floor - 1)];
  const answer = ANSWERS[event.type];
  return answer && [answer[0], { ...event.at, y: event.at.y + answer[1] }];
}

function spawn(particles: Particle[], [kind, from]: Burst): void {
  const { count, colours, speed, lift } = BURSTS[kind];
  for (
    let n = 0;
    n < count && particles.length < MOST_PARTICLES[view.look.isPlain ? 'plain' : 'usual'] && !prefersStillness();
    n++
  ) {
    const [angle, reach] = [Math.random() * 2 * Math.PI, speed * (0.4 + Math.random() * 0.6)];
    const velocity = { x: Math.sin(angle) * reach, y: lift * (0.3 + Math.random() * 0.7), z: Math.cos(angle) * reach };
    particles.push({ kind, from, velocity, colour: colours[n % colours.length], age: 0 });
  }
}

/** How the world answers what happens in it. */
export function Particles(): ReactNode {
  const [particles] = useState<Particle[]>([]);
  useGameEvents((event) => {
    const burst = burstFor(event);
    if (burst && view.shows(burst[1].x, burst[1].y, burst[1].z, 4)) spawn(particles, burst);
  });

  return useLayer({
    make: () => ({ bits: new Instances((kit) => kit.ball('#ffffff', 1, [0, 0, 0], { glow: 'always' })) }),
    draw({ bits }) {
      if (useUi.getState().panel?.kind === 'ending' && particles.length < 90)
        spawn(particles, ['firework', atTower(TOP_FLOOR + 2)]);
      let alive = 0;
      for (const particle of particles) {
        const { gravity, size, seconds } = BURSTS[particle.kind];
        const { from, velocity } = particle;
        const age = (particle.age += particle.age === 0 ? Math.min(frame.delta, 0.5) : frame.delta);
        if (age >= seconds) continue;
        particles[alive++] = particle;
        const y = from.y + velocity.y * age - (gravity * age * age) / 2;
        bits
          .add(from.x + velocity.x * age, y, from.z + velocity.z * age, age * 4, size * (1 - (age / seconds) ** 2))
          .tint(particle.colour);
      }
      particles.length = alive;
    },
  });
}
