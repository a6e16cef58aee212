import { getOrCreate, groupBy } from '../../collections.js';
import { mostEventsIn } from '../../game/events.js';
import { play } from '../../game/play.js';
import type { Outcome } from '../../game/turn.js';
import type { Action } from '../../game/verb.js';
import { alea } from '../../game/verbs/alea.js';
import { wait } from '../../game/verbs/wait.js';
import { counter, isOf } from '../../rules/variables.js';
import { HERE } from '../../rules/world.js';
import { courseOf, roomOf, type Scenario } from '../../world/scenario.js';
import type { State } from '../../world/state.js';
import type { Id } from '../../world/story.js';
import { keys } from '../../world/table.js';
import type { Budget } from '../budget.js';
import { effortOf } from '../model/actions.js';
import {
  type Model,
  runningIn,
  type Transition,
  timeIn,
  type Valuation,
  valuationOf,
  type Walk,
  walksIn,
} from '../model/model.js';
import { guardOf, passes, type Slot, slotsIn, type Test, writesOf } from '../model/program.js';
import { DIRECT, landing, type Voyages } from '../voyages.js';
import type { Step } from './relaxed-graph.js';
import type { Move, Script } from './script.js';

const SILENTLY = { isSilent: true };
const IDLING: Transition = { action: { verb: wait }, ...DIRECT, program: [] };

/** How many turns to wait for something to change. */
const PATIENCE = { wanderers: 20, luck: 300, timers: 1000 };

/** A walk to a room, and perhaps something to do there. */
export interface Errand {
  readonly room: Id;
  readonly transition?: Transition;
}

/** For each room that can be walked to, the last step of a shortest way there. */
export type Routes = ReadonlyMap<Id, { readonly distance: number; readonly last?: Walk }>;

/** The steps that the world's part of a turn has taken. */
function effortOfTurn(scenario: Scenario, { state, events, endless }: Outcome): number {
  const reactions = scenario.uncuedEvents.length + scenario.quests.length;
  const company = 2 * scenario.wanderers.length + 3 * keys(state.progress.companions).length;
  const happenings = endless
    ? 10 * mostEventsIn(scenario)
    : events.reduce((sum, { effects }) => sum + 8 + effects.length, 0);
  return 8 + reactions / 4 + company + happenings;
}

/** Plays a model's transitions in the real game, so that every script that a search makes has really been played. */
export class Player {
  /** Every transition but the silent walks. */
  readonly deeds: readonly Transition[];
  readonly walks: ReadonlyMap<Id, readonly Walk[]>;
  private readonly walkSet: ReadonlySet<Transition>;
  private readonly guards = new Map<Transition, readonly Test[]>();
  private readonly everyDeed: readonly Step[];
  /** The author's counters, but for those that time changes. */
  private readonly dials: readonly Slot[];
  private readonly valuations = new WeakMap<State, Valuation>();
  /** The first script found whose last move sets off events that never come to rest. */
  endless?: Script;
  /** Whether any move so far has been a matter of chance. */
  hasMetLuck = false;

  constructor(
    readonly model: Model,
    private readonly voyages: Voyages,
    readonly budget: Budget,
    /** Whether it may use `alea`. */
    private readonly rigsChance: boolean,
  ) {
    const walks = walksIn(model).filter(
      ({ from, transition }) => rigsChance || !this.isTransporter(from, transition),
    );
    this.walks = groupBy(walks, ({ from }) => from);
    this.walkSet = new Set(walks.flatMap(({ transition, isSilent }) => (isSilent ? transition : [])));
    this.deeds = model.transitions.filter((transition) => !this.isSilentWalk(transition));
    this.everyDeed = this.deeds.map((transition) => ({ transition }));
    const ticking = slotsIn(writesOf(timeIn(model)));
    this.dials = model.slots.filter((slot) => isOf(counter, slot.variable) && !ticking.has(slot));
  }

  isSilentWalk(transition: Transition): boolean {
    return this.walkSet.has(transition);
  }

