import { list } from '../text/english.js';
import { holds, recite } from '../world/conditions.js';
import { affected } from '../world/effects.js';
import { shed } from '../world/load.js';
import { type Passage, passage } from '../world/passage.js';
import { arrival, type Cue, type Event } from '../world/rules.js';
import { listenersTo, type Scenario } from '../world/scenario.js';
import { noting, type State } from '../world/state.js';
import { contains, including } from '../world/table.js';
import { the } from '../world/things.js';
import { glance } from './describe.js';

/** How many times events may set one another off in one turn, beyond once for each event. */
const LONGEST_CHAIN = 1000;

export interface Fallout {
  readonly state: State;
  readonly passages: readonly Passage[];
  readonly cues: readonly Cue[];
  readonly events: readonly Event[];
}

export function isReady(scenario: Scenario, state: State, event: Event): boolean {
  return !(event.once && contains(state.progress.fired, event.id)) && holds(scenario, state, event.when);
}

export function fire(scenario: Scenario, before: State, event: Event): Fallout {
  const passages = passage('prose', recite(scenario, before, event.say));
  let state = event.once ? noting(before, 'fired', including(before.progress.fired, event.id)) : before;
  for (const effect of event.effects) {
    state = affected(scenario, state, effect);
    if ('lose' in effect) passages.push(...passage('warning', effect.lose));
  }
  if (state.placements !== before.placements) {
    const { state: lighter, fallen } = shed(scenario, state);
    state = lighter;
    if (fallen.length > 0) {
      passages.push(
        ...passage('warning', `You cannot carry so much, and put down ${list(fallen.map(the))}.`),
      );
    }
  }
  const teleported = state.room !== before.room;
  if (teleported) passages.push(...glance(scenario, state, true));
  return { state, passages, cues: teleported ? [arrival(state.room)] : [], events: [event] };
}

function eventsOn(scenario: Scenario, { verb, thing }: Cue): Event[] {
  return listenersTo(scenario, thing).flatMap(({ cue, event }) => (cue.verb === verb ? [event] : []));
}

/**
 * Fires the events that follow these cues, then the uncued ones, until nothing more changes.
 * Where that never happens, gives the events that kept firing.
 */
export function unfold(scenario: Scenario, start: Fallout): Fallout | { readonly endless: readonly Event[] } {
  if (scenario.events.length === 0) return start;
  let { state } = start;
  const passages = [...start.passages];
  const cues = [...start.cues];
  const events = [...start.events];
  const limit = scenario.events.length + LONGEST_CHAIN;

  const offer = (event: Event) => {
    if (state.status !== 'playing' || !isReady(scenario, state, event)) return;
    const fallout = fire(scenario, state, event);
    // A repeating event that has had its say this turn, and changes nothing more, is at rest.
    if (fallout.state === state && events.includes(event)) return;
    state = fallout.state;
    passages.push(...fallout.passages);
    cues.push(...fallout.cues);
    events.push(event);
  };

  while (events.length <= limit) {
    const settled = state;
    const cue = cues.shift();
    for (const event of cue ? eventsOn(scenario, cue) : scenario.uncuedEvents) offer(event);
    if (!cue && state === settled) return { state, passages, cues, events };
  }
  return { endless: [...new Set(events.slice(-LONGEST_CHAIN / 2))] };
}
