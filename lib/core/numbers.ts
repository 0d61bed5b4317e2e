import * as v from 'valibot';

// The numbers that commands, saves and links are made of.

/** Adding zero turns -0 into 0, so that a world equals its own saved copy. */
export const between = (lowest: number, highest: number): v.GenericSchema<number> =>
  v.pipe(
    v.number(),
    v.minValue(lowest),
    v.maxValue(highest),
    v.transform((value) => value + 0),
  );

export const whole = (lowest: number, highest: number): v.GenericSchema<number> =>
  v.pipe(between(lowest, highest), v.integer());
