import * as v from 'valibot';
import { fixtureId } from '../building/stations';

/** Takes a saved world of one version to the next. It names only the fields it changes, and keeps the rest. */
type Migration = v.GenericSchema<unknown, unknown>;

/** Version 2 lets a blueprint name its material. */
const toVersion2: Migration = v.looseObject({
  building: v.looseObject({ blueprints: v.array(v.looseObject({ requiredItemType: v.optional(v.unknown(), 'any') })) }),
});

/** Version 3 counts the gifts made at the fountain. */
const toVersion3: Migration = v.looseObject({ story: v.looseObject({ giftsMade: v.optional(v.unknown(), 0) }) });

const Version3 = v.looseObject({
  building: v.looseObject({
    nextId: v.number(),
    pieces: v.array(v.looseObject({})),
    orders: v.array(v.looseObject({ id: v.unknown(), recipe: v.unknown() })),
  }),
  crew: v.looseObject({ workers: v.array(v.looseObject({ job: v.nullable(v.looseObject({})) })) }),
});

/** Version 4 gives pieces and stations ids, and makes digging a process like any other. */
const toVersion4: Migration = v.pipe(
  Version3,
  v.transform((world) => {
    const { building, crew } = world;
    const [sawbench, kiln, clayPit] = [
      { x: 18, z: 4 },
      { x: 21, z: 3 },
      { x: 21, z: 8 },
    ].map(fixtureId);
    for (const piece of building.pieces) piece.id = building.nextId++;
    for (const { job } of crew.workers) {
      const process = building.orders.find(({ id }) => id === job?.orderId)?.recipe;
      if (job?.kind === 'craft') Object.assign(job, { process, targetId: job.targetId === -1 ? sawbench : kiln });
      if (job?.kind === 'dig')
        Object.assign(job, { kind: 'craft', process: 'digClay', targetId: clayPit, itemId: null, orderId: null });
    }
    return world;
  }),
);

/** Version 5 has the pieces of a house, paint, instant building, and stars for commissions. */
const toVersion5: Migration = v.looseObject({
  buildsAtOnce: v.optional(v.unknown(), false),
  story: v.looseObject({ stars: v.optional(v.unknown(), () => ({})) }),
});

/** Version 6 has the street, its heat, and the buyers' loyalty. A story is asked whether it wants inspectors. */
const toVersion6: Migration = v.pipe(
  v.looseObject({ mode: v.unknown(), trade: v.looseObject({ loyalty: v.optional(v.unknown(), () => ({})) }) }),
  v.transform((world) => ({
    heat: { suburbs: 0, downtown: 0, docks: 0, warehouse: 0, yard: 0 },
    street: {
      requests: [],
      requestsPosted: 0,
      requestsFilled: 0,
      pinned: null,
      townsfolk: [],
      patrols: world.mode === 'story' ? 'unasked' : 'off',
      warnedAt: null,
      inspectors: [],
      chase: null,
      sparedUntil: 0,
    },
    ...world,
  })),
);

const none = v.optional(v.unknown(), () => []);

/** Version 7 has breweries, outlets, takings, visits to the Yard, tenants and gear. Finished floors are still to let. */
const toVersion7: Migration = v.looseObject({
  perks: none,
  trade: v.looseObject({ outlets: v.optional(v.unknown(), () => ({})), vats: none, seals: none, takings: none }),
  street: v.looseObject({ visit: v.optional(v.unknown(), null) }),
});

/** Version 8 keeps the trail of a Rush. */
const toVersion8: Migration = v.looseObject({ trail: none });

/** Version 9 has winter, with its dropped units and its boons. */
const toVersion9: Migration = v.looseObject({
  winter: v.optional(v.unknown(), false),
  boonsTaken: v.optional(v.unknown(), 0),
  tower: v.looseObject({ isLight: v.optional(v.unknown(), false), dropped: none }),
});

const Held = v.looseObject({ soda: v.optional(v.unknown()) });
const Carrier = v.looseObject({ load: v.nullable(Held) });

/** Version 10 counts kegs, starting from those that are about, and the plot's lines. A tower keeps the plan that it began with. */
const toVersion10: Migration = v.pipe(
  v.looseObject({
    building: v.looseObject({ items: v.array(Held) }),
    crew: v.looseObject({ workers: v.array(Carrier) }),
    player: Carrier,
    tower: v.looseObject({}),
    trade: v.looseObject({}),
    story: v.looseObject({ linesTold: v.optional(v.unknown(), 0) }),
  }),
  v.transform((world) => {
    const things = [...world.building.items, ...[world.player, ...world.crew.workers].map(({ load }) => load)];
    world.tower.plan = world.tower.isLight ? 'firstWinter' : 'classic';
    world.trade.kegs = { filled: things.filter((thing) => thing?.soda).length, sold: 0, taken: 0 };
    return world;
  }),
);

/** When the story's plan changes, a tower keeps the one that it began with, under another name. */
const storyPlanNamed = (name: string): Migration =>
  v.looseObject({
    plan: v.pipe(
      v.unknown(),
      v.transform((plan) => (plan === 'story' ? name : plan)),
    ),
  });

/** Version 11 counts the pages found in a Winter Rush. */
const toVersion11: Migration = v.looseObject({
  pagesFound: v.optional(v.unknown(), () => [0, 0, 0]),
  tower: storyPlanNamed('firstStory'),
});

const toVersion12: Migration = v.looseObject({ story: v.looseObject({ pledges: v.optional(v.unknown(), 0) }) });

const toVersion13: Migration = v.looseObject({ tower: storyPlanNamed('secondStory') });

const toVersion14: Migration = v.looseObject({ story: v.looseObject({ votes: v.optional(v.unknown(), null) }) });

const toVersion15: Migration = v.looseObject({
  story: v.looseObject({ rallyVotes: v.optional(v.unknown(), 0) }),
  street: v.looseObject({ rally: v.optional(v.unknown(), null) }),
});

/** The first leads from version 1, the second from version 2, and so on. Add to the end, and never change one. */
export const MIGRATIONS: readonly Migration[] = [
  toVersion2,
  toVersion3,
  toVersion4,
  toVersion5,
  toVersion6,
  toVersion7,
  toVersion8,
  toVersion9,
  toVersion10,
  toVersion11,
  toVersion12,
  toVersion13,
  toVersion14,
  toVersion15,
];
export const SAVE_VERSION = MIGRATIONS.length + 1;
