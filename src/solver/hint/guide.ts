import { bisect, getOrCreate } from '../../collections.js';
import { isEndless } from '../../game/events.js';
import { conclude } from '../../game/goals.js';
import { openGame } from '../../game/opening.js';
import { mayLackWording } from '../../game/parser/phrase.js';
import { respond } from '../../game/turn.js';
import { go } from '../../game/verbs/go.js';
import { Draft, factsOf } from '../../rules/draft.js';
import { isOpen } from '../../rules/quests.js';
import type { Scenario } from '../../world/scenario.js';
import type { State } from '../../world/state.js';
import { Budget } from '../budget.js';
import { Search } from '../plan/planner.js';
import {
  endsAsPresumed,
  isTypeable,
  type Move,
  movesOf,
  prefixesOf,
  type Script,
  startingAt,
} from '../plan/script.js';
import { errandsOf, runAll, shorten } from '../plan/shorten.js';
import { Solver } from '../solver.js';
import { Voyages } from '../voyages.js';
import { type Verdict, Winnability } from '../winnability.js';
import { canSailOn, canSetOutAgain, winsByTurningBack } from './at-sea.js';
import { isHasteSafe, type Milestone } from './haste.js';

/** All that one asking does takes about a second at most, and is the same on every machine. */
const STEPS = {
  asking: 300_000,
  /** The code is cold then, and runs at half the speed. */
  firstAsking: 200_000,
  stalled: 600_000,
  quest: 40_000,
  win: 120_000,
  firstSteps: 80_000,
  lookingBack: 120_000,
  skipping: 80_000,
  tidying: 40_000,
};
/** How often it may answer that it is still thinking: as it learns the rules, before it gives a step that it is unsure of, and if it has none. */
const PATIENCE = { learning: 40, beforeGuessing: 2, withNoStep: 10 };

export interface Plan {
  readonly kind: 'plan';
  /** These win, or if it `isUnsure` are only a start. */
  readonly moves: readonly Move[];
  readonly isUnsure: boolean;
  /** Whether a player who made straight for what one of them brings about could still win by the others. */
  canSkipTo(milestone: Milestone): boolean;
  /** At sea, whether they still win after "abandon", which takes a turn that they have not allowed for. */
  canTurnBack(): boolean;
}

export type Guidance = Plan | { readonly kind: 'doomed' | 'thinking' | 'unknown' };

/** Two places in a list of states. Those between them are undecided. */
export interface TurningPoint {
  /** The last from which a win was found, or -1. */
  readonly winnable: number;
  /** The first that is proved to have no win. */
  readonly doomed: number;
}

/** The work so far on one state. */
interface Question {
  readonly asked: State;
  readonly state: State;
  askings: number;
  winnability?: Winnability;
  verdict?: Verdict;
}

const ifWon = (script: Script | undefined) => (script?.state.status === 'won' ? script : undefined);

/** Plans for one player. Work that an asking cannot finish is kept for the next, and so is a plan that still wins. */
export class Guide {
  private readonly budget = new Budget();
  private readonly voyages: Voyages;
  /** By whether it is for a challenge. */
  private readonly solvers = new Map<boolean, Solver>();
  private question?: Question;
  private plan?: Script;
  private lessons = 0;
  private stalls = 0;
  /** What will have been spent when the present asking has had its steps. */
  private askingEnds = 0;

  constructor(private readonly scenario: Scenario) {
    this.voyages = new Voyages(scenario, this.budget);
  }

  /** At sea it is the guidance for the quay, where the player can always turn back to. */
  guidance(asked: State): Guidance {
    if (this.question?.asked !== asked) this.question = { asked, state: this.atRest(asked), askings: 0 };
    const { question, budget } = this;
    const { state } = question;
    this.beginAsking();
    if (!this.learn(state)) return { kind: this.lessons++ < PATIENCE.learning ? 'thinking' : 'unknown' };
    const left = Math.max(0, this.askingEnds - budget.spent);
    const isPatient = left < STEPS.asking / 2 || question.askings++ < PATIENCE.beforeGuessing;
    question.verdict ??= budget.attempt(isPatient ? left : left - STEPS.firstSteps, () =>
      this.thinkAhead(question),
    );
    if (!question.verdict && isPatient) return { kind: 'thinking' };
    if (question.verdict === 'doomed') {
      const isSure = this.isSettled(question) && canSetOutAgain(this.scenario, asked, state);
      return { kind: isSure ? 'doomed' : 'unknown' };
    }
    const hasMoreToTry = budget.spent >= this.askingEnds - STEPS.firstSteps;
    this.plan = question.verdict ?? budget.attempt(2 * STEPS.firstSteps, () => this.firstSteps(state));
    if (this.plan?.last) return this.planOf(question, this.plan);
    return { kind: hasMoreToTry && question.askings <= PATIENCE.withNoStep ? 'thinking' : 'unknown' };
  }

