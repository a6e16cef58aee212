/**
 * A proof by induction, for worlds of doors and keys, that looks at each exit once and at no state at all:
 * if every move can be taken back, or only ever helps, then a game that starts winnable stays winnable.
 */

import { judge } from '../game/goals.js';
import { holds } from '../world/conditions.js';
import type { Condition, Event, Id } from '../world/rules.js';
import { type Exit, roomOf, type Scenario, thingOf } from '../world/scenario.js';
import { initialState, type State } from '../world/state.js';
import { type Movable, PLAYER } from '../world/things.js';
import { moved } from '../world/whereabouts.js';
import type { Effort } from './effort.js';
import { spread } from './graph.js';
import type { Puzzle } from './puzzle.js';
import { preempts } from './relevance.js';
import { atomsOf, conjunctsOf, hasNegation, subjectOf } from './variables.js';

export interface Doorway {
  readonly room: Id;
  readonly exit: Exit;
}

export const doorwaysOf = ({ rooms }: Scenario): Doorway[] =>
  [...rooms.values()].flatMap(({ id, exits }) => exits.map((exit) => ({ room: id, exit })));

/** What exits ask for, and what scenery that answers to a command depends on. */
export function conditionsOfRooms({ rooms, listeners }: Scenario): Condition[] {
  return [...rooms.values()].flatMap(({ exits, scenery }) => [
    ...exits.flatMap(({ when, key }) => [
      ...(when ? [when] : []),
      ...(key === undefined ? [] : [{ has: key }]),
    ]),
    ...scenery.flatMap(({ id, when }) => (listeners.has(id) && when) || []),
  ]);
}

/** Whether all that is done within a room can be undone there, or leaves the player better off. */
function onlyDoorsCanHarm({ scenario, relevance, things }: Puzzle): boolean {
  const conditions = [
    ...scenario.events.map(({ when }) => when),
    ...scenario.quests.map(({ done }) => done),
    ...conditionsOfRooms(scenario),
  ];
  const atoms = conditions.flatMap(atomsOf);
  const onlyHelps = (event: Event) =>
    event.effects.every((effect) => 'set' in effect) &&
    !preempts(scenario, relevance, event) &&
    event.on.every(({ verb }) => verb !== 'heal');
  const isHarmless = (thing: Movable) => {
    if (thing.kind !== 'item') return thing.kind === 'monster' || thing.moves === undefined;
    const uses = atoms.filter((atom) => subjectOf(atom) === thing.id);
    const cued = scenario.events.some(({ on }) => on.some((cue) => [cue.thing, cue.tool].includes(thing.id)));
    if (thing.edible && (uses.length > 0 || cued || thing.weight < 0 || thing.beamer)) return false;
    if (thing.droppable || thing.fixed) return true;
    return !(relevance.tight && thing.weight > 0) && !cued && uses.every((atom) => 'has' in atom);
  };
  return (
    !conditions.some(hasNegation) &&
    scenario.quests.every(({ lost }) => !lost) &&
    scenario.events.every(onlyHelps) &&
    things.every(isHarmless)
  );
}

/** The items that must be in hand to pass an exit, whatever has gone before. */
export function tollOf({ key, staysOpen, when }: Exit): Id[] {
  const demanded = conjunctsOf(when).flatMap((part) => ('has' in part ? part.has : []));
  return [...(key === undefined || staysOpen ? [] : [key]), ...demanded];
}

/** Once passed, it can always be passed again with empty hands. */
const isLasting = ({ key, staysOpen, when }: Exit) =>
  (key === undefined || staysOpen) && atomsOf(when).every((atom) => 'flag' in atom || 'at' in atom);

/** The least that the player can have, in a room with these items: all else is out of play. */
function destitute({ scenario, things }: Puzzle, held: readonly Id[]): State {
  const bare = things.reduce(
    (state, thing) => moved(scenario, state, thing, null),
    initialState(scenario, 0),
  );
  return held.reduce((state, id) => moved(scenario, state, thingOf(scenario, id), PLAYER), bare);
}

class Retracer {
  private readonly entrances = new Map<Id, Doorway[]>();
  private readonly paupers = new Map<string, State>();

