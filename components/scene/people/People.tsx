import { useRef, type ReactNode } from 'react';
import { idsOf, recordOf } from '../../lib/core/collections';
import { cellAt } from '../../lib/core/tiles';
import { secondsIn } from '../../lib/core/time';
import { ROLES, type Load } from '../../lib/crew/worker';
import type { Game } from '../../lib/game/game';
import { MATERIAL_IDS } from '../../lib/tower/materials';
import { UNIT_MODELS } from '../models/itemLooks';
import type { Kit } from '../models/kit';
import { plainMaterial, playerMaterial, silhouetteMaterial } from '../models/material';
import { crowdPerson, LOOKS, person } from '../models/people';
import { FLOOR_TOP } from '../models/pieces';
import { materialColour } from '../models/tower';
import { rig } from '../state/rig';
import { topLevelShown } from '../tools/buildMode';
import { DRAW_RANK, eased, frame, turnedToward } from './frame';
import { cutaway } from './houses/cutaway';
import { Instances } from './instances';
import { itemModels } from './LooseItems';
import { useLayer } from './useLayer';
import { poser, settle, type Pose } from './workerPose';

/** A larger crew is drawn with the simple model. */
const DETAILED_CREW = 60;
const ARMS_UP = 2.9;
const LOAD_HEIGHT = 1.5;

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
    ...recordOf(ROLES, (role) => new Instances((kit) => person(kit, LOOKS[role]), plainMaterial, true)),
    ...Object.fromEntries(ROLES.map((role) => [`${role}s`, new Instances((kit) => crowdPerson(kit, LOOKS[role]))])),
    ...recordOf(
      MATERIAL_IDS,
      (material) => new Instances((kit) => UNIT_MODELS[material](kit, materialColour(material))),
    ),
    ...itemModels(),
  };
}

const swingOf = ({ doing }: Pose, beat: number): number => (doing === 'walking' ? Math.sin(beat) * 0.8 : 0);
const bobOf = (swing: number): number => FLOOR_TOP + Math.abs(swing) * 0.08;

function addPerson(body: Instances, pose: Pose, isLoaded: boolean, beat: number): void {
  const { x, y, z, yaw, doing } = pose;
  if (doing === 'sleeping') return void body.add(x, y, z, yaw, 1, -Math.PI / 2).extra(0, 0, 0);
  if (doing === 'sitting') return void body.add(x, y, z, yaw).extra(0, 0.5, 0.5, -1);
  const swing = swingOf(pose, beat);
  body.add(x, y + bobOf(swing), z, yaw);
  if (doing === 'working') body.extra(0, 0.7, 1.5 + Math.sin(beat * 1.2) * 0.8);
  else body.extra(swing, isLoaded ? ARMS_UP : -swing, isLoaded ? ARMS_UP : swing);
}

function addLoad(models: Record<string, Instances>, pose: Pose, load: Load | null, beat: number): void {
  if (!load) return;
  const { x, y, z, yaw, doing } = pose;
  const model = models[load.kind === 'unit' ? load.material : load.type];
  if (doing === 'working') model.add(x + Math.sin(yaw) * 0.7, y + FLOOR_TOP, z + Math.cos(yaw) * 0.7, yaw);
  else model.add(x, y + bobOf(swingOf(pose, beat)) + LOAD_HEIGHT, z, yaw);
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
      const bodies = recordOf(ROLES, (role) => models[workers.length > DETAILED_CREW ? `${role}s` : role]);
      const top = topLevelShown() + 1;
      workers.forEach((worker, position) => {
        if (worker.at.level > top || cutaway.isLifted(worker.at)) return;
        writePose(worker, position, pose);
        addPerson(bodies[worker.role], pose, worker.load !== null, beat + worker.id);
        addLoad(models, pose, worker.load, beat + worker.id);
      });
      facing.current = turnedToward(facing.current, frame.playerGait === 'climbing' ? Math.PI : rig.heading, eased(16));
      Object.assign(pose, frame.player, {
        yaw: facing.current,
        doing: frame.playerGait === 'still' ? 'standing' : 'walking',
      });
      if (frame.playerGait === 'still' && !world.player.load)
        settle(game.site, cellAt(frame.player), pose, ['sit', 'sleep']);
      const stride = performance.now() / 70;
      for (const body of [models.player, models.silhouette]) addPerson(body, pose, world.player.load !== null, stride);
      addLoad(models, pose, world.player.load, stride);
    },
  });
}
