import {
  BufferGeometry,
  Color,
  Euler,
  Float32BufferAttribute,
  IcosahedronGeometry,
  Matrix4,
  Quaternion,
  Triangle,
  Vector3,
} from 'three';
import { atlas } from './atlas';
import { hexOf, type Colour } from './palette';
import { patternNumber, type Pattern } from './patterns';

export type Triple = readonly [number, number, number];
type Pair = readonly [number, number];

/** The shader knows each of these by its position. */
const GLOWS = ['never', 'atNight', 'always'] as const;
export const LIMBS = ['none', 'leftLeg', 'rightLeg', 'leftArm', 'rightArm', 'body'] as const;
type Glow = (typeof GLOWS)[number];

export interface Finish {
  pattern?: Pattern;
  glow?: Glow;
  /** How far the wind moves it, in metres. */
  sway?: number;
  limb?: (typeof LIMBS)[number];
  bevel?: number;
  /** For a post or box, the size of its top against its foot. */
  taper?: number;
  sides?: number;
}

export interface Transform {
  at?: Triple;
  yaw?: number;
  pitch?: number;
  roll?: number;
  scale?: number;
}

const BALL = Array.from(new IcosahedronGeometry(1, 0).attributes.position.array);
const ROUND_BALL = Array.from(new IcosahedronGeometry(1, 1).attributes.position.array);

const scratch = { triangle: new Triangle(), normal: new Vector3(), colour: new Color() };

/**
 * Collects flat-shaded shapes, with their colours baked in, into one geometry. Metres; +z is a model's front.
 * Standing shapes are placed by the middle of their underside, and balls, panes and text by their middle.
 */
export class Kit {
  /** Where lamplight pools, where lanterns hang and where smoke rises, in the world. */
  readonly lamps: { at: Vector3; radius: number }[] = [];
  readonly lanterns: Vector3[] = [];
  readonly chimneys: Vector3[] = [];
  /** What every colour is multiplied by. */
  shade = new Color('white');
  private readonly data = {
    position: [] as number[],
    normal: [] as number[],
    color: [] as number[],
    uv: [] as number[],
    surface: [] as number[],
  };
  private matrix = new Matrix4();
  private personAt: Vector3 | null = null;

  /** A kit for things that stay where they are built leaves out the undersides that rest on the ground. */
  constructor(private readonly staysPut = false) {}

  place({ at = [0, 0, 0], yaw = 0, pitch = 0, roll = 0, scale = 1 }: Transform, build: () => void): void {
    const outer = this.matrix;
    const turn = new Quaternion().setFromEuler(new Euler(pitch, yaw, roll, 'YXZ'));
    this.matrix = new Matrix4().compose(new Vector3(...at), turn, new Vector3().setScalar(scale)).premultiply(outer);
    build();
    this.matrix = outer;
  }

  /** Builds someone who is part of the scenery, and whom the shader brings to life about this spot. */
  alive(build: () => void): void {
    this.personAt = this.inWorld([0, 0, 0]);
    build();
    this.personAt = null;
  }

  box(colour: Colour, [width, height, depth]: Triple, [x, y, z]: Triple, finish: Finish = {}): void {
    const { bevel = 0, taper = 1 } = finish;
    const ring = (level: number, inset: number, scale: number): Triple[] => {
      const [a, b, cut] = [(width / 2) * scale - inset, (depth / 2) * scale - inset, bevel - inset / 2];
      // prettier-ignore
      const corners: Pair[] = bevel
        ? [[a, b - cut], [a, cut - b], [a - cut, -b], [cut - a, -b], [-a, cut - b], [-a, b - cut], [cut - a, b], [a - cut, b]]
        : [[a, b], [a, -b], [-a, -b], [-a, b]];
      return corners.map(([dx, dz]) => [x + dx, y + level, z + dz]);
    };
    this.loft(
      colour,
      [ring(0, 0, 1), ...(bevel ? [ring(height - bevel, 0, taper)] : []), ring(height, bevel, taper)],
      finish,
    );
  }

  post(colour: Colour, radius: number, height: number, [x, y, z]: Triple, finish: Finish = {}): void {
    const { sides = 8, taper = 1 } = finish;
    const ring = (level: number, size: number): Triple[] =>
      Array.from({ length: sides }, (_, n) => {
        const angle = ((n + 0.5) / sides) * 2 * Math.PI;
        return [x + Math.sin(angle) * size, y + level, z + Math.cos(angle) * size];
      });
    this.loft(colour, [ring(0, radius), ring(height, radius * taper)], finish);
  }

  /** A post lying along x. */
  roller(colour: Colour, radius: number, length: number, at: Triple, finish: Finish = {}): void {
    this.place({ at, roll: Math.PI / 2 }, () => this.post(colour, radius, length, [0, -length / 2, 0], finish));
  }

  /** A prism whose ridge runs along x, `ridge` of the way from its middle to its front. */
  gable(colour: Colour, [width, height, depth]: Triple, [x, y, z]: Triple, finish: Finish = {}, ridge = 0): void {
    const end = (dx: number): Triple[] => [
      [x + dx, y, z + depth / 2],
      [x + dx, y, z - depth / 2],
      [x + dx, y + height, z + (ridge * depth) / 2],
    ];
    this.loft(colour, [end(-width / 2), end(width / 2)], finish);
  }

