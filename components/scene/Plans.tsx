import type { ReactNode } from 'react';
import { isPaving, type Drawing } from '../../lib/building/pieces';
import { roomsOf } from '../../lib/building/rooms';
import type { Site } from '../../lib/building/site';
import { onGround, tilesOf } from '../../lib/core/tiles';
import { cellsOf } from '../../lib/drawing/edits';
import type { Game } from '../../lib/game/game';
import { openCommissions } from '../../lib/story/commissions';
import { TOWN_PLAN } from '../../lib/town/townPlan';
import { colourOfStuff } from '../models/houses/finish';
import { BOTH, type Kit } from '../models/kit';
import { ghostMaterial } from '../models/material';
import { useUi } from '../state/ui';
import { previewOf, topLevelShown, useBuild } from '../tools/buildMode';
import { DRAW_RANK } from './frame';
import { placingsOf, type Placing } from './houses/batch';
import { cutaway } from './houses/cutaway';
import { nameOfSetting, usePatchwork } from './houses/patchwork';
import { settingOf, stampsOf, stuffOf } from './houses/stamps';
import { useRebuild } from './houses/useRebuild';
import { Instances } from './instances';
import { slabOf } from './Paving';
import { useLayer } from './useLayer';
import { view } from './view';

// What is drawn but not built: blueprints, stockpiles, marks, the rooms overlay and the ghost under the cursor.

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

/** More blueprints than this lose their trim, and a larger stroke is previewed as plain blocks. */
const MOST_SHAPED = 200;

/** Drawings as they will look once built. */
function useGhosts(
  site: Site,
  keys: () => { urgent: unknown; lazy: string },
  drawingsNow: () => readonly Drawing[],
): ReactNode {
  const patchwork = usePatchwork(ghostMaterial, TOWN_PLAN.yard.bounds);
  useRebuild(keys, (isUrgent) => {
    const all = drawingsNow();
    const drawings = all.filter((each) => !isPaving(each));
    const setting = settingOf(site, drawings);
    const isTrimmed = drawings.length <= MOST_SHAPED;
    const trim = { pieces: isTrimmed, furniture: isTrimmed };
    const placingsFor = (some: Drawing[]): Placing[] => [
      ...some.filter(isPaving).map(slabOf),
      ...placingsOf(
        stampsOf(
          setting,
          some.filter((each) => !isPaving(each)),
        ).filter(({ at }) => !cutaway.hides(at)),
        trim,
      ),
    ];
    for (const { mesh } of patchwork.batches) mesh.renderOrder = DRAW_RANK.ghosts;
    return patchwork.update(all, nameOfSetting(site, setting, trim), placingsFor, isUrgent);
  });
  return <primitive object={patchwork.group} />;
}

export function Plans({ game: { world, site } }: { game: Game }): ReactNode {
  const ghosts = useGhosts(
    site,
    () => ({ urgent: cutaway.key, lazy: String(site.blueprints.revision) }),
    () => world.building.blueprints,
  );
  const marks = useLayer({
    make: () => ({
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
        if (blueprint.at.level === 0 && !(view.look.isPlain && isPaving(blueprint)))
          models.outlines.addOn(blueprint.at).tint('glass');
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
  const shaped = (): Drawing[] => (drawings().length > MOST_SHAPED ? [] : drawings());
  const ghosts = useGhosts(game.site, () => ({ urgent: previewOf(game), lazy: '' }), shaped);
  const marks = useLayer({
    make: () => ({
      paving: new Instances((kit) => kit.patch('#ffffff', [1.8, 1.8], [0, 0.07, 0]), ghostMaterial),
      outlines: new Instances((kit) => outline(kit, 0.11, 2, 0.13)),
      blocks: new Instances((kit) => kit.box('#ffffff', [1.6, 1.6, 1.6], [0, 0, 0]), ghostMaterial),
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
      for (const each of shaped().length > 0 ? [] : drawings())
        models[each.kind === 'floor' ? 'paving' : 'blocks'].addOn(each.at).tint(colourOfStuff(stuffOf(each)));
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
