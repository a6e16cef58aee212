import FlatQueue from 'flatqueue';
import { arrangements, groupBy } from '../../collections.js';
import { attempt } from '../../game/attempt.js';
import { audienceOf, listenersFor, replaces } from '../../game/cues.js';
import { isEndless, mostEventsIn } from '../../game/events.js';
import { callAt, ladenOn } from '../../game/sea/story.js';
import { standInsFor } from '../../game/stand-ins.js';
import { advanceClock, respond } from '../../game/turn.js';
import { type Action, acted, type Deed } from '../../game/verb.js';
import { wait } from '../../game/verbs/wait.js';
import { disembark } from '../../game/walking.js';
import { holds } from '../../rules/conditions.js';
import { holdersAround } from '../../rules/holders.js';
import { hasWon } from '../../rules/quests.js';
import { place, ROOM, STATUS, turnsLeft } from '../../rules/variables.js';
import type { Facts } from '../../rules/world.js';
import { courseOf, type Listener, type Scenario } from '../../world/scenario.js';
import type { State } from '../../world/state.js';
import { type Event, hasConsequences, type Id } from '../../world/story.js';
import { PLAYER } from '../../world/things.js';
import type { Budget } from '../budget.js';
import { DIRECT, type Itinerary, placesOn, type Voyages } from '../voyages.js';
import { commandsIn, effortOf, type SitedAction } from './actions.js';
import { Domains } from './domains.js';
import type { Model, Phase, Transition } from './model.js';
import { eitherOf, leavesOf, looksHere, type Program, type RoomSet, writesOf } from './program.js';
import { Tracer } from './tracer.js';
import { mustWander } from './wanderers.js';

/** Each is kept in memory, and a few events on `anything` can make millions. */
const MOST_COMMANDS = 500_000;

/** Tells the commands that a model is to do without. */
export type Ban = (action: Action) => boolean;

type Ending = 'playing' | 'lost' | 'endless';

interface Subject extends SitedAction {
  readonly phase?: Phase;
}

interface Study extends Subject {
  /** The ways that it can go: to play on, to lose, or to set off events that never come to rest. */
  ways?: ReadonlyMap<Ending, readonly Transition[]>;
  /** The rooms in which it may go differently. It is traced in each apart, so that no path is merged across them. */
  readonly special: Set<Id>;
  /** The same for areas, whose rooms it need not tell apart. */
  readonly areas: Set<RoomSet>;
  /** Whether the wanderers' part of the turn is traced with it. */
  wanders?: boolean;
  /** Whether a write that may change nothing is followed both ways. */
  isExact?: boolean;
}

interface Lesson extends Study {
  /** The steps spent on it so far. */
  cost: number;
  isQueued: boolean;
  readonly requeue: () => void;
}

function* subjectsIn(scenario: Scenario, isBanned?: Ban): Generator<Subject> {
  for (const command of commandsIn(scenario)) if (!isBanned?.(command.action)) yield command;
  if (scenario.wanderers.length > 0) yield { action: { verb: wait }, phase: 'wanderers' };
  if (scenario.timers.length > 0) yield { action: { verb: wait }, phase: 'timers' };
}

/** The parts of a path that would be more exact if the player's room were known from its start. */
function whereRoomIsVague(program: Program): Program {
  const leaving = program.findIndex(({ kind }) => kind === 'jump');
  const start = leaving < 0 ? program : program.slice(0, leaving);
  return looksHere(start) ? start : start.filter(({ kind }) => kind === 'choice');
}

/**
 * Learns a scenario's transitions by tracing every command through the real rules, and tracing it again whenever
 * a value that it asked about turns out to be possible. Work that runs out of budget is taken up where it stopped.
 */
export class Learner {
  readonly domains: Domains;
  readonly tracer: Tracer;
  private readonly syllabus: Iterator<Subject>;
  private readonly lessons: Lesson[] = [];
  private readonly queue = new FlatQueue<Lesson>();
  /** The command being traced, which is the one to blame if that never ends. */
  current?: Lesson;

  constructor(
    readonly scenario: Scenario,
    start: State,
    private readonly voyages: Voyages,
    private readonly budget: Budget,
    /** Whether something reacts to the wanderers, so that it can matter just when in a turn they move. */
    readonly heedsWanderers: boolean,
    isBanned?: Ban,
  ) {
    this.domains = new Domains(scenario, start);
    this.tracer = new Tracer(this.domains, budget);
    this.syllabus = subjectsIn(scenario, isBanned);
  }

