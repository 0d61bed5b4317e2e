import {
  AdditiveBlending,
  InstancedBufferAttribute,
  InstancedBufferGeometry,
  Mesh,
  PlaneGeometry,
  ShaderMaterial,
  type Vector3,
} from 'three';
import { uniforms } from '../models/material';
import { DRAW_RANK } from './frame';

const VERTEX = /* glsl */ `
  attribute vec3 lantern;
  uniform float uNight;
  varying vec2 vAt;
  void main() {
    vAt = position.xy * 2.0;
    gl_Position = projectionMatrix * (viewMatrix * vec4(lantern, 1.0) + vec4(position.xy * 3.4 * uNight, 1.0, 0.0));
  }`;

const FRAGMENT = /* glsl */ `
  uniform float uNight;
  varying vec2 vAt;
  void main() {
    gl_FragColor = vec4(1.0, 0.66, 0.28, pow(max(0.0, 1.0 - length(vAt)), 2.4) * uNight * 0.85);
  }`;

const material = new ShaderMaterial({
  vertexShader: VERTEX,
  fragmentShader: FRAGMENT,
  uniforms: { uNight: uniforms.uNight },
  blending: AdditiveBlending,
  transparent: true,
  depthWrite: false,
});

/** The glow round every lantern after dark, in one draw and with no pass over the whole picture. */
export function halosAround(lanterns: readonly Vector3[]): Mesh {
  const { index, attributes } = new PlaneGeometry();
  const lantern = new InstancedBufferAttribute(Float32Array.from(lanterns.flatMap((at) => at.toArray())), 3);
  const geometry = Object.assign(new InstancedBufferGeometry(), {
    index,
    attributes: { position: attributes.position, lantern },
    instanceCount: lanterns.length,
  });

  return Object.assign(new Mesh(geometry, material), { frustumCulled: false, renderOrder: DRAW_RANK.halos });
}
