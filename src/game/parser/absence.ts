import { lastSeenIn, thingsRemembered } from '../../rules/memory.js';
import { roomOf, type Scenario } from '../../world/scenario.js';
import type { State } from '../../world/state.js';
import { isCreature, type Thing, the } from '../../world/things.js';
import { roomsSeen } from '../../world/whereabouts.js';
import { fits, isWholeName, meanings, phraseWords } from './names.js';
import { hasSameName } from './naming.js';
import type { Token } from './tokens.js';

/**
 * Only the name that the player has been shown counts, since an alias or an id could give a secret away.
 * Scenery needs more: "window" is hardly meant for one across the map, and what comes and goes may never have been seen.
 */
function isCalled(tokens: readonly Token[], thing: Thing): boolean {
  const shown = { id: thing.name, name: thing.name };
  if (thing.kind !== 'scenery') return fits(tokens, shown);
  return thing.when === undefined && phraseWords(tokens).length > 1 && isWholeName(tokens, shown);
}

/** What to say of something that the player has seen, and that is not here. It tells only what they saw. */
export function describeAbsence(
  scenario: Scenario,
  state: State,
  tokens: readonly Token[],
  reach: readonly Thing[],
): string | undefined {
  const known = thingsRemembered(scenario, state).filter(
    (thing) => !reach.includes(thing) && isCalled(tokens, thing),
  );
  const found = meanings(tokens, known.some(isCreature) ? known.filter(isCreature) : known);
  const [thing] = found;
  if (!thing || !found.every((each) => hasSameName(each, thing))) return undefined;
  const absence = `There is no sign of ${the(thing)} here`;
  const room = found.length === 1 ? lastSeenIn(state, thing) : undefined;
  if (room === state.room) return `${absence} now.`;
  const isKnown = room !== undefined && roomsSeen(scenario, state).some(({ id }) => id === room);
  return isKnown ? `${absence}. Last seen: ${roomOf(scenario, room).name}.` : `${absence}.`;
}
