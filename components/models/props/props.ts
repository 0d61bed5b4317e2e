import { randomFrom } from '../../../lib/core/random';
import { centreOf, FACINGS, TILE_METRES, type Facing } from '../../../lib/core/tiles';
import type { DistrictPlan, PropKind } from '../../../lib/town/townPlan';
import type { Kit } from '../kit';
import type { PropModel } from '../lot';
import * as city from './city';
import * as harbour from './harbour';
import * as industry from './industry';
import * as suburb from './suburb';
import * as yard from './yard';

const MODELS: Record<PropKind, PropModel> = { ...suburb, ...city, ...harbour, ...industry, ...yard };

/** The turn that makes a model's front face a side. */
export const yawToward = (facing: Facing): number => Math.PI - (FACINGS.indexOf(facing) * Math.PI) / 2;

export function buildProps(kit: Kit, { props, theme }: DistrictPlan): void {
  props.forEach((prop, serial) => {
    const { x, z } = centreOf(prop);
    const sideways = prop.facing === 'east' || prop.facing === 'west';
    const [width, depth] = (sideways ? [prop.depth, prop.width] : [prop.width, prop.depth]).map(
      (tiles) => tiles * TILE_METRES,
    );
    const lot = { width, depth, theme, serial, random: randomFrom(prop.x, prop.z) };
    kit.place({ at: [x, 0, z], yaw: yawToward(prop.facing) }, () => MODELS[prop.kind](kit, lot));
  });
}
