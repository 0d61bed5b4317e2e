import {
  Box3,
  BufferAttribute,
  BufferGeometry,
  DynamicDrawUsage,
  Mesh,
  Sphere,
  Triangle,
  Vector3,
  type Material,
} from 'three';
import { quickMaterial, shadowMaterial } from '../models/material';
import { patternNumber } from '../models/patterns';
import { SLACK, SUN, view } from './view';

// Scenery that stays put is drawn a triangle at a time: only those that face the camera, are in view and are large enough to see.

/** A kit writes one model after another, so neighbours in a geometry are neighbours in the town, and are tested together. */
const RUN = 24;
/** Square metres, as seen from the sun. */
const SMALLEST_CASTER = 0.008;
/** For each triangle: its plane's normal, in three numbers, then its plane's distance, its area, and how high it reaches. */
const [DISTANCE, AREA, TOP, FACTS] = [3, 4, 5, 6];
const [TUFT, TEXT] = [patternNumber('tuft'), patternNumber('text')];
/** Grass counts as next to nothing, so it is the first to go. */
const TUFT_AREA = 0.002;
/** People are made of small triangles, and would be missed. */
const PERSON_WEIGHT = 8;
/** Nothing lower than this hides the player. Text and people count as higher than anything. */
const HIDING_METRES = 1.4;

export const allCulled = new Set<Culled>();

export class Culled {
  readonly mesh: Mesh;
  /** The triangles that it draws, shadows included. */
  drawn = 0;
  isStale = true;
  private facts = new Float32Array();
  /** For each run, the middle and radius of a ball round it. */
  private balls = new Float32Array();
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
    const [positions, surfaces] = ['position', 'surface'].map((name) => geometry.attributes[name]?.array ?? []);
    const count = positions.length / 9;
    const [triangle, normal, box, ball] = [new Triangle(), new Vector3(), new Box3(), new Sphere()];
    [this.facts, this.balls] = [new Float32Array(count * FACTS), new Float32Array(Math.ceil(count / RUN) * 4)];
    for (let n = 0; n < count; n++) {
      const { a, b, c } = triangle;
      box
        .expandByPoint(a.fromArray(positions, 9 * n))
        .expandByPoint(b.fromArray(positions, 9 * n + 3))
        .expandByPoint(c.fromArray(positions, 9 * n + 6));
      // A blade of grass has two sides, and someone who is part of the scenery turns.
      const isTuft = surfaces[12 * n] === TUFT;
      if (isTuft || surfaces[12 * n + 3] > 0) normal.setScalar(0);
      else triangle.getNormal(normal);
      normal.toArray(this.facts, n * FACTS);
      this.facts[n * FACTS + DISTANCE] = normal.dot(a);
      this.facts[n * FACTS + AREA] = isTuft
        ? TUFT_AREA
        : triangle.getArea() * (surfaces[12 * n + 3] > 0 ? PERSON_WEIGHT : 1);
      this.facts[n * FACTS + TOP] =
        surfaces[12 * n] === TEXT || surfaces[12 * n + 3] > 0 ? Infinity : Math.max(a.y, b.y, c.y);
      if (n % RUN < RUN - 1 && n < count - 1) continue;
      box.getBoundingSphere(ball).center.toArray(this.balls, Math.floor(n / RUN) * 4);
      this.balls[Math.floor(n / RUN) * 4 + 3] = ball.radius;
      box.makeEmpty();
    }
    geometry.boundingSphere = ball;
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
