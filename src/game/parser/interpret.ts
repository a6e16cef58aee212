import { list } from '../../text/english.js';
import { quote } from '../../text/printable.js';
import { didYouMean } from '../../text/spelling.js';
import { plainWords } from '../../text/words.js';
import { type Thing, the } from '../../world/things.js';
import type { Action, Phrased } from '../verb.js';
import { type Parsed, type ParseFailure, parsed, unclear, unknownDirection } from './failure.js';
import { type Grammar, isSlot, type PhraseSlot, type Reading } from './grammar.js';
import { isWholeName, meanings } from './names.js';
import type { Nouns } from './nouns.js';
import { type Token, typedText } from './tokens.js';
import { exitNamed } from './ways.js';

/** What a command has named so far. */
interface Named extends Pick<Action, 'subject' | 'direction' | 'room' | 'text'> {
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
  { label, role }: PhraseSlot,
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

function resolve(
  { verb, fills }: Reading<Phrased>,
  command: string,
  { grammar, nouns }: Setting<Phrased>,
): Parsed<Named> {
  const named: { -readonly [Key in keyof Named]: Named[Key] } = { text: verb.text };
  const source = fills.find(({ slot }) => slot.role === 'source');
  const among = (source && nouns.within(source.tokens)) ?? nouns;
  for (const { slot, tokens } of fills) {
    if (slot.role === 'text') named.text = typedText(command, tokens);
    else if (slot.label === 'exit') {
      named.direction = exitNamed(nouns.scenario, nouns.state, typedText(command, tokens));
      if (named.direction === undefined) return unclear('You know no such way.', tokens, true);
    } else if (slot.role === 'direction') {
      named.direction = grammar.directionOf(tokens);
      if (!named.direction) return unknownDirection(command, tokens);
    } else if (slot.role === 'room') {
      const room = nouns.room(tokens);
      if (room.kind !== 'parsed') return room;
      named.room = room.value;
    } else if (slot.role === 'subject') {
      const found = nouns.known(tokens, verb);
      if (found.kind !== 'parsed') return found;
      [named.subject] = found.value;
    } else if (slot.role !== 'source') {
      const wanted = source && among === nouns ? nouns.suitingFrom(source.tokens, verb) : among.suiting(verb);
      const found = among.things(tokens, slot.role === 'tool' ? nouns.asTool : wanted, verb);
      if (found.kind !== 'parsed') return found;
      const things =
        found.value.length > 1 && verb.several ? found.value.toSorted(verb.several) : found.value;
      if (slot.role === 'tool') named.tools = things;
      else named.things = things;
    }
  }
  return parsed(named);
}

/** Whether free words begin with the rest of the name before them, as "ask old" and "sailor about tea" would. */
function runsIntoText({ fills }: Reading<Phrased>, tokens: readonly Token[], nouns: Nouns): boolean {
  const at = fills.findIndex(({ slot }) => slot.role === 'text');
  const [last, first] = [fills[at - 1]?.tokens.at(-1), fills[at]?.tokens[0]];
  if (!last || !first || tokens[tokens.indexOf(last) + 1] !== first) return false;
  const pair = ` ${plainWords(`${last.word} ${first.word}`)} `;
  return nouns.reach.some(({ name }) => ` ${plainWords(name)} `.includes(pair));
}

/** Whether a reading has cut one name in two, as in "give brass key" or "drop ship in a bottle". */
function cutsName(reading: Reading<Phrased>, tokens: readonly Token[], nouns: Nouns): boolean {
  const { fills, literals } = reading;
  if (fills.length === 0 || fills.length + literals < 3) return false;
  if (fills.some(({ slot }) => slot.role === 'text')) return runsIntoText(reading, tokens, nouns);
  const object = tokens.slice(1);
  if (literals === 1) return meanings(object, nouns.reach).length > 0;
  return nouns.reach.some((thing) => isWholeName(object, thing));
}

/** Whether a command that stops short of this reading was hardly on its way to it. */
function isLongShot({ verb, fills, missing }: Reading<Phrased>): boolean {
  const followsText = fills.at(-1)?.slot.role === 'text' && !!missing?.lead.length;
  return verb.heeds !== undefined || missing?.slot.label === 'exit' || followsText;
}

/** Turns one reading of a command into actions: one for each thing, where it names several. */
function understand<V extends Phrased>(
  reading: Reading<V>,
  command: string,
  tokens: readonly Token[],
  setting: Setting<V>,
): Parsed<Action<V>[]> {
  const { verb, missing, sense } = reading;
  const { nouns } = setting;
  if (cutsName(reading, tokens, nouns)) return unclear('That names only one thing.', undefined, true);
  const resolved = resolve(reading, command, setting);
  if (resolved.kind !== 'parsed') return resolved;
  const named = resolved.value;
  let { things } = named;
  if (missing && isLongShot(reading)) return unclear('Say more.', undefined, true);
  if (missing) {
    things = verb.infers && missing.slot.role === 'thing' ? nouns.likely(verb) : [];
    if (things.length !== 1) {
      const reason = questionFor(reading, missing.slot, reading.phrasing.parts.indexOf(missing.slot), named);
      return {
        kind: 'incomplete',
        reason,
        wanting: missing.slot.role,
        command: [command, ...missing.lead].join(' '),
      };
    }
  }
  const { tools, subject, direction, room, text } = named;
  const actions: Action<V>[] = [];
  for (const thing of things ?? [undefined]) {
    // "put all in sack" leaves out the sack.
    for (const tool of tools?.filter((each) => tools.length === 1 || each !== thing) ?? [undefined])
      actions.push({ verb, thing, tool, subject, direction, sense, room, text });
  }
  const isHeeded = actions.every((action) => verb.heeds?.(nouns.scenario, nouns.state, action) ?? true);
  return isHeeded ? parsed(actions) : unclear('Nothing happens.', undefined, true);
}

/** What a command is read against. */
interface Setting<V extends Phrased> {
  readonly grammar: Grammar<V>;
  readonly nouns: Nouns;
  isUsable(verb: Phrased): boolean;
}

/** Of the ways in which readings of a command fail, a question says most about what the player meant. */
function helpfulness(failure: ParseFailure): number {
  switch (failure.kind) {
    case 'ambiguous':
      return 2;
    case 'incomplete':
      return 1;
    case 'unclear':
      return failure.isFarFetched ? -1 : 0;
  }
}

/** The refusal for an order ashore, or for a land command at sea. */
function misplaced({ verb, fills }: Reading<Phrased>, otherwise?: ParseFailure): ParseFailure {
  if (otherwise && (fills.length > 0 || verb.where === 'afloat')) return otherwise;
  return verb.where === 'afloat'
    ? unclear('That is an order for a boat, and you are not at sea.')
    : unclear('You cannot do that at sea. "help" lists the orders, and "abandon" gives up the voyage.');
}

function unreadable(
  { grammar, nouns, isUsable }: Setting<Phrased>,
  command: string,
  tokens: readonly Token[],
): ParseFailure {
  const culprit = tokens.slice(0, 1);
  const opener = culprit[0]?.word ?? '';
  const typed = quote(typedText(command, culprit));
  if (grammar.startingWith(opener).some(({ verb }) => !verb.secret)) {
    return unclear(`I understood ${typed}, but not the rest. Try "help ${opener}".`);
  }
  const [thing] = meanings(tokens, nouns.reach);
  if (thing) return unclear(`What do you want to do with ${the(thing)}? You could examine it, for a start.`);
  if (tokens[1]?.word === ',') return unclear(`Nobody here answers to ${typed}.`, culprit);
  const advice = didYouMean(opener, grammar.firstWords(isUsable)) || ' Type "help" for some that I do.';
  return unclear(`I do not know the word ${typed}.${advice}`, culprit);
}

/** The actions of the likeliest reading that makes sense here, or else the most helpful reason why none does. */
export function interpret<V extends Phrased>(setting: Setting<V>, command: string): Parsed<Action<V>[]> {
  const { grammar, isUsable } = setting;
  const { tokens, readings } = grammar.analyse(command);
  let best: ParseFailure | undefined;
  for (const reading of readings) {
    if (!isUsable(reading.verb) || (best && reading.missing && helpfulness(best) > 0)) continue;
    const result = understand(reading, command, tokens, setting);
    if (result.kind === 'parsed') return result;
    if (!best || helpfulness(result) > helpfulness(best)) best = result;
  }
  const likeliest = readings.find(({ verb }) => !verb.comesFirst);
  if (likeliest && !isUsable(likeliest.verb)) return misplaced(likeliest, best);
  return best ?? unreadable(setting, command, tokens);
}
