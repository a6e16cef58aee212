/** The commands that the plainest hint tells the player to type. */
export function spelledOut(hint: string): string[] {
  const ways = hint.match(/Make for .*: go ([^.]+)/)?.[1]?.split(', ') ?? [];
  const walk = ways
    .filter((way) => !way.startsWith('and '))
    .map((way) => `go ${way.replace(' (by boat)', '')}`);
  // Directions that break off do not get as far as the deed.
  if (walk.length < ways.length) return walk;
  return [...walk, ...(hint.match(/(?:Type|There,) "([^"]+)"/)?.[1]?.split('. ') ?? [])];
}

export const isOrderAtSea = (command = '') => /^(?:abandon$|autopilot\b)/.test(command);
