import type { ReactNode } from 'react';
import { ITEM_TYPES } from '../../lib/building/items';
import { isPaving, PIECE_KINDS, type Piece } from '../../lib/building/pieces';
import { roomBeds } from '../../lib/building/rooms';
import { recordOf } from '../../lib/core/collections';
import { randomFrom } from '../../lib/core/random';
import { centreOf, type Tile } from '../../lib/core/tiles';
import type { Game } from '../../lib/game/game';
import { TOWN_BOUNDS } from '../../lib/town/districts';
import { useBuild } from '../build/buildMode';
import { ITEM_LOOKS } from '../models/itemLooks';
import type { Kit } from '../models/kit';
import { sceneryMaterial, uniforms } from '../models/material';
import { patternNumber } from '../models/patterns';
import { FLOOR_TOP, PIECE_MODELS } from '../models/pieces';
import { boulder, leafyTree, pineTree, undergrowth } from '../models/plants';
import { yawToward } from '../models/props/props';
import { bed } from '../models/props/yard';
import { Instances } from './instances';
import { useLayer } from './useLayer';

const PATTERNS = recordOf(ITEM_TYPES, (type) => patternNumber(ITEM_LOOKS[type].pattern));
const MOST_IN_A_HEAP = 12;
/** A shadow doubles a piece's triangles, so a larger build goes without. */
const MOST_CASTING_SHADOWS = 1500;

/** In build mode, the levels above the one being drawn on are cut away. */
export function topLevelShown(): number {
  const { active, level } = useBuild.getState();
  return active ? level : Infinity;
}

export const itemModels = (): Record<(typeof ITEM_TYPES)[number], Instances> =>
  recordOf(ITEM_TYPES, (type) => new Instances((kit) => ITEM_LOOKS[type].model(kit, ITEM_LOOKS[type].colour)));

function hideGrassUnder(tiles: Tile[]): void {
  const covered = uniforms.uCovered.value;
  const texels = covered.image.data!.fill(0);
  for (const { x, z } of tiles) texels[(z - TOWN_BOUNDS.z) * TOWN_BOUNDS.width + x - TOWN_BOUNDS.x] = 255;
  covered.needsUpdate = true;
}

function addPiece(model: Instances, { kind, at, facing, itemType }: Piece): void {
  model
    .addOn(at, kind === 'ramp' ? yawToward(facing) : 0)
    .tint(ITEM_LOOKS[itemType].colour)
    .extra(0, 0, 0, PATTERNS[itemType]);
}

export function Paving({ game: { world, site } }: { game: Game }): ReactNode {
  return useLayer({
    make: () => ({ paving: new Instances(PIECE_MODELS.floor) }),
    stamp: () => [site.revisions.paving, site.revisions.ground, world.redBullTile?.x].join(),
    draw({ paving }) {
      const covered: Tile[] = [
        ...world.building.stockpiles.flatMap(({ tiles }) => tiles),
        ...world.depots.map(({ pickup }) => pickup),
      ];
      if (world.redBullTile) covered.push(world.redBullTile);
      for (const piece of world.building.pieces) {
        if (!isPaving(piece)) continue;
        addPiece(paving, piece);
        covered.push(piece.at);
      }
      hideGrassUnder(covered);
    },
  });
}

export function Structures({ game: { world, site } }: { game: Game }): ReactNode {
  return useLayer({
    make: () => ({
      ...recordOf(PIECE_KINDS, (kind) => new Instances(PIECE_MODELS[kind], sceneryMaterial, true)),
      beds: new Instances(bed),
    }),
    stamp: () => `${site.revisions.structures} ${topLevelShown()}`,
    draw(models) {
      const top = topLevelShown();
      const shown = world.building.pieces.filter((piece) => !isPaving(piece) && piece.at.level <= top);
      for (const piece of shown) addPiece(models[piece.kind], piece);
      for (const kind of PIECE_KINDS) models[kind].mesh.castShadow = shown.length <= MOST_CASTING_SHADOWS;
      for (const cell of roomBeds(site)) if (cell.level <= top) models.beds.addOn(cell, 0, 1, FLOOR_TOP);
    },
  });
}

export function LooseItems({ game: { world, site } }: { game: Game }): ReactNode {
  return useLayer({
    make: itemModels,
    stamp: () => `${site.revisions.items} ${topLevelShown()}`,
    draw(models) {
      const top = topLevelShown();
      const heaps = new Map<number, number>();
      for (const { type, at } of world.building.items) {
        const index = site.grid.index(at);
        const n = heaps.get(index) ?? 0;
        if (at.level > top || n === MOST_IN_A_HEAP) continue;
        heaps.set(index, n + 1);
        const { x, y, z } = centreOf(at);
        const [dx, dz] = [(n % 2) * 0.88 - 0.44, ((n >> 1) % 2) * 0.56 - 0.28];
        models[type].add(x + dx, y + FLOOR_TOP + (n >> 2) * 0.3, z + dz, Math.sin(index + n * 5) * 0.12);
      }
    },
  });
}

export function Obstacles({ game: { world } }: { game: Game }): ReactNode {
  return useLayer({
    make() {
      const random = randomFrom(11);
      const tree = (build: (kit: Kit) => void): Instances =>
        new Instances(
          (kit) => {
            build(kit);
            undergrowth(kit, random);
          },
          sceneryMaterial,
          true,
        );
      return {
        stone: new Instances((kit) => boulder(kit, random), sceneryMaterial, true),
        leafy: tree((kit) => leafyTree(kit, random, 'lime')),
        pine: tree(pineTree),
      };
    },
    stamp: () => world.obstacles.length,
    draw(models) {
      for (const obstacle of world.obstacles) {
        const random = randomFrom(obstacle.x, obstacle.z);
        const { x, z } = centreOf(obstacle);
        const model = models[obstacle.kind === 'stone' ? 'stone' : random.pick(['leafy', 'pine'] as const)];
        model
          .add(x, 0, z, (random.below(4) * Math.PI) / 2, 0.95 + random.fraction() * 0.2)
          .tint(random.pick(['#ffffff', '#f0e4e0', '#dce4ec']));
      }
    },
  });
}