  /** The whole game but for any banned commands, before it is sliced. */
  learn(): Model {
    const { scenario, domains } = this;
    for (let next = this.syllabus.next(); !next.done; next = this.syllabus.next()) this.enrol(next.value);
    this.current?.requeue();
    for (this.current = this.queue.pop(); this.current; this.current = this.queue.pop())
      this.study(this.current);
    const ways = this.waysThatEnd('playing');
    const whole = (phase?: Phase): Transition => {
      const branches = ways.flatMap((way) =>
        way.action.verb === wait && way.phase === phase ? [way.program] : [],
      );
      return { action: { verb: wait }, ...DIRECT, phase, program: eitherOf(branches) };
    };
    const timers = scenario.timers.map((timer) => domains.slotOf(turnsLeft(timer)));
    // No turn starts from a game that is won, so the domains have been kept from knowing that it can be.
    const status = domains.slotOf(STATUS);
    if (ways.some(({ program }) => writesOf(program).some(({ slot }) => slot === status)))
      status.values.add('won');
    return {
      scenario,
      room: domains.room,
      transitions: ways.filter(({ program }) => writesOf(program).length > 0),
      goal: this.question(hasWon),
      intended: this.question((facts) => !facts.every(scenario.deadEnds, ({ when }) => !holds(facts, when))),
      clock: timers.length > 0 ? { timers, tick: whole('timers'), wait: whole() } : undefined,
      slots: domains.slots,
    };
  }

  waysThatEnd(ending: Ending): Transition[] {
    return this.lessons.flatMap(({ ways }) => ways?.get(ending) ?? []);
  }

  /** The commands that only make an event talk have had no lesson, and are traced now until one does. */
  eventsThatFire(): ReadonlySet<Event> {
    const { scenario, tracer } = this;
    const isUnheard = ({ event }: Listener) => !hasConsequences(event) && !tracer.happened.has(event);
    for (const subject of commandsIn(scenario, true)) {
      this.budget.spend(1 + effortOf(scenario, subject.action));
      if (listenersFor(scenario, subject.action).some(isUnheard))
        this.trace({ ...subject, special: new Set(), areas: new Set() });
    }
    return tracer.happened;
  }

  /** A program that passes where the answer is yes. */
  question(ask: (facts: Facts) => boolean): Program {
    const paths = this.tracer.explorer.explore(() => ask(this.tracer));
    return eitherOf(paths.flatMap(({ result, program }) => (result ? [program] : [])));
  }

  private enrol(subject: Subject): void {
    const requeue = () => {
      // The cheapest go first, so that a command that asks about everything waits for the rest to settle.
      if (!lesson.isQueued) this.queue.push(lesson, lesson.cost);
      lesson.isQueued = true;
    };
    const lesson: Lesson = {
      ...subject,
      special: new Set(),
      areas: new Set(),
      cost: 0,
      isQueued: false,
      requeue,
    };
    if (this.lessons.push(lesson) > MOST_COMMANDS) {
      this.current = lesson;
      this.budget.giveUp();
    }
    requeue();
    // A question is made up from the subjects that the events await.
    this.budget.spend(8 + (subject.action.verb.hears ? effortOf(this.scenario, subject.action) : 0));
  }

  private study(lesson: Lesson): void {
    const { domains, scenario } = this;
    lesson.isQueued = false;
    const { spent } = this.budget;
    domains.listener = lesson.requeue;
    try {
      this.budget.spend(3 + effortOf(scenario, lesson.action));
      this.tracer.hasRolled = false;
      this.tracer.hasDoubted = false;
      const paths = !lesson.ways?.size && this.isFutile(lesson) ? [] : this.trace(lesson);
      const { action, phase, wanders } = lesson;
      const traits = {
        action,
        phase,
        isChancy: this.tracer.hasRolled,
        mayPassNoTurn: this.tracer.hasDoubted && !action.verb.alwaysTakesTime,
        skipsWanderers: this.heedsWanderers && !wanders && action.verb !== wait,
      };
      const ways = paths.flatMap((path) => {
        const { result, program, end } = path;
        if (!result) return [];
        // Paths that were merged may fall on either side of the limit.
        if (!result.isEndless && end.events[1] > mostEventsIn(scenario)) this.budget.giveUp();
        const ending: Ending = result.isEndless
          ? 'endless'
          : this.tracer.explorer.loses(path)
            ? 'lost'
            : 'playing';
        return { ...traits, ...result.itinerary, program, ending };
      });
      this.tracer.explorer.weigh(ways.flatMap(({ program }) => program));
      lesson.ways = groupBy(ways, ({ ending }) => ending);
      const programs = lesson.ways.get('playing')?.flatMap(({ program }) => program) ?? [];
      for (const write of writesOf(programs)) if (write.slot.variable !== STATUS) domains.admit(write);
    } finally {
      lesson.cost += this.budget.spent - spent;
      domains.listener = undefined;
    }
  }

