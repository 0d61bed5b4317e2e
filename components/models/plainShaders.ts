import { patternNumber } from './patterns';
import { IS_CUT_AWAY, MOTION, MOTION_HEAD } from './shaders';

// The lowest quality's shaders. With no GPU each pixel's arithmetic is what costs, so nearly all of it is done at the corners.
// Even a branch that is never taken costs, so only `FUSSY` materials can show text or dissolve, and `STILL` ones do not move.

/** The radius of the hole in whatever hides the player. */
export const HOLE_METRES = 2.2;

const VARYINGS = /* glsl */ `
varying vec4 vColourAndFog;
#ifdef FUSSY
  varying vec3 vText, vHole;
#endif
`;

export const PLAIN_VERTEX = /* glsl */ `
#include <common>
uniform struct Sun { vec3 direction, color; } directionalLights[1];
uniform struct Fill { vec3 direction, skyColor, groundColor; } hemisphereLights[1];
uniform float uNight, uSnow, uTowerCut, fogNear, fogFar;
uniform vec3 emissive;
${MOTION_HEAD}
${VARYINGS}

void main() {
  vec3 vWorld = position, up = normal;
  #ifndef STILL
    ${MOTION}
    vWorld = (toWorld * vec4(transformed, 1.0)).xyz;
    up = normalize(mat3(toWorld) * normal);
  #endif
  #if defined(DISSOLVES) || defined(STILL)
    if (${IS_CUT_AWAY}) vWorld.y = uTowerCut;
  #endif
  vec4 seen = viewMatrix * vec4(vWorld, 1.0);
  gl_Position = projectionMatrix * seen;
  vec3 paint = color.rgb;
  #ifdef USE_INSTANCING
    paint *= instanceColor;
  #else
    float lies = step(0.5, up.y) * step(surface.y, 0.5) * float(surface.x != ${patternNumber('water')}.0);
    paint = mix(paint, vec3(0.8, 0.84, 0.93), 0.78 * uSnow * lies);
  #endif
  paint *= mix(vec3(0.7, 0.65, 0.8), vec3(1.0), min(1.0, max(vWorld.y, 0.0) + abs(up.y)));
  vec3 light = mix(hemisphereLights[0].groundColor, hemisphereLights[0].skyColor, 0.5 + 0.5 * up.y)
    + directionalLights[0].color * max(0.0, dot(mat3(viewMatrix) * up, directionalLights[0].direction));
  vec3 lit = paint * light * RECIPROCAL_PI + emissive + (paint * 0.1 + paint.g * vec3(0.0, 0.03, 0.18)) * uNight;
  lit = surface.y > 1.5 ? paint * 1.1 : mix(lit, vec3(1.0, 0.68, 0.26), surface.y * uNight);
  vColourAndFog = vec4(1.05 * sqrt(lit), (-seen.z - fogNear) / (fogFar - fogNear));
  #ifdef FUSSY
    vText = vec3(uv, surface.x == ${patternNumber('text')}.0);
    // Across the line of sight to the player, and how far above their head; all three are straight across a triangle.
    vec3 player = (viewMatrix * vec4(uFocus + vec3(0.0, 0.9, 0.0), 1.0)).xyz;
    float height = min(vWorld.y - uFocus.y - 1.4, seen.z - player.z - 1.3);
    vHole = vec3((seen.xy - player.xy * seen.z / player.z) / ${HOLE_METRES.toFixed(1)}, surface.w > 0.5 ? -1.0 : height);
  #endif
}`;

export const PLAIN_FRAGMENT = /* glsl */ `
uniform float opacity;
uniform vec3 fogColor;
uniform sampler2D uAtlas;
${VARYINGS}

void main() {
  #ifdef FUSSY
    if (vHole.z > 0.0 && dot(vHole.xy, vHole.xy) < 1.0) discard;
    if (vText.z > 0.5 && texture2D(uAtlas, vText.xy, -0.8).a < 0.4) discard;
  #endif
  gl_FragColor = vec4(mix(vColourAndFog.rgb, fogColor, clamp(vColourAndFog.w, 0.0, 1.0)), opacity);
}`;
