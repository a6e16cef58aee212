import { list } from '../../text/english.js';
import { type Thing, the } from '../../world/things.js';
import type { Action, Phrased } from '../verb.js';
import { directionOf } from './compass.js';
import { isSlot, type Reading, type Slot } from './grammar.js';
import { meanings } from './names.js';
import { isPuzzled, type Nouns } from './nouns.js';
import { type Puzzlement, unknownDirection } from './puzzlement.js';
import { typedText } from './tokens.js';

/** The command stopped short. An answer goes after `command`. */
export interface Question extends Puzzlement {
  readonly wanting: Slot;
  readonly command: string;
}

export const isQuestion = (puzzlement: Puzzlement): puzzlement is Question => 'wanting' in puzzlement;

/** What a command has named so far. */
interface Named extends Pick<Action, 'direction' | 'room' | 'text'> {
  readonly things?: readonly Thing[];
  readonly tools?: readonly Thing[];
}

const QUESTION_WORDS: Readonly<Record<string, string>> = {
  someone: 'Whom',
  direction: 'Which way',
  room: 'Where',
};

function questionFor(
  { phrasing, verb }: Reading<Phrased>,
  { label, role }: Slot,
  upTo: number,
  named: Named,
): string {
  const said = phrasing.parts.slice(0, upTo).flatMap((part) => {
    if (!isSlot(part)) return part.optional && label !== 'someone' ? [] : part.words.slice(0, 1);
    return list(((part.role === 'tool' ? named.tools : named.things) ?? []).map(the)) || [];
  });
  if (role !== 'text' || said.length > 2)
    return `${QUESTION_WORDS[label] ?? 'What'} do you want to ${said.join(' ')}?`;
  const example = verb.help?.examples.find((each) => each.includes(' '));
  return `Say the ${label} too${example ? `, as in "${example}"` : ''}.`;
}

function resolve({ verb, fills }: Reading<Phrased>, command: string, nouns: Nouns): Named | Puzzlement {
  const named: { -readonly [Key in keyof Named]: Named[Key] } = {};
  for (const { slot, tokens } of fills) {
    if (slot.role === 'text') named.text = typedText(command, tokens);
    else if (slot.role === 'direction') {
      named.direction = directionOf(tokens);
      if (!named.direction) return unknownDirection(command, tokens);
    } else if (slot.role === 'room') {
      const room = nouns.room(tokens);
      if (isPuzzled(room)) return room;
      named.room = room;
    } else {
      const found = nouns.things(tokens, slot.role === 'tool' ? nouns.held : nouns.suiting(verb), verb);
      if (isPuzzled(found)) return found;
      if (slot.role === 'tool') named.tools = found;
      else named.things = found.length > 1 && verb.several ? found.toSorted(verb.several) : found;
    }
  }
  return named;
}

/** Whether two slots with no word between them have shared out one name, as in "give brass key". */
function cutsName({ fills, literals }: Reading<Phrased>, nouns: Nouns): boolean {
  return (
    fills.length === 2 &&
    literals === 1 &&
    meanings(
      fills.flatMap(({ tokens }) => tokens),
      nouns.reach,
    ).length > 0
  );
}

/** Turns one reading of a command into actions: one for each thing, where it names several. */
export function understand<V extends Phrased>(
  reading: Reading<V>,
  command: string,
  nouns: Nouns,
): Action<V>[] | Puzzlement {
  const { verb, missing } = reading;
  if (cutsName(reading, nouns)) return { reason: 'That names only one thing.', isFarFetched: true };
  const named = resolve(reading, command, nouns);
  if (isPuzzled(named)) return named;
  let { things } = named;
  if (missing) {
    things = verb.infers && missing.slot.role === 'thing' ? nouns.likely(verb) : [];
    if (things.length !== 1) {
      const reason = questionFor(reading, missing.slot, reading.phrasing.parts.indexOf(missing.slot), named);
      const question: Question = {
        reason,
        wanting: missing.slot,
        command: [command, ...missing.lead].join(' '),
      };
      return question;
    }
  }
  const { tools, direction, room, text } = named;
  const actions: Action<V>[] = [];
  for (const thing of things ?? [undefined]) {
    for (const tool of tools ?? [undefined]) actions.push({ verb, thing, tool, direction, room, text });
  }
  return actions;
}
