/** The commands that could change a game. Whether each one works, and what it does, is for the rules to say. */

import { uniqueBy } from '../../collections.js';
import { listenersFor, listenersOfThing, listenersOfVerb, names } from '../../game/cues.js';
import { isSlot, partsOf, sensesIn } from '../../game/parser/grammar.js';
import { hasWording } from '../../game/parser/phrase.js';
import { standInsFor } from '../../game/stand-ins.js';
import type { Action, Verb } from '../../game/verb.js';
import { exitOf, go } from '../../game/verbs/go.js';
import { verbFor, verbsOf } from '../../game/verbs/index.js';
import { close, open } from '../../game/verbs/open.js';
import { put } from '../../game/verbs/put.js';
import { answer, ask, mentions } from '../../game/verbs/talk.js';
import { DIRECTIONS, SIDES } from '../../world/directions.js';
import { everyThing, listenersTo, type Scenario, thingsWithId } from '../../world/scenario.js';
import { ANY, type Cue, type Event, hasConsequences, type Id } from '../../world/story.js';
import { isPortable, openableId, type Thing } from '../../world/things.js';

export interface SitedAction {
  readonly action: Action;
  /** Where it is typed, for a direction, which means something different in each room. */
  readonly room?: Id;
}

/** Whether some phrasing of a verb takes just these. */
function takes(verb: Verb, ...roles: string[]): boolean {
  return verb.phrasings.some((phrasing) => {
    const slots = partsOf(phrasing).filter(isSlot);
    return slots.length === roles.length && slots.every(({ role }) => roles.includes(role));
  });
}

/** A verb that events can follow on some things does nothing to the others, exits apart. */
const mayChange = ({ events }: Verb, thing: Thing) =>
  typeof events !== 'function' || events(thing) || exitOf(thing) !== undefined;

/** The likeliest first. */
const WRONG_WAYS = [...new Set([...SIDES, ...DIRECTIONS])];

/** Words for a cue that will take any, and that nothing else is waiting for. */
function anyWords({ events, things }: Scenario): string {
  const awaited = [
    ...events.flatMap(({ on, except = [] }) => [...on, ...except].flatMap(({ words }) => words ?? [])),
    ...[...things.values()]
      .flatMap((thing) => (thing.kind === 'character' ? thing.topics : []))
      .flatMap(({ about }) => about),
  ].filter((subject) => !mentions('', subject));
  let words = 'something else';
  for (let tries = 1; awaited.some((subject) => mentions(words, subject)); tries++)
    words = `nonsense${tries}`;
  return words;
}

/** A command, if it can be typed. One that cannot be without a sense, such as `put`, may have any. */
function worded(scenario: Scenario, action: Action): Action[] {
  if (hasWording(scenario, action)) return [action];
  const senses = action.sense === undefined ? sensesIn(action.verb) : [];
  return senses.map((sense) => ({ ...action, sense })).filter((each) => hasWording(scenario, each));
}

/** Where any two things will do, a tool that can be used on something can be used on itself. That is enough, unless an event is about it. */
function isEnoughOnItself(scenario: Scenario, action: Action): boolean {
  const isPlain = (each: Action) =>
    standInsFor(scenario, each).length === 0 &&
    listenersFor(scenario, each).every(({ cue }) => cue.verb === ANY);
  return worded(scenario, { ...action, thing: action.tool }).some(isPlain);
}

const hasRule = (verb: Verb, thing?: Thing) => !!verb.perform && (!thing || mayChange(verb, thing));

interface Demand {
  readonly cue: Cue;
  /** Otherwise only the commands that have a rule of their own are wanted. */
  readonly isNeeded: boolean;
  /** An exception may leave out nouns, and then any will do: all that the verb takes, and not just as few as it needs. */
  readonly inEveryShape: boolean;
}

