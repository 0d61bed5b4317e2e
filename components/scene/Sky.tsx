import { useFrame } from '@react-three/fiber';
import { useMemo, useRef, type ReactNode } from 'react';
import { BackSide, Color, MathUtils, type DirectionalLight, type Fog, type HemisphereLight, type Mesh } from 'three';
import type { Game } from '../../lib/game/game';
import { NIGHTFALL, timeOfDay } from '../../lib/town/clock';
import { uniforms } from '../models/material';
import { useUi } from '../state/ui';
import { DRAW_RANK, frame } from './frame';
import { shadowReach, SUN, SUN_RIGHT, SUN_UP, view } from './view';

const LIGHTS = ['sun', 'fill', 'bounce', 'horizon', 'zenith'] as const;
type Hour = { at: number; night: number } & Record<(typeof LIGHTS)[number], string>;

const DAY = { night: 0, sun: '#ffeab4', fill: '#b8acee', bounce: '#f0b8a0', horizon: '#c9e2f4', zenith: '#5a9ce8' };
const NIGHT = { night: 1, sun: '#56689c', fill: '#7480dc', bounce: '#4a3f8c', horizon: '#39408a', zenith: '#161a48' };
const LOW_SUN = {
  night: 0.35,
  sun: '#ffb27a',
  fill: '#a08ce0',
  bounce: '#d88a88',
  horizon: '#f2a890',
  zenith: '#7a70c0',
};
/** The light through one round of day and night. */
const HOURS: Hour[] = [
  { at: 0, ...LOW_SUN },
  { at: 0.08, ...DAY },
  { at: NIGHTFALL - 0.12, ...DAY },
  { at: NIGHTFALL - 0.03, ...LOW_SUN },
  { at: NIGHTFALL + 0.02, ...NIGHT },
  { at: 0.95, ...NIGHT },
  { at: 1, ...LOW_SUN },
];

const later = new Color();

const DOME = {
  vertexShader:
    'varying float vUp; void main() { vUp = normalize(position).y; gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0); }',
  fragmentShader: `uniform vec3 horizon, zenith; varying float vUp;
    void main() { gl_FragColor = linearToOutputTexel(vec4(mix(horizon, zenith, smoothstep(0.0, 0.2, vUp)), 1.0)); }`,
};

/** Keeps the shadow box round the view, and moves it by whole texels so that edges do not shimmer. */
function aimShadows(sun: DirectionalLight, distance: number, mapSize: number): void {
  const half = shadowReach(distance);
  const texel = (2 * half) / mapSize;
  const { position } = sun.target;
  position.copy(frame.focus);
  for (const axis of [SUN_RIGHT, SUN_UP]) position.addScaledVector(axis, -(position.dot(axis) % texel));
  sun.target.updateMatrixWorld();
  sun.position.copy(position).addScaledVector(SUN, 90);
  Object.assign(sun.shadow.camera, {
    left: -half,
    right: half,
    top: half,
    bottom: -half,
    near: 10,
    far: 170,
  }).updateProjectionMatrix();
  sun.shadow.normalBias = texel * 1.6;
}

export function Sky({ game, shadowSize }: { game: Game; shadowSize: number }): ReactNode {
  const [sun, fill, fog, dome] = [
    useRef<DirectionalLight>(null!),
    useRef<HemisphereLight>(null!),
    useRef<Fog>(null!),
    useRef<Mesh>(null!),
  ];
  const colours = useMemo(() => ({ horizon: { value: new Color() }, zenith: { value: new Color() } }), []);
  const domeArgs = useMemo(
    () => [{ ...DOME, uniforms: colours, side: BackSide, depthWrite: false }] as const,
    [colours],
  );

  useFrame(({ camera, gl }) => {
    const time = useUi.getState().photo?.hour ?? timeOfDay(game.world.tick);
    const next = HOURS.findIndex(({ at }) => at > time);
    const [from, to] = [HOURS[next - 1], HOURS[next]];
    const share = MathUtils.inverseLerp(from.at, to.at, time);
    const lit = {
      sun: sun.current.color,
      fill: fill.current.color,
      bounce: fill.current.groundColor,
      horizon: colours.horizon.value,
      zenith: colours.zenith.value,
    };
    for (const name of LIGHTS) lit[name].set(from[name]).lerp(later.set(to[name]), share);
    uniforms.uNight.value = MathUtils.lerp(from.night, to.night, share);
    const distance = camera.position.distanceTo(frame.focus);
    Object.assign(fog.current, { near: distance + 20, far: distance + view.look.fogMetres }).color.copy(lit.horizon);
    dome.current.position.copy(camera.position);
    dome.current.visible = !view.look.isPlain;
    gl.setClearColor(lit.horizon);
    if (shadowSize > 0) aimShadows(sun.current, distance, shadowSize);
  });

  return (
    <>
      <fog ref={fog} attach="fog" args={['white']} />
      <hemisphereLight ref={fill} intensity={2.5} />
      <directionalLight
        key={shadowSize}
        ref={sun}
        intensity={3.7}
        position={SUN}
        castShadow={shadowSize > 0}
        shadow-mapSize={[shadowSize, shadowSize]}
      />
      <mesh ref={dome} renderOrder={DRAW_RANK.sky} frustumCulled={false}>
        <sphereGeometry args={[360, 16, 12]} />
        <shaderMaterial args={[...domeArgs]} />
      </mesh>
    </>
  );
}