  /** A faceted ball; with `sides` set, a rounder one. */
  ball(colour: Colour, radii: number | Triple, [x, y, z]: Triple, finish: Finish = {}): void {
    const [a, b, c] = typeof radii === 'number' ? [radii, radii, radii] : radii;
    const unit = finish.sides ? ROUND_BALL : BALL;
    const point = (n: number): Triple => [x + unit[n] * a, y + unit[n + 1] * b, z + unit[n + 2] * c];
    for (let n = 0; n < unit.length; n += 9) this.face(colour, [point(n), point(n + 3), point(n + 6)], finish);
  }

  beam(colour: Colour, from: Triple, to: Triple, thickness: number, finish: Finish = {}): void {
    const [dx, dy, dz] = to.map((value, axis) => value - from[axis]);
    const transform = { at: from, yaw: Math.atan2(dx, dz), pitch: Math.atan2(Math.hypot(dx, dz), dy) };
    this.place(transform, () => this.box(colour, [thickness, Math.hypot(dx, dy, dz), thickness], [0, 0, 0], finish));
  }

  /** An upright rectangle that faces the front. */
  pane(colour: Colour, [width, height]: Pair, [x, y, z]: Triple, finish: Finish = {}, uvs?: readonly Pair[]): void {
    const [a, b] = [width / 2, height / 2];
    // prettier-ignore
    this.face(colour, [[x - a, y - b, z], [x + a, y - b, z], [x + a, y + b, z], [x - a, y + b, z]], finish, uvs);
  }

  /** A rectangle that lies flat. */
  patch(colour: Colour, size: Pair, at: Triple, finish: Finish = {}): void {
    this.place({ at, pitch: -Math.PI / 2 }, () => this.pane(colour, size, [0, 0, 0], finish));
  }

  text(colour: Colour, text: string, [maxWidth, maxHeight]: Pair, at: Triple, glow?: Glow): void {
    const { u, v, width, height, aspect } = atlas.phrase(text);
    const tall = Math.min(maxHeight, maxWidth / aspect);
    this.pane(colour, [tall * aspect, tall], at, { pattern: 'text', glow }, [
      [u, v],
      [u + width, v],
      [u + width, v + height],
      [u, v + height],
    ]);
  }

  inWorld(at: Triple): Vector3 {
    return new Vector3(...at).applyMatrix4(this.matrix);
  }

  lamp(at: Triple, radius: number): void {
    this.lamps.push({ at: this.inWorld(at), radius });
  }

  chimney(at: Triple): void {
    this.chimneys.push(this.inWorld(at));
  }

  /** A flat convex polygon, anticlockwise as seen from its front. */
  face(colour: Colour, points: readonly Triple[], finish: Finish = {}, uvs?: readonly Pair[]): void {
    const { triangle, normal } = scratch;
    const { r, g, b } = scratch.colour.set(hexOf(colour)).multiply(this.shade);
    const { personAt } = this;
    const { pattern = 'plain', glow = 'never', sway = 0 } = finish;
    // In the scenery, only someone `alive` has a spot for their limbs to move about.
    const limb = personAt ? (finish.limb ?? 'body') : this.staysPut ? 'none' : (finish.limb ?? 'none');
    const surface = [patternNumber(pattern), GLOWS.indexOf(glow), sway, LIMBS.indexOf(limb)];
    for (let n = 2; n < points.length; n++) {
      const corners = [triangle.a.set(...points[0]), triangle.b.set(...points[n - 1]), triangle.c.set(...points[n])];
      for (const corner of corners) corner.applyMatrix4(this.matrix);
      if (triangle.getNormal(normal).lengthSq() === 0) continue;
      if (this.staysPut && normal.y < -0.99 && triangle.a.y < 0.35) return;
      // Blades of grass take the light as the ground does.
      if (pattern === 'tuft') normal.set(0, 1, 0);
      for (const { x, y, z } of corners) {
        this.data.position.push(x, y, z);
        this.data.normal.push(normal.x, normal.y, normal.z);
        this.data.color.push(r, g, b);
        this.data.surface.push(...surface);
      }
      for (const corner of [0, n - 1, n]) this.data.uv.push(...(uvs?.[corner] ?? [personAt?.x ?? 0, personAt?.z ?? 0]));
    }
  }

  geometry(): BufferGeometry {
    const geometry = new BufferGeometry();
    const vertices = Math.max(1, this.data.position.length / 3);
    for (const [name, values] of Object.entries(this.data)) {
      geometry.setAttribute(name, new Float32BufferAttribute(values, values.length / vertices || 3));
    }
    return geometry;
  }

  /** Joins rings of points, each anticlockwise as seen from the last, and closes both ends. */
  private loft(colour: Colour, rings: Triple[][], finish: Finish): void {
    rings.slice(1).forEach((upper, n) => {
      const lower = rings[n];
      for (let a = 0, b = 1; a < lower.length; a++, b = (a + 1) % lower.length)
        this.face(colour, [lower[a], lower[b], upper[b], upper[a]], finish);
    });
    this.face(colour, rings[rings.length - 1], finish);
    this.face(colour, rings[0].toReversed(), finish);
  }
}

export type Fittings = Pick<Kit, 'lamps' | 'lanterns' | 'chimneys'>;

export function geometryOf(build: (kit: Kit) => void): BufferGeometry {
  const kit = new Kit();
  build(kit);
  return kit.geometry();
}

/** So many values spread evenly across a span that is centred on zero. */
export const spread = (count: number, span: number): number[] =>
  Array.from({ length: count }, (_, n) => ((n + 0.5) / count - 0.5) * span);
export const BOTH = [-1, 1] as const;
