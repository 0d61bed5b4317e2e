import { useFrame } from '@react-three/fiber';
import type { ReactNode } from 'react';
import type { Camera } from 'three';
import { roomsOf } from '../../lib/building/rooms';
import { breweryStations } from '../../lib/building/stations';
import { cellAt, centreOf, metresFrom, TILE_METRES, tilesApart } from '../../lib/core/tiles';
import { sealTicksLeft } from '../../lib/crew/jobs/brew';
import { labelOf } from '../../lib/crew/reasons';
import type { Game } from '../../lib/game/game';
import type { World } from '../../lib/game/world';
import { EFFECTS } from '../../lib/items/effects';
import { pointOf } from '../../lib/people/walker';
import { COMMISSIONS } from '../../lib/story/commissionList';
import { isGuest } from '../../lib/story/campaign';
import { CHIEF } from '../../lib/story/plot';
import { isMeantForBeds, NEEDS_A_BED } from '../../lib/story/bedrooms';
import { isPeaceful } from '../../lib/story/story';
import { isChasing } from '../../lib/street/chase';
import { cellOfStation, exposedStations } from '../../lib/street/front';
import { requirementOf } from '../../lib/town/districts';
import { has } from '../../lib/town/modes';
import { PROPS, REACH_METRES } from '../../lib/town/places';
import { TOWN_PLAN } from '../../lib/town/townPlan';
import { buyerOf } from '../../lib/trade/buyers';
import { openOutlets, OUTLETS } from '../../lib/trade/outlets';
import { useRival } from '../state/rival';
import { useSettings } from '../state/settings';
import { useUi } from '../state/ui';
import { topLevelShown, useBuild } from '../tools/buildMode';
import { frame } from './frame';
import { cutaway } from './houses/cutaway';
import { labelSheet } from './labelSheet';
import type { Pose } from './people/figure';
import { rivalAt } from './people/Rival';
import { poser } from './people/workerPose';
import { view } from './view';

const NEAR_METRES = 26;
/** In a larger crew, only so many of the busy ones nearest the player are labelled. */
const MOST_WORKERS = 24;

const THIRST_METRES = 14;

function buyerLabel({ street }: World, id: string): string {
  return buyerOf(id).name + (street.requests.some(({ buyerId }) => buyerId === id) ? ' has a request' : '');
}

function labelStreet({ world: { street, trade } }: Game, camera: Camera): void {
  const chief = street.inspectors.find(({ district }) => district === 'yard');
  for (const inspector of street.inspectors) {
    const words = isChasing(street, inspector) ? 'Halt! Fizz!' : inspector === chief ? CHIEF.name : 'Inspector';
    labelSheet.add(words, { ...pointOf(inspector), y: 2.4 }, camera, 'warning');
  }
  for (const person of trade.bottles.length > 0 ? street.townsfolk : []) {
    const at = { ...pointOf(person), y: 2.5 };
    if (person.thirst && !isGuest(person) && frame.player.distanceTo(at) < THIRST_METRES)
      labelSheet.add(`${EFFECTS[person.thirst].name}?`, at, camera, 'dark');
  }
}

function labelBrewery({ world, site }: Game, camera: Camera): void {
  for (const id of openOutlets(world)) {
    const at = { ...centreOf(OUTLETS[id].door), y: 2.6 };
    if (frame.player.distanceTo(at) < NEAR_METRES) labelSheet.add(OUTLETS[id].name, at, camera, 'light');
  }
  const exposed = useBuild.getState().active && !isPeaceful(world) ? exposedStations(site) : [];
  for (const station of breweryStations(site)) {
    const words =
      sealTicksLeft(world, station.id) > 0 ? 'Sealed' : exposed.includes(station) && 'Can be seen from outside';
    const at = centreOf(cellOfStation(station));
    if (words) labelSheet.add(words, { ...at, y: at.y + 2.2 }, camera, 'warning');
  }
}