/** Each command that fits a cue. */
function* commandsFor(scenario: Scenario, demand: Demand, otherWords: string): Generator<Action> {
  const { cue, isNeeded, inEveryShape } = demand;
  const given = (['thing', 'tool', 'direction'] as const).filter((role) => cue[role] !== undefined);
  // An author's verb may share its name with one that takes other nouns.
  const verb =
    verbFor(scenario, cue, (each) => cue.words === undefined && takes(each, ...given)) ??
    verbFor(scenario, cue);
  if (!verb) return;
  const shapes = [[], ['text'], ['thing'], ['thing', 'tool'], ['thing', 'text'], ['direction']].map(
    (more) => [...new Set([...given, ...more])],
  );
  const fitting =
    cue.words === undefined ? shapes.filter((shape) => takes(verb, ...shape)) : [[...given, 'text']];
  for (const roles of inEveryShape ? fitting : [fitting[0] ?? given]) {
    const named = (role: 'thing' | 'tool', id = ANY): readonly (Thing | undefined)[] =>
      !roles.includes(role) ? [undefined] : id === ANY ? everyThing(scenario) : thingsWithId(scenario, id);
    const text = roles.includes('text') ? (cue.words ?? otherWords) : undefined;
    const directions =
      cue.direction === undefined && roles.includes('direction') ? WRONG_WAYS : [cue.direction];
    const command = { verb, sense: cue.sense, text };
    const isAnyPair = roles.includes('tool') && cue.thing === undefined && cue.tool === undefined;
    const tools = named('tool', cue.tool).filter(
      (tool) => !isAnyPair || !isEnoughOnItself(scenario, { ...command, tool }),
    );
    const things = named('thing', cue.thing).filter((each) => isNeeded || hasRule(verb, each));
    // Whether it can be typed does not depend on which things it names.
    const sample = { ...command, thing: things[0], tool: (isAnyPair ? things : tools)[0] };
    const forms = directions.flatMap((direction) => worded(scenario, { ...sample, direction }));
    for (const thing of things)
      for (const tool of isAnyPair ? [thing, ...tools] : tools)
        for (const form of forms) yield { ...form, thing, tool };
  }
}

/** A cue, and what it becomes with any of the words, senses and directions that would get it past the exceptions. */
function narrowings(cue: Cue, exceptions: readonly Cue[]): Cue[] {
  const alike = exceptions.filter(({ verb }) => verb === cue.verb);
  const narrowedIn = (key: 'words' | 'sense' | 'direction') => (each: Cue) =>
    [...new Set([each, ...alike].map((other) => each[key] ?? other[key]))].map((value) => ({
      ...each,
      [key]: value,
    }));
  return [cue].flatMap(narrowedIn('words')).flatMap(narrowedIn('sense')).flatMap(narrowedIn('direction'));
}

/** The commands that events wait for or make an exception of, in the order written. */
function* cuedCommands(scenario: Scenario, withTalk: boolean): Generator<Action> {
  const { events } = scenario;
  const awaited = new Set(
    events.flatMap(({ on, except = [] }) => [...on, ...except].map(({ verb }) => verb)),
  );
  // One command that no cue names stands for all the rest.
  const idle = verbsOf(scenario).filter(
    (verb) => verb.events && takes(verb) && !verb.perform && !awaited.has(verb.name),
  );
  const verb = idle.find(({ name }) => name === 'jump') ?? idle[0];
  const exceptions = events.flatMap(({ except = [] }) => except);
  const matters = (event: Event) => withTalk || !verb || hasConsequences(event);
  const catchAlls = listenersOfVerb(scenario, ANY).filter(({ event }) => matters(event));
  const demands = events.flatMap((event): Demand[] => {
    // What one event lets through may be the only way to reach another that awaits any command.
    const isWayPast = catchAlls.some((each) => each.event !== event);
    return [
      ...event.on
        .flatMap((cue) => narrowings(cue, exceptions))
        .map((cue) => ({ cue, isNeeded: matters(event), inEveryShape: false })),
      ...(event.except ?? [])
        .flatMap((cue) => narrowings(cue, exceptions))
        .map((cue) => ({ cue, isNeeded: isWayPast, inEveryShape: isWayPast })),
    ];
  });
  const otherWords = anyWords(scenario);
  for (const demand of uniqueBy(demands, (each) => JSON.stringify(each))) {
    if (demand.cue.verb === ANY && verb) yield { verb };
    yield* commandsFor(scenario, demand, otherWords);
  }
}

function conversation({ things, questions }: Scenario): Action[] {
  const topics = [...things.values()].flatMap((thing) =>
    (thing.kind === 'character' ? thing.topics : [])
      .filter(hasConsequences)
      .flatMap(({ about }) => about.map((text) => ({ verb: ask, thing, text }))),
  );
  const choices = [...questions.values()].flatMap(({ event }) => event.choices ?? []);
  return [...topics, ...choices.map(({ label }) => ({ verb: answer, text: label }))];
}

/** An action, and the same with a subject from each of any of these lists of cues. There may be millions. */
function* withSubjectsFrom([cues, ...rest]: readonly (readonly Cue[])[], action: Action): Generator<Action> {
  const { verb, thing, text } = action;
  if (!cues || !verb.hears || text === undefined) return yield action;
  const subjects = cues
    .filter((cue) => cue.verb === verb.name && (cue.thing === undefined || names(cue.thing, thing)))
    .flatMap(({ words }) => words ?? []);
  yield* withSubjectsFrom(rest, action);
  if (subjects.some((each) => verb.hears?.(text, each))) return;
  for (const more of subjects) yield* withSubjectsFrom(rest, { ...action, text: `${text} ${more}` });
}

