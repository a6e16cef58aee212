import { Grammar, type Reading } from '../game/parser/grammar.js';
import { type Token, tokenise, typedText } from '../game/parser/tokens.js';
import type { Verb } from '../game/verb.js';
import { RESERVED_VERBS, verbsWith } from '../game/verbs/index.js';
import { withWordsForThings } from '../game/verbs/words.js';
import { quote } from '../text/printable.js';
import { DIRECTIONS } from '../world/directions.js';
import { ANY, arrival, type Cue, killing } from '../world/story.js';
import { actualKind, type Declared, THING_KINDS } from './declared.js';

/** What is wrong with a cue: the word at fault, and what it might have been. */
export interface CueError {
  readonly kind: 'error';
  readonly message: string;
  readonly typed?: string;
  readonly known?: Iterable<string>;
}

export type CueReading = { readonly kind: 'cue'; readonly cue: Cue } | CueError;

const MOST_WORDS = 50;
const QUOTED = /^["“]([^"“”]+)["”]$/;
const ANYTHING = /^(?:anything|anyone|anybody|anywhere)$/;

const error = (message: string, typed?: string, known?: Iterable<string>): CueError => ({
  kind: 'error',
  message,
  typed,
  known,
});
const found = (cue: Cue): CueReading => ({ kind: 'cue', cue });

/** Whether a reading takes quoted words for its verb's own, as `say "hello" to bob` could be greeting him. */
const swallowsQuote = ({ verb, fills }: Reading<Verb>, tokens: readonly Token[]) =>
  verb.text === undefined &&
  tokens
    .slice(1)
    .some((token) => /^["“]/.test(token.typed) && !fills.some((fill) => fill.tokens.includes(token)));

/**
 * Reads an event's `on`, which is a command as a player would type it, with ids for nouns.
 * An exception may stop short of its nouns.
 */
export function cueReader(declared: Declared): (text: string, isException: boolean) => CueReading {
  const answerable = verbsWith(declared.verbs).filter(({ events }) => events);
  const worded = answerable.flatMap((verb) => withWordsForThings(verb) ?? []);
  const grammar = new Grammar([...answerable, ...worded]);
  const openers = [...declared.verbs.map(({ id }) => id), ...grammar.firstWords(() => true)];
  const things = new Set(THING_KINDS.flatMap((kind) => [...declared[kind]]));
  const places = new Set([...declared.room, ...things]);

  function unknownNoun(verb: Verb, typed: string, isTool: boolean): CueError {
    const isEntering = verb.name === 'enter';
    const kind = `${isEntering ? 'room or ' : ''}${isTool ? 'item' : 'thing'}`;
    const known = isEntering ? places : isTool ? declared.item : things;
    const advice = /^\d+$/.test(typed) ? '. Put words that are no thing in double quotes' : '';
    return error(
      `no ${kind} has the id ${quote(typed)}${actualKind(declared, typed)}${advice}`,
      typed,
      known,
    );
  }

  function directionIn(tokens: readonly Token[], typed: string): string | undefined {
    return declared.exitNames.has(typed) ? typed : grammar.directionOf(tokens);
  }

  function cueOf({ verb, fills, sense }: Reading<Verb>, text: string): CueReading | undefined {
    const cue: { -readonly [Key in keyof Cue]: Cue[Key] } = { verb: verb.name, sense, words: verb.text };
    for (const { slot, tokens } of fills) {
      const typed = typedText(text, tokens);
      const isAnything = ANYTHING.test(typed);
      if (slot.role === 'thing' || slot.role === 'tool') {
        const isKnown = (slot.role === 'tool' ? declared.item : things).has(typed);
        if (!isKnown && !isAnything) return unknownNoun(verb, typed, slot.role === 'tool');
        cue[slot.role] = isKnown ? typed : ANY;
      } else if (slot.role === 'direction') {
        cue.direction = directionIn(tokens, typed);
        if (slot.label === 'exit' && !declared.exitNames.has(typed)) return undefined;
        if (cue.direction === undefined && !isAnything) return unknownWay(verb, typed);
      } else if (slot.role === 'text') {
        const [, quoted] = QUOTED.exec(typed) ?? [];
        if (verb.heeds && quoted === undefined) return undefined;
        if (worded.includes(verb) && quoted === undefined) return unknownNoun(verb, typed, false);
        cue.words = isAnything ? undefined : (quoted ?? typed);
      } else if (slot.role === 'source')
        return error(`leave out where from: an event follows "${verb.name}" wherever the thing was`);
      else return error('an event can only name things, by id');
    }
    return found(cue);
  }

  function unknownWay(verb: Verb, typed: string): CueError {
    const isRoom = verb.name === 'go' && declared.room.has(typed.replace(/^to /, ''));
    const advice = isRoom ? '. To follow an arrival, use "enter <room>"' : '';
    return error(`${quote(typed)} is not a direction, or the name of an exit${advice}`, typed, [
      ...DIRECTIONS,
      ...declared.exitNames,
    ]);
  }

  function unanswerable(opener: string, text: string): CueError {
    if (grammar.startingWith(opener).length > 0) return error(`${quote(text)} is not a whole command`);
    const message = `events cannot answer ${quote(opener)}`;
    if (RESERVED_VERBS.has(opener)) return error(message);
    return error(`${message}; a verb of your own goes under "verbs"`, opener, openers);
  }

  return (text, isException) => {
    const tokens = tokenise(text);
    const opener = tokens[0]?.word ?? '';
    const rest = typedText(text, tokens.slice(1));
    if (opener === 'enter' && declared.room.has(rest)) return found(arrival(rest));
    if (opener === 'kill' && declared.monster.has(rest) && !isException) return found(killing(rest));
    if (declared.exitNames.has(text) && grammar.startingWith(opener).length === 0)
      return found({ verb: 'go', direction: text });
    if (isException && answerable.some(({ name }) => name === text)) return found({ verb: text });
    const readings = tokens.length > MOST_WORDS ? [] : grammar.read(tokens);
    if (text === 'any' && readings.length === 0 && !isException) return found({ verb: ANY });
    const cues = readings
      .filter((reading) => (isException || !reading.missing) && !swallowsQuote(reading, tokens))
      .flatMap((reading) => cueOf(reading, text) ?? []);
    return cues.find(({ kind }) => kind === 'cue') ?? cues[0] ?? unanswerable(opener, text);
  };
}