function labelPlaces({ world, site, barred }: Game, camera: Camera): void {
  for (const id of barred) {
    const corridor = TOWN_PLAN[id].corridor!;
    if (metresFrom(frame.player, corridor) < NEAR_METRES * 1.5)
      labelSheet.add(requirementOf(world, id), { ...centreOf(corridor), y: 3 }, camera, 'warning', 1.45);
  }
  for (const prop of PROPS) {
    // Close up, the prompt gives the name, and a label would cover the player.
    const metres = metresFrom(frame.player, prop);
    if (prop.role?.kind === 'buyer' && metres > REACH_METRES && metres < NEAR_METRES)
      labelSheet.add(buyerLabel(world, prop.role.id), { ...centreOf(prop), y: 2.6 }, camera, 'light');
  }
  const isBuilding = useBuild.getState().active;
  for (const { id, name, plot, opensAtXp } of has(world, 'goals') || (isBuilding && has(world, 'trade'))
    ? COMMISSIONS
    : []) {
    const isOpen = world.xp >= opensAtXp;
    if (world.story.commissionsDone.includes(id) || metresFrom(frame.player, plot) > NEAR_METRES / (isBuilding ? 1 : 2))
      continue;
    if (isOpen || isBuilding)
      labelSheet.add(isOpen ? `Plot: ${name}` : 'Kept for a commission', centreOf(plot), camera, 'light');
  }
  for (const room of isBuilding ? roomsOf(site) : []) {
    const { cells, beds, missing, isWalled } = room;
    if (cells[0].level > topLevelShown() || (beds.length === 0 && !isMeantForBeds(site, room))) continue;
    const middle = centreOf(cells[cells.length >> 1]);
    const words = beds.length > 0 ? `Beds: ${beds.length}` : `No beds: ${(missing ?? NEEDS_A_BED).toLowerCase()}`;
    labelSheet.add(words, { ...middle, y: middle.y + 2 }, camera, missing && isWalled ? 'warning' : 'light');
  }
}

function labelWorkers(game: Game, camera: Camera): void {
  const { workers } = game.world.crew;
  const writePose = poser(game);
  const pose: Pose = { x: 0, y: 0, z: 0, yaw: 0, doing: 'standing' };
  const feet = cellAt(frame.player);
  // Each key packs a distance above a position in the crew, so that a plain numeric sort orders them.
  const keys: number[] = [];
  workers.forEach(({ at, job }, position) => {
    const tiles = tilesApart(at, feet);
    if (workers.length <= MOST_WORKERS || (job && tiles * TILE_METRES < NEAR_METRES))
      keys.push(tiles * workers.length + position);
  });
  for (const key of Int32Array.from(keys).sort().subarray(0, MOST_WORKERS)) {
    const position = key % workers.length;
    const worker = workers[position];
    if (cutaway.isLifted(worker.at)) continue;
    writePose(worker, position, pose);
    pose.y += worker.load ? 2.2 : 1.7;
    labelSheet.add(labelOf(game.crew, worker), pose, camera, 'dark');
  }
}

export function Labels({ game }: { game: Game }): ReactNode {
  useFrame(({ camera, size }) => {
    const { screen, panel, photo } = useUi.getState();
    labelSheet.begin(
      size.width,
      size.height,
      Math.max(view.look.isPlain ? 23 : 19, size.height / 34) * useSettings.getState().scale,
    );
    if (screen === 'game' && !photo && panel?.kind !== 'ending') {
      labelPlaces(game, camera);
      labelStreet(game, camera);
      labelBrewery(game, camera);
      const rival = rivalAt(game.world);
      if (rival)
        labelSheet.add(
          useRival.getState().isFriend ? "A friend's ghost" : 'Your best',
          { ...rival, y: 1.8 },
          camera,
          'light',
        );
      labelWorkers(game, camera);
    }
    labelSheet.end();
  });
  return <primitive object={labelSheet.mesh} />;
}
