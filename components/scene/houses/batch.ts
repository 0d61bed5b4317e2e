import { BufferAttribute, BufferGeometry, Mesh, type Material, type Vector3 } from 'three';
import { sum } from '../../../lib/core/collections';
import { centreOf, type Cell } from '../../../lib/core/tiles';
import { atlas } from '../../models/atlas';
import { Kit } from '../../models/kit';
import { shadowMaterial } from '../../models/material';
import { buildStamp, type Stamp, type Stamped } from './stamps';

interface Model {
  geometry: BufferGeometry;
  kit: Kit;
}

const MOST_MODELS = 4000;
const models = new Map<string, Model>();
let atlasEdition = 0;

function modelOf(stamp: Stamp, isPlain: boolean): Model & { key: string } {
  // A sign's model points into the atlas, which is wiped when it is full.
  if (models.size > MOST_MODELS || atlasEdition !== atlas.edition) models.clear();
  atlasEdition = atlas.edition;
  const key = `${Number(isPlain)}${JSON.stringify(stamp)}`;
  if (!models.has(key)) {
    const kit = new Kit();
    buildStamp(kit, stamp, isPlain);
    models.set(key, { geometry: kit.geometry(), kit });
  }
  return { ...models.get(key)!, key };
}

export type Placing = Model & { key: string; at: Cell };

export const trianglesOf = (placings: readonly Placing[]): number =>
  sum(placings.map(({ geometry }) => geometry.attributes.position.count / 3));

/** The stamps' models, without their trim if there would otherwise be too many triangles. */
export function placingsOf(stamped: readonly Stamped[], mostTriangles: number): Placing[] {
  const placings: Placing[] = [];
  let triangles = 0;
  for (const { at, stamp } of stamped) {
    placings.push({ ...modelOf(stamp, false), at });
    triangles += trianglesOf(placings.slice(-1));
    if (triangles > mostTriangles) return stamped.map((each) => ({ ...modelOf(each.stamp, true), at: each.at }));
  }
  return placings;
}

/** The lamps, lanterns and chimneys of what is placed, in the world. */
export function fittingsOf(placings: readonly Placing[]): Pick<Kit, 'lamps' | 'lanterns' | 'chimneys'> {
  const moved = (point: Vector3, at: Cell): Vector3 => point.clone().add(centreOf(at));
  return {
    lamps: placings.flatMap(({ kit, at }) => kit.lamps.map((lamp) => ({ ...lamp, at: moved(lamp.at, at) }))),
    lanterns: placings.flatMap(({ kit, at }) => kit.lanterns.map((point) => moved(point, at))),
    chimneys: placings.flatMap(({ kit, at }) => kit.chimneys.map((point) => moved(point, at))),
  };
}

/** Many models merged into one draw. It merges again only when they have changed. */
export class Batch {
  readonly mesh: Mesh;
  private contents = '';

  constructor(material: Material) {
    this.mesh = Object.assign(new Mesh(new BufferGeometry(), material), {
      visible: false,
      receiveShadow: true,
      customDepthMaterial: shadowMaterial,
    });
  }

  /** Returns whether that changed it. */
  show(placings: readonly Placing[]): boolean {
    const contents = atlas.edition + placings.map(({ key, at }) => `${at.x},${at.z},${at.level}${key}`).join();
    if (contents === this.contents) return false;
    this.contents = contents;
    this.dispose();
    const geometry = (this.mesh.geometry = new BufferGeometry());
    const filled = placings.filter((each) => each.geometry.attributes.position.count > 0);
    const vertices = trianglesOf(filled) * 3;
    for (const [name, { itemSize }] of Object.entries(filled.at(0)?.geometry.attributes ?? {})) {
      const merged = new Float32Array(vertices * itemSize);
      let start = 0;
      for (const placing of filled) {
        const { array } = placing.geometry.attributes[name];
        const { x, y, z } = centreOf(placing.at);
        merged.set(array, start);
        for (let n = start; name === 'position' && n < start + array.length; n += 3) {
          merged[n] += x;
          merged[n + 1] += y;
          merged[n + 2] += z;
        }
        start += array.length;
      }
      geometry.setAttribute(name, new BufferAttribute(merged, itemSize));
    }
    this.mesh.visible = vertices > 0;
    return true;
  }

  dispose(): void {
    this.mesh.geometry.dispose();
  }
}
