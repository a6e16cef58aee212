/** What looks like a mistake, though it may not spoil the game. Each is certain, but the list may be incomplete. */

import { getOrCreate } from '../collections.js';
import { audienceOf, replaces } from '../game/cues.js';
import type { Opening } from '../game/opening.js';
import { mayLackWording, phrase } from '../game/parser/phrase.js';
import { verbFor } from '../game/verbs/index.js';
import { mentions } from '../game/verbs/talk.js';
import { done, place, ROOM, type Value, type Variable } from '../rules/variables.js';
import { quote } from '../text/printable.js';
import { courseOf, everyEvent, placesCarried, roomOf, type Scenario } from '../world/scenario.js';
import { ANY, type Event, hasConsequences } from '../world/story.js';
import { contains } from '../world/table.js';
import { isPortable } from '../world/things.js';
import type { Budget } from './budget.js';
import { commandsIn, effortOf } from './model/actions.js';
import type { Model } from './model/model.js';
import { signatureOf, writesOf } from './model/program.js';
import type { Solver } from './solver.js';
import { DIRECT, type Landfall, type Voyages } from './voyages.js';

function exitsOf(scenario: Scenario) {
  return [...scenario.rooms.values()].flatMap(({ id: room, exits }) => exits.map((exit) => ({ room, exit })));
}

/** Whether an event always takes a command before a later one can. */
const preempts = ({ once, chance, when }: Event, later: Event) =>
  !once && chance === undefined && (!when || JSON.stringify(when) === JSON.stringify(later.when));

/** The events that answer in place of some command, and those whose every command another answers first. */
function rivalries({ scenario, budget }: Solver) {
  const answering = new Set<Event>();
  const firsts = new Map<Event, (Event | undefined)[]>();
  for (const { action } of commandsIn(scenario, true)) {
    budget.spend(1 + effortOf(scenario, action));
    const listeners = audienceOf(scenario, action);
    const answers = listeners.filter((each) => replaces(each, action)).map(({ event }) => event);
    const steady = answers.filter(({ once }) => !once);
    // "take anything" would answer for scenery, but its author may have meant it only where there is none.
    for (const { cue, event } of listeners)
      if (answers.includes(event) && (cue.thing !== ANY || typeof action.verb.events !== 'function'))
        answering.add(event);
    for (const { event } of listeners) {
      // One that follows the deed is tested after it, when the same condition may have come to hold.
      const first = steady.find(
        (each) => each === event || (preempts(each, event) && (!each.when || answers.includes(event))),
      );
      const isBefore = first && (!answers.includes(event) || answers.indexOf(first) < answers.indexOf(event));
      getOrCreate(firsts, event, () => []).push(isBefore ? first : undefined);
    }
  }
  // An arrival or a death is no command, and sets off every event that awaits it.
  const isCommanded = ({ on }: Event) => on.every((cue) => cue.verb === ANY || verbFor(scenario, cue));
  const shadows = [...firsts].flatMap(([event, [first, ...rest]]) =>
    first && rest.every(Boolean) && isCommanded(event) ? [[event, first] as const] : [],
  );
  return { answering, shadows: new Map([...shadows, ...shadowedTopics(scenario)]) };
}

/** The topics whose every subject an earlier topic always answers, each with one of those. */
function shadowedTopics({ things }: Scenario): (readonly [Event, Event])[] {
  const lists = [...things.values()].map((thing) => (thing.kind === 'character' ? thing.topics : []));
  return lists.flatMap((topics) =>
    topics.flatMap((topic, index) => {
      const steady = topics
        .slice(0, index)
        .filter((each) => preempts(each, topic) && each.say.some(({ when }) => !when));
      const [first, ...rest] = topic.about.map((words) =>
        steady.find(({ about }) => about.some((subject) => mentions(words, subject))),
      );
      return first && rest.every(Boolean) ? [[topic, first] as const] : [];
    }),
  );
}

const isWordless = ({ say, effects, choices }: Event) =>
  say.length === 0 &&
  !choices &&
  !effects.some(({ kind }) => ['say', 'win', 'lose', 'teleport'].includes(kind));

