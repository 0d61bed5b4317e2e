import type { ReactNode } from 'react';
import { isPaving, type Drawing } from '../../../lib/building/pieces';
import type { Site } from '../../../lib/building/site';
import { drawingMaterial } from '../../models/material';
import { DRAW_RANK } from '../frame';
import { slabOf } from '../Paving';
import { useDisposable } from '../useDisposable';
import { placingsOf, type Placing } from './batch';
import { cutaway } from './cutaway';
import { nameOfSetting, Patchwork } from './patchwork';
import { settingOf, stampsOf } from './stamps';
import { useRebuild } from './useRebuild';

/** More drawings than this lose their trim. */
export const MOST_SHAPED = 200;

/** Drawings as they will look once built. */
export function useDrawings(
  site: Site,
  keys: () => { urgent: unknown; lazy: string },
  drawingsNow: () => readonly Drawing[],
): ReactNode {
  const patchwork = useDisposable(() => new Patchwork(drawingMaterial));
  useRebuild(keys, (isUrgent) => {
    const all = drawingsNow();
    const drawings = all.filter((each) => !isPaving(each));
    const setting = settingOf(site, drawings);
    const isTrimmed = drawings.length <= MOST_SHAPED;
    const trim = { pieces: isTrimmed, furniture: isTrimmed };
    const placingsFor = (some: Drawing[]): Placing[] => [
      ...some.filter(isPaving).map(slabOf),
      ...placingsOf(
        stampsOf(setting, some).filter(({ at }) => !cutaway.hides(at)),
        trim,
      ),
    ];
    for (const { mesh } of patchwork.batches) mesh.renderOrder = DRAW_RANK.drawings;
    return patchwork.update(all, nameOfSetting(site, setting, trim), placingsFor, isUrgent);
  });
  return <primitive object={patchwork.group} />;
}
