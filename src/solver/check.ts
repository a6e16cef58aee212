import { openGame } from '../game/opening.js';
import { phrase } from '../game/parser/phrase.js';
import type { Action } from '../game/verb.js';
import { put } from '../game/verbs/put.js';
import { quote } from '../text/printable.js';
import type { Scenario } from '../world/scenario.js';
import { isHolder, isPortable } from '../world/things.js';
import { Budget, type Monitor } from './budget.js';
import { DeadEnds } from './dead-ends.js';
import { hasGoal } from './goal.js';
import { type Model, redHerringsIn } from './model/model.js';
import { approach } from './plan/approach.js';
import {
  isSeaworthy,
  isTypeable,
  linesOf,
  movesOf,
  openingOn,
  prefixesOf,
  type Script,
  seedOf,
  startingAt,
} from './plan/script.js';
import { errandsOf, runAll, shorten } from './plan/shorten.js';
import { dawdling, irreversibleMoves, mislaying, randomPlay, rushing } from './probes.js';
import type { Prover } from './prove/prover.js';
import type { StateSpace } from './prove/state-space.js';
import { Solver } from './solver.js';
import { Voyages } from './voyages.js';
import { doubtfulCommands, impassableVoyages, oneWayExits, unreachableParts } from './warnings.js';
import { type Verdict, Winnability } from './winnability.js';
import { fatalStep, idsOf } from './wording.js';

/** Null is "undecided". */
export interface WinFinding {
  readonly winnable: boolean | null;
  readonly walkthrough: readonly string[] | null;
}

export interface DeadEndFinding {
  readonly script: readonly string[];
  readonly fatalStep: string;
  /** The id under which the author has marked it. */
  readonly intended: string | null;
}

export interface Findings extends WinFinding {
  /** Whether there is no dead end but those that are intended. */
  readonly deadEndFree: boolean | null;
  readonly deadEnds: readonly DeadEndFinding[];
  readonly challenge: WinFinding | null;
  /** A script whose last command sets off events that never come to rest. It is empty if the opening does. */
  readonly endless: readonly string[] | null;
  readonly warnings: readonly string[];
  /** Where an answer is undecided, what the work went on. */
  readonly hardParts: readonly string[];
  /** Where dead ends are undecided, the bags without which there are proved to be none. */
  readonly doubtfulBags: readonly string[];
}

/** Every open question gets a turn with each of these allowances, so that a hard one holds up no other. */
const ROUNDS = [1e6, 4e6, 16e6, 64e6];
const STEPS = {
  shortening: 1_000_000,
  probing: 1_000_000,
  glance: 50_000,
  endless: 150_000,
  confirming: 3_000_000,
};
/** The transitions that may be endless are each looked into, up to this many. */
const MOST_SUSPECTS = 40;
const MOST_HARD_PARTS = 6;

/** Whether a command puts something in a holder that can be carried. */
const isPacking = ({ verb, thing }: Action) =>
  verb.name === put.name && !!thing && isHolder(thing) && isPortable(thing);

const bagsUsedIn = ({ transitions }: Model) => [
  ...new Set(transitions.flatMap(({ action }) => (isPacking(action) && action.thing?.id) || [])),
];

class Check {
  private readonly solver: Solver;
  private readonly opening;
  private readonly ordinary: Winnability;
  private readonly deadEnds: DeadEnds;
  private hurried?: Winnability;
  private unpacked?: Winnability;
  /** A way through the game without `alea`, as a dead end's script must be. */
  private line?: Script;
  private win: Verdict;
  private challenge: Verdict;
  private isFair?: boolean;
  private isFairWithoutBags = false;
  private endless?: Script;
  private doubtfulCommands: readonly string[] = [];
  private readonly warnings: Record<'unreachable' | 'voyages', string[]> = { unreachable: [], voyages: [] };

  constructor(
    private readonly scenario: Scenario,
    private readonly budget: Budget,
  ) {
    this.opening = openGame(scenario, 0);
    this.solver = new Solver(scenario, this.opening.state, new Voyages(scenario, budget), budget);
    if (this.opening.state.status !== 'playing') this.isFair = true;
    this.ordinary = new Winnability(this.solver, this.opening.state, true);
    this.deadEnds = new DeadEnds(this.solver);
  }

  run(): void {
    const { scenario, solver, budget, opening } = this;
    // The model takes it for granted that the events are at rest between turns.
    if (opening.endless) return;
    budget.task = 'learning the rules';
    if (opening.state.status === 'playing') {
      this.warnings.unreachable = unreachableParts(solver, opening);
      this.doubtfulCommands = doubtfulCommands(solver.model, budget);
      this.seekEndlessTurn();
    }
    this.warnings.voyages = impassableVoyages(scenario, solver.voyages);
    for (const steps of hasGoal(scenario) ? ROUNDS : []) {
      if (!this.win) this.seekWin(steps);
      if (typeof this.win === 'object' && scenario.challenge !== undefined && !this.challenge)
        this.seekWinInChallenge(this.win, steps);
      if (typeof this.win === 'object' && this.isFair === undefined) this.seekDeadEnds(this.win, steps);
    }
    budget.attempt(STEPS.confirming, () => this.deadEnds.confirm());
  }

