import { centreOf } from '../../lib/core/tiles';
import { MCS } from '../../lib/town/places';
import { LIMBS } from './kit';
import { patternNumber, PATTERNS } from './patterns';

// What the town's materials add to three.js's own shaders. A vertex's `surface` is its pattern, glow, sway and limb.

const TOWER = centreOf(MCS);

/** Whether a point of the world lies in the part of the tower that is cut away. */
export const IS_CUT_AWAY = /* glsl */ `vWorld.y > uTowerCut && all(lessThan(abs(vWorld.xz - vec2(${TOWER.x.toFixed(1)}, ${TOWER.z.toFixed(1)})), vec2(${MCS.width.toFixed(1)})))`;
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

// The last three are the same at every corner of a triangle. They are not `flat`, which Apple's GPUs emulate slowly.
const VARYINGS = /* glsl */ `
  varying vec3 vWorld;
  varying vec3 vUp;
  varying vec2 vText;
  varying vec3 vSurface;
  varying vec3 vUnit;
  varying vec3 vJoint;
`;

export const MOTION_HEAD = /* glsl */ `
  attribute vec4 surface;
  uniform float uTime;
  uniform vec3 uFocus;
  #ifdef USE_INSTANCING
    attribute vec4 extra;
  #endif
  const vec3 UNITS[${rows.length}] = vec3[](${table(0)});
  const vec3 JOINTS[${rows.length}] = vec3[](${table(3)});
  vec2 turned(vec2 p, float angle) {
    return p * cos(angle) + vec2(p.y, -p.x) * sin(angle);
  }
`;

export const VERTEX_HEAD = MOTION_HEAD + VARYINGS;

// For a worker, `extra` is the swing of the legs and of each arm, and a w below zero sits them down.
// Someone who is part of the scenery has the spot where they stand in `uv`. They turn to the player, and wave.
export const MOTION = /* glsl */ `
  #include <begin_vertex>
  float pattern = surface.x;
  mat4 toWorld = modelMatrix;
  #ifdef USE_INSTANCING
    toWorld = modelMatrix * instanceMatrix;
    
    if (surface.w > 0.5) {
      float angle = surface.w < 1.5 ? extra.x : surface.w < 2.5 ? -extra.x : surface.w < 3.5 ? extra.y : extra.z;
      if (extra.w < 0.0 && surface.w < 2.5) angle = 1.45;
      float pivot = surface.w < 2.5 ? 0.42 : 0.84;
      transformed.yz = turned(transformed.yz - vec2(pivot, 0.0), angle) + vec2(pivot, 0.0);
    }
  #else
    if (surface.w > 0.5) {
      vec2 toPlayer = uFocus.xz - uv;
      float near = smoothstep(9.0, 5.0, length(toPlayer));
      float beat = uTime + uv.x;
      vec3 body = transformed - vec3(uv.x, 1.2, uv.y);
      if (int(surface.w + 0.5) == ${LIMBS.indexOf('rightArm')}) body.yz = turned(body.yz, near * (2.5 + 0.35 * sin(beat * 7.0)));
      float yaw = mix(0.35 * sin(beat * 0.5), 1.1 * toPlayer.x / max(0.1, length(toPlayer)), near);
      body.xz = turned(body.xz, yaw);
      transformed = body + vec3(uv.x, 1.2 + (body.y + 0.9) * 0.018 * sin(beat * 2.2), uv.y);
    }
  #endif
  vWorld = (toWorld * vec4(transformed, 1.0)).xyz;
  if (surface.z > 0.0) {
    float gust = sin(uTime * 1.3 + vWorld.x * 0.35 + vWorld.z * 0.25) + 0.4 * sin(uTime * 2.9 + vWorld.z * 0.9);
    transformed.xz += vec2(1.0, 0.5) * gust * surface.z * clamp(vWorld.y * 2.0, 0.0, 1.0);
  }
  `;

export const VERTEX_MOTION = /* glsl */ `
${MOTION}
vUp = mat3(toWorld) * normal;
  vText = uv;
  vSurface = vec3(pattern, surface.y, surface.w);
  vUnit = UNITS[int(pattern)];
  vJoint = JOINTS[int(pattern)];
`;

