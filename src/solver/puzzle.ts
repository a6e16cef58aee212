import { weightOf } from '../world/load.js';
import type { Id } from '../world/rules.js';
import { type Exit, indexScenario, listenersTo, type Room, type Scenario } from '../world/scenario.js';
import { initialState, type State } from '../world/state.js';
import { contains, keys, lookUp } from '../world/table.js';
import type { Monster, Movable } from '../world/things.js';
import { healthOf, moved, placeOf } from '../world/whereabouts.js';
import { Moves } from './moves.js';
import { Relaxation } from './relaxed/relaxation.js';
import { type Relevance, relevanceIn } from './relevance.js';
import type { Script } from './script.js';
import { Seas } from './seas.js';
import { atomsOf } from './variables.js';

function landmarksOf({ events, uncuedEvents, quests }: Scenario, cuedToo: boolean): Set<Id> {
  const conditions = [
    ...(cuedToo ? events : uncuedEvents).map(({ when }) => when),
    ...quests.flatMap(({ done, lost }) => [done, lost]),
  ];
  return new Set([
    ...conditions.flatMap(atomsOf).flatMap((atom) => ('at' in atom ? atom.at : 'in' in atom ? atom.in : [])),
    ...events.flatMap(({ on }) => on.flatMap(({ verb, thing }) => (verb === 'arrive' && thing) || [])),
  ]);
}

/** A scenario pared down to what can bear on winning it. */
export class Puzzle {
  readonly relevance: Relevance;
  /** The same game without its prose, its decoration and its impassable voyages. */
  readonly scenario: Scenario;
  readonly things: readonly Movable[];
  readonly moves: Moves;
  readonly relaxation: Relaxation;
  /** The rooms that a condition or an event names. */
  readonly landmarks: ReadonlySet<Id>;
  /** The rooms where merely arriving may set something off. */
  readonly tripwires: ReadonlySet<Id>;
  /** The first script found whose last move sets off events for ever. */
  endless?: Script;
  private readonly usefulBoost: number;
  private readonly flags: readonly Id[];
  private readonly roomNumbers: ReadonlyMap<Id | null, number>;

  constructor(
    readonly original: Scenario,
    readonly seas = new Seas(original),
    exact = true,
  ) {
    this.relevance = relevanceIn(original, exact);
    const { variables, events } = this.relevance;
    const pared = (room: Room): Room => ({
      ...room,
      description: [],
      sides: {},
      exits: room.exits.filter((exit: Exit) => this.seas.isPassable(exit)),
    });
    const benched = (thing: Movable): Movable =>
      thing.kind === 'character' ? { ...thing, home: null, moves: undefined } : { ...thing, home: null };
    const things = [...original.things.values()];
    this.things = things.filter(({ id }) => this.matters(id));
    this.scenario = indexScenario({
      ...original,
      rooms: [...original.rooms.values()].map(pared),
      things: things.map((thing) => (this.matters(thing.id) ? thing : benched(thing))),
      events: original.events.filter((event) => events.has(event)),
      voyages: [...original.voyages],
    });
    this.moves = new Moves(this.scenario);
    this.relaxation = new Relaxation(this.scenario, this.things);
    this.landmarks = landmarksOf(this.scenario, true);
    this.tripwires = landmarksOf(this.scenario, false);
    const weighty = things.filter((thing) => thing.kind === 'item').filter(({ weight }) => weight > 0);
    this.usefulBoost = this.relevance.tight ? weightOf(weighty) : 0;
    this.flags = [...variables].flatMap((variable) =>
      variable.startsWith('flag ') ? variable.slice(5) : [],
    );
    this.roomNumbers = new Map([null, 'player', ...original.rooms.keys()].map((id, index) => [id, index]));
  }

  matters(thing: Id): boolean {
    return this.relevance.variables.has(`thing ${thing}`);
  }

  /** Most monsters are just alive or dead, since one blow can always be followed by another. */
  countsWounds(monster: Monster): boolean {
    return listenersTo(this.scenario, monster.id).some(({ cue }) => cue.verb === 'heal');
  }

  /** A state of the real game, as a state of the pared one. */
  pare(real: State): State {
    const { status, room, stepsLeft } = real;
    const progress = { ...real.progress, forced: null };
    let state: State = { ...initialState(this.scenario, 0), status, room, stepsLeft, progress };
    for (const thing of this.things) {
      const place = placeOf(real, thing);
      if (place !== thing.home) state = moved(this.scenario, state, thing, place);
    }
    return state;
  }

  /** The same for two states just when they differ in nothing that matters, steps aside. */
  fingerprint(state: State, things = this.things): string {
    if (state.status !== 'playing') return state.status;
    const { flags, fired, questsDone, charges, followers, unlocked, boost } = state.progress;
    const number = (place: Id | null | undefined) => this.roomNumbers.get(place ?? null) ?? 0;
    const marks = [number(state.room)];
    for (const thing of things) {
      marks.push(number(placeOf(state, thing)));
      if (thing.kind === 'character') marks.push(Number(contains(followers, thing.id)));
      else if (thing.kind === 'monster') marks.push(this.vigour(state, thing));
      else if (thing.beamer) marks.push(number(lookUp(charges, thing.id)));
    }
    for (const flag of this.flags) marks.push(Number(contains(flags, flag)));
    for (const { id, once } of this.scenario.events) if (once) marks.push(Number(contains(fired, id)));
    for (const { id } of this.scenario.quests) marks.push(Number(contains(questsDone, id)));
    return [marks.join(), Math.min(boost, this.usefulBoost), ...keys(unlocked)].join('\n');
  }

  private vigour(state: State, monster: Monster): number {
    const health = healthOf(state, monster);
    return this.countsWounds(monster) ? health : Math.sign(health);
  }
}
