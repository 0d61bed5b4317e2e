import { dequal } from 'dequal';
import { CanvasTexture, Group, type Mesh, type Vector3 } from 'three';
import { idsOf, recordOf } from '../../lib/core/collections';
import { centreOf, TILE_METRES } from '../../lib/core/tiles';
import { spansX } from '../../lib/town/boundaries';
import { DISTRICT_IDS, TOWN_BOUNDS } from '../../lib/town/districts';
import { TOWN_PLAN } from '../../lib/town/townPlan';
import { atlas } from '../models/atlas';
import { buildHarbour, buildLand, buildOutskirts } from '../models/backdrop';
import { buildBoundaries } from '../models/boundaries';
import { gatePosts } from '../models/gate';
import { buildGround } from '../models/ground';
import { Kit, type Fittings } from '../models/kit';
import { groundMaterial, plainMaterial, sceneryMaterial, uniforms } from '../models/material';
import { buildOverhead } from '../models/overhead';
import { buildProps } from '../models/props/props';
import { Culled } from './culled';
import { DRAW_RANK } from './frame';
import { halosAround } from './halos';

/** The squares of countryside, each with a seed of its own. */
const OUTSKIRTS = { west: -70, north: -160, size: 80, across: 3, down: 3 };
const MATERIAL_OF = { scenery: sceneryMaterial, ground: groundMaterial, land: plainMaterial };
const LAMP_TEXELS_PER_METRE = 4;

/** Lamplight is painted once onto a map of the town, which the shader reads at night. It needs no real lights. */
function paintLamps(lamps: Kit['lamps']): CanvasTexture {
  const [west, north, width, height] = [TOWN_BOUNDS.x, TOWN_BOUNDS.z, TOWN_BOUNDS.width, TOWN_BOUNDS.depth].map(
    (tiles) => tiles * TILE_METRES * LAMP_TEXELS_PER_METRE,
  );
  const context = Object.assign(document.createElement('canvas'), { width, height }).getContext('2d')!;
  context.fillRect(0, 0, width, height);
  context.globalCompositeOperation = 'screen';
  for (const { at, radius } of lamps) {
    const [x, y] = [at.x * LAMP_TEXELS_PER_METRE - west, at.z * LAMP_TEXELS_PER_METRE - north];
    const pool = context.createRadialGradient(x, y, 0, x, y, radius * LAMP_TEXELS_PER_METRE);
    for (const [stop, grey] of [
      [0, '#ccc'],
      [0.35, '#888'],
      [0.7, '#222'],
      [1, '#000'],
    ] as const)
      pool.addColorStop(stop, grey);
    context.fillStyle = pool;
    const reach = radius * LAMP_TEXELS_PER_METRE;
    context.fillRect(x - reach, y - reach, 2 * reach, 2 * reach);
  }
  // The map's rim is what lies beyond it too.
  context.globalCompositeOperation = 'source-over';
  context.lineWidth = 2;
  context.strokeRect(0, 0, width, height);
  return Object.assign(new CanvasTexture(context.canvas), { flipY: false });
}

interface Town {
  group: Group;
  chimneys: Vector3[];
  /** Lights the town's own lamps and fires together with those that the player has built. */
  fitOut: (built: Fittings) => void;
}

function buildTown(): Town {
  const group = new Group();
  const kits = recordOf(idsOf(MATERIAL_OF), () => new Kit(true));
  const add = (layer: keyof typeof MATERIAL_OF, build: (kit: Kit) => void): void => build(kits[layer]);

  for (const id of DISTRICT_IDS) {
    const plan = TOWN_PLAN[id];
    add('ground', (kit) => buildGround(kit, plan));
    add('scenery', (kit) => {
      buildProps(kit, plan);
      buildBoundaries(kit, id);
      buildOverhead(kit, plan);
      if (!plan.corridor) return;
      const { x, z } = centreOf(plan.corridor);
      kit.place({ at: [x, 0, z], yaw: spansX(plan.corridor) ? 0 : Math.PI / 2 }, () => gatePosts(kit, plan.name));
    });
  }
  add('scenery', buildHarbour);
  const { west, north, size, across, down } = OUTSKIRTS;
  for (let n = 0; n < across * down; n++) {
    add('scenery', (kit) =>
      buildOutskirts(kit, west + (n % across) * size, north + Math.floor(n / across) * size, size),
    );
  }
  add('land', buildLand);

  atlas.keep();
  for (const layer of idsOf(kits)) {
    const { mesh } = new Culled(MATERIAL_OF[layer], layer === 'scenery').show(kits[layer].geometry());
    group.add(Object.assign(mesh, { renderOrder: DRAW_RANK[layer] }));
  }
  const own = Object.values(kits).map(({ lamps, lanterns, chimneys }): Fittings => ({ lamps, lanterns, chimneys }));

  let lit: { built: Fittings; halos: Mesh } | undefined;
  const made: Town = {
    group,
    chimneys: [],
    fitOut(built) {
      if (dequal(built, lit?.built)) return;
      const all = [...own, built];
      lit?.halos.removeFromParent().geometry.dispose();
      uniforms.uLamps.value?.dispose();
      lit = { built, halos: halosAround(all.flatMap(({ lanterns }) => lanterns)) };
      group.add(lit.halos);
      uniforms.uLamps.value = paintLamps(all.flatMap(({ lamps }) => lamps));
      made.chimneys = all.flatMap(({ chimneys }) => chimneys);
    },
  };
  return made;
}

let town: Town | undefined;

/** All that is the same in every game, built once. Its signs need the typeface, so that must have loaded. */
export const theTown = (): Town => (town ??= buildTown());
