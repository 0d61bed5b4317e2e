import { Flame } from 'lucide-react';
import type { ReactNode } from 'react';
import { EFFECTS, type EffectId } from '../../lib/items/effects';
import type { Requirement } from '../../lib/items/items';
import { MATERIALS, type Material } from '../../lib/tower/materials';
import { ITEM_LOOKS } from '../models/itemLooks';
import { hexOf, PALETTE } from '../models/palette';

const UNIT_PATHS: Record<Material, string> = {
  concrete: 'M2 6h20v12H2zM6 10h4v4H6zM14 10h4v4h-4z',
  wood: 'M2 13h20v6H2zM5 6h15v7H5zM7 16h7M10 9.5h6',
  glass: 'M5 3h14v18H5zM8 12l6-6M10 16l6-6',
};

function Glyph({ path, fill }: { path: string; fill: string }): ReactNode {
  return (
    <svg viewBox="0 0 24 24" aria-hidden className="glyph">
      <path d={path} fill={fill} stroke={PALETTE.ink} strokeWidth={1.6} strokeLinejoin="round" strokeLinecap="round" />
    </svg>
  );
}

export const UnitIcon = ({ material }: { material: Material }): ReactNode => (
  <Glyph path={UNIT_PATHS[material]} fill={MATERIALS[material].colour} />
);

export function ItemIcon({ type }: { type: Requirement }): ReactNode {
  if (type === 'any') return <Glyph path="M12 3l9 9-9 9-9-9zM12 9v6M9 12h6" fill={PALETTE.glass} />;
  return <Glyph path={ITEM_LOOKS[type].icon} fill={hexOf(ITEM_LOOKS[type].colour)} />;
}

export function Effects({ effects }: { effects: readonly EffectId[] }): ReactNode {
  if (effects.length === 0) return <span className="chip">Plain</span>;
  return effects.map((id) => (
    <span key={id} className="chip">
      <i style={{ background: EFFECTS[id].colour }} />
      {EFFECTS[id].name}
    </span>
  ));
}

const BOTTLE = 'M16 8h8v14c0 6 10 10 10 20v32a5 5 0 0 1-5 5H11a5 5 0 0 1-5-5V42c0-10 10-14 10-20z';

/** Each effect is a layer of the soda, and adds bubbles. */
export function Bottle({ effects }: { effects: readonly EffectId[] }): ReactNode {
  const colours = effects.length > 0 ? effects.map((id) => EFFECTS[id].colour) : [PALETTE.straw];
  const layer = 52 / colours.length;
  return (
    <svg
      viewBox="0 0 40 82"
      className="bottle"
      aria-hidden
      style={effects.includes('glowing') ? { filter: `drop-shadow(0 0 0.5rem ${EFFECTS.glowing.colour})` } : undefined}
    >
      <clipPath id="bottle">
        <path d={BOTTLE} />
      </clipPath>
      <g clipPath="url(#bottle)">
        <rect width="40" height="82" fill="#e9f6fb" />
        {colours.map((colour, n) => (
          <rect key={colour} y={80 - (n + 1) * layer} width="40" height={layer + 0.5} fill={colour} />
        ))}
        {[0, ...effects.map((_, n) => n + 1)].map((n) => (
          <circle
            key={n}
            cx={11 + ((n * 7) % 19)}
            cy="78"
            r="1.6"
            fill="white"
            style={{ animationDelay: `${-n * 0.43}s` }}
          />
        ))}
      </g>
      <path d={BOTTLE} fill="none" stroke={PALETTE.ink} strokeWidth="2" />
      <rect x="14" y="3" width="12" height="6" rx="2" fill={PALETTE.red} stroke={PALETTE.ink} strokeWidth="2" />
    </svg>
  );
}

export function HeatBadge({ heat }: { heat: number }): ReactNode {
  return (
    heat > 0 && (
      <b className="warning" title="Heat: higher prices, and more inspectors. It cools by itself.">
        <Flame aria-hidden /> Heat {heat}
      </b>
    )
  );
}
