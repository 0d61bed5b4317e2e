import { type ReactNode } from 'react';
import { isPaving, type Drawing, type Piece } from '../../lib/building/pieces';
import { TILE_METRES } from '../../lib/core/tiles';
import type { Game } from '../../lib/game/game';
import { colourOfStuff, finishOf } from '../models/houses/finish';
import { plainMaterial } from '../models/material';
import { FLOOR_TOP } from '../models/pieces';
import { Batch, modelNamed, type Placing } from './houses/batch';
import { stuffOf } from './houses/stamps';
import { useRebuild } from './houses/useRebuild';
import { useDisposable } from './useDisposable';

/** A blueprint's is a little smaller, so that each shows as a tile of its own. */
export function slabOf(thing: Piece | Drawing): Placing {
  const [stuff, isBuilt] = [stuffOf(thing), 'itemType' in thing];
  const side = TILE_METRES - (isBuilt ? 0 : 0.2);
  const model = modelNamed([side, stuff.item, stuff.paint].join(), (kit) =>
    kit.patch(colourOfStuff(stuff), [side, side], [0, isBuilt ? FLOOR_TOP : 0.07, 0], finishOf(stuff)),
  );
  return { ...model, at: thing.at };
}

export function Paving({ game: { world, site } }: { game: Game }): ReactNode {
  const batch = useDisposable(() => new Batch(plainMaterial, false));
  useRebuild(
    () => ({ urgent: null, lazy: String(site.revisions.paving) }),
    () =>
      batch.place(
        world.building.pieces
          .filter(isPaving)
          .sort((a, b) => a.at.z - b.at.z || a.at.x - b.at.x)
          .map(slabOf),
      ),
  );
  return <primitive object={batch.mesh} />;
}
