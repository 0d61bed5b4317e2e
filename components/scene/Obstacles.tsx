import { type ReactNode } from 'react';
import { Color } from 'three';
import { randomFrom } from '../../lib/core/random';
import { onGround } from '../../lib/core/tiles';
import type { Game } from '../../lib/game/game';
import type { Obstacle } from '../../lib/town/obstacles';
import type { Kit } from '../models/kit';
import { sceneryMaterial } from '../models/material';
import { boulder, leafyTree, pineTree, undergrowth } from '../models/plants';
import { Batch, modelNamed, type Placing } from './houses/batch';
import { useRebuild } from './houses/useRebuild';
import { useDisposable } from './useDisposable';

function tree(kit: Kit, isPine: boolean): void {
  const random = randomFrom(11);
  if (isPine) pineTree(kit);
  else leafyTree(kit, random, 'lime');
  undergrowth(kit, random);
}

/** The models of each kind of obstacle: every variety in four turns, three sizes and three shades. */
const VARIANTS = 12;
const SHADES = ['#ffffff', '#f0e4e0', '#dce4ec'].map((hex) => new Color(hex));

function modelFor({ kind, x, z }: Obstacle): Placing {
  const random = randomFrom(x, z);
  const [isPine, variant] = [kind === 'wooden' && random.below(2) === 1, random.below(VARIANTS)];
  const model = modelNamed([kind, isPine, variant].join(), (kit) => {
    kit.shade = SHADES[variant % SHADES.length];
    kit.place({ yaw: (variant * Math.PI) / 2, scale: 0.95 + variant / 60 }, () =>
      kind === 'stone' ? boulder(kit, randomFrom(11)) : tree(kit, isPine),
    );
  });
  return { ...model, at: onGround({ x, z }) };
}

export function Obstacles({ game: { world } }: { game: Game }): ReactNode {
  const batch = useDisposable(() => new Batch(sceneryMaterial, true));
  useRebuild(
    () => ({ urgent: null, lazy: String(world.obstacles.length) }),
    () => batch.place(world.obstacles.map(modelFor)),
  );
  return <primitive object={batch.mesh} />;
}
