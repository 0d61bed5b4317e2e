import type { ReactNode } from 'react';
import { type Drawing } from '../../lib/building/pieces';
import { cellsOf } from '../../lib/drawing/edits';
import type { Game } from '../../lib/game/game';
import { cross, flag, outline, plumbLine } from '../models/guides';
import { colourOfStuff } from '../models/houses/finish';
import { drawingMaterial } from '../models/material';
import { previewOf, useBuild } from '../tools/buildMode';
import { stuffOf } from './houses/stamps';
import { MOST_SHAPED, useDrawings } from './houses/useDrawings';
import { Instances } from './instances';
import { useLayer } from './useLayer';

/** What letting go of the tool now would do. A very large stroke shows as plain blocks. */
export function StrokePreview({ game }: { game: Game }): ReactNode {
  const drawings = (): Drawing[] =>
    previewOf(game)?.edits.flatMap((edit) => (edit.does === 'draw' ? [edit.drawing] : [])) ?? [];
  const isLarge = (all: Drawing[]): boolean => all.length > MOST_SHAPED;

  const shaped = useDrawings(
    game.site,
    () => ({ urgent: previewOf(game), lazy: '' }),
    () => (isLarge(drawings()) ? [] : drawings()),
  );
  const marks = useLayer({
    make: () => ({
      outlines: new Instances((kit) => outline(kit, 0.11, 2, 0.13)),
      blocks: new Instances((kit) => kit.box('#ffffff', [1.6, 1.6, 1.6], [0, 0, 0]), drawingMaterial),
      crosses: new Instances(cross),
      plumbLines: new Instances(plumbLine),
      flags: new Instances(flag),
    }),
    stamp: () => previewOf(game),
    draw(models) {
      const { cursor } = useBuild.getState();
      const { cells = [], edits = [], refused = [] } = previewOf(game) ?? {};
      const drawn = drawings();
      for (const cell of cells) models.outlines.addOn(cell).tint('cream');
      for (let level = cells.at(0)?.level ?? 0; cursor && level > 0; level--)
        models.plumbLines.addOn({ ...cursor, level });
      for (const { at } of refused) models.crosses.addOn(at).tint('red');
      for (const each of isLarge(drawn) ? drawn : [])
        models.blocks
          .addOn(each.at)
          .flatten(each.kind === 'floor' ? 0.05 : 1)
          .tint(colourOfStuff(stuffOf(each)));
      // A stroke that draws shows only that, and not what makes way for it.
      for (const at of drawn.length > 0 ? [] : edits.filter(({ does }) => does !== 'stock').flatMap(cellsOf))
        models.flags.addOn(at).tint('cream');
    },
  });
  return (
    <>
      {shaped}
      {marks}
    </>
  );
}
