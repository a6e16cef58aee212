import { fold, wordsOf } from '../../text/words.js';
import { everyThing, type Scenario } from '../../world/scenario.js';
import { isCreature } from '../../world/things.js';
import type { Phrased } from '../verb.js';
import { type Grammar, isSlot } from './grammar.js';
import type { Nameable } from './names.js';

export interface Lexicon {
  /** Whether a word opens a command and is no part of any name, so that "and" before it starts a new one. */
  opensCommand(word: string): boolean;
  /** Whether a word is no verb but part of someone's name, so that a comma after it addresses them. */
  isCreatureName(word: string): boolean;
  /** Whether some name has this word in it, stop and all, as "Mrs. Pike" has. */
  isDottedName(word: string): boolean;
  /** Whether these could be a title or an initial, and a later word of the same name, as in "Dr West". */
  isTitleOf(title: string, word: string): boolean;
  /** Whether some phrasing opens with all these words, as an author's "cut and run" does. */
  opensPhrasing(words: readonly string[]): boolean;
  /** Whether a command that opens with this word ends in a file name. */
  takesFileName(word: string): boolean;
}

/** A pattern that looks for marks in a line matches these too, only so that nothing inside them is. */
export const QUOTED_WORDS = /(?<!\S)["“][^"“”]*["”]/.source;
const BREAKS = new RegExp(String.raw`${QUOTED_WORDS}|[.;,]|(?<![^\s,])(?:and then|then|and)(?!\S)`, 'gi');
const MAY_BREAK = /[.;,]|then|and/i;

const TITLE =
  /^(?:mrs?|ms|mx|dr|prof|st|mt|sr|jr|fr|rev|capt|cpt|col|gen|lt|sgt|cpl|maj|hon|insp|mme|mlle|no|[a-z])$/;

const firstWord = (text: string) => fold(/^[\s,]*([^\s.;,]*)/.exec(text)?.[1] ?? '');

function stopEndsCommand(before: string, after: string, lexicon: Lexicon): boolean {
  const left = before.slice(before.lastIndexOf(' ') + 1);
  const right = /^\S*/.exec(after)?.[0] ?? '';
  if (lexicon.isDottedName(fold(`${left}.${right}`))) return false;
  if (lexicon.isTitleOf(fold(left), firstWord(after))) return false;
  if (right === '') return true;
  return !(/^\d/.test(right) && /^[-+]?\d*$/.test(left)) && !lexicon.takesFileName(firstWord(before));
}

function endsCommand(mark: string, before: string, after: string, lexicon: Lexicon): boolean {
  if (/^["“]/.test(mark)) return false;
  if (mark === '.') return stopEndsCommand(before, after, lexicon);
  if (/^\w/.test(mark) && lexicon.opensPhrasing(wordsOf(`${before} ${mark} ${firstWord(after)}`)))
    return false;
  if (mark !== ',' && mark !== 'and') return true;
  const opener = firstWord(before);
  if (mark === ',' && lexicon.isCreatureName(opener)) return false;
  return !lexicon.takesFileName(opener) && lexicon.opensCommand(firstWord(after));
}

/** Splits a line into its commands: "n. take lamp and rope, then light it". */
export function splitChain(line: string, lexicon: Lexicon): string[] {
  if (!MAY_BREAK.test(line)) return [line];
  const commands: string[] = [];
  let start = 0;
  for (const { 0: mark, index } of line.matchAll(BREAKS)) {
    const before = line.slice(start, index);
    if (!endsCommand(mark.toLowerCase(), before, line.slice(index + mark.length), lexicon)) continue;
    commands.push(before);
    start = index + mark.length;
  }
  const parts = [...commands, line.slice(start)]
    .map((command) => command.trim().replace(/ ?,$/, ''))
    .filter(Boolean);
  return parts.length > 0 ? parts : [line];
}

function namesIn(scenario: Scenario): string[] {
  const named: Nameable[] = [...everyThing(scenario), ...scenario.rooms.values()];
  return named.flatMap(({ id, name, aliases = [] }) => [id, name, ...aliases]);
}

/** The names are gathered only when a line first needs them, since most lines hold one command. */
export function lexiconOf(scenario: Scenario, grammar: Grammar<Phrased>): Lexicon {
  const wordsNaming = (things: readonly Nameable[]) =>
    new Set(things.flatMap(({ name, aliases = [] }) => [name, ...aliases].flatMap(wordsOf)));
  const isVerb = (word: string) => grammar.startingWith(word).length > 0;
  let itemWords: Set<string> | undefined;
  let creatureWords: Set<string> | undefined;
  let titled: string[][] | undefined;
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
    isTitleOf(title, word) {
      if (!TITLE.test(title) || (title.length === 1 && isVerb(title))) return false;
      titled ??= namesIn(scenario)
        .map(wordsOf)
        .filter((words) => words.slice(0, -1).some((each) => TITLE.test(each)));
      return titled.some((words) => words.includes(title) && words.lastIndexOf(word) > words.indexOf(title));
    },
    opensPhrasing: (words) =>
      grammar
        .startingWith(words[0] ?? '')
        .some(({ parts }) =>
          words.every((word, at) => parts[at]?.kind === 'literal' && parts[at].words.includes(word)),
        ),
    takesFileName: (word) =>
      grammar
        .startingWith(word)
        .some(({ parts }) => parts.some((part) => isSlot(part) && part.label === 'name')),
  };
}
