import { openGame } from '../game/opening.js';
import { phrase } from '../game/parser/phrase.js';
import { quote } from '../text/printable.js';
import type { Scenario } from '../world/scenario.js';
import { Budget, type Monitor } from './budget.js';
import { bagsUsedIn, Fairness } from './fairness.js';
import { hasGoal } from './goal.js';
import { hardPartsOf, luckInOpening, obstaclesToScript } from './hard-parts.js';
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
import { Solver } from './solver.js';
import { Voyages } from './voyages.js';
import { doubtfulCommands, impassableVoyages, oneWayExits, unreachableParts } from './warnings.js';
import { type Verdict, Winnability } from './winnability.js';
import { fatalStep } from './wording.js';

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
  endless: 150_000,
  confirming: 3_000_000,
};
/** The transitions that may be endless are each looked into, up to this many. */
const MOST_SUSPECTS = 40;
const MOST_HARD_PARTS = 6;

class Check {
  private readonly solver: Solver;
  private readonly opening;
  private readonly ordinary: Winnability;
  private readonly fairness: Fairness;
  private hurried?: Winnability;
  private win: Verdict;
  private challenge: Verdict;
  private endless?: Script;
  private doubtfulCommands: readonly string[] = [];
  private readonly warnings: Record<'unreachable' | 'voyages', string[]> = { unreachable: [], voyages: [] };

  constructor(
    private readonly scenario: Scenario,
    private readonly budget: Budget,
  ) {
    this.opening = openGame(scenario, 0);
    this.solver = new Solver(scenario, this.opening.state, new Voyages(scenario, budget), budget);
    this.ordinary = new Winnability(this.solver, this.opening.state, true);
    this.fairness = new Fairness(this.solver, this.ordinary.prover);
    if (this.opening.state.status !== 'playing') this.fairness.isFair = true;
  }

  run(): void {
    const { scenario, solver, budget, opening, fairness } = this;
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
      if (typeof this.win === 'object' && fairness.isFair === undefined) fairness.decide(this.win, steps);
    }
    budget.attempt(STEPS.confirming, () => fairness.deadEnds.confirm());
  }

  get findings(): Findings {
    const { scenario, solver, opening, win, fairness, isGeneral } = this;
    const isDoomed = win === 'doomed' && opening.state.status === 'playing';
    const found = isDoomed
      ? [{ script: startingAt(opening.state), intended: undefined }]
      : fairness.deadEnds.list.filter(({ script }) => isTypeable(scenario, movesOf(script)));
    const hasFault = found.some(({ intended }) => intended === undefined);
    const hasQuests = hasGoal(scenario);
    const findingOf = (verdict: Verdict): WinFinding =>
      typeof verdict === 'object' && isTypeable(scenario, movesOf(verdict))
        ? { winnable: true, walkthrough: linesOf(scenario, verdict) }
        : { winnable: verdict === 'doomed' && isGeneral ? false : null, walkthrough: null };
    const canTrustProof = isGeneral && this.doubtfulCommands.length === 0;
    const isFair = canTrustProof && fairness.isFair === true;
    const findings = {
      ...findingOf(win),
      deadEndFree: hasFault ? false : isFair || null,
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
        fatalStep: fatalStep(solver, script, fairness.deadEnds.isPinpointed(script)),
        intended: intended ?? null,
      })),
      endless: opening.endless ? [] : (endless ?? null),
      warnings: [
        ...(isGeneral ? this.warnings.unreachable : []),
        ...this.doubtfulCommands.map(
          (command) =>
            `an exit, answer, verb or synonym has taken the words for ${quote(command)}, which may leave no way to type it`,
        ),
        ...oneWayExits(scenario),
        ...this.warnings.voyages,
      ],
      hardParts: isUndecided ? [...new Set(this.hardParts())].slice(0, MOST_HARD_PARTS) : [],
      doubtfulBags:
        findings.deadEndFree === null && canTrustProof && fairness.isFairWithoutBags
          ? bagsUsedIn(solver.model)
          : [],
    };
  }

  /** The model starts from seed 0, so what it rules out may yet follow from an opening with other luck. */
  private get isGeneral(): boolean {
    return this.opening.state.random === 0;
  }

  private hardParts(): readonly string[] {
    const { solver, ordinary, hurried, fairness, doubtfulCommands } = this;
    const command = solver.learner.current;
    if (command) return [phrase(command.action)];
    if (doubtfulCommands.length > 0 || !solver.isReady) return doubtfulCommands;
    const { state } = this.opening;
    if (!this.isGeneral) return luckInOpening(this.scenario, state);
    if (hurried && (fairness.isFair || fairness.deadEnds.faults > 0))
      return ['challenge', ...hardPartsOf(solver.model, hurried.prover)];
    const { space } = ordinary.prover;
    const lacksScript = !this.win && !!space && space.canWin(state) !== false;
    return [
      ...(lacksScript ? obstaclesToScript(solver.model) : []),
      ...hardPartsOf(solver.model, ordinary.prover),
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
