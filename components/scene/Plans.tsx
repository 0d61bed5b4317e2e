import type { ReactNode } from 'react';
import { isPaving } from '../../lib/building/pieces';
import { roomsOf } from '../../lib/building/rooms';
import { onGround, tilesOf } from '../../lib/core/tiles';
import type { Game } from '../../lib/game/game';
import { openCommissions } from '../../lib/story/commissions';
import { flag, outline } from '../models/guides';
import { markedPlot } from '../state/targets';
import { useUi } from '../state/ui';
import { topLevelShown, useBuild } from '../tools/buildMode';
import { cutaway } from './houses/cutaway';
import { useDrawings } from './houses/useDrawings';
import { Instances } from './instances';
import { useLayer } from './useLayer';
import { view } from './view';

/** What is drawn but not built: blueprints, stockpiles and marks, and in build mode the plots and rooms. */
export function Plans({ game: { world, site } }: { game: Game }): ReactNode {
  const drawn = useDrawings(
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
        JSON.stringify(markedPlot()),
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
      const marked = markedPlot();
      for (const tile of marked ? tilesOf(marked) : []) models.outlines.addOn(onGround(tile)).tint('yellow');
      for (const mark of world.building.marks) models.flags.addOn(onGround(mark)).tint('red');
      for (const { cells, missing } of useBuild.getState().active ? roomsOf(site) : []) {
        for (const cell of cells) if (cell.level <= top) models.outlines.addOn(cell).tint(missing ? 'orange' : 'lime');
      }
    },
  });
  return (
    <group visible={useUi((ui) => ui.photo === null)}>
      {drawn}
      {marks}
    </group>
  );
}
