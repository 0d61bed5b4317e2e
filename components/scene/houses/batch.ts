import { BufferAttribute, BufferGeometry, type Vector3 } from 'three';
import { isFurniture, type Placement } from '../../../lib/building/pieces';
import { sum } from '../../../lib/core/collections';
import { centreOf, type Cell, type Point } from '../../../lib/core/tiles';
import { atlas } from '../../models/atlas';
import { Kit, type Fittings } from '../../models/kit';
import { Culled } from '../culled';
import { view } from '../view';
import { buildStamp, type Stamped } from './stamps';

interface Model {
  geometry: BufferGeometry;
  fittings: Fittings;
}

export type Placing = Model & { at: Cell };

const MOST_MODELS = 4000;
const models = new Map<string, Model>();
let atlasEdition = 0;

/** Builds a model the first time that its name is asked for. */
export function modelNamed(name: string, build: (kit: Kit) => void): Model {
  // A sign's model points into the atlas, which is wiped when it is full.
  if (models.size > MOST_MODELS || atlasEdition !== atlas.edition) models.clear();
  atlasEdition = atlas.edition;
  if (!models.has(name)) {
    const kit = new Kit();
    build(kit);
    const { lamps, lanterns, chimneys } = kit;
    models.set(name, { geometry: kit.geometry(), fittings: { lamps, lanterns, chimneys } });
  }
  return models.get(name)!;
}

/** In a Yard with more pieces or more furniture than this, they lose their trim. */
const MOST_TRIMMED = { pieces: 1500, plainPieces: 400, furniture: 150 };

export interface Trim {
  pieces: boolean;
  furniture: boolean;
}

export function trimFor(things: readonly Placement[]): Trim {
  return {
    pieces: things.length <= MOST_TRIMMED[view.look.isPlain ? 'plainPieces' : 'pieces'],
    furniture: things.filter(isFurniture).length <= MOST_TRIMMED.furniture,
  };
}

export function placingsOf(stamped: readonly Stamped[], trim: Trim): Placing[] {
  return stamped.map(({ at, stamp }) => {
    const isPlain = !(stamp.model === 'furniture' ? trim.furniture : trim.pieces);
    const { geometry, fittings } = modelNamed(isPlain + JSON.stringify(stamp), (kit) =>
      buildStamp(kit, stamp, isPlain),
    );
    return { geometry, fittings, at };
  });
}

/** Many models merged into one draw. */
export class Batch extends Culled {
  /** The lamps, lanterns and chimneys of what is placed, in the world. */
  fittings: Fittings = { lamps: [], lanterns: [], chimneys: [] };

  place(placings: readonly Placing[]): void {
    const geometry = new BufferGeometry();
    const filled = placings.filter((each) => each.geometry.attributes.position.count > 0);
    const vertices = sum(filled.map((each) => each.geometry.attributes.position.count));
    for (const [name, { itemSize }] of Object.entries(filled.at(0)?.geometry.attributes ?? {})) {
      const merged = new Float32Array(vertices * itemSize);
      let start = 0;
      for (const placing of filled) {
        const { array } = placing.geometry.attributes[name];
        merged.set(array, start);
        if (name === 'position') shift(merged.subarray(start, start + array.length), centreOf(placing.at));
        start += array.length;
      }
      geometry.setAttribute(name, new BufferAttribute(merged, itemSize));
    }
    this.show(geometry);
    const moved = (point: Vector3, at: Cell): Vector3 => point.clone().add(centreOf(at));
    this.fittings = {
      lamps: placings.flatMap(({ fittings, at }) =>
        fittings.lamps.map((lamp) => ({ ...lamp, at: moved(lamp.at, at) })),
      ),
      lanterns: placings.flatMap(({ fittings, at }) => fittings.lanterns.map((point) => moved(point, at))),
      chimneys: placings.flatMap(({ fittings, at }) => fittings.chimneys.map((point) => moved(point, at))),
    };
  }
}

function shift(positions: Float32Array, { x, y, z }: Point): void {
  for (let n = 0; n < positions.length; n += 3) {
    positions[n] += x;
    positions[n + 1] += y;
    positions[n + 2] += z;
  }
}
