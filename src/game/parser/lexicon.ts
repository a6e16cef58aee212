import { fold, wordsOf } from '../../text/words.js';
import type { Scenario } from '../../world/scenario.js';
import { isCreature } from '../../world/things.js';
import type { Phrased } from '../verb.js';
import type { Lexicon } from './chain.js';
import { type Grammar, isSlot } from './grammar.js';
import type { Nameable } from './names.js';

function namesIn(scenario: Scenario): string[] {
  const rooms = [...scenario.rooms.values()];
  const named: Nameable[] = [
    ...scenario.things.values(),
    ...rooms.flatMap(({ scenery }) => scenery),
    ...rooms,
  ];
  return named.flatMap(({ id, name, aliases = [] }) => [id, name, ...aliases]);
}

/** The names are gathered only when a line first needs them, since most lines hold one command. */
export function lexiconOf(scenario: Scenario, grammar: Grammar<Phrased>): Lexicon {
  const wordsNaming = (things: readonly Nameable[]) =>
    new Set(things.flatMap(({ name, aliases = [] }) => [name, ...aliases].flatMap(wordsOf)));
  const isVerb = (word: string) => grammar.startingWith(word).length > 0;
  let itemWords: Set<string> | undefined;
  let creatureWords: Set<string> | undefined;
  let dotted: Set<string> | undefined;
  return {
    opensCommand(word) {
      itemWords ??= wordsNaming([...scenario.things.values()].filter(({ kind }) => kind === 'item'));
      return isVerb(word) && !itemWords.has(word);
    },
    isCreatureName(word) {
      creatureWords ??= wordsNaming([...scenario.things.values()].filter(isCreature));
      return !isVerb(word) && creatureWords.has(word);
    },
    isDottedName(word) {
      dotted ??= new Set(
        namesIn(scenario).flatMap((name) => (name.includes('.') ? fold(name).split(' ') : [])),
      );
      return dotted.has(word);
    },
    takesFileName: (word) =>
      grammar
        .startingWith(word)
        .some(({ parts }) => parts.some((part) => isSlot(part) && part.label === 'name')),
  };
}
