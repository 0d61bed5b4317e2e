import {
  DataTexture,
  DoubleSide,
  MeshDepthMaterial,
  MeshLambertMaterial,
  RedFormat,
  Vector3,
  Vector4,
  type Material,
  type Texture,
  type WebGLProgramParametersWithUniforms,
} from 'three';
import { TILE_METRES } from '../../lib/core/tiles';
import { TOWN_BOUNDS } from '../../lib/town/districts';
import { atlas } from './atlas';
import { patternNumber, PATTERNS } from './patterns';

const { x, z, width, depth } = TOWN_BOUNDS;

/** Shared by every material of the town, and written each frame. */
export const uniforms = {
  uTime: { value: 0 },
  uNight: { value: 0 },
  /** The player's feet: what stands between them and the camera dissolves. */
  uFocus: { value: new Vector3(0, 1000, 0) },
  uAtlas: { value: atlas.texture },
  uLamps: { value: null as Texture | null },
  /** One texel a tile, set where grass must not show. */
  uCovered: { value: new DataTexture(new Uint8Array(width * depth), width, depth, RedFormat) },
  uTown: { value: new Vector4(x, z, width, depth).multiplyScalar(TILE_METRES) },
};

const rows = Object.values(PATTERNS);
const table = (from: number): string =>
  rows
    .map(
      (row) =>
        `vec3(${row
          .slice(from, from + 3)
          .map((n) => n.toFixed(3))
          .join()})`,
    )
    .join();

const VARYINGS = /* glsl */ `
  varying vec3 vWorld;
  varying vec3 vUp;
  varying vec2 vText;
  flat varying vec2 vSurface;
  flat varying vec3 vUnit;
  flat varying vec3 vJoint;
`;

const VERTEX_HEAD = /* glsl */ `
  attribute vec4 surface;
  uniform float uTime;
  #ifdef USE_INSTANCING
    attribute vec4 extra;
  #endif
  ${VARYINGS}
  const vec3 UNITS[${rows.length}] = vec3[](${table(0)});
  const vec3 JOINTS[${rows.length}] = vec3[](${table(3)});
`;

// For a person, `extra` is the swing of the legs and of each arm. For anything else, its w picks a pattern.
const VERTEX_MOTION = /* glsl */ `
  #include <begin_vertex>
  float pattern = surface.x;
  mat4 toWorld = modelMatrix;
  #ifdef USE_INSTANCING
    toWorld = modelMatrix * instanceMatrix;
    pattern = max(pattern, extra.w);
    if (surface.w > 0.5) {
      float angle = surface.w < 1.5 ? extra.x : surface.w < 2.5 ? -extra.x : surface.w < 3.5 ? extra.y : extra.z;
      float pivot = surface.w < 2.5 ? 0.42 : 0.84;
      vec2 arm = vec2(transformed.y - pivot, transformed.z);
      transformed.y = pivot + arm.x * cos(angle) + arm.y * sin(angle);
      transformed.z = arm.y * cos(angle) - arm.x * sin(angle);
    }
  #endif
  vWorld = (toWorld * vec4(transformed, 1.0)).xyz;
  if (surface.z > 0.0) {
    float gust = sin(uTime * 1.3 + vWorld.x * 0.35 + vWorld.z * 0.25) + 0.4 * sin(uTime * 2.9 + vWorld.z * 0.9);
    transformed.xz += vec2(1.0, 0.5) * gust * surface.z * clamp(vWorld.y * 2.0, 0.0, 1.0);
  }
  vUp = mat3(toWorld) * normal;
  vText = uv;
  vSurface = vec2(pattern, surface.y);
  vUnit = UNITS[int(pattern)];
  vJoint = JOINTS[int(pattern)];
`;

const FRAGMENT_HEAD = /* glsl */ `
  uniform float uTime, uNight;
  uniform vec3 uFocus;
  uniform vec4 uTown;
  uniform sampler2D uAtlas, uLamps, uCovered;
  ${VARYINGS}
  float hash(vec2 p) {
    vec3 q = fract(p.xyx * 0.1031);
    q += dot(q, q.yzx + 33.33);
    return fract((q.x + q.y) * q.z);
  }
  float waves(vec2 p) {
    return sin(p.x + 1.7 * sin(p.y * 0.83)) * sin(p.y + 1.7 * sin(p.x * 0.71));
  }
`;

