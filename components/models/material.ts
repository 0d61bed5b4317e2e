import {
  DataTexture,
  DoubleSide,
  GreaterDepth,
  LinearFilter,
  MeshBasicMaterial,
  MeshDepthMaterial,
  MeshLambertMaterial,
  RGFormat,
  Vector3,
  Vector4,
  type Material,
  type Texture,
  type WebGLProgramParametersWithUniforms,
} from 'three';
import { TILE_METRES } from '../../lib/core/tiles';
import { TOWN_BOUNDS } from '../../lib/town/districts';
import { atlas } from './atlas';
import { PALETTE } from './palette';
import { PLAIN_FRAGMENT, PLAIN_VERTEX } from './plainShaders';
import { FRAGMENT_HEAD, FRAGMENT_SURFACE, VERTEX_HEAD, VERTEX_MOTION } from './shaders';

const { x, z, width, depth } = TOWN_BOUNDS;

/** Shared by every material of the town, and written each frame. */
export const uniforms = {
  uTime: { value: 0 },
  uNight: { value: 0 },
  /** How thickly snow lies on whatever faces the sky. */
  uSnow: { value: 0 },
  /** The player's feet: what stands between them and the camera dissolves. */
  uFocus: { value: new Vector3(0, 1000, 0) },
  /** While the tower stands in the way, all of it above this height is cut away. */
  uTowerCut: { value: 1000 },
  uAtlas: { value: atlas.texture },
  uLamps: { value: null as Texture | null },
  /** One texel a tile: red where grass must not show, and green where something solid stands. */
  uTiles: {
    value: Object.assign(new DataTexture(new Uint8Array(width * depth * 2), width, depth, RGFormat), {
      magFilter: LinearFilter,
      minFilter: LinearFilter,
    }),
  },
  uTown: { value: new Vector4(x, z, width, depth).multiplyScalar(TILE_METRES) },
};

/** Read as each shader is compiled, which a new canvas does afresh. */
export const shading = { isPlain: false };

function addMotion(shader: WebGLProgramParametersWithUniforms): void {
  Object.assign(shader.uniforms, uniforms);
  shader.vertexShader = VERTEX_HEAD + shader.vertexShader.replace('#include <begin_vertex>', VERTEX_MOTION);
}

function addSurface(shader: WebGLProgramParametersWithUniforms): void {
  addMotion(shader);
  shader.fragmentShader = FRAGMENT_HEAD + shader.fragmentShader.replace('#include <color_fragment>', FRAGMENT_SURFACE);
  if (shading.isPlain) Object.assign(shader, { vertexShader: PLAIN_VERTEX, fragmentShader: PLAIN_FRAGMENT });
}

/** For blueprints and previews. */
export const drawingMaterial = Object.assign(
  new MeshLambertMaterial({ vertexColors: true, transparent: true, opacity: 0.55, emissive: '#27405e' }),
  {
    onBeforeCompile(shader: WebGLProgramParametersWithUniforms): void {
      if (shading.isPlain) addSurface(shader);
    },
  },
);

/** For what never stands between the camera and the player: people and loose things. */
export const plainMaterial = Object.assign(new MeshLambertMaterial({ vertexColors: true }), {
  onBeforeCompile: addSurface,
});
/** Drawn after the blueprints, which would otherwise hide the player. */
export const playerMaterial = Object.assign(new MeshLambertMaterial({ vertexColors: true, transparent: true }), {
  onBeforeCompile: addSurface,
});
/** Shows the player through whatever has not dissolved enough. */
export const silhouetteMaterial = Object.assign(
  new MeshBasicMaterial({
    color: PALETTE.red,
    transparent: true,
    opacity: 0.5,
    depthFunc: GreaterDepth,
    depthWrite: false,
  }),
  { onBeforeCompile: addMotion },
);
export const sceneryMaterial = Object.assign(new MeshLambertMaterial({ vertexColors: true }), {
  onBeforeCompile: addSurface,
  defines: { DISSOLVES: '', FUSSY: '' },
});

/** At the lowest quality, for all the scenery that has no text on it and is not in front of the player. */
export const quickMaterial = Object.assign(new MeshLambertMaterial({ vertexColors: true }), {
  onBeforeCompile: addSurface,
  defines: { STILL: '' },
});
/** Blades of grass are single triangles, seen from both sides and lit like the ground on either. */
export const groundMaterial = Object.assign(new MeshLambertMaterial({ vertexColors: true, side: DoubleSide }), {
  defines: { GROUND: '', FUSSY: '' },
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
