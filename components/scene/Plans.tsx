import { useEffect, useState, type ReactNode } from 'react';
import { MeshLambertMaterial } from 'three';
import { isPaving, type Drawing } from '../../lib/building/pieces';
import { roomsOf } from '../../lib/building/rooms';
import type { Site } from '../../lib/building/site';
import { onGround, tilesOf } from '../../lib/core/tiles';
import { cellsOf } from '../../lib/drawing/edits';
import type { Game } from '../../lib/game/game';
import { openCommissions } from '../../lib/story/commissions';
import { colourOfStuff } from '../models/houses/finish';
import { BOTH, type Kit } from '../models/kit';
import { useUi } from '../state/ui';
import { previewOf, topLevelShown, useBuild } from '../tools/buildMode';
import { DRAW_RANK } from './frame';
import { Batch, placingsOf } from './houses/batch';
import { cutaway } from './houses/cutaway';
import { settingOf, stampsOf, stuffOf } from './houses/stamps';
import { useRebuild } from './houses/useRebuild';
import { Instances } from './instances';
import { useLayer } from './useLayer';

// What is drawn but not built: blueprints, stockpiles, marks, the rooms overlay and the ghost under the cursor.

const ghostMaterial = new MeshLambertMaterial({
  vertexColors: true,
  transparent: true,
  opacity: 0.55,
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

const MOST_GHOST_TRIANGLES = 12_000;
const paving = (): Instances => new Instances((kit) => kit.patch('#ffffff', [1.8, 1.8], [0, 0.07, 0]), ghostMaterial);

/** Drawings as they will look once built. Paving, of which there can be a town full, is left to the caller. */
function useGhosts(
  site: Site,
  keys: () => { urgent: unknown; lazy: string },
  drawingsNow: () => readonly Drawing[],
): ReactNode {
  const [batch] = useState(() => new Batch(ghostMaterial));
  useEffect(() => () => batch.dispose(), [batch]);
  useRebuild(keys, () => {
    const drawings = drawingsNow().filter((each) => !isPaving(each));
    const stamped = stampsOf(settingOf(site, drawings), drawings).filter(({ at }) => !cutaway.hides(at));
    batch.show(placingsOf(stamped, MOST_GHOST_TRIANGLES));
  });
  return <primitive object={batch.mesh} renderOrder={DRAW_RANK.ghosts} />;
}

export function Plans({ game: { world, site } }: { game: Game }): ReactNode {
  const ghosts = useGhosts(
    site,
    () => ({ urgent: cutaway.key, lazy: String(site.blueprints.revision) }),
    () => world.building.blueprints,
  );
  const marks = useLayer({
    make: () => ({
      paving: paving(),
      outlines: new Instances((kit) => outline(kit, 0.075, 1.9, 0.08)),
      flags: new Instances(flag),
    }),
    stamp: () =>
      [
        site.blueprints.revision,
        site.revisions.ground,
        site.revisions.structures,
        cutaway.key,
        useBuild.getState().active,
      ].join(),
    draw(models) {
      const top = topLevelShown();
      const { blueprints, stockpiles } = world.building;
      for (const blueprint of blueprints.filter(({ at }) => !cutaway.hides(at))) {
        if (isPaving(blueprint)) models.paving.addOn(blueprint.at).tint(colourOfStuff(stuffOf(blueprint)));
        if (blueprint.at.level === 0) models.outlines.addOn(blueprint.at).tint('glass');
        if (blueprint.urgent) models.flags.addOn(blueprint.at).tint('yellow');
      }
      for (const tile of stockpiles.flatMap(({ tiles }) => tiles)) models.outlines.addOn(onGround(tile)).tint('sand');
      for (const { plot } of useBuild.getState().active ? openCommissions(world) : [])
        for (const tile of tilesOf(plot)) models.outlines.addOn(onGround(tile), 0, 0.5).tint('yellow');
      for (const mark of world.building.marks) models.flags.addOn(onGround(mark)).tint('red');
      for (const { cells, missing } of useBuild.getState().active ? roomsOf(site) : []) {
        for (const cell of cells) if (cell.level <= top) models.outlines.addOn(cell).tint(missing ? 'orange' : 'lime');
      }
    },
  });
  return (
    <group visible={useUi((ui) => ui.photo === null)}>
      {ghosts}
      {marks}
    </group>
  );
}

export function Ghost({ game }: { game: Game }): ReactNode {
  const drawings = (): Drawing[] =>
    previewOf(game)?.edits.flatMap((edit) => (edit.does === 'draw' ? [edit.drawing] : [])) ?? [];
  const ghosts = useGhosts(game.site, () => ({ urgent: previewOf(game), lazy: '' }), drawings);
  const marks = useLayer({
    make: () => ({
      paving: paving(),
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
      for (const each of drawings().filter(isPaving)) models.paving.addOn(each.at).tint(colourOfStuff(stuffOf(each)));
      // A stroke that draws shows only that, and not what makes way for it.
      for (const at of drawings().length > 0 ? [] : edits.filter(({ does }) => does !== 'stock').flatMap(cellsOf))
        models.flags.addOn(at).tint('cream');
    },
  });
  return (
    <>
      {ghosts}
      {marks}
    </>
  );
}
