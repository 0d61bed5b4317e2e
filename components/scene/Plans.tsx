import type { ReactNode } from 'react';
import { MeshLambertMaterial } from 'three';
import { PIECE_KINDS, type Drawing, type PieceKind } from '../../lib/building/pieces';
import { roomsOf } from '../../lib/building/rooms';
import { recordOf } from '../../lib/core/collections';
import { onGround } from '../../lib/core/tiles';
import { cellsOf } from '../../lib/drawing/edits';
import type { Game } from '../../lib/game/game';
import { ITEM_LOOKS } from '../models/itemLooks';
import { BOTH, type Kit } from '../models/kit';
import { PIECE_MODELS } from '../models/pieces';
import { yawToward } from '../models/props/props';
import { previewOf, topLevelShown, useBuild } from '../tools/buildMode';
import { DRAW_RANK } from './frame';
import { Instances } from './instances';
import { useLayer } from './useLayer';

// What is drawn but not built: blueprints, stockpiles, marks, the rooms overlay and the ghost under the cursor.

const ghostMaterial = new MeshLambertMaterial({
  vertexColors: true,
  transparent: true,
  opacity: 0.5,
  depthWrite: false,
  emissive: '#27405e',
});

function outline(kit: Kit, y: number, size: number, width: number): void {
  for (const side of BOTH) {
    kit.patch('#ffffff', [size, width], [0, y, (side * (size - width)) / 2], { glow: 'always' });
    kit.patch('#ffffff', [width, size - 2 * width], [(side * (size - width)) / 2, y, 0], { glow: 'always' });
  }
}

function cross(kit: Kit): void {
  for (const side of BOTH)
    kit.beam('#ffffff', [-0.7, 0.15, side * 0.7], [0.7, 0.15, -side * 0.7], 0.2, { glow: 'always' });
}

function flag(kit: Kit): void {
  kit.box('#ffffff', [0.1, 3, 0.1], [0.8, 0, 0.8], { glow: 'always' });
  kit.box('#ffffff', [0.8, 0.5, 0.06], [0.4, 2.5, 0.8], { glow: 'always', sway: 0.04 });
}

/** Hangs one level down from a cell's floor, to show how high the cursor is. */
function plumbLine(kit: Kit): void {
  for (const y of [-0.45, -0.95, -1.45, -1.95]) kit.box('#ffffff', [0.09, 0.3, 0.09], [0, y, 0], { glow: 'always' });
}

function ghosts(): Record<PieceKind, Instances> {
  return recordOf(PIECE_KINDS, (kind) => {
    const model = new Instances(PIECE_MODELS[kind], ghostMaterial);
    model.mesh.renderOrder = DRAW_RANK.ghosts;
    return model;
  });
}

function addGhost(models: Record<PieceKind, Instances>, { kind, at, facing, requiredItemType }: Drawing): void {
  models[kind]
    .addOn(at, kind === 'ramp' ? yawToward(facing) : 0, 0.92, 0.03)
    .tint(requiredItemType === 'any' ? 'glass' : ITEM_LOOKS[requiredItemType].colour);
}

export function Plans({ game: { world, site } }: { game: Game }): ReactNode {
  return useLayer({
    make: () => ({
      ...ghosts(),
      outlines: new Instances((kit) => outline(kit, 0.075, 1.9, 0.08)),
      flags: new Instances(flag),
    }),
    stamp: () => [site.blueprints.revision, site.revisions.ground, site.revisions.structures, topLevelShown()].join(),
    draw(models) {
      const top = topLevelShown();
      const { blueprints, stockpiles, marks } = world.building;
      for (const blueprint of blueprints.filter(({ at }) => at.level <= top)) {
        addGhost(models, blueprint);
        models.outlines.addOn(blueprint.at).tint('glass');
        if (blueprint.urgent) models.flags.addOn(blueprint.at).tint('yellow');
      }
      for (const tile of stockpiles.flatMap(({ tiles }) => tiles)) models.outlines.addOn(onGround(tile)).tint('sand');
      for (const mark of marks) models.flags.addOn(onGround(mark)).tint('red');
      for (const { cells, missing } of useBuild.getState().active ? roomsOf(site) : []) {
        for (const cell of cells) if (cell.level <= top) models.outlines.addOn(cell).tint(missing ? 'orange' : 'lime');
      }
    },
  });
}

export function Ghost({ game }: { game: Game }): ReactNode {
  return useLayer({
    make: () => ({
      ...ghosts(),
      outlines: new Instances((kit) => outline(kit, 0.11, 2, 0.13)),
      crosses: new Instances(cross),
      plumbLines: new Instances(plumbLine),
      flags: new Instances(flag),
    }),
    stamp: () => previewOf(game),
    draw(models) {
      const { cursor } = useBuild.getState();
      const { cells = [], edits = [], refused = [] } = previewOf(game) ?? {};
      for (const cell of cells) models.outlines.addOn(cell).tint('cream');
      for (let level = cells.at(0)?.level ?? 0; cursor && level > 0; level--)
        models.plumbLines.addOn({ ...cursor, level });
      for (const { at } of refused) models.crosses.addOn(at).tint('red');
      for (const edit of edits) {
        if (edit.does === 'draw') addGhost(models, edit.drawing);
        else if (edit.does !== 'stock') for (const at of cellsOf(edit)) models.flags.addOn(at).tint('cream');
      }
    },
  });
}
