import type { ReactNode } from 'react';
import { isPaving, PIECE_KINDS, type Piece } from '../../lib/building/pieces';
import { roomBeds } from '../../lib/building/rooms';
import { idsOf, recordOf } from '../../lib/core/collections';
import type { Game } from '../../lib/game/game';
import { ITEM_TYPES } from '../../lib/items/items';
import { ITEM_LOOKS } from '../models/itemLooks';
import { sceneryMaterial } from '../models/material';
import { patternNumber } from '../models/patterns';
import { FLOOR_TOP, PIECE_MODELS } from '../models/pieces';
import { yawToward } from '../models/props/props';
import { bed } from '../models/props/yard';
import { TRIM_MODELS } from '../models/trim';
import { topLevelShown } from '../tools/buildMode';
import { Instances } from './instances';
import { trimOf } from './trimming';
import { useLayer } from './useLayer';

const PATTERNS = recordOf(ITEM_TYPES, (type) => patternNumber(ITEM_LOOKS[type].pattern));
/** A shadow doubles a piece's triangles, and trim adds several times as many, so a larger build goes without. */
const MOST_CASTING_SHADOWS = 1500;
const MOST_TRIMMED = 400;

function addPiece(model: Instances, { kind, at, facing, itemType }: Piece): void {
  model
    .addOn(at, kind === 'ramp' ? yawToward(facing) : 0)
    .tint(ITEM_LOOKS[itemType].colour)
    .extra(0, 0, 0, PATTERNS[itemType]);
}

export function Paving({ game: { world, site } }: { game: Game }): ReactNode {
  return useLayer({
    make: () => ({ paving: new Instances(PIECE_MODELS.floor) }),
    stamp: () => site.revisions.paving,
    draw({ paving }) {
      for (const piece of world.building.pieces) if (isPaving(piece)) addPiece(paving, piece);
    },
  });
}

export function Structures({ game: { world, site } }: { game: Game }): ReactNode {
  return useLayer({
    make: () => ({
      ...recordOf(PIECE_KINDS, (kind) => new Instances(PIECE_MODELS[kind], sceneryMaterial, true)),
      ...recordOf(idsOf(TRIM_MODELS), (kind) => new Instances(TRIM_MODELS[kind], sceneryMaterial)),
      beds: new Instances(bed),
    }),
    stamp: () => `${site.revisions.structures} ${topLevelShown()}`,
    draw(models) {
      const top = topLevelShown();
      const shown = world.building.pieces.filter((piece) => !isPaving(piece) && piece.at.level <= top);
      for (const piece of shown) addPiece(models[piece.kind], piece);
      for (const kind of PIECE_KINDS) models[kind].mesh.castShadow = shown.length <= MOST_CASTING_SHADOWS;
      for (const piece of shown.length <= MOST_TRIMMED ? shown : []) {
        for (const { kind, at, facing } of trimOf(site.grid, piece, top)) {
          models[kind]
            .addOn(at, yawToward(facing))
            .tint(kind === 'window' ? '#ffffff' : ITEM_LOOKS[piece.itemType].trim);
        }
      }
      for (const cell of roomBeds(site)) if (cell.level <= top) models.beds.addOn(cell, 0, 1, FLOOR_TOP);
    },
  });
}
