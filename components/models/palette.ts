/** Every colour of the town. Warm and muted in the south, cooler to the north; only concrete is plain grey. */
export const PALETTE = {
  cream: '#f6e9cf',
  sand: '#e3c48f',
  straw: '#d9b45a',
  yellow: '#f5c33b',
  lamp: '#ffd98a',
  orange: '#ec8a3a',
  coral: '#e9806e',
  red: '#cf4a45',
  brick: '#b9604a',
  clay: '#c47b55',
  wine: '#8a3f52',
  pink: '#ff7fb6',
  skin: '#f0b890',
  timber: '#c9975c',
  wood: '#9a6640',
  bark: '#6b4638',
  earth: '#b48c5e',
  lime: '#a9c65c',
  grass: '#7cab55',
  leaf: '#5c9a55',
  pine: '#3d7760',
  mint: '#9fd6b8',
  teal: '#3f9c9a',
  sea: '#3a8fb0',
  glass: '#a5dcf2',
  blue: '#3f74c9',
  steel: '#7f93b2',
  slate: '#596488',
  road: '#7c7686',
  stone: '#b0a7ae',
  concrete: '#9c9c9c',
  violet: '#7b62a8',
  ink: '#342c4d',
} as const;

/** A name from the palette, or the colour that a table in `lib/` gives. */
export type Colour = keyof typeof PALETTE | `#${string}`;

export const hexOf = (colour: string): string =>
  Object.hasOwn(PALETTE, colour) ? PALETTE[colour as keyof typeof PALETTE] : colour;
