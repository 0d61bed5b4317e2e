import { Color, DynamicDrawUsage, InstancedBufferAttribute, InstancedMesh, type Material } from 'three';
import { LEVEL_METRES, TILE_METRES, type Cell } from '../../lib/core/tiles';
import { geometryOf, type Kit } from '../models/kit';
import { instancedTwinOf, plainMaterial, shadowMaterial } from '../models/material';
import { hexOf } from '../models/palette';
import { view } from './view';

const tints = new Map<string, Color>();

function tintOf(colour: string): Color {
  return tints.get(colour) ?? tints.set(colour, new Color(hexOf(colour))).get(colour)!;
}

const attribute = (count: number, size: number): InstancedBufferAttribute =>
  new InstancedBufferAttribute(new Float32Array(count * size), size).setUsage(DynamicDrawUsage);

function upload(changed: InstancedBufferAttribute, copies: number): void {
  changed.clearUpdateRanges();
  changed.addUpdateRange(0, copies * changed.itemSize);
  changed.needsUpdate = true;
}

/** Beyond this many triangles, further copies of a model are left out. */
const MOST_TRIANGLES = 24_000;
/** How far a shadow may reach into view from something that is out of it. */
const SHADOW_METRES = 3;

/** Many copies of one model in one draw. Between `begin` and `end`, each `add` places one if it is in view; it grows as needed. */
export class Instances {
  readonly mesh: InstancedMesh;
  private extras = attribute(0, 4);
  private count = 0;
  /** Where the copy just added is kept. One that is left out gets the spare place after the rest. */
  private last = 0;
  /** The attributes that the model makes use of, which alone are sent to the GPU again. */
  private readonly uses = { tints: false, poses: false };
  private readonly radius: number;
  private readonly mostCopies: number;

  constructor(build: (kit: Kit) => void, material: Material = plainMaterial, castShadow = false) {
    this.mesh = new InstancedMesh(geometryOf(build), instancedTwinOf(material), 0);
    // The copies go anywhere, so the model's own bounds say nothing about whether they are in view.
    Object.assign(this.mesh, {
      castShadow,
      receiveShadow: true,
      frustumCulled: false,
      matrixAutoUpdate: false,
      visible: false,
      customDepthMaterial: instancedTwinOf(shadowMaterial),
    });
    const { position } = this.mesh.geometry.attributes;
    this.radius = Math.max(...position.array.map(Math.abs)) * Math.SQRT2 + (castShadow ? SHADOW_METRES : 0);
    this.mostCopies = MOST_TRIANGLES / (position.count / 3);
    this.resize(64);
  }

  add(x: number, y: number, z: number, yaw = 0, scale = 1, pitch = 0): this {
    if (this.count === this.extras.count) this.resize(this.count * 4);
    this.last = this.count;
    if (this.count >= this.mostCopies || !view.shows(x, y, z, this.radius * scale)) return this;
    const m = this.mesh.instanceMatrix.array;
    const at = this.count++ * 16;
    const sin = Math.sin(yaw) * scale;
    const cos = Math.cos(yaw) * scale;
    const rise = pitch === 0 ? 0 : Math.sin(pitch);
    const level = pitch === 0 ? 1 : Math.cos(pitch);
    m[at] = cos;
    m[at + 2] = -sin;
    m[at + 4] = sin * rise;
    m[at + 5] = scale * level;
    m[at + 6] = cos * rise;
    m[at + 8] = sin * level;
    m[at + 9] = -scale * rise;
    m[at + 10] = cos * level;
    m[at + 12] = x;
    m[at + 13] = y;
    m[at + 14] = z;
    m[at + 15] = 1;
    return this;
  }

  /** Places one in the middle of a cell's floor. */
  addOn({ x, z, level }: Cell, yaw = 0, scale = 1, lift = 0): this {
    return this.add((x + 0.5) * TILE_METRES, level * LEVEL_METRES + lift, (z + 0.5) * TILE_METRES, yaw, scale);
  }

  /** Squashes the upright copy just added to a share of its height. */
  flatten(share: number): this {
    this.mesh.instanceMatrix.array[this.last * 16 + 5] *= share;
    return this;
  }

  /** Colours the copy just added. */
  tint(colour: string): this {
    this.mesh.setColorAt(this.last, tintOf(colour));
    this.uses.tints = true;
    return this;
  }

  /** Gives the copy just added its limbs' angles. */
  pose(legs: number, leftArm: number, rightArm: number, isSeated: boolean): this {
    this.extras.setXYZW(this.last, legs, leftArm, rightArm, -Number(isSeated));
    this.uses.poses = true;
    return this;
  }

  begin(): void {
    this.count = 0;
  }

  end(): void {
    const { mesh, count } = this;
    mesh.count = count;
    mesh.visible = count > 0;
    if (count === 0) return;
    upload(mesh.instanceMatrix, count);
    if (this.uses.tints) upload(mesh.instanceColor!, count);
    if (this.uses.poses) upload(this.extras, count);
  }

  /** Frees what the GPU holds. It is uploaded again if the mesh is drawn again. */
  dispose(): void {
    this.mesh.dispose();
    this.mesh.geometry.dispose();
  }

  private resize(capacity: number): void {
    const { mesh } = this;
    const larger = (old: InstancedBufferAttribute | null, size: number, fill: number): InstancedBufferAttribute => {
      const fresh = attribute(capacity, size);
      fresh.array.fill(fill).set(old?.array ?? []);
      return fresh;
    };
    this.dispose();
    mesh.instanceMatrix = larger(mesh.instanceMatrix, 16, 0);
    mesh.instanceColor = larger(mesh.instanceColor, 3, 1);
    mesh.geometry.setAttribute('extra', (this.extras = larger(this.extras, 4, 0)));
  }
}