  /** For states that each follow the last, and end in one that is doomed. */
  turningPoint(states: readonly State[]): TurningPoint {
    const { budget } = this;
    if (states.at(-1)?.status === 'lost') this.beginAsking();
    const verdicts = new Map<number, Verdict>();
    const judge = (index: number, steps: number) => {
      const state = this.atRest(states[index] as State);
      const decide = () => ifWon(this.rest(state)) ?? this.winnabilityOf(state).decide(steps / 2);
      verdicts.set(index, budget.attempt(steps, decide));
    };
    const verdictAt = (index: number) => {
      if (!verdicts.has(index)) judge(index, STEPS.lookingBack / Math.log2(2 * states.length));
      return verdicts.get(index);
    };
    const doomed = bisect(0, states.length - 1, (index) => verdictAt(index) === 'doomed');
    const isWon = (index: number) => typeof verdictAt(index) === 'object';
    const known = Math.max(-1, ...[...verdicts.keys()].filter(isWon));
    const winnable = bisect(known + 1, doomed, (index) => !isWon(index)) - 1;
    if (winnable === doomed - 1) return { winnable, doomed };
    // The state just before is the likeliest to be the last good one, so it gets whatever steps are left.
    judge(doomed - 1, this.askingEnds - budget.spent);
    return { winnable: isWon(doomed - 1) ? doomed - 1 : winnable, doomed };
  }

  private beginAsking(): void {
    const { spent } = this.budget;
    this.askingEnds = spent + (spent === 0 ? STEPS.firstAsking : STEPS.asking);
  }

  /** A move that is made before the events have come to rest may fare better or worse than one made after. */
  private isSettled({ asked, state }: Question): boolean {
    const solver = this.unhurried(state);
    const player = solver.player(false);
    return (
      player.keyOf(asked) === player.keyOf(state) &&
      solver.learner.domains.covers({ ...asked, stepsLeft: null })
    );
  }

  private planOf(question: Question, script: Script): Plan {
    const { scenario, voyages, budget } = this;
    const solver = this.unhurried(question.state);
    const [player, moves] = [solver.player(false), movesOf(script)];
    const doubtful = moves.filter(({ transition }) => mayLackWording(scenario, transition.action));
    const isUnsure =
      !question.verdict ||
      !this.isSettled(question) ||
      !isTypeable(scenario, doubtful) ||
      !canSailOn(player, voyages, question.asked, moves);
    const skippingEnds = budget.spent + STEPS.skipping;
    const searchFrom = (start: Script) => new Search(player, solver.relaxation, start, solver.victory).run();
    const canSkipTo = (milestone: Milestone) =>
      isUnsure ||
      !!budget.attempt(skippingEnds - budget.spent, () => isHasteSafe(player, moves, milestone, searchFrom));
    const canTurnBack = () => !isUnsure && winsByTurningBack(player, question.asked, moves);
    return { kind: 'plan', moves, isUnsure, canSkipTo, canTurnBack };
  }

  /** What follows the tracing of the rules cannot be broken off, so it gets more steps if it has run out of them twice. */
  private learn(state: State): boolean {
    const steps = this.stalls < 2 ? this.askingEnds - this.budget.spent : STEPS.stalled;
    const isReady = !!this.budget.attempt(steps, () => this.unhurried(state));
    this.stalls = isReady || this.solvers.get(false)?.learner.current ? 0 : this.stalls + 1;
    return isReady;
  }