  constructor(private readonly puzzle: Puzzle) {
    for (const doorway of doorwaysOf(puzzle.scenario)) {
      for (const to of doorway.exit.to) this.entrances.set(to, [...(this.entrances.get(to) ?? []), doorway]);
    }
  }

  /** Whether a player in `from` who holds these items, and has been in `goal`, can get back there or win. */
  canReturn(from: Id, goal: Id, held: readonly Id[]): boolean {
    const { scenario } = this.puzzle;
    const state = this.paupers.get(held.join('\n')) ?? destitute(this.puzzle, held);
    this.paupers.set(held.join('\n'), state);
    const isOpen = (room: Id, { key, when }: Exit) =>
      (key === undefined || held.includes(key)) && holds(scenario, { ...state, room }, when);
    const sure = this.roomsFrom(from, isOpen, goal);
    const wins = (room: Id) => judge(scenario, { ...state, room }).state.status === 'won';
    return sure.has(goal) || this.cameThrough(sure, goal) || [...sure].some(wins);
  }

  /** Whether any first journey to `goal` left `sure` for the last time by exits that are open still. */
  private cameThrough(sure: ReadonlySet<Id>, goal: Id): boolean {
    const { start } = this.puzzle.scenario;
    const earlier = this.roomsFrom(start, (room) => room !== goal);
    const approach = new Set([goal]);
    for (const room of approach) {
      if (room === start) return false;
      for (const entrance of this.entrances.get(room) ?? []) {
        if (entrance.room === goal || !earlier.has(entrance.room)) continue;
        if (!isLasting(entrance.exit)) return false;
        if (!sure.has(entrance.room)) approach.add(entrance.room);
      }
    }
    return true;
  }

  roomsFrom(from: Id, isOpen: (room: Id, exit: Exit) => boolean, goal?: Id): Set<Id> {
    const exitsOf = (room: Id) =>
      roomOf(this.puzzle.scenario, room).exits.filter((exit) => isOpen(room, exit));
    return spread(from, (room) => exitsOf(room).flatMap(({ to }) => to), goal);
  }
}

/** The exits that the player may get through, the soonest first. */
export function passableDoorways({ relaxation, scenario }: Puzzle, start: State): Doorway[] {
  const possible = relaxation.network.derive(start, () => 1, Math.max);
  const cost = ({ room, exit }: Doorway) => possible.costOf(relaxation.passage(room, exit));
  return doorwaysOf(scenario)
    .filter((doorway) => cost(doorway) < Infinity)
    .sort((a, b) => cost(a) - cost(b));
}

/** The exits that the player may be unable to get back from. */
export function doubtfulDoorways(puzzle: Puzzle, start: State, effort: Effort): Doorway[] {
  const retracer = new Retracer(puzzle);
  const isSafe = ({ room, exit }: Doorway) => {
    effort.spend();
    return !effort.isSpent && exit.to.every((to) => retracer.canReturn(to, room, tollOf(exit)));
  };
  return passableDoorways(puzzle, start).filter((doorway) => !isSafe(doorway));
}

/**
 * A beamer leads only where the player has been. If every exit is lasting, they can walk each of them again, and so
 * undo any jump. Nor can it do harm if every room is a sure walk from the start and back.
 */
function beamersAreHarmless(puzzle: Puzzle): boolean {
  const { scenario, things } = puzzle;
  if (!things.some((thing) => thing.kind === 'item' && thing.beamer)) return true;
  if (doorwaysOf(scenario).every(({ exit }) => isLasting(exit))) return true;
  const retracer = new Retracer(puzzle);
  const { start } = scenario;
  const rooms = [...retracer.roomsFrom(start, () => true)];
  return rooms.every((room) => retracer.canReturn(room, start, []) && retracer.canReturn(start, room, []));
}

/** For a game that can be won from `start`. False proves nothing. */
export function isFairByRetracing(puzzle: Puzzle, start: State, effort: Effort): boolean {
  return (
    onlyDoorsCanHarm(puzzle) &&
    beamersAreHarmless(puzzle) &&
    doubtfulDoorways(puzzle, start, effort).length === 0
  );
}
