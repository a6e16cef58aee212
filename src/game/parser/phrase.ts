import { getOrCreate, isSameList } from '../../collections.js';
import { wordsOf } from '../../text/words.js';
import { isDirection } from '../../world/directions.js';
import type { Scenario } from '../../world/scenario.js';
import type { State } from '../../world/state.js';
import type { Thing } from '../../world/things.js';
import type { Action, Phrased } from '../verb.js';
import { verbsOf } from '../verbs/index.js';
import {
  Grammar,
  givesSense,
  isSlot,
  type Part,
  partsOf,
  type Reading,
  type Role,
  senseOf,
} from './grammar.js';
import { mayBePrompted, Parser } from './parser.js';
import { RESERVED } from './reserved.js';
import { DIRECTION_WORDS } from './tokens.js';
import { waysCalled } from './ways.js';

/** An author's verb may be one of the parser's own words, or a script's. After a "please", a command is taken as it stands. */
const asTyped = (command: string) =>
  /^(?:again$|g$|oops\b|please |seed )/.test(command) ? `please ${command}` : command;

/** The word of a literal part that gives a sense. */
const wordFor = (part: Part, sense?: string) =>
  isSlot(part) ? undefined : part.words.find((word) => senseOf(word) === sense);

/** The usual one first. An exit that is no direction has only its name. */
const namesOfWay = (way = '') => [
  way,
  ...[...DIRECTION_WORDS].flatMap(([word, meant]) => (meant === way && word !== way ? word : [])),
];

/** In quotes, if it might otherwise be read as more than words. */
const asText = (text: string) =>
  /^[\w-][\w\s-]*$/.test(text) && !/\b(?:and|then)\b/i.test(text) ? text : `"${text.replaceAll('"', '')}"`;

/** The ways to type an action, the usual one first, with whatever words `nameOf` gives for each thing. */
function* wordings(
  { verb, thing, tool, direction, sense, room, text }: Action<Phrased>,
  nameOf = ({ id }: Thing) => id,
): Generator<string> {
  const filled: Record<Role, string | undefined> = {
    thing: thing && nameOf(thing),
    tool: tool && nameOf(tool),
    room: room?.id,
    direction,
    source: undefined,
    subject: undefined,
    text: text === undefined || text === verb.text ? undefined : asText(text),
  };
  const wanted = Object.values(filled).filter((value) => value !== undefined).length;
  const fitting = verb.phrasings.map(partsOf).filter((each) => {
    const slots = each.filter(isSlot);
    return slots.length === wanted && slots.every(({ role }) => filled[role] !== undefined);
  });
  const hasSense = (each: readonly Part[]) =>
    sense === undefined
      ? !each.some(givesSense)
      : each.some((part) => givesSense(part) && wordFor(part, sense));
  const choicesFor = (part: Part): readonly string[] => {
    if (isSlot(part)) return part.role === 'direction' ? namesOfWay(direction) : [filled[part.role] ?? ''];
    const telling = givesSense(part) && wordFor(part, sense);
    return telling ? [telling] : [...(part.optional ? [''] : []), ...(part.spellings ?? part.words)];
  };
  function* from([part, ...rest]: readonly Part[], said: readonly string[]): Generator<string> {
    if (!part) yield said.filter(Boolean).join(' ');
    else for (const words of choicesFor(part)) yield* from(rest, [...said, words]);
  }
  for (const parts of fitting.some(hasSense) ? fitting.filter(hasSense) : fitting) yield* from(parts, []);
}

export function phrase(action: Action<Phrased>, nameOf?: (thing: Thing) => string): string {
  const [usual] = wordings(action, nameOf);
  if (usual === undefined) throw new Error(`no phrasing of "${action.verb.name}" fits`);
  return asTyped(usual);
}

const SESSION: Phrased = { name: '', phrasings: Object.values(RESERVED).flat(), where: 'anywhere' };
const grammars = new WeakMap<Scenario, Grammar<Phrased>>();

const grammarOf = (scenario: Scenario) =>
  getOrCreate(grammars, scenario, () => new Grammar([SESSION, ...verbsOf(scenario)], scenario.synonyms));

/** Stands for the name of any thing. */
const NOUN = 'thing';

/** Whether a reading is understood wherever the things that it names are in reach. */
const isUnconditional = ({ verb, missing, fills }: Reading<Phrased>) =>
  !missing &&
  !verb.heeds &&
  verb.where !== 'afloat' &&
  fills.every(
    ({ slot, tokens }) =>
      ['thing', 'tool'].includes(slot.role) && tokens.length === 1 && tokens[0]?.word === NOUN,
  );

/** The wordings of an action, but for those that mean something else in every state. */
function* viableWordings(scenario: Scenario, action: Action): Generator<string> {
  const grammar = grammarOf(scenario);
  const { verb, sense, direction = '' } = action;
  const isRightWay = ({ slot, tokens }: Reading<Phrased>['fills'][number]) =>
    slot.label === 'exit' ? !isDirection(direction) : grammar.directionOf(tokens) === direction;
  const isMeant = (reading?: Reading<Phrased>) =>
    reading?.verb.name === verb.name &&
    reading.sense === sense &&
    reading.fills.filter(({ slot }) => slot.role === 'direction').every(isRightWay);
  for (const command of wordings(action, () => NOUN)) {
    const { readings } = grammar.analyse(command);
    if (isMeant(readings.find((each) => isMeant(each) || isUnconditional(each)))) yield command;
  }
}

export const hasWording = (scenario: Scenario, action: Action) =>
  !viableWordings(scenario, action).next().done;

const isOneCommand = (parser: Parser<Phrased>, line: string) => isSameList(parser.split(line), [line]);

/** Whether there may be a state in which the scenario has taken every way of saying an action. A thing can always be named another way. */
export function mayLackWording(scenario: Scenario, action: Action): boolean {
  if (waysCalled(scenario, action.direction ?? '').length > 1) return true;
  const parser = new Parser(scenario, grammarOf(scenario));
  for (const command of viableWordings(scenario, action))
    if (isOneCommand(parser, command) && (action.thing || !mayBePrompted(scenario, command))) return false;
  return true;
}

/** The first wording that means an action here, since an author's verb, an exit or an answer may have taken the usual one. */
export function commandMeaning(
  scenario: Scenario,
  state: State,
  action: Action,
  nameOf?: (thing: Thing) => string,
): string | undefined {
  const essenceOf = ({ verb, thing, tool, direction, sense, text }: Action<Phrased>) => [
    verb.name,
    thing?.id,
    tool?.id,
    direction,
    sense,
    wordsOf(text ?? '').join(),
  ];
  for (const wording of wordings(action, nameOf)) {
    const command = asTyped(wording);
    const parser = new Parser(scenario, grammarOf(scenario));
    if (!isOneCommand(parser, command)) continue;
    const parsed = parser.parse(state, command);
    if (parsed.kind === 'parsed' && isSameList(parsed.value.flatMap(essenceOf), essenceOf(action)))
      return command;
  }
  return undefined;
}
