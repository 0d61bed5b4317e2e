import {
  InstancedBufferAttribute,
  InstancedBufferGeometry,
  Mesh,
  PlaneGeometry,
  ShaderMaterial,
  Vector2,
  Vector3,
  type Camera,
} from 'three';
import type { Point } from '../../lib/core/tiles';
import { atlas } from '../models/atlas';
import { DRAW_RANK } from './frame';

const MOST_LABELS = 48;
/** A label that would cover another climbs above it, this many times at most. */
const MOST_STACKED = 3;

const VERTEX = /* glsl */ `
  attribute vec4 box, phrase;
  attribute float tone;
  uniform vec2 screen;
  varying vec2 vAt, vHalf;
  varying vec4 vPhrase;
  varying float vTone;
  void main() {
    vHalf = box.zw / 2.0;
    vAt = position.xy * box.zw;
    vPhrase = phrase;
    vTone = tone;
    gl_Position = vec4((box.xy + vAt) / screen * 2.0, 0.0, 1.0);
  }`;

const FRAGMENT = /* glsl */ `
  uniform sampler2D atlas;
  varying vec2 vAt, vHalf;
  varying vec4 vPhrase;
  varying float vTone;
  void main() {
    float outside = length(max(abs(vAt) - vec2(vHalf.x - vHalf.y, 0.0), 0.0)) - vHalf.y;
    vec2 inText = vAt / vec2(vHalf.x - vHalf.y * 0.6, vHalf.y) * 0.5 + 0.5;
    float ink = texture2D(atlas, vPhrase.xy + clamp(inText, 0.0, 1.0) * vPhrase.zw, -0.6).a;
    vec3 dark = vec3(0.18, 0.15, 0.28), light = vec3(1.0, 0.97, 0.9);
    vec3 paper = vTone > 1.5 ? vec3(0.7, 0.2, 0.2) : mix(dark, light, vTone);
    gl_FragColor = vec4(mix(paper, vTone == 1.0 ? dark : light, ink), smoothstep(0.0, -1.2, outside) * 0.92);
  }`;

const TONES = { dark: 0, light: 1, warning: 2 };
const projected = new Vector3();

/** All the floating text of a frame in one draw, at a size that can be read at any distance. */
class LabelSheet {
  readonly mesh: Mesh<InstancedBufferGeometry, ShaderMaterial>;
  /** What is on the sheet now, with each label's middle and width in pixels from the middle of the screen. */
  readonly placed: { text: string; x: number; y: number; width: number }[] = [];
  private readonly screen = new Vector2();
  private readonly attributes = {
    box: new InstancedBufferAttribute(new Float32Array(MOST_LABELS * 4), 4),
    phrase: new InstancedBufferAttribute(new Float32Array(MOST_LABELS * 4), 4),
    tone: new InstancedBufferAttribute(new Float32Array(MOST_LABELS), 1),
  };
  private height = 0;

  constructor() {
    const { index, attributes } = new PlaneGeometry();
    const geometry = Object.assign(new InstancedBufferGeometry(), {
      index,
      attributes: { position: attributes.position, ...this.attributes },
    });
    const uniforms = { atlas: { value: atlas.texture }, screen: { value: this.screen } };
    const material = new ShaderMaterial({
      vertexShader: VERTEX,
      fragmentShader: FRAGMENT,
      uniforms,
      transparent: true,
      depthTest: false,
    });
    this.mesh = Object.assign(new Mesh(geometry, material), { frustumCulled: false, renderOrder: DRAW_RANK.labels });
  }

  begin(width: number, height: number, labelHeight: number): void {
    this.screen.set(width, height);
    this.height = labelHeight;
    this.placed.length = 0;
  }

  /** Leaves the label out if it is off screen, if there is no room, or if the same words are there already. */
  add(text: string, at: Point, camera: Camera, tone: keyof typeof TONES, scale = 1): void {
    const { placed, attributes } = this;
    projected.copy(at).project(camera);
    if (
      placed.length === MOST_LABELS ||
      projected.z > 1 ||
      Math.abs(projected.x) > 1.05 ||
      Math.abs(projected.y) > 1.05
    )
      return;
    const phrase = atlas.phrase(text);
    const height = this.height * scale;
    const label = {
      text,
      x: (projected.x * this.screen.x) / 2,
      y: (projected.y * this.screen.y + height) / 2,
      width: height * (phrase.aspect + 0.6),
    };
    for (let stacked = 0; ; stacked++) {
      const covered = placed.find(
        ({ x, y, width }) => Math.abs(x - label.x) < (width + label.width) / 2 && Math.abs(y - label.y) < height,
      );
      if (!covered) break;
      if (stacked === MOST_STACKED || covered.text === text) return;
      label.y = covered.y + height + 1;
    }
    attributes.box.setXYZW(placed.length, label.x, label.y, label.width, height);
    attributes.phrase.setXYZW(placed.length, phrase.u, phrase.v, phrase.width, phrase.height);
    attributes.tone.setX(placed.length, TONES[tone]);
    placed.push(label);
  }

  end(): void {
    this.mesh.geometry.instanceCount = this.placed.length;
    for (const each of Object.values(this.attributes)) each.needsUpdate = true;
  }
}

export const labelSheet = new LabelSheet();
