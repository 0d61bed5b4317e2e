import { useRef, type ReactNode } from 'react';
import { idsOf, recordOf } from '../../../lib/core/collections';
import { cellAt } from '../../../lib/core/tiles';
import { secondsIn } from '../../../lib/core/time';
import { ROLES, type Load, type Worker } from '../../../lib/crew/worker';
import type { Game } from '../../../lib/game/game';
import type { Kit } from '../../models/kit';
import { plainMaterial, playerMaterial, silhouetteMaterial } from '../../models/material';
import { bicycle, crowdPerson, LOOKS, person } from '../../models/people';
import { rig } from '../../state/rig';
import { topLevelShown } from '../../tools/buildMode';
import { DRAW_RANK, eased, frame, turnedToward } from '../frame';
import { cutaway } from '../houses/cutaway';
import { Instances } from '../instances';
import { itemModels, unitModels } from '../loads';
import { useLayer } from '../useLayer';
import { view } from '../view';
import { addFigure, ARMS_UP, elbows, figureOf, isCrowd, type Pose } from './figure';
import { poser, settle } from './workerPose';

const LOAD_HEIGHT = 1.5;
const SADDLE_METRES = 0.22;
const MOST_PLAIN_CREW = 70;

function playerModels(): Record<'player' | 'silhouette', Instances> {
  const build = (kit: Kit): void => person(kit, LOOKS.player);
  const models = {
    player: new Instances(build, playerMaterial, true),
    silhouette: new Instances(build, silhouetteMaterial),
  };
  for (const name of idsOf(models)) models[name].mesh.renderOrder = DRAW_RANK[name];
  return models;
}

function makeModels(): Record<string, Instances> {
  return {
    ...playerModels(),
    bicycle: new Instances(bicycle),
    ...recordOf(ROLES, (role) => new Instances((kit) => person(kit, LOOKS[role]), plainMaterial, true)),
    ...Object.fromEntries(ROLES.map((role) => [`${role}s`, new Instances((kit) => crowdPerson(kit, LOOKS[role]))])),
    ...unitModels(),
    ...itemModels(),
  };
}

function addCarrier(
  models: Record<string, Instances>,
  bodies: Instances[],
  pose: Pose,
  load: Load | null,
  beat: number,
): void {
  const figure = figureOf(pose, beat);
  const { x, y, z, yaw } = figure;
  const model = load && models[load.kind === 'unit' ? load.material : load.type];
  if (pose.doing === 'working') model?.add(x + Math.sin(yaw) * 0.7, y, z + Math.cos(yaw) * 0.7, yaw);
  else if (model?.add(x, y + LOAD_HEIGHT, z, yaw)) figure.leftArm = figure.rightArm = ARMS_UP;
  for (const body of bodies) addFigure(body, figure);
}

export function People({ game }: { game: Game }): ReactNode {
  const { world } = game;
  const facing = useRef(rig.heading);
  return useLayer({
    make: makeModels,
    draw(models) {
      const { workers } = world.crew;
      const writePose = poser(game);
      const pose: Pose = { x: 0, y: 0, z: 0, yaw: 0, doing: 'standing' };
      const beat = secondsIn(world.tick + frame.alpha) * 11;
      const bodies = recordOf(ROLES, (role) => models[isCrowd(workers.length) ? `${role}s` : role]);
      const top = topLevelShown() + 1;
      elbows.begin();
      const isSeen = ({ at }: Worker): boolean => at.level <= top && view.showsCell(at) && !cutaway.isLifted(at);
      // The plain look thins a great crowd, and keeps to the same faces as it does.
      const oneIn = view.look.isPlain
        ? 2 ** Math.ceil(Math.log2(Math.max(1, workers.filter(isSeen).length / MOST_PLAIN_CREW)))
        : 1;
      workers.forEach((worker, position) => {
        if (position % oneIn > 0 || !isSeen(worker)) return;
        writePose(worker, position, pose);
        if (!isCrowd(workers.length)) elbows.giveWay(pose, `worker ${worker.id}`);
        addCarrier(models, [bodies[worker.role]], pose, worker.load, beat + worker.id);
      });
      facing.current = turnedToward(facing.current, frame.playerGait === 'climbing' ? Math.PI : rig.heading, eased(16));
      Object.assign(pose, frame.player, {
        yaw: facing.current,
        doing: frame.playerGait === 'still' ? 'standing' : 'walking',
      });
      if (frame.playerGait === 'still' && !world.player.load)
        settle(game.site, cellAt(frame.player), pose, ['sit', 'sleep']);
      if (frame.playerGait === 'walking' && world.perks.includes('bicycle')) {
        models.bicycle.add(pose.x, pose.y, pose.z, pose.yaw);
        pose.y += SADDLE_METRES;
      }
      addCarrier(models, [models.player, models.silhouette], pose, world.player.load, performance.now() / 70);
    },
  });
}
