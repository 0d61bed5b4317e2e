import * as v from 'valibot';

/** Takes a saved world of one version to the next. It names only the fields it changes, and keeps the rest. */
type Migration = v.GenericSchema<unknown, unknown>;

/** Version 2 lets a blueprint name its material. */
const toVersion2: Migration = v.looseObject({
  building: v.looseObject({ blueprints: v.array(v.looseObject({ requiredItemType: v.optional(v.unknown(), 'any') })) }),
});

/** Version 3 counts the gifts made at the fountain. */
const toVersion3: Migration = v.looseObject({ story: v.looseObject({ giftsMade: v.optional(v.unknown(), 0) }) });

/** The first leads from version 1, the second from version 2, and so on. Add to the end, and never change one. */
export const MIGRATIONS: readonly Migration[] = [toVersion2, toVersion3];
export const SAVE_VERSION = MIGRATIONS.length + 1;