  /** A plan presumes fair winds, so a voyage on the way to its next deed is sailed. If that ends otherwise, it is made again. */
  private thinkAhead(question: Question): Verdict {
    const found = this.think(question);
    const verdict = typeof found === 'object' ? this.tidied(found, question.state) : found;
    const next =
      typeof verdict === 'object' &&
      movesOf(verdict).find(({ voyage, transition }) => voyage || transition.action.verb !== go);
    if (!next || question.asked.crossing || endsAsPresumed(next, this.voyages)) return verdict;
    question.winnability = undefined;
    return this.thinkAhead(question);
  }

  private think(question: Question): Verdict {
    const { state } = question;
    const plan = question.winnability
      ? undefined
      : (ifWon(this.rest(state)) ?? this.budget.attempt(STEPS.win, () => this.questByQuest(state)));
    if (plan) return plan;
    question.winnability ??= this.winnabilityOf(state);
    return question.winnability.decide(STEPS.asking);
  }

  /** The steps run out long before the end, but they go on the first errands, which are those that are about to be given. */
  private tidied(win: Script, from: State): Script {
    const player = this.unhurried(from).player(false);
    // To run out of the asking's steps would lose the win.
    const steps = Math.min(STEPS.tidying, this.budget.left / 2);
    return win.last ? shorten(player, win, (shorter) => !!ifWon(shorter), steps) : win;
  }

  /** A save may be of an edited scenario, whose new events have yet to fire. */
  private atRest(state: State): State {
    const ashore = { ...state, crossing: null };
    if (state.status !== 'playing') return ashore;
    const draft = new Draft(this.scenario, ashore, true);
    respond(draft, [], false);
    conclude(draft);
    return isEndless(draft) ? ashore : draft.state;
  }

  /** The solver of the game as it opens, unless that does not take in this state. */
  private solverFor(state: State): Solver {
    const { scenario, voyages, budget, solvers } = this;
    const isChallenge = state.stepsLeft !== null;
    const opening = () => openGame(scenario, 0, isChallenge).state;
    const solver = getOrCreate(solvers, isChallenge, () => new Solver(scenario, opening(), voyages, budget));
    if (state.status !== 'playing' || (solver.relaxation && solver.learner.domains.covers(state)))
      return solver;
    solvers.set(isChallenge, new Solver(scenario, state, voyages, budget));
    return this.solverFor(state);
  }

  private unhurried(state: State): Solver {
    return this.solverFor({ ...state, stepsLeft: null });
  }

  private winnabilityOf(state: State): Winnability {
    const unhurried = state.stepsLeft === null ? undefined : this.unhurried(state);
    return new Winnability(this.solverFor(state), state, false, unhurried);
  }

  /** What is left of the last plan, played from a state that is on it or near it. */
  private rest(state: State): Script | undefined {
    if (!this.plan) return undefined;
    const player = this.unhurried(state).player(false);
    const key = player.keyOf(state);
    const reached = prefixesOf(this.plan).findLast((prefix) => player.keyOf(prefix.state) === key);
    const left = movesOf(this.plan).slice(reached?.length);
    // Move for move, if that still wins: the plan then only shortens, where another way to walk might miss a timer.
    const again =
      reached &&
      left.reduce<Script | undefined>(
        (script, { transition }) => script && player.move(script, transition),
        startingAt(state),
      );
    return ifWon(again) ?? runAll(player, startingAt(state), errandsOf(player, left));
  }

  /** A win that takes the quests in the order that the player sees them. */
  private questByQuest(state: State): Script | undefined {
    const solver = this.unhurried(state);
    const player = solver.player(false);
    let script: Script | undefined = startingAt(state);
    while (script?.state.status === 'playing') {
      const from: Script = script;
      const quest = this.scenario.requiredQuests.find((each) =>
        isOpen(factsOf(this.scenario, from.state), each),
      );
      if (!quest || solver.isHopeless(from.state)) return undefined;
      script = this.budget.attempt(STEPS.quest, () =>
        new Search(player, solver.relaxation, from, solver.goalOf(quest)).run(),
      );
    }
    return ifWon(script);
  }

  /** As far towards a win as can be seen, whatever the steps left. */
  private firstSteps(state: State): Script | undefined {
    const unhurried = { ...state, stepsLeft: null };
    const rest = this.rest(unhurried);
    if (rest?.last && rest.state.status !== 'lost') return rest;
    return this.unhurried(state).furthestFrom(unhurried, STEPS.firstSteps);
  }
}
