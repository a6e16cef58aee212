import { holds, recite } from '../rules/conditions.js';
import { applyEffect } from '../rules/effects.js';
import { shed } from '../rules/moving.js';
import { fired, ROOM, STATUS } from '../rules/variables.js';
import type { Facts, World } from '../rules/world.js';
import { listenersTo, type Scenario } from '../world/scenario.js';
import { arrival, type Cue, type Event, type Id } from '../world/story.js';
import { describeRoomBriefly } from './describe.js';

/** How many times events may set one another off in one turn, beyond once for each event. */
const LONGEST_CHAIN = 1000;

export function isReady(facts: Facts, event: Event): boolean {
  return holds(facts, event.when) && !(event.once && facts.is(fired(event.id), true));
}

/** Gives the room that the event has sent the player to, if it is another. */
export function fireEvent(world: World, event: Event): Id | undefined {
  const { scenario } = world;
  const teleport = event.effects.findLast((effect) => effect.kind === 'teleport');
  const room = teleport && !world.is(ROOM, teleport.room) ? teleport.room : undefined;
  world.happen(event, () => {
    world.tell((state) => recite(scenario, state, event.say));
    if (event.once) world.set(fired(event.id), true);
    for (const effect of event.effects) world.step(() => void applyEffect(world, effect));
    world.step(() => void shed(world));
    if (room !== undefined) world.tell((state) => describeRoomBriefly(scenario, state, true));
  });
  return room;
}

function offer(world: World, event: Event): Id | undefined {
  return world.is(STATUS, 'playing') && isReady(world, event) ? fireEvent(world, event) : undefined;
}

export const mostEventsIn = ({ events }: Scenario) => events.length + LONGEST_CHAIN;

export function isEndless(world: World): boolean {
  return world.eventCount > mostEventsIn(world.scenario);
}

/** The events that an endless turn was going round. */
export function culpritsAmong(events: readonly Event[]): Event[] {
  return [...new Set(events.slice(-LONGEST_CHAIN / 2))];
}

/** Fires the events that follow these cues, and those that follow any arrival that they cause. */
function followCues(world: World, cues: readonly Cue[]): void {
  const queue = [...cues];
  for (const { verb, thing } of queue) {
    if (isEndless(world)) return;
    for (const { cue, event } of listenersTo(world.scenario, thing)) {
      const room = cue.verb === verb ? world.step(() => offer(world, event)) : undefined;
      if (room !== undefined) queue.push(arrival(room));
    }
  }
}

/** Fires the events that follow these cues, then the uncued ones, until nothing more changes or it `isEndless`. */
export function runEvents(world: World, cues: readonly Cue[]): void {
  if (world.scenario.events.length === 0) return;
  followCues(world, cues);
  const rounds = world.rounds(offer, world.scenario.uncuedEvents);
  while (rounds.isDue && !isEndless(world)) followCues(world, rounds.next().map(arrival));
}