  get findings(): Findings {
    const { scenario, solver, opening, win } = this;
    const isDoomed = win === 'doomed' && opening.state.status === 'playing';
    const found = isDoomed
      ? [{ script: startingAt(opening.state), intended: undefined }]
      : this.deadEnds.list.filter(({ script }) => isTypeable(scenario, script));
    const hasFault = found.some(({ intended }) => intended === undefined);
    const hasQuests = hasGoal(scenario);
    // The model starts from seed 0, so what it rules out may yet follow from an opening with other luck.
    const isGeneral = opening.state.random === 0;
    const findingOf = (verdict: Verdict): WinFinding =>
      typeof verdict === 'object' && isTypeable(scenario, verdict)
        ? { winnable: true, walkthrough: linesOf(scenario, verdict) }
        : { winnable: verdict === 'doomed' && isGeneral ? false : null, walkthrough: null };
    const canTrustProof = isGeneral && this.doubtfulCommands.length === 0;
    const isFair = canTrustProof && (win === 'doomed' || this.isFair === true);
    const findings = {
      ...findingOf(win),
      deadEndFree: hasFault || isFair ? !hasFault : null,
      challenge:
        hasQuests && scenario.challenge !== undefined
          ? findingOf(win === 'doomed' ? win : this.challenge)
          : null,
    };
    const isUndecided =
      hasQuests && [findings.winnable, findings.deadEndFree, findings.challenge?.winnable].includes(null);
    const endless = this.endless && linesOf(scenario, this.endless);
    return {
      ...findings,
      deadEnds: found.map(({ script, intended }) => ({
        script: linesOf(scenario, script),
        fatalStep: fatalStep(solver, script, this.deadEnds.isPinpointed(script)),
        intended: intended ?? null,
      })),
      endless: opening.endless ? [] : (endless ?? null),
      warnings: [
        ...(isGeneral ? this.warnings.unreachable : []),
        ...this.doubtfulCommands.map(
          (command) =>
            `an exit, answer or verb has taken the words for ${quote(command)}, which may leave no way to type it`,
        ),
        ...oneWayExits(scenario),
        ...this.warnings.voyages,
      ],
      hardParts: isUndecided ? this.hardParts().slice(0, MOST_HARD_PARTS) : [],
      doubtfulBags:
        findings.deadEndFree === null && canTrustProof && this.isFairWithoutBags
          ? bagsUsedIn(solver.model)
          : [],
    };
  }

  private hardParts(): string[] {
    const { scenario, solver } = this;
    const command = solver.learner.current;
    if (command) return [phrase(command.action)];
    if (this.doubtfulCommands.length > 0) return [...this.doubtfulCommands];
    if (!solver.isReady) return [];
    const isOnlyChallenge = this.hurried !== undefined && (this.isFair === true || this.deadEnds.faults > 0);
    const prover = (isOnlyChallenge ? this.hurried : this.ordinary)?.cachedProver;
    const costliest = prover?.latest?.costliest ?? [];
    // A proof that was finished and settled nothing has had to be made again, counting every turn.
    const timers = (prover?.space?.isDecisive === false && solver.model.clock?.timers) || [];
    const byUse = () => solver.model.slots.toSorted((a, b) => b.values.size - a.values.size);
    const redHerrings = redHerringsIn(solver.model);
    const worst = (costliest.length > 0 ? costliest : byUse()).filter((slot) => !redHerrings.has(slot));
    const carry = solver.model.slots.filter(({ variable }) => variable.id === '');
    return [
      ...new Set([
        ...(isOnlyChallenge ? ['challenge'] : []),
        ...bagsUsedIn(solver.model),
        ...idsOf(scenario, [...timers, ...carry, ...worst]),
      ]),
    ];
  }

  private seekWin(steps: number): void {
    const { solver } = this;
    this.budget.task = 'looking for a win';
    this.win = this.ordinary.decide(steps) ?? this.ordinary.luckyWin(steps / 2);
    const wins = (script: Script) => script.state.status === 'won' && isSeaworthy(script, solver.voyages);
    if (typeof this.win === 'object' && this.win.last)
      this.win = shorten(solver.player(true), this.win, wins, STEPS.shortening);
  }