  /** Most commands change nothing, which is quicker seen without first working out what is in reach. */
  private isFutile({ action, room, phase }: Subject): boolean {
    const { scenario, tracer } = this;
    if (phase || room !== undefined || action.verb.alwaysTakesTime) return false;
    const isHeeded = audienceOf(scenario, action).some(({ event }) => hasConsequences(event));
    if (isHeeded || standInsFor(scenario, action).length > 0) return false;
    const paths = tracer.explorer.explore(() => action.verb.perform?.(tracer, action)?.kind);
    return !paths.some(({ result }) => result === 'acted' || result === 'embarked');
  }

  private trace(lesson: Study) {
    for (const { special, areas } = lesson; ; ) {
      const paths = this.tracer.explorer.explore(() => this.turn(lesson));
      const known = special.size + areas.size;
      const vague = paths.flatMap(({ result, program }) => (result ? whereRoomIsVague(program) : []));
      for (const leaf of leavesOf([...new Set(vague)])) {
        if (leaf.kind === 'is' && leaf.slot === this.domains.room && typeof leaf.value === 'string')
          special.add(leaf.value);
        if (leaf.kind === 'within') areas.add(leaf.value);
      }
      if (special.size + areas.size > known) continue;
      const mayWander = this.heedsWanderers && !lesson.wanders;
      if (mayWander && paths.some(({ program }) => mustWander(this.scenario, program))) lesson.wanders = true;
      else if (!lesson.isExact && this.mustBeExact(lesson.action)) lesson.isExact = true;
      else return paths;
    }
  }

  /** A command that changes nothing, as a topic may, passes no turn, and then no event follows it. */
  private mustBeExact(action: Action): boolean {
    const isFollowed = () => listenersFor(this.scenario, action).some((each) => !replaces(each, action));
    return this.tracer.hasDoubted && isFollowed();
  }

  /** One turn, or a phase of one. */
  private turn({ action, room, special, areas, phase, wanders = false, isExact }: Study) {
    const { tracer } = this;
    if (room !== undefined && !tracer.is(ROOM, room)) return undefined;
    if (special.size > 0) tracer.valueAmong(ROOM, special);
    for (const area of areas) tracer.isWithin(area);
    this.budget.spend(effortOf(this.scenario, action));
    // The rules ask again and again where these are, and paths that agree on it need never be merged.
    for (const named of [action.tool, action.thing]) {
      const outermost =
        named?.kind === 'item' ? (holdersAround(tracer, named.id).at(-1) ?? named) : undefined;
      if (outermost?.kind === 'item') tracer.is(place(outermost.id), PLAYER);
    }
    let deed: Deed | undefined = phase
      ? acted()
      : tracer.explorer.exactly(!!isExact, () => attempt(tracer, action));
    let itinerary = DIRECT;
    if (deed?.kind === 'embarked') {
      const sailed = this.sail(deed.voyage);
      if (!sailed) return undefined;
      itinerary = sailed;
      deed = disembark(tracer, deed.to, !itinerary.abandons);
    }
    if (deed?.kind !== 'acted') return undefined;
    if (phase === 'timers') advanceClock(tracer);
    else respond(tracer, deed.cues, wanders || action.verb === wait);
    return { itinerary, isEndless: isEndless(tracer) };
  }

  /** Goes by any choice of places, with the first orders on which the autopilot reaches just those. */
  private sail(id: Id): Itinerary | undefined {
    const { tracer, voyages } = this;
    const course = courseOf(this.scenario, id);
    const chosen = (course.places ?? []).flatMap((_, call) => (tracer.choose(2) === 1 ? call : []));
    const abandons = tracer.choose(2) === 1;
    // As one step, so that a load which makes no difference leaves no test on the way across.
    const canSail = (itinerary: Itinerary) =>
      tracer.step(() => voyages.canSail({ course: id, laden: ladenOn(tracer, course) }, itinerary));
    const itinerary = arrangements(chosen)
      .map((calls) => ({ calls, byWayOf: chosen.filter((place) => !calls.includes(place)), abandons }))
      .find(canSail);
    for (const place of itinerary ? placesOn(itinerary) : []) callAt(tracer, course, place);
    return itinerary;
  }
}
