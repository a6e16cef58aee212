/** Words that the player could type to mean one thing, and no other that is in reach. */

import { thingsInReach } from '../../rules/reach.js';
import { ordinalWord } from '../../text/english.js';
import { wordsOf } from '../../text/words.js';
import type { Scenario } from '../../world/scenario.js';
import type { State } from '../../world/state.js';
import { bareName, type Thing } from '../../world/things.js';
import { fits, type Nameable } from './names.js';
import { tokenise } from './tokens.js';

export const hasSameName = (one: Nameable, other: Nameable) => bareName(one) === bareName(other);

const MAY_END_COMMAND = /[.,"]|\b(?:then|and)\b/i;

/** A name in a form that no part of would end a command. */
export function typeable(named: Nameable): string {
  const name = bareName(named);
  return MAY_END_COMMAND.test(name) ? `"${name.replaceAll('"', '')}"` : name;
}

/** Its name, after "first" or "second" if it shares that. */
export function nameInReach(scenario: Scenario, state: State, thing: Thing): string {
  const twins = thingsInReach(scenario, state).filter((each) => hasSameName(each, thing));
  return twins.length > 1 && twins.includes(thing)
    ? `${ordinalWord(twins.indexOf(thing) + 1)} ${typeable(thing)}`
    : typeable(thing);
}

/** For a script: its id, if that is made of the words of its name and could mean nothing else. */
export function idInReach(scenario: Scenario, state: State, thing: Thing): string {
  const [words, shown] = [wordsOf(thing.id), wordsOf(bareName(thing))];
  const isRival = (other: Thing) =>
    words.join() === shown.join()
      ? wordsOf(bareName(other)).join() === shown.join()
      : fits(tokenise(thing.id), other);
  const isClear =
    !MAY_END_COMMAND.test(thing.id) &&
    words.every((word) => shown.includes(word)) &&
    !thingsInReach(scenario, state).some((other) => other !== thing && isRival(other));
  return isClear ? thing.id : nameInReach(scenario, state, thing);
}
