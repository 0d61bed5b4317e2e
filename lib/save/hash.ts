import { stringify } from 'safe-stable-stringify';
import { digestOf } from '../core/digest';
import { settled } from '../game/game';
import type { World } from '../game/world';

/** A digest of the state, whatever the order of its keys. */
export const hashWorld = (world: World): string => digestOf(stringify(settled(world).world)!);