  private seekWinInChallenge(win: Script, steps: number): void {
    const { scenario, solver, budget } = this;
    budget.task = 'looking for a win in challenge mode';
    const start = openingOn(scenario, seedOf(win), true);
    const again = win.last
      ? runAll(solver.player(true), start, errandsOf(solver.player(true), movesOf(win)))
      : start;
    const isShortEnough = again?.state.status === 'won' && isSeaworthy(again, solver.voyages);
    if (!this.hurried) {
      const { state } = openGame(scenario, 0, true);
      this.hurried = new Winnability(
        new Solver(scenario, state, solver.voyages, budget),
        state,
        true,
        solver,
      );
    }
    this.challenge = isShortEnough ? again : (this.hurried.decide(steps) ?? this.hurried.luckyWin(steps / 2));
  }

  private seekDeadEnds(win: Script, steps: number): void {
    const { solver, budget, deadEnds, ordinary } = this;
    const player = solver.player(false);
    const probe = (allowance: number, scripts: Iterable<Script>) => {
      budget.task = 'looking for dead ends';
      budget.attempt(allowance, () => deadEnds.probe(scripts));
    };
    const prove = <Result>(allowance: number, proof: (prover: Prover) => Result) => {
      budget.task = 'proving that there are no dead ends';
      return budget.attempt(2 * allowance, () => proof(ordinary.prover));
    };
    const explore = (allowance: number) => prove(allowance, (prover) => prover.explore(allowance));
    const isFirstLook = !this.line;
    const isRigged = seedOf(win) !== 0 || movesOf(win).some(({ rigging }) => rigging);
    this.line ??= isRigged ? solver.furthestFrom(solver.start, STEPS.probing) : win;
    if (isFirstLook) probe(STEPS.probing, dawdling(player, this.line));
    // A small game is soon explored, and then nothing need be guessed.
    if (!explore(STEPS.glance)) {
      if (isFirstLook) probe(STEPS.probing, mislaying(player, this.line));
      if (isFirstLook) probe(STEPS.probing, irreversibleMoves(player, this.line));
      if (deadEnds.list.length === 0 && prove(steps, (prover) => prover.isInvertible())) {
        this.isFair = true;
        return;
      }
      // These cost about as much as the proof of an ordinary game, so that has its turn first.
      if (deadEnds.faults > 0 || !explore(3 * steps)) {
        probe(steps, rushing(player, startingAt(solver.start)));
        if (deadEnds.faults === 0) probe(steps / 4, randomPlay(player, this.line, steps));
        if (deadEnds.faults === 0) budget.attempt(8 * steps, () => this.seekWithoutBags(steps));
      }
    }
    let space: StateSpace | undefined;
    do {
      // With a dead end in hand, the proof is only wanted for listing any others.
      space = explore(deadEnds.faults > 0 ? steps : 10 * steps);
      budget.task = 'looking for dead ends';
      const isFair = space && deadEnds.takeFrom(space);
      if (deadEnds.faults > 0) this.isFair = false;
      if (space?.isDecisive && (isFair || deadEnds.faults > 0)) this.isFair = isFair;
    } while (space && !(space.isDecisive && this.isFair !== undefined) && ordinary.prover.refine());
  }

  /** A bag multiplies the states, and most slips do not need it. */
  private seekWithoutBags(steps: number): void {
    const { scenario, model, start, voyages, budget } = this.solver;
    if (bagsUsedIn(model).length === 0) return;
    this.unpacked ??= new Winnability(new Solver(scenario, start, voyages, budget, isPacking), start, true);
    const space = this.unpacked.prover.explore(5 * steps);
    if (!space?.canWin(start)) return;
    if (space.fatalTransitions().next().done) {
      this.isFairWithoutBags = space.isDecisive;
      return;
    }
    const suspects = new DeadEnds(this.unpacked.solver);
    suspects.takeFrom(space);
    this.deadEnds.proveAny(suspects.list, steps);
  }

  private seekEndlessTurn(): void {
    const { solver, budget } = this;
    // The search may come upon one on its way, and also tries moves from states alone, without their scripts.
    const accept = () => {
      const player = solver.player(false);
      const { endless } = player;
      player.endless = undefined;
      if (endless && prefixesOf(endless)[0]?.state === solver.start) this.endless ??= endless;
      return this.endless ?? endless;
    };
    for (const transition of solver.learner.waysThatEnd('endless').slice(0, MOST_SUSPECTS)) {
      if (!this.endless)
        budget.attempt(STEPS.endless, () =>
          approach(solver.player(false), { transition }, accept)(startingAt(solver.start)),
        );
    }
  }
}

export function check(scenario: Scenario, monitor?: Monitor): Findings {
  const budget = new Budget(monitor);
  const checking = new Check(scenario, budget);
  budget.attempt(Infinity, () => checking.run());
  return checking.findings;
}
