import { distance } from 'fastest-levenshtein';

const letters = (word: string) => [...word].sort().join('');

// Levenshtein charges two edits for swapped letters, which are the commonest slip of all.
function slips(typed: string, known: string): number {
  const edits = distance(typed, known);
  return edits === 2 && letters(typed) === letters(known) ? 0.9 : edits;
}

/** The known word that `typed` most likely misspells, if any is near enough. */
export function closest(typed: string, known: Iterable<string>): string | undefined {
  let allowed = typed.length < 3 ? 0.9 : typed.length < 6 ? 1 : 2;
  let best: string | undefined;
  for (const word of known) {
    if (Math.abs(word.length - typed.length) > allowed) continue;
    const cost = slips(typed.toLowerCase(), word.toLowerCase());
    if (cost < allowed || (cost === allowed && best === undefined)) [best, allowed] = [word, cost];
  }
  return best;
}

/** A sentence to append to a complaint about `typed`, or nothing. */
export function didYouMean(typed: string, known: Iterable<string>): string {
  const guess = closest(typed, known);
  return guess === undefined ? '' : ` Did you mean "${guess}"?`;
}
