import { isReady } from '../rules/conditions.js';
import { applyEffect } from '../rules/effects.js';
import { shed } from '../rules/moving.js';
import { recite } from '../rules/prose.js';
import { fired, ROOM, STATUS, turnsLeft } from '../rules/variables.js';
import type { Facts, World } from '../rules/world.js';
import { listenersTo, type Scenario } from '../world/scenario.js';
import { arrival, type Cue, type Event, type Id, isTimer, type Timer } from '../world/story.js';
import { describeRoomBriefly } from './describe.js';
import { pose } from './questions.js';
import { acted, type Deed, informed } from './verb.js';

/** How many times events may set one another off in one turn, beyond once for each event. */
const LONGEST_CHAIN = 1000;

/** Whether an event is ready and, if it needs luck too, has it this time. */
export function comesOff(world: World, event: Event): boolean {
  return isReady(world, event) && (event.chance === undefined || world.isLucky(event.chance));
}

/** Gives the room that the event has sent the player to, if it is another. */
function fireEvent(world: World, event: Event): Id | undefined {
  const teleport = event.effects.findLast((effect) => effect.kind === 'teleport');
  const room = teleport && !world.is(ROOM, teleport.room) ? teleport.room : undefined;
  world.happen(event, () => {
    world.tell((narrator) => recite(narrator, event.say));
    if (event.once) world.set(fired(event.id), true);
    for (const effect of event.effects) world.step(() => void applyEffect(world, effect));
    world.step(() => void shed(world));
    if (room !== undefined) world.tell((narrator) => describeRoomBriefly(narrator, true));
    if (event.choices) pose(world, event);
  });
  return room;
}

/** Fires an event in place of a verb's rule. If nothing changes, no turn passes. */
export function answerWith(world: World, event: Event): Deed {
  const room = fireEvent(world, event);
  if (!world.hasChanged) return informed('');
  return room === undefined ? acted() : acted(arrival(room));
}

export function offer(world: World, event: Event): Id | undefined {
  return world.is(STATUS, 'playing') && comesOff(world, event) ? fireEvent(world, event) : undefined;
}

const isRunning = (facts: Facts, timer: Timer) => facts.atLeast(turnsLeft(timer), 1);

export const isAnyTimerRunning = (facts: Facts) =>
  facts.scenario.timers.some((timer) => isRunning(facts, timer));

/** Starts a timer that has become ready, with a turn to spare for this one, and stops one that has ceased to be. */
function setTimer(world: World, timer: Timer): undefined {
  const shouldRun = world.step(() => isReady(world, timer));
  if (shouldRun !== isRunning(world, timer))
    world.add(turnsLeft(timer), (shouldRun ? 1 : -1) * (timer.delay + 1));
}

const react = (world: World, event: Event) => (isTimer(event) ? setTimer(world, event) : offer(world, event));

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
  for (const { verb, thing = '' } of queue) {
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
  const rounds = world.rounds(react, world.scenario.uncuedEvents);
  while (rounds.isDue() && !isEndless(world)) followCues(world, rounds.next().map(arrival));
}

/** Runs a rule for each of some events, and gives the arrivals that they cause. */
export function arrivalsFrom<Each extends Event>(
  world: World,
  events: readonly Each[],
  rule: (event: Each) => Id | undefined,
): Cue[] {
  const rooms = events.map((event) => world.step(() => rule(event)));
  return rooms.filter((room) => room !== undefined).map(arrival);
}

/** Counts a turn off each running timer, fires those that run out, and then the events that follow. */
export function runTimers(world: World): void {
  const { timers } = world.scenario;
  const tick = (timer: Timer) => {
    if (!isRunning(world, timer)) return undefined;
    world.add(turnsLeft(timer), -1);
    return isRunning(world, timer) ? undefined : offer(world, timer);
  };
  runEvents(world, arrivalsFrom(world, timers, tick));
  // Those that have only now been started have had their turn to spare.
  for (const timer of timers) {
    world.step(
      () => void (world.atLeast(turnsLeft(timer), timer.delay + 1) && world.add(turnsLeft(timer), -1)),
    );
  }
}
