import { landingNear } from '../building/landing';
import { isSolid, type Blueprint, type Drawing } from '../building/pieces';
import { isSupported } from '../building/support';
import { least } from '../core/collections';
import type { Crew } from '../crew/crew';
import { touchesPlayer } from '../crew/jobs/build';
import { withRescue } from '../crew/rescue';
import type { ItemType } from '../items/items';

// Putting pieces up without a Builder.

/** Raises each blueprint that is supported, clear of the player, and given an item. */
function raise(
  crew: Crew,
  blueprints: readonly Blueprint[],
  takeItemFor: (blueprint: Blueprint) => ItemType | undefined,
): void {
  const { site } = crew;
  const canRise = (blueprint: Blueprint): boolean =>
    isSupported(site.grid, blueprint) && !(isSolid(blueprint) && touchesPlayer(crew, [site.grid.index(blueprint.at)]));
  const tryToRaise = (blueprint: Blueprint): boolean => {
    const itemType = canRise(blueprint) && takeItemFor(blueprint);
    if (!itemType) return false;
    crew.revoke(blueprint.id);
    site.build(blueprint, itemType, () => landingNear(site, blueprint.at));
    return true;
  };
  if (!blueprints.some(canRise)) return;
  withRescue(crew, () => {
    for (let left = blueprints, before = Infinity; left.length < before;) {
      before = left.length;
      left = left.filter((blueprint) => !tryToRaise(blueprint));
    }
  });
  site.blueprints.wake();
}

/** Each takes the newest loose item of its type: after a demolition, the one that it left. */
export function putBack(crew: Crew, blueprints: readonly Blueprint[]): void {
  raise(crew, blueprints, ({ requiredItemType }) => {
    const item = least(
      crew.site.building.items.filter(({ type }) => type === requiredItemType),
      ({ id }) => -id,
    );
    if (!item) return undefined;
    crew.revoke(item.id);
    crew.site.items.remove(item);
    return item.type;
  });
}

/** What "any" is built of when there is no need to haul. */
export const usualItemFor = ({ kind, requiredItemType }: Drawing): ItemType =>
  requiredItemType !== 'any' ? requiredItemType : kind === 'roof' ? 'tiles' : 'planks';

export const raiseEverything = (crew: Crew): void => raise(crew, crew.site.building.blueprints.slice(), usualItemFor);
