import type { Environment } from '../../text/locale.js';

/** chalk ignores NO_COLOR, and doubts even a real terminal when CI is set. */
export function showsColour({ NO_COLOR, FORCE_COLOR, CI, TERM }: Environment, detected: boolean): boolean {
  if (NO_COLOR) return false;
  return detected || (CI !== undefined && FORCE_COLOR === undefined && TERM !== 'dumb');
}