const FRAGMENT_SURFACE = /* glsl */ `
  #include <color_fragment>
  #ifdef DISSOLVES
    vec3 sight = uFocus + vec3(0.0, 0.9, 0.0) - cameraPosition;
    float range = length(sight);
    float along = dot(vWorld - cameraPosition, sight) / range;
    float aside = length(vWorld - cameraPosition - sight * along / range) * range / along;
    float hides = smoothstep(0.6, 2.0, range - along) * smoothstep(1.15, 1.7, vWorld.y - uFocus.y);
    float dither = fract(52.9829 * fract(dot(gl_FragCoord.xy, vec2(0.06711, 0.00584))));
    float opening = mix(1.3, 6.0, smoothstep(2.0, 15.0, range - along));
    if (hides * smoothstep(opening, opening * 0.88, aside) > dither) discard;
  #endif
  vec3 up = abs(normalize(vUp));
  vec2 flatAt = up.y > 0.6 ? (up.x > up.z + 0.1 ? vWorld.zx : vWorld.xz) : up.x > up.z ? vWorld.zy : vWorld.xy;
  vec2 inTown = (vWorld.xz - uTown.xy) / uTown.zw;
  vec2 pixel = fwidth(flatAt);
  int pattern = int(vSurface.x + 0.5);
  if (pattern == ${patternNumber('text')}) {
    if (texture2D(uAtlas, vText).a < 0.4) discard;
  } else if (pattern == ${patternNumber('tuft')}) {
    if (textureLod(uCovered, inTown, 0.0).r > 0.5) discard;
    diffuseColor.rgb *= vec3(0.7, 0.76, 0.78) + vWorld.y * vec3(1.5, 1.2, 0.7);
  } else if (pattern == ${patternNumber('water')}) {
    float ripple = waves(flatAt * vec2(0.7, 1.5) + uTime * 0.5) + 0.6 * waves(flatAt * 0.45 - uTime * 0.3);
    diffuseColor.rgb = diffuseColor.rgb * (1.0 + 0.07 * ripple) + 0.16 * smoothstep(1.12, 1.2, ripple);
  } else if (pattern == ${patternNumber('mottled')}) {
    float blot = waves(flatAt * 0.27) + 0.55 * waves(flatAt * 0.9 + 4.0);
    diffuseColor.rgb *= 1.0 + vec3(0.16, 0.1, 0.02) * smoothstep(0.2, 0.3, blot) - vec3(0.12, 0.07, 0.0) * smoothstep(-0.45, -0.55, blot);
  } else if (pattern > 0) {
    vec2 unit = flatAt / vUnit.xy;
    unit.x += floor(unit.y) * vUnit.z;
    vec2 inside = fract(unit);
    vec2 edge = smoothstep(0.022 + pixel, 0.022 - pixel, min(inside, 1.0 - inside) * vUnit.xy);
    float far = smoothstep(0.25, 0.08, max(pixel.x, pixel.y));
    float shade = (hash(floor(unit)) - 0.5) * 2.0 * vJoint.y - max(edge.x, edge.y) * vJoint.x * 1.6 + (sin(inside.y * PI) - 0.7) * vJoint.z * 1.5;
    diffuseColor.rgb *= max(0.2, 1.0 + shade * far);
  }
  if (up.y < 0.6) diffuseColor.rgb *= mix(vec3(0.66, 0.6, 0.76), vec3(1.0), smoothstep(-0.3, 1.3, vWorld.y));
  if (uNight > 0.0) {
    float pool = textureLod(uLamps, inTown, 0.0).r * smoothstep(6.0, 1.0, vWorld.y);
    totalEmissiveRadiance += diffuseColor.rgb * vec3(1.25, 0.74, 0.22) * pool * uNight;
    totalEmissiveRadiance += diffuseColor.g * vec3(0.0, 0.05, 0.3) * (1.0 - pool) * uNight;
  }
  float shine = vSurface.y > 1.5 ? 1.0 : vSurface.y * uNight;
  totalEmissiveRadiance = mix(totalEmissiveRadiance, vSurface.y > 1.5 ? diffuseColor.rgb * 0.9 : vec3(1.0, 0.68, 0.26), shine);
  diffuseColor.rgb *= 1.0 - shine * 0.8;
`;

function addMotion(shader: WebGLProgramParametersWithUniforms): void {
  Object.assign(shader.uniforms, uniforms);
  shader.vertexShader = VERTEX_HEAD + shader.vertexShader.replace('#include <begin_vertex>', VERTEX_MOTION);
}

function addSurface(shader: WebGLProgramParametersWithUniforms): void {
  addMotion(shader);
  shader.fragmentShader = FRAGMENT_HEAD + shader.fragmentShader.replace('#include <color_fragment>', FRAGMENT_SURFACE);
}

/** For what never stands between the camera and the player: people and loose things. */
export const plainMaterial = Object.assign(new MeshLambertMaterial({ vertexColors: true }), {
  onBeforeCompile: addSurface,
});
export const sceneryMaterial = Object.assign(new MeshLambertMaterial({ vertexColors: true }), {
  onBeforeCompile: addSurface,
  defines: { DISSOLVES: '' },
});
/** Blades of grass are single triangles, seen from both sides and lit like the ground on either. */
export const groundMaterial = Object.assign(new MeshLambertMaterial({ vertexColors: true, side: DoubleSide }), {
  onBeforeCompile(shader: WebGLProgramParametersWithUniforms): void {
    addSurface(shader);
    shader.fragmentShader = shader.fragmentShader.replace(
      '#include <normal_fragment_maps>',
      'normal *= faceDirection;',
    );
  },
});
/** Makes a shadow sway and swing with what casts it. */
export const shadowMaterial = Object.assign(new MeshDepthMaterial(), { onBeforeCompile: addMotion });

const twins = new Map<Material, Material>();

/** A copy for instanced meshes. With one material for both kinds of mesh, three.js looks its program up at every switch. */
export function instancedTwinOf(material: Material): Material {
  const twin =
    twins.get(material) ??
    Object.assign(material.clone(), {
      defines: material.defines,
      onBeforeCompile: material.onBeforeCompile.bind(material),
    });
  twin.customProgramCacheKey = () => material.customProgramCacheKey();
  twins.set(material, twin);
  return twin;
}
