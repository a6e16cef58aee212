/**
 * Ten puzzles that can be solved in any order make a thousand regions. Where the player can never lose ground,
 * a move that nothing can prevent and that prevents nothing is a formality, and may as well be made at once.
 */
import { isDone } from '../../world/conditions.js';
import { weightOf } from '../../world/load.js';
import type { Condition, Effect, Event, Id, Quest } from '../../world/rules.js';
import { thingOf } from '../../world/scenario.js';
import type { State } from '../../world/state.js';
import { isPortable, PLAYER } from '../../world/things.js';
import { placeOf } from '../../world/whereabouts.js';
import type { Puzzle } from '../puzzle.js';
import { isConsequence, isIdle, isSpontaneous, preempts, rivalsOf } from '../relevance.js';
import { conditionsOfRooms } from '../retrace.js';
import {
  type Atom,
  literalsOf,
  objectOf,
  readBy,
  subjectOf,
  type Variable,
  writtenBy,
} from '../variables.js';
import { isSpent, truthOf } from './foresight.js';
import { lethalEvents } from './looseness.js';
import type { Passage } from './passages.js';
import type { Region, Regions } from './regions.js';
import { reachFor } from './ventures.js';

const reads = (condition: Condition | undefined, variable: Variable, positive?: boolean) =>
  literalsOf(condition).some(
    ([atom, sign]) => readBy(atom).includes(variable) && (positive ?? sign) === sign,
  );

const writes = ({ effects }: Event, variable: Variable) =>
  effects.some((effect) => writtenBy(effect) === variable);

const names = ({ on }: Event, id: Id) =>
  on.map(({ verb, thing, tool }) => verb !== 'arrive' && (thing === id || tool === id));

/** Whether walking about and fetching things can never lose the game, nor be undone behind the player's back. */
export function isSafeToRoam(puzzle: Puzzle): boolean {
  const { quests, uncuedEvents } = puzzle.scenario;
  return (
    quests.flatMap(({ lost }) => literalsOf(lost)).every(([atom]) => 'flag' in atom) &&
    ![...lethalEvents(puzzle)].some(isSpontaneous) &&
    uncuedEvents.every(({ once }) => once)
  );
}

export class Formalities {
  private readonly lethal: ReadonlySet<Event>;
  private readonly fixtures: readonly Condition[];

  constructor(private readonly regions: Regions) {
    this.lethal = lethalEvents(regions.puzzle);
    this.fixtures = conditionsOfRooms(regions.puzzle.scenario);
  }

  isFormality(region: Region, passage: Passage): boolean {
    const { isSure, venture, events, forecast } = passage;
    const { action, answers, exit } = venture;
    const { puzzle, foresight } = this.regions;
    const [event, another] = events;
    if (!isSure || another || (forecast.sheds && foresight.mindsShedding)) return false;
    const others = puzzle.scenario.events.filter(
      (each) => each !== event && !isSpent(region.layout.roomless, each),
    );
    const staysPossible = (...needs: readonly (Condition | undefined)[]) => {
      const literals = needs.flatMap((need) => literalsOf(need));
      return (
        this.isLight(literals.map(([atom]) => subjectOf(atom))) &&
        literals.every(([atom, positive]) => this.lasts(region, others, atom, positive))
      );
    };
    if (event) {
      return (
        !!answers &&
        event.once &&
        !this.lethal.has(event) &&
        !this.isContested(others, passage, event) &&
        staysPossible(...reachFor(action), event.when) &&
        event.effects.every((effect) => this.onlyHelps(region, others, effect))
      );
    }
    if (action.verb.name === 'open' && exit?.key !== undefined)
      return staysPossible({ has: exit.key }, exit.when);
    const food = action.verb.name === 'eat' ? action.thing?.id : undefined;
    return (
      food !== undefined &&
      region.ranges.has(food) &&
      this.isLight([food]) &&
      this.isSpare(region, others, food)
    );
  }

  /** Whether another event might come to answer the command first. */
  private isContested(
    others: readonly Event[],
    { venture: { action }, room }: Passage,
    event: Event,
  ): boolean {
    const cue = { verb: action.verb.name, thing: action.thing?.id, tool: action.tool?.id };
    const mayHold = ({ when }: Event) =>
      truthOf(when, (atom) => ('at' in atom ? atom.at === room : undefined)) !== false;
    return (
      isConsequence(cue) ||
      rivalsOf(this.regions.puzzle.scenario, cue, event).some(
        (rival) => others.includes(rival) && mayHold(rival),
      )
    );
  }

  /** Whether nothing else has any use for a thing. */
  private isSpare({ layout }: Region, others: readonly Event[], id: Id): boolean {
    const { scenario } = this.regions.puzzle;
    const thing = thingOf(scenario, id);
    const isInert =
      thing.kind === 'item'
        ? thing.weight >= 0 && !thing.beamer
        : thing.kind === 'character' || thing.guards.length === 0;
    const variable = `thing ${id}` as const;
    const goals = scenario.quests.flatMap((quest) => (isDone(layout.roomless, quest) ? [] : quest.done));
    return (
      isInert &&
      ![...this.fixtures, ...goals, ...others.map(({ when }) => when)].some((each) =>
        reads(each, variable),
      ) &&
      !others.some((event) => writes(event, variable) || names(event, id).includes(true))
    );
  }

