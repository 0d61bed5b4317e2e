import type { ReactNode } from 'react';
import { centreOf, sameTile, tilesApart } from '../../../lib/core/tiles';
import { secondsIn } from '../../../lib/core/time';
import type { Game } from '../../../lib/game/game';
import { EFFECTS } from '../../../lib/items/effects';
import { stepX, stepZ } from '../../../lib/nav/route';
import { pointOf, type Walker } from '../../../lib/people/walker';
import type { Person } from '../../../lib/street/street';
import { isIndoors, isNapping, STROLLING_STRIDE } from '../../../lib/street/townsfolk';
import type { Kit } from '../../models/kit';
import { plainMaterial } from '../../models/material';
import { person, TOWNSFOLK_LOOKS } from '../../models/people';
import { useUi } from '../../state/ui';
import { frame } from '../frame';
import { Instances } from '../instances';
import { useLayer } from '../useLayer';
import { addDrinker, drinkModels } from './drinkers';
import { elbows, figureOf, isCrowd, keepAside, type Pose } from './figure';
import { settle } from './workerPose';

const SHOWN_METRES = 55;

export function walkerPose(walker: Walker, stride: number): Pose {
  const { step } = walker;
  const yaw = Math.atan2(stepX(step), stepZ(step));
  return { ...pointOf(walker, stride * frame.alpha), yaw, doing: walker.stride > 0 ? 'walking' : 'standing' };
}

function poseOf({ world, site }: Game, someone: Person, n: number): Pose {
  const { errand, focus, at, leavesAt } = someone;
  const pose = walkerPose(someone, isNapping(someone) ? 0 : STROLLING_STRIDE);
  keepAside(pose, n);
  if (leavesAt === null || (errand !== 'party' && errand !== 'rally' && tilesApart(at, focus) > 2)) return pose;
  if (errand === 'visit' && settle(site, at, pose, ['sit'])) return pose;
  const middle = centreOf(focus);
  if (errand === 'sit') return { ...middle, y: 0.5, z: middle.z + 0.1, yaw: 0, doing: 'sitting' };
  const hasCompany =
    errand === 'talk' && world.street.townsfolk.some((other) => other !== someone && sameTile(other.at, at));
  const { x, z } = hasCompany ? centreOf(at) : middle;
  return {
    ...pose,
    yaw: Math.atan2(x - pose.x, z - pose.z),
    doing: hasCompany || errand === 'shop' ? 'talking' : 'standing',
  };
}

/** Three bubbles, as a slogan. */
function placard(kit: Kit): void {
  kit.post('pine', 0.04, 1.2, [0, 0, 0]);
  kit.box('cream', [0.9, 0.55, 0.05], [0.15, 1.15, 0], { glow: 'always' });
  for (const [x, y, radius] of [
    [-0.08, 1.35, 0.14],
    [0.18, 1.5, 0.11],
    [0.38, 1.34, 0.08],
  ])
    kit.ball('pink', [radius, radius, 0.05], [x, y, 0], { glow: 'always' });
}

export function Townsfolk({ game }: { game: Game }): ReactNode {
  const { world } = game;
  return useLayer<string>({
    make: () => ({
      ...drinkModels(),
      ...Object.fromEntries(
        TOWNSFOLK_LOOKS.map((look, n) => [n, new Instances((kit) => person(kit, look), plainMaterial, true)]),
      ),
      placards: new Instances(placard),
      thirsts: new Instances((kit) => {
        kit.post('#ffffff', 0.15, 0.36, [0, 0, 0], { sides: 6, glow: 'always' });
        kit.post('#ffffff', 0.15, 0.28, [0, 0.36, 0], { sides: 6, taper: 0.3, glow: 'always' });
      }),
    }),
    draw({ sparks, glows, thirsts, placards, ...bodies }) {
      for (const { mesh } of Object.values(bodies)) mesh.castShadow = !isCrowd(world.crew.workers.length);
      const beat = secondsIn(world.tick + frame.alpha) * 8;
      world.street.townsfolk.forEach((each, n) => {
        if (isIndoors(each) || frame.focus.distanceTo(centreOf(each.at)) > SHOWN_METRES) return;
        const pose = poseOf(game, each, n);
        elbows.giveWay(pose, `townsfolk ${n}`);
        const figure = { ...figureOf(pose, beat + n * 5), scale: 0.86 + (n % 5) * 0.05 };
        addDrinker(bodies[n % TOWNSFOLK_LOOKS.length], { sparks, glows }, figure, each.drink?.effects ?? []);
        if (each.errand === 'rally')
          placards.add(pose.x + 0.55, pose.y + 0.4, pose.z, Math.sin(frame.seconds * 2 + n) * 0.4);
        if (each.thirst && !useUi.getState().photo)
          thirsts
            .add(pose.x, pose.y + 1.75 + Math.sin(frame.seconds * 3 + n) * 0.08, pose.z)
            .tint(EFFECTS[each.thirst].colour);
      });
    },
  });
}