  /** The same for states whose counters agree. In a puzzle of jugs or dials, each new setting is progress of a kind. */
  settingIn(state: State): string {
    const values = this.valuesIn(state);
    return this.dials.map(({ index }) => values[index]).join();
  }

  valuesIn(state: State): Valuation {
    const values = this.valuations.get(state) ?? valuationOf(this.model, state);
    if (!this.valuations.has(state)) this.budget.spend(this.model.slots.length / 8);
    this.valuations.set(state, values);
    return values;
  }

  /** The same for states that differ in nothing that matters. */
  keyOf(state: State): string {
    this.budget.spend(this.model.slots.length / 20);
    return this.valuesIn(state).join('\0');
  }

  /** Whether a walk could be taken in a state, were the player at its start. */
  opensIn(state: State): (walk: Walk) => boolean {
    const values = this.valuesIn(state);
    return ({ guard }) => guard.every((test) => passes(test, values[test.slot.index]));
  }

  /** Breadth first, as far as `goal` if there is one. */
  routesFrom(state: State, goal?: Id, isOpen = this.opensIn(state)): Routes {
    const routes = new Map<Id, { distance: number; last?: Walk }>([[state.room, { distance: 0 }]]);
    for (const [room, { distance }] of routes) {
      if (room === goal) break;
      for (const last of this.walks.get(room) ?? []) {
        if (!routes.has(last.to) && isOpen(last)) routes.set(last.to, { distance: distance + 1, last });
      }
    }
    this.budget.spend(routes.size / 2);
    return routes;
  }

  routeTo(room: Id, routes: Routes): Walk[] | undefined {
    const walks: Walk[] = [];
    for (let last = routes.get(room)?.last; last; last = routes.get(last.from)?.last) walks.push(last);
    return routes.has(room) ? walks.reverse() : undefined;
  }

  guardOf(transition: Transition): readonly Test[] {
    return getOrCreate(this.guards, transition, () => guardOf(this.model.room, transition.program));
  }

  /** Where a step would have to be taken: in the room that its guard names, where something lies that it needs, or else nearby. */
  siteOf({ transition, room }: Step, state: State, routes?: Routes): Id | undefined {
    const guard = this.guardOf(transition);
    const anchor = guard.find(
      ({ kind, slot, value, expected }) =>
        expected && kind === 'is' && (slot === this.model.room || value === HERE),
    );
    const nearest = () => {
      const area = guard.find(({ kind, expected }) => expected && kind === 'within');
      return area && routes ? [...routes.keys()].find((each) => passes(area, each)) : state.room;
    };
    const fixed = anchor ? anchor.value : (room ?? nearest());
    const site = anchor?.value === HERE ? this.valuesIn(state)[anchor.slot.index] : fixed;
    return typeof site === 'string' ? site : undefined;
  }

  /** The errand that takes a step, if the player could walk to it and its guard would then hold. */
  errandFor(step: Step, state: State, routes: Routes): Errand | undefined {
    const { transition } = step;
    const { room: roomSlot } = this.model;
    const values = this.valuesIn(state);
    const guard = this.guardOf(transition);
    const room = this.siteOf(step, state, routes);
    this.budget.spend(0.3);
    if (room === undefined || !routes.has(room)) return undefined;
    const holds = guard.every((test) =>
      passes(test, test.slot === roomSlot ? room : values[test.slot.index], room),
    );
    return holds ? { room, transition } : undefined;
  }

  /** The errands that could be run for some steps, or else for any deed, the nearest first. */
  errandsIn(state: State, routes: Routes, steps = this.everyDeed): Errand[] {
    const distance = ({ room }: Errand) => routes.get(room)?.distance ?? 0;
    return steps
      .flatMap((step) => this.errandFor(step, state, routes) ?? [])
      .sort((a, b) => distance(a) - distance(b));
  }

