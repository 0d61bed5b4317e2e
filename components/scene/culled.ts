import { BufferAttribute, BufferGeometry, DynamicDrawUsage, Mesh, Sphere, Vector3, type Material } from 'three';
import { quickMaterial, shadowMaterial } from '../models/material';
import { AREA, ballsOf, DISTANCE, FACTS, factsOf, RUN, TOP } from './triangles';
import { SLACK, SUN, view } from './view';

// Scenery that stays put is drawn a triangle at a time: only those that face the camera, are in view and are large enough to see.

/** Square metres, as seen from the sun. */
const SMALLEST_CASTER = 0.008;
/** Nothing lower than this hides the player. */
const HIDING_METRES = 1.4;
const NO_NUMBERS = new Float32Array();

export const allCulled = new Set<Culled>();

export class Culled {
  readonly mesh: Mesh;
  /** The triangles that it draws, shadows included. */
  drawn = 0;
  isStale = true;
  private facts: Float32Array = NO_NUMBERS;
  private balls: Float32Array = NO_NUMBERS;
  /**
   * The index is in two parts. The first has what faces away from the sun, which is all that a shadow needs; or at the
   * lowest quality, which has no shadows, what can do with the quick shader.
   */
  private inFirstPart = 0;
  private readonly quick: Mesh;

  constructor(material: Material, castShadow: boolean) {
    const drawFirstPart = (): void => this.mesh.geometry.setDrawRange(0, 3 * this.inFirstPart);
    this.mesh = Object.assign(new Mesh(new BufferGeometry(), material), {
      castShadow,
      visible: false,
      receiveShadow: true,
      frustumCulled: false,
      customDepthMaterial: shadowMaterial,
      onBeforeShadow: drawFirstPart,
      onBeforeRender: () => this.mesh.geometry.setDrawRange(3 * this.inFirstPart, 3 * (this.drawn - this.inFirstPart)),
    });
    this.quick = Object.assign(new Mesh(this.mesh.geometry, quickMaterial), {
      frustumCulled: false,
      onBeforeRender: drawFirstPart,
    });
    this.mesh.add(this.quick);
  }

  /** Takes a kit's geometry, in the world's own coordinates. */
  show(geometry: BufferGeometry): this {
    this.mesh.geometry.dispose();
    this.mesh.geometry = this.quick.geometry = geometry;
    const [positions, surfaces] = ['position', 'surface'].map((name) => geometry.attributes[name]?.array ?? NO_NUMBERS);
    const count = positions.length / 9;
    [this.facts, this.balls] = [factsOf(positions, surfaces), ballsOf(positions)];
    // Nothing is culled by it, but three.js would work one out to sort by.
    geometry.boundingSphere = new Sphere(new Vector3().fromArray(count > 0 ? this.balls : [0, 0, 0], 0), 0);
    geometry.setIndex(new BufferAttribute(new Uint32Array(count * 6), 1).setUsage(DynamicDrawUsage));
    allCulled.add(this);
    this.isStale = true;
    return this;
  }

  cull(leastPixels: number): void {
    const { mesh, quick } = this;
    const hasQuickPart = view.look.isPlain && !(mesh.material as Material).transparent;
    this.drawn = 0;
    if (hasQuickPart || mesh.castShadow) this.append(hasQuickPart ? 'quick' : 'shadow', leastPixels);
    this.inFirstPart = this.drawn;
    this.append(hasQuickPart ? 'fussy' : 'all', leastPixels);
    [this.isStale, mesh.visible] = [false, this.drawn > 0];
    Object.assign(quick, { visible: hasQuickPart, renderOrder: mesh.renderOrder });
    const index = mesh.geometry.index!;
    index.clearUpdateRanges();
    index.addUpdateRange(0, 3 * this.drawn);
    index.needsUpdate = this.drawn > 0;
  }

  /** The quick part goes from last to first: the ground is laid in layers, and one that is covered is then never shaded. */
  private append(part: 'shadow' | 'quick' | 'fussy' | 'all', leastPixels: number): void {
    const { facts, balls } = this;
    const corners = this.mesh.geometry.index!.array;
    const { eye, pixelsPerMetre } = view;
    const [runs, count] = [balls.length / 4, facts.length / FACTS];
    const [isShadow, isQuick, isSplit] = [part === 'shadow', part === 'quick', part === 'quick' || part === 'fussy'];
    for (let turn = 0; turn < runs; turn++) {
      const run = isQuick ? runs - 1 - turn : turn;
      const [x, y, z, radius] = [balls[run * 4], balls[run * 4 + 1], balls[run * 4 + 2], balls[run * 4 + 3]];
      if (!(isShadow ? view.isInShadowBox(x, y, z, radius) : view.shows(x, y, z, radius))) continue;
      const leastArea = leastPixels * (view.metresTo(x, y, z) / pixelsPerMetre) ** 2;
      const fussyFrom = isSplit && view.isBeforeFocus(x, y, z, radius) ? HIDING_METRES : Infinity;
      for (let k = 0, length = Math.min(RUN, count - run * RUN); k < length; k++) {
        const n = run * RUN + (isQuick ? length - 1 - k : k);
        const at = n * FACTS;
        if (facts[at + AREA] < leastArea || (isSplit && facts[at + TOP] >= fussyFrom === isQuick)) continue;
        const isWanted = isShadow
          ? (facts[at] * SUN.x + facts[at + 1] * SUN.y + facts[at + 2] * SUN.z) * facts[at + AREA] < -SMALLEST_CASTER
          : facts[at] * eye.x + facts[at + 1] * eye.y + facts[at + 2] * eye.z - facts[at + DISTANCE] > -SLACK.metres;
        if (!isWanted) continue;
        for (let corner = 0; corner < 3; corner++) corners[3 * this.drawn + corner] = 3 * n + corner;
        this.drawn++;
      }
    }
  }

  dispose(): void {
    this.mesh.geometry.dispose();
    allCulled.delete(this);
  }
}
