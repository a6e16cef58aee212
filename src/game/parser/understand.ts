import { type Thing, the } from '../../world/things.js';
import type { Action, Phrased } from '../verb.js';
import { directionOf } from './compass.js';
import { isSlot, type Reading, type Slot } from './grammar.js';
import { isPuzzled, type Nouns } from './nouns.js';
import { type Puzzlement, unknownDirection } from './puzzlement.js';
import { typedText } from './tokens.js';

/** The command stopped short. An answer goes after `command`. */
export interface Question extends Puzzlement {
  readonly wanting: Slot;
  readonly command: string;
}

export const isQuestion = (puzzlement: Puzzlement): puzzlement is Question => 'wanting' in puzzlement;

type Slots = { -readonly [Key in keyof Action as Exclude<Key, 'verb'>]: Action[Key] };

function wording({ phrasing, missing, verb }: Reading<Phrased>, slots: Slots): string {
  const label = missing?.slot.label ?? 'thing';
  const said = phrasing.parts.slice(0, missing && phrasing.parts.indexOf(missing.slot)).flatMap((part) => {
    if (!isSlot(part)) return part.optional && label !== 'someone' ? [] : part.words.slice(0, 1);
    const named = part.role === 'tool' ? slots.tool : slots.thing;
    return named ? [the(named)] : [];
  });
  const asking: Readonly<Record<string, string>> = { someone: 'Whom', direction: 'Which way', room: 'Where' };
  const doing = `do you want to ${said.join(' ')}?`;
  if (missing?.slot.role !== 'text' || said.length > 2) return `${asking[label] ?? 'What'} ${doing}`;
  const example = verb.help?.examples.find((each) => each.includes(' '));
  return `Say the ${label} too${example ? `, as in "${example}"` : ''}.`;
}

/** Turns one reading of a command into actions: one for each thing, where it names several. */
export function understand<V extends Phrased>(
  reading: Reading<V>,
  command: string,
  nouns: Nouns,
): Action<V>[] | Puzzlement {
  const { verb, fills, missing } = reading;
  const slots: Slots = {};
  let things: Thing[] = [];
  for (const { slot, tokens } of fills) {
    if (slot.role === 'text') slots.text = typedText(command, tokens);
    else if (slot.role === 'direction') {
      slots.direction = directionOf(tokens);
      if (!slots.direction) return unknownDirection(command, tokens);
    } else if (slot.role === 'room') {
      const room = nouns.room(tokens);
      if (isPuzzled(room)) return room;
      slots.room = room;
    } else {
      const found = nouns.things(tokens, slot.role === 'tool' ? nouns.held : nouns.suiting(verb), verb);
      if (isPuzzled(found)) return found;
      if (found.length > 1 && !verb.several)
        return { reason: `You can only ${verb.name} one thing at a time.` };
      slots[slot.role] = found[0];
      if (slot.role === 'thing') things = found;
    }
  }
  if (missing) {
    const likely = verb.infers && missing.slot.role === 'thing' ? nouns.likely(verb) : [];
    if (likely.length === 1) return [{ ...slots, verb, thing: likely[0] }];
    const unfinished = [command, ...missing.lead].join(' ');
    const question: Question = {
      reason: wording(reading, slots),
      wanting: missing.slot,
      command: unfinished,
    };
    return question;
  }
  const { tool, direction, room, text } = slots;
  const action = (thing: Thing | undefined) => ({ verb, thing, tool, direction, room, text });
  return things.length > 1 ? things.toSorted(verb.several).map(action) : [action(slots.thing)];
}
