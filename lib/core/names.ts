/** The name, or if it is taken, the name with the first number that makes it free. */
export function nameUnlike(taken: readonly (string | null)[], name: string, longest = 48): string {
  for (let number = 1; ; number++) {
    const suffix = number > 1 ? ` ${number}` : '';
    const free = name.slice(0, longest - suffix.length).trim() + suffix;
    if (!taken.includes(free)) return free;
  }
}
