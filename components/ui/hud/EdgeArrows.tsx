import { Flag, ScrollText, Zap } from 'lucide-react';
import type { ReactNode } from 'react';
import { idsOf } from '../../../lib/core/collections';
import { edgeArrows } from '../../state/targets';

const ICONS = { goal: <Flag />, redBull: <Zap />, page: <ScrollText /> };

/** The scene moves and shows these. */
export function EdgeArrows(): ReactNode {
  return idsOf(ICONS).map((name) => (
    <div
      key={name}
      className={`arrow ${name}-arrow`}
      hidden
      aria-hidden
      ref={(element) => void (edgeArrows[name] = element)}
    >
      {ICONS[name]}
    </div>
  ));
}
