import { Grammar, type Reading } from '../game/parser/grammar.js';
import { DIRECTION_WORDS, tokenise, typedText } from '../game/parser/tokens.js';
import type { Verb } from '../game/verb.js';
import { CORE_VERBS, verbsOf } from '../game/verbs/index.js';
import { quote } from '../text/printable.js';
import { arrival, type Cue, type Id, killing } from '../world/story.js';
import { actualKind, type Declared, THING_KINDS } from './declared.js';

/** What is wrong with a cue: the word at fault, and what it might have been. */
export interface CueError {
  readonly message: string;
  readonly typed?: string;
  readonly known?: Iterable<string>;
}

const MOST_WORDS = 50;
const MOVES = new Set(['go', 'walk', 'arrive', 'visit']);

const isAnswerable = (verb: Verb) => verb.events !== undefined;

/** Reads an event's `on`, which is a command as a player would type it, with ids for nouns. */
export function cueReader(declared: Declared): (text: string) => Cue | CueError {
  const grammar = new Grammar(verbsOf(declared.verbs).filter(isAnswerable));
  const openers = [...declared.verbs.map(({ id }) => id), ...grammar.firstWords(() => true)];
  const things = new Set(THING_KINDS.flatMap((kind) => [...declared[kind]]));
  const places = new Set([...declared.room, ...things]);

  function cueOf({ verb, fills }: Reading<Verb>, text: string): Cue | CueError {
    const named: { thing?: Id; tool?: Id } = {};
    for (const { slot, tokens } of fills) {
      const typed = typedText(text, tokens);
      if (slot.role !== 'thing' && slot.role !== 'tool')
        return { message: 'an event can only name things, by id' };
      const [kind, known] = slot.role === 'tool' ? ['item', declared.item] : ['thing', things];
      if (!known.has(typed)) {
        const entering = verb.name === 'enter';
        return {
          message: `no ${entering ? 'room or ' : ''}${kind} has the id ${quote(typed)}${actualKind(declared, typed)}`,
          typed,
          known: entering ? places : known,
        };
      }
      named[slot.role] = typed;
    }
    return { verb: verb.name, ...named };
  }

  function unanswerable(opener: string, text: string): CueError {
    if (MOVES.has(opener) || DIRECTION_WORDS.has(opener)) {
      return {
        message: 'events cannot answer a move. Use "enter <room>", or give the exit a "when" or a "say"',
      };
    }
    if (grammar.startingWith(opener).length > 0) return { message: `${quote(text)} is not a whole command` };
    const message = `events cannot answer ${quote(opener)}`;
    if (CORE_VERBS.some(({ name }) => name === opener)) return { message };
    return { message: `${message}; a verb of your own goes under "verbs"`, typed: opener, known: openers };
  }

  return (text) => {
    const tokens = tokenise(text);
    const opener = tokens[0]?.word ?? '';
    const rest = typedText(text, tokens.slice(1));
    if (opener === 'enter' && declared.room.has(rest)) return arrival(rest);
    if (opener === 'kill' && declared.monster.has(rest)) return killing(rest);
    const readings = tokens.length > MOST_WORDS ? [] : grammar.read(tokens).filter(({ missing }) => !missing);
    const cues = readings.map((reading) => cueOf(reading, text));
    return cues.find((cue) => 'verb' in cue) ?? cues[0] ?? unanswerable(opener, text);
  };
}
