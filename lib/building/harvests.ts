/** What clearing each kind of obstacle gives. */
export const HARVESTS = {
  wooden: { doing: 'Felling a Tree', output: 'log', yields: 4, seconds: 6 },
  stone: { doing: 'Breaking Stone', output: 'stone', yields: 3, seconds: 8 },
} as const;
