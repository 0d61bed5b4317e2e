import { useState, type ReactNode } from 'react';
import { MathUtils } from 'three';
import { armsOf } from '../../../lib/building/joins';
import { perRevision } from '../../../lib/building/perRevision';
import { centreOf } from '../../../lib/core/tiles';
import type { Game } from '../../../lib/game/game';
import { DOORWAY } from '../../../lib/player/solids';
import { yawAlong } from '../../models/houses/finish';
import { doorLeaf } from '../../models/houses/walls';
import { sceneryMaterial } from '../../models/material';
import { eased, frame } from '../frame';
import { Instances } from '../instances';
import { useLayer } from '../useLayer';
import { cutaway } from './cutaway';
import { frontOf, settingOf } from './stamps';

const OPENS_WITHIN_METRES = 1.9;
const MOST_DOORS = 300;
const COLOURS = ['red', 'blue', 'pine'];

const doorsOf = perRevision((site) => {
  const setting = settingOf(site);
  const doors = site.building.pieces.filter(({ kind }) => kind === 'door').slice(0, MOST_DOORS);
  return doors.map((door) => ({ ...door, ...frontOf(setting, door, armsOf(site.grid, setting.uprights, door)) }));
});

/** The leaves of the doors, which swing inward for whoever comes. */
export function Doors({ game: { site, crew } }: { game: Game }): ReactNode {
  const [opened] = useState(() => new Map<number, number>());
  return useLayer({
    make: () => ({ leaves: new Instances(doorLeaf, sceneryMaterial) }),
    draw({ leaves }) {
      for (const { id, at, front } of doorsOf(site)) {
        if (cutaway.hides(at) || cutaway.isDropped(at)) continue;
        const { x, y, z } = centreOf(at);
        const isWanted =
          crew.occupants.get(site.grid.index(at)).length > 0 ||
          frame.player.distanceTo({ x, y, z }) < OPENS_WITHIN_METRES;
        const share = MathUtils.lerp(opened.get(id) ?? 0, Number(isWanted), eased(12));
        opened.set(id, share);
        leaves
          .add(x - front.z * DOORWAY.half, y, z + front.x * DOORWAY.half, yawAlong(front) + share * 1.7)
          .tint(COLOURS[Math.abs(at.x + at.z) % COLOURS.length]);
      }
    },
  });
}