  /** The errands that only walk to a neighbouring room, or let one turn pass. */
  stepsFrom(state: State): Errand[] {
    const walks = (this.walks.get(state.room) ?? [])
      .filter(this.opensIn(state))
      .map(({ transition }) => transition);
    // Even a turn in which nothing happens that matters may change what luck brings next.
    const pause = this.model.clock?.wait ?? (this.hasMetLuck ? IDLING : undefined);
    return [...walks, ...(pause ? [pause] : [])].map((transition) => ({ room: state.room, transition }));
  }

  /** Runs an errand as far as the game allows: luck may have it end elsewhere, or with nothing done. */
  run(script: Script, { room, transition }: Errand, routes = this.routesFrom(script.state, room)): Script {
    let played = script;
    for (const walk of this.routeTo(room, routes) ?? []) {
      played = this.move(played, walk.transition) ?? played;
      if (played.state.room !== walk.to || played.state.status !== 'playing') return played;
    }
    return transition && played.state.room === room ? this.persist(played, transition) : played;
  }

  /** Makes a move, and if it is a matter of chance or of time, goes on making it until something comes of that. */
  private persist(script: Script, transition: Transition): Script {
    const { phase, isChancy, program } = transition;
    if (!phase && !isChancy && !program.some((each) => each.kind === 'choice' && each.isChance))
      return this.move(script, transition) ?? script;
    const { timers = [] } = this.model.clock ?? {};
    const story = ({ state }: Script) =>
      this.valuesIn(state)
        .map((value, index) => (timers.some((timer) => timer.index === index) ? value === 0 : value))
        .join();
    const isTicking = ({ state }: Script) => runningIn(this.model.clock, this.valuesIn(state)).length > 0;
    const before = story(script);
    const patience = phase === 'timers' ? PATIENCE.timers : isChancy ? PATIENCE.luck : PATIENCE.wanderers;
    let played = script;
    for (let tries = 0; tries < patience && story(played) === before; tries++) {
      const next = phase !== 'timers' || isTicking(played) ? this.move(played, transition) : undefined;
      if (!next) break;
      played = next;
    }
    return played;
  }

  /** Nothing if the game refuses the move. */
  move(before: Script, transition: Transition): Script | undefined {
    const { scenario } = this.model;
    const rigging = this.riggingFor(before.state, transition);
    const start = rigging ? play(scenario, before.state, rigging, SILENTLY).state : before.state;
    let outcome = play(scenario, start, transition.action, SILENTLY);
    const { crossing } = outcome.state;
    let voyage: Move['voyage'];
    if (crossing) {
      const departure = { course: crossing.course, seed: crossing.voyage.seed, laden: crossing.voyage.laden };
      voyage = { ...departure, ...this.voyages.expected(departure, transition) };
      outcome = landing(scenario, outcome.state, crossing, voyage);
    }
    const { kind, state, events, endless } = outcome;
    this.budget.spend(effortOf(scenario, transition.action) + effortOfTurn(scenario, outcome));
    const places = voyage && courseOf(scenario, voyage.course).places;
    const callsAt = voyage?.visited.flatMap((place) => places?.[place]?.name ?? []) ?? [];
    const last = { before, transition, after: state, events, rigging, voyage, callsAt };
    const script = { state, length: before.length + 1, last };
    if (endless) this.endless ??= script;
    this.hasMetLuck ||= state.random !== before.state.random;
    // A try that fails by chance passes no turn, but the next may fare better.
    return kind === 'acted' || kind === 'adjusted' ? script : undefined;
  }

  private isTransporter(room: Id, { action }: Transition): boolean {
    return roomOf(this.model.scenario, room).exits.some(
      ({ direction, transporter }) => transporter && direction === action.direction,
    );
  }

  private riggingFor(state: State, transition: Transition): Action | undefined {
    if (!this.rigsChance || !this.isTransporter(state.room, transition)) return undefined;
    const arrival = writesOf(transition.program).find(({ slot }) => slot === this.model.room);
    const to = arrival?.kind === 'set' && arrival.value;
    return typeof to === 'string' && to !== state.progress.forced ? { verb: alea, text: to } : undefined;
  }
}
