const RANKS = [
  { xp: 0, title: 'Kitchen Dabbler' },
  { xp: 100, title: 'Kerbside Pourer' },
  { xp: 300, title: 'Bubble Runner' },
  { xp: 700, title: 'Syrup Smuggler' },
  { xp: 1500, title: 'Pop Baron' },
  { xp: 3000, title: 'Fizz Kingpin' },
  { xp: 6000, title: 'Pillar of the Community' },
] as const;

export const TOP_RANK = RANKS.length - 1;

export interface Rank {
  rank: number;
  title: string;
  /** The XP at which this rank begins, and the next one; `null` at the top. */
  fromXp: number;
  nextXp: number | null;
}

export const xpForRank = (rank: number): number => RANKS[rank].xp;

export function rankForXp(xp: number): Rank {
  let rank = 0;
  while (rank < TOP_RANK && xp >= xpForRank(rank + 1)) rank++;
  const nextXp = rank < TOP_RANK ? xpForRank(rank + 1) : null;
  return { rank, title: RANKS[rank].title, fromXp: xpForRank(rank), nextXp };
}

export const rankOf = ({ xp }: { xp: number }): number => rankForXp(xp).rank;