export const FRAGMENT_HEAD = /* glsl */ `
  uniform float uTime, uNight, uSnow, uTowerCut;
  uniform vec3 uFocus;
  uniform vec4 uTown;
  uniform sampler2D uAtlas, uLamps, uTiles;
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

export const FRAGMENT_SURFACE = /* glsl */ `
  #include <color_fragment>
  #ifdef DISSOLVES
    if (${IS_CUT_AWAY}) discard;
  vec3 sight = uFocus + vec3(0.0, 0.9, 0.0) - cameraPosition;
    float range = length(sight);
    float along = dot(vWorld - cameraPosition, sight) / range;
    float aside = length(vWorld - cameraPosition - sight * along / range) * range / along;
    float hides = smoothstep(0.6, 2.0, range - along) * smoothstep(1.15, 1.7, vWorld.y - uFocus.y);
    float dither = fract(52.9829 * fract(dot(gl_FragCoord.xy, vec2(0.06711, 0.00584))));
    float opening = mix(1.3, 6.0, smoothstep(2.0, 15.0, range - along));
    bool isPerson = vSurface.z > 0.5;
    if (!isPerson && hides * smoothstep(opening, opening * 0.88, aside) > dither) discard;
  #endif
  vec3 up = abs(normalize(vUp));
  vec2 flatAt = up.y > 0.6 ? (up.x > up.z + 0.1 ? vWorld.zx : vWorld.xz) : up.x > up.z ? vWorld.zy : vWorld.xy;
  vec2 inTown = (vWorld.xz - uTown.xy) / uTown.zw;
  vec2 tile = textureLod(uTiles, inTown, 0.0).rg;
  vec2 pixel = fwidth(flatAt);
  int pattern = int(vSurface.x + 0.5);
  if (pattern == ${patternNumber('text')}) {
    if (texture2D(uAtlas, vText).a < 0.4) discard;
  } else if (pattern == ${patternNumber('tuft')}) {
    if (tile.r > 0.25) discard;
    diffuseColor.rgb *= vec3(0.7, 0.76, 0.78) + vWorld.y * vec3(1.5, 1.2, 0.7);
  } else if (pattern == ${patternNumber('water')}) {
    float ripple = waves(flatAt * vec2(0.7, 1.5) + uTime * 0.5) + 0.6 * waves(flatAt * 0.45 - uTime * 0.3);
    diffuseColor.rgb = diffuseColor.rgb * (1.0 + 0.07 * ripple) + 0.16 * smoothstep(1.12, 1.2, ripple);
  } else if (pattern == ${patternNumber('mottled')}) {
    float blot = waves(flatAt * 0.27) + 0.55 * waves(flatAt * 0.9 + 4.0);
    diffuseColor.rgb *= 1.0 + vec3(0.16, 0.1, 0.02) * smoothstep(0.2, 0.3, blot) - vec3(0.12, 0.07, 0.0) * smoothstep(-0.45, -0.55, blot);
    #ifdef GROUND
      // A lawn is flecked with blades too short to be worth a triangle.
      vec2 clump = flatAt * vec2(4.0, 2.6);
      clump.y += hash(floor(clump.xx)) * 9.0;
      vec2 blade = fract(clump);
      float pick = hash(floor(clump));
      float isLawn = step(vColor.r * 1.3, vColor.g) * smoothstep(0.12, 0.04, pixel.y);
      diffuseColor.rgb *= 1.0 + isLawn * (pick - 0.45) * 0.42 * step(abs(blade.x - 0.5), blade.y * 0.42) * (1.0 - blade.y * 0.7);
    #endif
  } else if (pattern > 0) {
    vec2 unit = flatAt / vUnit.xy;
    unit.x += floor(unit.y) * vUnit.z;
    vec2 inside = fract(unit);
    vec2 edge = smoothstep(0.022 + pixel, 0.022 - pixel, min(inside, 1.0 - inside) * vUnit.xy);
    float far = smoothstep(0.25, 0.08, max(pixel.x, pixel.y));
    float shade = (hash(floor(unit)) - 0.5) * 2.0 * vJoint.y - max(edge.x, edge.y) * vJoint.x * 1.6 + (sin(inside.y * PI) - 0.7) * vJoint.z * 1.5;
    diffuseColor.rgb *= max(0.2, 1.0 + shade * far);
  }
  if (uSnow > 0.0 && pattern != ${patternNumber('water')} && vSurface.y < 0.5) {
    float lies = pattern == ${patternNumber('tuft')} ? 1.0 : smoothstep(0.35, 0.6, normalize(vUp).y);
    #if !defined(DISSOLVES) && !defined(GROUND)
      lies *= step(vWorld.y, 0.02);
    #endif
    diffuseColor.rgb = mix(diffuseColor.rgb, vec3(0.8, 0.84, 0.93), uSnow * lies * (0.8 + 0.07 * waves(flatAt * 0.6)));
  }
  if (up.y < 0.6) diffuseColor.rgb *= mix(vec3(0.66, 0.6, 0.76), vec3(1.0), smoothstep(-0.3, 1.3, vWorld.y));
  #ifdef GROUND
    diffuseColor.rgb *= mix(vec3(1.0), vec3(0.5, 0.5, 0.68), min(0.62, tile.g * tile.g * 2.2));
  #endif
  if (uNight > 0.0) {
    float pool = textureLod(uLamps, inTown, 0.0).r * smoothstep(6.0, 1.0, vWorld.y);
    totalEmissiveRadiance += diffuseColor.rgb * vec3(1.25, 0.74, 0.22) * pool * uNight;
    totalEmissiveRadiance += diffuseColor.g * vec3(0.0, 0.05, 0.3) * (1.0 - pool) * uNight;
  }
  float shine = vSurface.y > 1.5 ? 1.0 : vSurface.y * uNight;
  totalEmissiveRadiance = mix(totalEmissiveRadiance, vSurface.y > 1.5 ? diffuseColor.rgb * 0.9 : vec3(1.0, 0.68, 0.26), shine);
  diffuseColor.rgb *= 1.0 - shine * 0.8;
`;
