import { useFrame, useThree } from '@react-three/fiber';
import { useEffect, useRef } from 'react';
import { MathUtils, Raycaster, Vector2, Vector3, type PerspectiveCamera } from 'three';
import { centreOf, LEVEL_METRES } from '../../lib/core/tiles';
import { secondsIn } from '../../lib/core/time';
import { isRepealed } from '../../lib/story/plot';
import { MCS } from '../../lib/town/places';
import { uniforms } from '../models/material';
import { currentGame } from '../state/game';
import { rig, sight } from '../state/rig';
import { useUi } from '../state/ui';
import { drawingLevel, useBuild } from '../tools/buildMode';
import { cullScenery } from './budget';
import { eased, frame, STAGES, turnedToward } from './frame';
import { view } from './view';

export const FIELD_OF_VIEW = 35;
/** Below this pitch the camera also lifts its gaze, so that the player can look up at the tower. */
const LOOK_UP_PITCH = 0.4;
const JUMP_METRES = 12;
const TOWER = new Vector3().copy(centreOf(MCS)).setY(14);
/** Nothing stands between the camera and a point this high, so nothing dissolves. */
const NOBODY = new Vector3(0, 1000, 0);
const target = new Vector3();

interface Shot {
  yaw: number;
  pitch: number;
  distance: number;
  /** How far the picture slides, as a share of the window, to keep its subject clear of a panel. */
  slideX: number;
  slideY: number;
}

function isShowingTower(): boolean {
  const { screen, panel } = useUi.getState();
  return screen !== 'game' || panel?.kind === 'ending';
}

function wantedShot(aspect: number): Shot {
  const { screen, panel } = useUi.getState();
  const isUpright = aspect < 1;
  const crowded = panel !== null || screen === 'title';
  const slide = {
    slideX: crowded && !isUpright ? (screen === 'title' ? -0.2 : 0.16) : 0,
    slideY: isUpright ? (crowded ? 0.2 : -0.04) : useBuild.getState().active ? 0.08 : 0,
  };
  if (panel?.kind === 'ending' && isRepealed(currentGame().world)) {
    // From the crowd at its foot, up the whole tower, and back.
    const rise =
      (1 - Math.cos(secondsIn(currentGame().world.tick - currentGame().world.tower.splits.at(-1)!) * 0.25)) / 2;
    target
      .copy(TOWER)
      .setY(MathUtils.lerp(3, TOWER.y, rise))
      .setZ(TOWER.z + 4 * (1 - rise));
    return {
      ...slide,
      yaw: -0.3,
      pitch: MathUtils.lerp(0.55, 0.26, rise),
      distance: MathUtils.lerp(40, 74, rise) * (isUpright ? 2 : 1),
    };
  }
  if (isShowingTower()) {
    target.copy(TOWER);
    return { ...slide, yaw: 0.45 + Math.sin(frame.seconds * 0.06) * 0.35, pitch: 0.26, distance: isUpright ? 150 : 74 };
  }
  const distance = rig.distance * Math.max(1, (1 / aspect) ** 0.7);
  const subject = rig.free ?? frame.player;
  target.copy(subject).setY(Math.max(subject.y, (drawingLevel() ?? 0) * LEVEL_METRES));
  target.y += 1 + Math.max(0, 1 - rig.pitch / LOOK_UP_PITCH) * distance * 0.25;
  return { ...slide, yaw: rig.yaw, pitch: rig.pitch, distance };
}

export function CameraRig(): null {
  const camera = useThree((three) => three.camera as PerspectiveCamera);

  const { gl, scene, get } = useThree();
  const shown = useRef<Shot | null>(null);

  useEffect(() => {
    const [caster, canvas] = [new Raycaster(), gl.domElement];
    // The picture is gone once the browser has shown it, so it is drawn again for the taking.
    sight.snapshot = () => {
      view.follow(camera, frame.focus, canvas.height);
      cullScenery();
      gl.render(scene, camera);
      return new Promise((resolve) => canvas.toBlob(resolve));
    };
    sight.through = (x, y) => {
      // Asking the canvas for its size would have the page laid out in mid-frame.
      const { width, height } = get().size;
      caster.setFromCamera(new Vector2((x / width) * 2 - 1, 1 - (y / height) * 2), camera);
      return caster.ray;
    };
  }, [camera, gl, scene, get]);

  useFrame(({ size: { width, height }, viewport }) => {
    const wanted = wantedShot(width / height);
    const hasJumped =
      !shown.current || (useUi.getState().panel?.kind !== 'ending' && frame.focus.distanceTo(target) > JUMP_METRES);
    const shot = (shown.current ??= wanted);
    const share = hasJumped ? 1 : eased(9);
    frame.focus.lerp(target, share);
    shot.yaw = turnedToward(shot.yaw, wanted.yaw, share);
    for (const name of ['pitch', 'distance', 'slideX', 'slideY'] as const)
      shot[name] = MathUtils.lerp(shot[name], wanted[name], share);
    camera.position.setFromSphericalCoords(shot.distance, Math.PI / 2 - shot.pitch, shot.yaw).add(frame.focus);
    camera.lookAt(frame.focus);
    camera.setViewOffset(width, height, shot.slideX * width, shot.slideY * height, width, height);
    camera.updateMatrixWorld();
    view.follow(camera, frame.focus, height * viewport.dpr);
    uniforms.uFocus.value.copy(isShowingTower() || rig.free ? NOBODY : frame.player);
  }, STAGES.camera);

  return null;
}