  /** Whether these things can be lifted, whatever else the player may come to be stuck with. */
  private isLight(ids: readonly (Id | undefined)[]): boolean {
    const { firm, loose, puzzle } = this.regions;
    const items = [...firm, ...loose.filter(({ id }) => ids.includes(id))].filter(
      (thing) => thing.kind === 'item',
    );
    return (
      !puzzle.relevance.tight || weightOf(items.filter(({ weight }) => weight > 0)) <= puzzle.scenario.carry
    );
  }

  /** Whether something that a move needs will stay so, or can always be made so again. */
  private lasts(
    { layout, zone, ranges }: Region,
    others: readonly Event[],
    atom: Atom,
    positive: boolean,
  ): boolean {
    if ('at' in atom) return true;
    if ('flag' in atom) {
      const undoes = (effect: Effect) =>
        writtenBy(effect) === `flag ${atom.flag}` && 'set' in effect !== positive;
      return !others.some(({ effects }) => effects.some(undoes));
    }
    const { puzzle, foresight, places } = this.regions;
    const thing = thingOf(puzzle.scenario, subjectOf(atom) ?? '');
    const place = placeOf(layout.roomless, thing);
    if (others.some((event) => writes(event, `thing ${thing.id}`))) return false;
    if (thing.kind === 'character') return thing.moves === undefined && place !== PLAYER;
    if (thing.kind === 'item') {
      if (thing.edible) return false;
      const range = ranges.get(thing.id);
      return range === undefined
        ? !!thing.fixed || (!thing.droppable && place === PLAYER)
        : (range & ~zone.range) === places.of(PLAYER);
    }
    const isTouchy = others.some((event) =>
      event.on.some((cue) => cue.thing === thing.id && ['attack', 'kill', 'heal'].includes(cue.verb)),
    );
    const isAtHand = (places.of(place) & zone.range) !== 0n && thing.guards.length === 0;
    return (
      place !== PLAYER && (!('dead' in atom) || (isAtHand && !isTouchy && !foresight.isWatched(thing.id)))
    );
  }

  /** Whether all that could be done without an effect can be done just the same after it. */
  private onlyHelps(region: Region, others: readonly Event[], effect: Effect): boolean {
    const { layout, ranges } = region;
    const { scenario, relevance, tripwires } = this.regions.puzzle;
    const state = layout.roomless;
    const variable = writtenBy(effect);
    if (!relevance.variables.has(variable)) return true;
    if ('teleport' in effect) return !tripwires.has(effect.teleport) && !this.regions.foresight.mindsRooms;
    const readers = others.filter(({ when }) => reads(when, variable));
    const quests = scenario.quests.filter((quest) => !isDone(state, quest) && reads(quest.done, variable));
    const isOnlyEnabled = (event: Event) =>
      // A repeating event with no effects only ever stands in the way, so it is as well out of it.
      reads(event.when, variable, false)
        ? isIdle(event) && !reads(event.when, variable, true)
        : !isSpontaneous(event) && !preempts(scenario, relevance, event);
    const opensOnly =
      readers.every(isOnlyEnabled) && !this.fixtures.some((each) => reads(each, variable, false));
    if ('set' in effect)
      return (
        opensOnly &&
        this.isLasting(others, effect.set) &&
        quests.every((quest) => this.canWait(state, others, quest))
      );

    const id = objectOf(effect);
    if (id === undefined || quests.length > 0 || 'follow' in effect || 'dismiss' in effect) return false;
    const thing = thingOf(scenario, id);
    const writers = others.filter((event) => writes(event, variable));
    if (thing.kind !== 'item') return this.isSpare(region, others, id);
    if ('remove' in effect) return !thing.edible && this.isSpare(region, others, id);
    const needsIt = (event: Event) =>
      (event.on.length > 0 && !names(event, id).includes(false)) ||
      truthOf(event.when, (atom) => (subjectOf(atom) === id ? false : undefined)) === false;
    const isNew = ranges.has(id)
      ? ranges.get(id) === this.regions.places.of(null)
      : placeOf(state, thing) === null;
    const isNoBurden = thing.weight === 0 || (isPortable(thing) && this.regions.loose.includes(thing));
    const isWeapon = others.some(({ on }) => on.some((cue) => cue.verb === 'attack' && cue.tool === id));
    return isNew && isNoBurden && !isWeapon && opensOnly && writers.every(needsIt);
  }

  private isLasting(others: readonly Event[], flag: Id): boolean {
    return !others.some(({ effects }) =>
      effects.some((effect) => 'clear' in effect && effect.clear === flag),
    );
  }

  /** Whether a quest, and each that comes after it, is done just the same whenever its flags are set. */
  private canWait(state: State, others: readonly Event[], { id, done }: Quest): boolean {
    const { quests } = this.regions.puzzle.scenario;
    return (
      literalsOf(done).every(
        ([atom, positive]) => positive && 'flag' in atom && this.isLasting(others, atom.flag),
      ) && quests.every((later) => !later.after.includes(id) || this.canWait(state, others, later))
    );
  }
}