/**
 * A question may name several subjects. The first event to hear its own is the one that answers, so another subject
 * matters only if an event follows it, or makes an exception of it, and one for each such event is enough.
 * Those that follow only to talk need not be heard together.
 */
function* withMoreSubjects(
  { events }: Scenario,
  actions: Iterable<Action>,
  withTalk: boolean,
): Generator<Action> {
  const hasWords = (cues: readonly Cue[]) => cues.some(({ words }) => words !== undefined);
  const followers = events.filter(({ instead, on }) => instead === false && hasWords(on));
  const exceptions = events.map(({ except = [] }) => except).filter(hasWords);
  const lists = [...followers.filter(hasConsequences).map(({ on }) => on), ...exceptions];
  const talkers = withTalk ? followers.filter((event) => !hasConsequences(event)) : [];
  for (const action of actions) {
    yield* withSubjectsFrom(lists, action);
    for (const { on } of talkers) yield* withSubjectsFrom([on, ...lists], action);
  }
}

/** Naming another tool gets past an event that waits for one. */
function* withTools(scenario: Scenario, action: Action & { thing: Thing }): Generator<Action> {
  const { verb, thing } = action;
  yield action;
  const awaitsTool = listenersOfThing(scenario, thing).some(({ cue }) => cue.verb === verb.name && cue.tool);
  if (awaitsTool && takes(verb, 'thing', 'tool'))
    for (const tool of new Set([thing, ...everyThing(scenario)])) yield { ...action, tool };
}

/** Each verb that has a rule, on all that it could take. */
function* ordinaryCommands(scenario: Scenario): Generator<Action> {
  const things = everyThing(scenario);
  for (const verb of verbsOf(scenario).filter(({ perform }) => perform)) {
    if (takes(verb)) yield { verb };
    for (const thing of takes(verb, 'thing') ? things : [])
      if (mayChange(verb, thing)) yield* withTools(scenario, { verb, thing });
  }
  for (const thing of things)
    if (openableId(thing) !== undefined) yield* withTools(scenario, { verb: close, thing, sense: 'lock' });
  for (const thing of scenario.holders.values())
    for (const tool of things) if (isPortable(tool)) yield { verb: put, thing, tool, sense: thing.holds.how };
}

/** The steps that it takes to look through the events and topics that might be about a command. */
export function effortOf(scenario: Scenario, { verb, thing, text }: Action): number {
  const some = thing ? listenersTo(scenario, thing.id) : listenersOfVerb(scenario, verb.name);
  const general = listenersTo(scenario, ANY).length + listenersOfVerb(scenario, ANY).length;
  const topics = text !== undefined && thing?.kind === 'character' ? thing.topics.length : 0;
  return (some.length + general) / 4 + topics / 15;
}

/** Scenery in two rooms may have one id. */
const siteOf = (thing?: Thing) => [thing?.id, thing?.kind === 'scenery' && thing.room];

const keyOf = ({ verb, thing, tool, direction, sense, text }: Action) =>
  [verb.name, ...siteOf(thing), ...siteOf(tool), direction, sense, text].join('\0');

/**
 * Where several do the same, a script has the first. There may be millions, so they come one at a time.
 * Those that do no more than make an event talk come only `withTalk`.
 */
export function* commandsIn(scenario: Scenario, withTalk = false): Generator<SitedAction> {
  const rooms = [...scenario.rooms.values()];
  for (const { id: room, exits } of rooms)
    for (const { direction } of exits) yield { action: { verb: go, direction }, room };
  const seen = new Set<string>();
  for (const actions of [
    withMoreSubjects(scenario, cuedCommands(scenario, withTalk), withTalk),
    withMoreSubjects(scenario, conversation(scenario), withTalk),
    ordinaryCommands(scenario),
  ])
    for (const action of actions) if (seen.size < seen.add(keyOf(action)).size) yield { action };
  const isAwaited = listenersOfVerb(scenario, open.name).some(({ cue }) => cue.thing === undefined);
  for (const { id: room, exits } of rooms) {
    for (const { direction, key } of exits) {
      if (key === undefined) continue;
      for (const tool of [undefined, ...(isAwaited ? thingsWithId(scenario, key) : [])])
        yield { action: { verb: open, direction, tool }, room };
    }
  }
}
