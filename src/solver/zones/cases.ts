/** Splits a vague move into cases, in each of which it is plain enough for the game itself to play. */
import { arrival, type Condition, type Id, killing } from '../../world/rules.js';
import { listenersTo, thingOf } from '../../world/scenario.js';
import { PLAYER } from '../../world/things.js';
import { atomsOf, objectOf, subjectOf } from '../variables.js';
import { type Forecast, type Impulse, placeIn } from './foresight.js';
import { gateOf, isQuiet } from './layout.js';
import { IN_HAND, type Range } from './places.js';
import type { Region, Regions } from './regions.js';
import { reachFor, type Venture } from './ventures.js';

export interface Case {
  /** The narrower range of each loose thing that the move depends on. */
  readonly narrowed: ReadonlyMap<Id, Range>;
  readonly forecast: Forecast;
}

/** A question that a case must settle: is this thing in that place? */
type Question = readonly [thing: Id | undefined, place: Id];

export function impulseOf({ puzzle, loose }: Regions, { action, answers, to }: Venture): Impulse {
  const { verb, thing, tool } = action;
  const cue = { verb: verb.name, thing: thing?.id, tool: tool?.id };
  const roaming = puzzle.scenario.wanderers
    .filter((each) => !loose.includes(each))
    .map(({ id }) => `thing ${id}` as const);
  if (to !== undefined) {
    // An event may answer in place of a beamer, and leave the player where they are.
    const mayStay =
      !!thing && listenersTo(puzzle.scenario, thing.id).some((each) => each.cue.verb === verb.name);
    return { cues: [arrival(to), cue], changes: ['room'], blurs: mayStay ? ['room', ...roaming] : roaming };
  }
  if (answers || !thing) return { cues: [cue], changes: [], blurs: roaming };
  const cues = verb.name === 'attack' ? [cue, killing(thing.id)] : [cue];
  return { cues, changes: [], blurs: [`thing ${thing.id}`, ...roaming] };
}

export const isShuffle = ({ ranges }: Region, { action: { verb, thing }, answers }: Venture) =>
  !answers && (verb.name === 'take' || verb.name === 'drop') && !!thing && ranges.has(thing.id);

export function casesOf(regions: Regions, region: Region, venture: Venture, room: Id): Case[] {
  const { foresight, places, puzzle, helpers } = regions;
  const { scenario } = puzzle;
  const { action, exit, to = room, answers } = venture;
  const before = region.layout.stateIn(room);
  const after = region.layout.stateIn(to);
  const gate: Condition = { all: [...reachFor(action), ...(exit ? [gateOf(before, room, exit)] : [])] };
  const impulse = impulseOf(regions, venture);
  const mayBeIdle = !!answers || isShuffle(region, venture);

  function* questions(
    narrowed: Case['narrowed'],
    isOpen: boolean | undefined,
    forecast: Forecast,
  ): Generator<Question> {
    const effects = [...forecast.events].flatMap((event) => event.effects);
    const rooms = [room, to, ...effects.flatMap((effect) => ('teleport' in effect ? effect.teleport : []))];
    for (const atom of [isOpen ? undefined : gate, ...forecast.open].flatMap(atomsOf)) {
      for (const each of rooms) yield [subjectOf(atom), placeIn(atom, each)];
    }
    for (const effect of effects) yield [objectOf(effect), 'put' in effect ? effect.in : PLAYER];
    if (action.verb.name === 'attack') {
      for (const { cue } of listenersTo(scenario, action.thing?.id)) yield [cue.tool, PLAYER];
    }
    const held = [...narrowed].map(([id, range]) => (range === IN_HAND ? thingOf(scenario, id) : undefined));
    const load = held.reduce((sum, item) => sum + (item?.kind === 'item' ? item.weight : 0), 0);
    const isHeavy =
      forecast.sheds ||
      load > regions.spareStrength(before) ||
      (!answers && action.thing?.kind === 'item' && to === room);
    if (isHeavy) for (const { id } of helpers) yield [id, PLAYER];
  }

  const split = (narrowed: Case['narrowed']): Case[] => {
    const ranges = narrowed.size === 0 ? region.ranges : new Map([...region.ranges, ...narrowed]);
    const isOpen = foresight.truth({ state: before, ranges }, gate);
    if (isOpen === false) return [];
    const forecast = foresight.forecast({ state: after, ranges }, impulse);
    if (answers && !answers.some((event) => forecast.events.has(event))) return [];
    if (mayBeIdle && isQuiet(forecast)) return [];
    for (const [id = '', place] of questions(narrowed, isOpen, forecast)) {
      const range = ranges.get(id);
      if (range === undefined) continue;
      const part = [IN_HAND, places.of(place)].find((each) => range & each && range !== each);
      if (part) return [part, range & ~part].flatMap((each) => split(new Map(narrowed).set(id, each)));
    }
    return [{ narrowed, forecast }];
  };
  return split(new Map());
}