export function unreachableParts(solver: Solver, opening: Opening): string[] {
  const {
    model: { scenario },
    learner,
  } = solver;
  const lastWrites = new Set(
    writesOf(learner.waysThatEnd('lost').flatMap(({ program }) => program)).map(signatureOf),
  );
  const canHold = (variable: Variable, value: Value) => {
    const slot = learner.domains.slotOf(variable);
    return slot.values.has(value) || lastWrites.has(signatureOf({ kind: 'set', slot, value }));
  };
  const events = everyEvent(scenario.events, scenario.things.values());
  const fired = new Set([...opening.events, ...learner.eventsThatFire()]);
  const { shadows, answering } = rivalries(solver);
  const given = new Set(
    opening.events.flatMap(({ effects }) => effects.map((each) => each.kind === 'give' && each.thing)),
  );
  // What is in a bag may be carried without ever being held.
  const hands = placesCarried(scenario);
  const isAnswer = (event: Event) => answering.has(event) || !scenario.events.includes(event);
  return [
    ...[...scenario.rooms.keys()]
      .filter((room) => !contains(opening.state.progress.visited, room) && !canHold(ROOM, room))
      .map((room) => `room "${room}" is unreachable`),
    ...[...scenario.things.values()]
      .filter(
        (thing) =>
          isPortable(thing) &&
          !given.has(thing.id) &&
          !hands.some((each) => thing.home === each || canHold(place(thing.id), each)),
      )
      .map(({ id }) => `item "${id}" is unobtainable`),
    ...scenario.quests
      .filter(({ id, after }) => !canHold(done(id), true) && after.every((each) => canHold(done(each), true)))
      .map(({ title }) => `quest ${quote(title)} can never be done`),
    ...events
      .filter((event) => !fired.has(event) && !shadows.has(event))
      .filter((event) => scenario.events.includes(event) || hasConsequences(event))
      .map(({ id }) => `event "${id}" never fires`),
    ...[...shadows].map(
      ([{ id }, by]) => `event "${id}" can never be the one to answer, since "${by.id}" always comes first`,
    ),
    ...events
      .filter((event) => fired.has(event) && isAnswer(event) && isWordless(event))
      .map(({ id }) => `event "${id}" answers with no words`),
  ];
}

/** The commands that matter, and that the player may not always be able to type. A proof takes it that they can. */
export function doubtfulCommands({ scenario, transitions, clock }: Model, budget: Budget): string[] {
  const actions = new Set([...transitions, ...(clock ? [clock.wait] : [])].map(({ action }) => action));
  budget.spend(5 * actions.size);
  return [...new Set([...actions].flatMap((each) => (mayLackWording(scenario, each) ? phrase(each) : [])))];
}

export function oneWayExits(scenario: Scenario): string[] {
  return exitsOf(scenario)
    .filter(
      ({ room, exit }) =>
        !exit.trap &&
        !exit.transporter &&
        !roomOf(scenario, exit.to[0]).exits.some(({ to }) => to.includes(room)),
    )
    .map(({ room, exit }) => `exit ${exit.direction} from "${room}" to "${exit.to[0]}" has no way back`);
}

export function impassableVoyages(scenario: Scenario, voyages: Voyages): string[] {
  const ids = new Set(exitsOf(scenario).flatMap(({ exit }) => exit.voyage ?? []));
  return [...ids].flatMap((id) => {
    const { places = [], load } = courseOf(scenario, id);
    const light = { course: id };
    const laden = { ...light, laden: new Array<boolean>(2 ** places.length).fill(true) };
    const arrives = ({ outcome }: Landfall) => outcome === 'arrived';
    const impassable = (how: string) => [
      `voyage "${id}" is impassable${how}: the autopilot cannot sail it on seed 0`,
    ];
    if (!voyages.canSail(light, DIRECT, arrives)) return impassable('');
    const astray = places.flatMap(({ name }, place) => {
      const problem = (text: string) => [`${quote(name)}, in voyage "${id}", ${text}`];
      const calls = ({ visited }: Landfall) => visited.includes(place);
      if (calls(voyages.landfall({ ...light, seed: 0 }, DIRECT)))
        return problem('is on the direct way, so the autopilot may pass it unasked');
      return voyages.canSail(light, { ...DIRECT, calls: [place], abandons: true }, calls)
        ? []
        : problem('is out of reach: the autopilot cannot sail straight there on seed 0');
    });
    const isTooHeavy = load && !voyages.canSail(laden, DIRECT, arrives);
    return [...(isTooHeavy ? impassable(' with its load') : []), ...astray];
  });
}
