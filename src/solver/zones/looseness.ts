/**
 * Which things may be left vague. A loose item can be taken and dropped, and a loose wanderer can roam,
 * with nothing coming of it that could lose the game or happen twice.
 */
import type { Condition, Event, Id } from '../../world/rules.js';
import type { Scenario } from '../../world/scenario.js';
import { isPortable, type Movable } from '../../world/things.js';
import type { Puzzle } from '../puzzle.js';
import { burdens, isSpontaneous, mayRecur } from '../relevance.js';
import { atomsOf, objectOf, readBy, subjectOf, type Variable, writtenBy } from '../variables.js';

const subjectsOf = (condition: Condition | undefined) => atomsOf(condition).map(subjectOf);

/** The events that can lead, within their turn, to the game being lost. */
export function lethalEvents({ scenario, relevance }: Puzzle): Set<Event> {
  const lethal = new Set<Event>();
  const fuses = new Set<Variable>(['status']);
  const watch = (condition: Condition | undefined) => {
    for (const variable of readBy(condition)) fuses.add(variable);
    if (subjectsOf(condition).some(Boolean)) fuses.add('room');
  };
  for (const { lost } of scenario.quests) watch(lost);
  for (let known = -1; known !== lethal.size; ) {
    known = lethal.size;
    for (const event of scenario.events) {
      const sheds =
        relevance.tight && burdens(scenario, event) && [...fuses].some((each) => each.startsWith('thing'));
      if (!sheds && !event.effects.some((effect) => fuses.has(writtenBy(effect)))) continue;
      lethal.add(event);
      if (isSpontaneous(event)) watch(event.when);
      if (mayRecur(event)) for (const effect of event.effects) fuses.add(writtenBy(effect));
      if (event.on.some(({ verb }) => verb === 'arrive')) fuses.add('room');
    }
  }
  return lethal;
}

const watchedBy = ({ uncuedEvents, quests }: Scenario) =>
  [...uncuedEvents.map(({ when }) => when), ...quests.flatMap(({ done, lost }) => [done, lost])].flatMap(
    subjectsOf,
  );

export function looseThings(puzzle: Puzzle): Movable[] {
  const { scenario, things } = puzzle;
  const lethal = lethalEvents(puzzle);
  const dangerous = scenario.events.filter(
    (event) => lethal.has(event) || (!event.once && event.effects.length > 0),
  );
  const touchy = new Set<Id | undefined>([
    ...scenario.quests.flatMap(({ lost }) => subjectsOf(lost)),
    ...dangerous.flatMap(({ on, when, effects }) =>
      on.length === 0
        ? [...subjectsOf(when), ...effects.map(objectOf)]
        : on.map(({ verb, thing }) => (verb === 'take' || verb === 'drop' ? thing : undefined)),
    ),
  ]);
  const watched = new Set([
    ...touchy,
    ...watchedBy(scenario),
    ...scenario.events.flatMap(({ effects }) =>
      effects.flatMap((effect) => ('follow' in effect ? effect.follow : [])),
    ),
  ]);
  return things.filter((thing) =>
    thing.kind === 'character'
      ? thing.moves === 'wander' && !watched.has(thing.id)
      : isPortable(thing) && thing.droppable && !touchy.has(thing.id),
  );
}
