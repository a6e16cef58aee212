import { bisect } from '../collections.js';
import { phrase } from '../game/parser/phrase.js';
import type { Action } from '../game/verb.js';
import { holds } from '../rules/conditions.js';
import { factsOf } from '../rules/draft.js';
import type { State } from '../world/state.js';
import { type Id, isTimer } from '../world/story.js';
import { approach } from './plan/approach.js';
import { Search } from './plan/planner.js';
import { isSeaworthy, type Move, openingOn, prefixesOf, type Script, SEEDS, seedOf } from './plan/script.js';
import { shorten } from './plan/shorten.js';
import type { FatalTransition, StateSpace } from './prove/state-space.js';
import type { Solver } from './solver.js';
import { Winnability } from './winnability.js';

const MOST_DEAD_ENDS = 10;

/** For the first script to a fatal transition, for all the others, and for each of those. */
const STEPS = { first: 3e6, others: 1e6, each: 2e5, shortening: 2e5, confirming: 1e6 };

/** A script whose last move is fatal. */
export interface DeadEnd {
  readonly script: Script;
  /** The id under which the author has marked it. */
  readonly intended?: Id;
}

/** A script as far as its first move after which a test passes, by bisection. It passes after the last. */
function untilFirst(script: Script, test: (prefix: Script) => boolean): Script {
  const prefixes = prefixesOf(script);
  return prefixes[bisect(1, prefixes.length - 1, (index) => test(prefixes[index] ?? script))] ?? script;
}

/** The distinct dead ends of a game that can be won. */
export class DeadEnds {
  private readonly found = new Map<string, DeadEnd>();
  private space?: StateSpace;
  /** The keys of states that have each had a proof of their own. */
  private readonly provedDoomed = new Set<string>();
  private readonly wins = new WeakMap<State, boolean>();

  constructor(private readonly solver: Solver) {}

  /** Those that were not intended come first, and then the shortest. */
  get list(): DeadEnd[] {
    return [...this.found.values()]
      .sort(
        (a, b) =>
          Number(!b.intended) - Number(!a.intended) ||
          seedOf(a.script) - seedOf(b.script) ||
          a.script.length - b.script.length,
      )
      .slice(0, MOST_DEAD_ENDS);
  }

  get faults(): number {
    return [...this.found.values()].filter(({ intended }) => intended === undefined).length;
  }

  /** Tries scripts from seed 0 until there are enough dead ends. */
  probe(scripts: Iterable<Script>): void {
    for (const script of scripts) {
      this.consider(script);
      if (this.faults >= MOST_DEAD_ENDS) return;
    }
  }

  /** For the dead ends of a game with fewer moves. The states that follow a bad one may be few, where those of the game are not. */
  proveAny(suspects: readonly DeadEnd[], steps: number): void {
    const { solver } = this;
    const isProved = ({ state }: Script) => {
      if (this.isDoomed(state)) return true;
      const isDoomed =
        state.status === 'playing' && new Winnability(solver, state, true).decide(steps) === 'doomed';
      if (isDoomed) this.provedDoomed.add(solver.player(false).keyOf(state));
      return isDoomed;
    };
    const found = suspects.find(({ script, intended }) => intended === undefined && isProved(script));
    if (found) this.consider(untilFirst(found.script, isProved));
  }

  /** Looks for a win from just before each fatal step. */
  confirm(): void {
    for (const { script } of this.list) if (script.last) this.canStillWin(script.last.before);
  }

  /** Whether its last step is known to be the fatal one, and not just the first that is proved to leave no win. */
  isPinpointed({ last }: Script): boolean {
    return !last || !!(this.space?.canWin(last.before.state) ?? this.wins.get(last.before.state));
  }

  /** Judges by the whole state space from now on, and looks for a script to each fatal transition. Says if all are intended. */
  takeFrom(space: StateSpace): boolean {
    const { budget } = this.solver;
    this.space = space;
    // A step that the relaxation took for the fatal one may have come after it.
    const known = [...this.found.values()];
    this.found.clear();
    for (const { script } of known) this.consider(script);
    const shown = new Set<Action>();
    let [isFair, end] = [true, Infinity];
    // Those that are not intended come first, so the first says whether there are any.
    for (const fatal of space.fatalTransitions()) {
      isFair &&= fatal.isIntended;
      const isNeeded = !fatal.isIntended && this.faults === 0;
      if (!isNeeded) end = Math.min(end, budget.spent + STEPS.others);
      if (!isNeeded && (budget.spent > end || this.found.size >= MOST_DEAD_ENDS)) break;
      if (shown.has(fatal.source.action)) continue;
      const isShown = budget.attempt(isNeeded && space.isDecisive ? STEPS.first : STEPS.each, () =>
        this.show(space, fatal),
      );
      if (isShown || this.faults > 0) shown.add(fatal.source.action);
    }
    return isFair && this.faults === 0;
  }

  private show(space: StateSpace, fatal: FatalTransition): boolean {
    const isHopeless = (state: State) => state.status === 'playing' && space.canWin(state) === false;
    const search = approach(
      this.solver.player(false),
      { transition: fatal.source, room: fatal.site },
      (tried) => (isHopeless(tried.state) ? tried : undefined),
      { program: fatal.nearest, isMet: fatal.isFatalIn, isHopeless },
    );
    for (let seed = 0; seed < SEEDS; seed++) {
      const script = search(openingOn(this.solver.scenario, seed));
      if (script && this.consider(script)) return true;
      if (!this.solver.player(false).hasMetLuck) break;
    }
    return false;
  }

  /** Steps are the same if they only use up the last of the time, or fire the same events, or else are the same command. */
  private stepKey({ transition: { action }, events, before }: Move): string {
    const { clock } = this.solver.model;
    const waited = clock && this.solver.player(false).move(before, clock.wait);
    if (waited && this.isDoomed(waited.state)) return 'time';
    const effective = events
      .filter((event) => event.effects.length > 0 && !isTimer(event))
      .map(({ id }) => id);
    return JSON.stringify(
      effective.length > 0 ? effective : [phrase(action), action.direction && before.state.room],
    );
  }

  private isDoomed(state: State): boolean {
    if (state.status !== 'playing') return false;
    const canWin = this.space?.canWin(state);
    if (canWin !== undefined) return !canWin;
    return this.provedDoomed.has(this.solver.player(false).keyOf(state)) || this.solver.isHopeless(state);
  }

  private intentionIn(state: State): Id | undefined {
    const { scenario } = this.solver;
    return scenario.deadEnds.find(({ when }) => holds(factsOf(scenario, state), when))?.id;
  }

  private canStillWin(script: Script): boolean {
    const { solver } = this;
    const search = () => new Search(solver.player(true), solver.relaxation, script, solver.victory).run();
    const canWin =
      this.space?.canWin(script.state) ??
      this.wins.get(script.state) ??
      !!solver.budget.attempt(STEPS.confirming, search);
    this.wins.set(script.state, canWin);
    return canWin;
  }

  /** Without the state space, the step that is found may come after the one that was really fatal, which may have been intended. */
  private mayFollowIntention({ before }: Move): boolean {
    return (
      prefixesOf(before).some(({ state }) => this.intentionIn(state) !== undefined) &&
      !this.canStillWin(before)
    );
  }

  /** Says whether a script shows a dead end, new or not. */
  private consider(played: Script): boolean {
    if (!this.isDoomed(played.state)) return false;
    const keyOf = ({ last, state }: Script) => last && `${this.stepKey(last)} ${this.intentionIn(state)}`;
    const long = untilFirst(played, ({ state }) => this.isDoomed(state));
    const key = keyOf(long);
    const known = this.found.get(key ?? '')?.script;
    const isNoBetter = known && (seedOf(known) < seedOf(long) || known.length <= long.length);
    if (key === undefined || isNoBetter) return true;
    const isSound = (script: Script) =>
      !!script.last && isSeaworthy(script, this.solver.voyages) && !this.mayFollowIntention(script.last);
    if (!isSound(long)) return false;
    const intended = this.intentionIn(long.state);
    this.found.set(key, { script: long, intended });
    const isAsGood = (script: Script) =>
      keyOf(script) === key &&
      this.isDoomed(script.state) &&
      !this.isDoomed(script.last?.before.state ?? script.state) &&
      isSound(script);
    const script = shorten(this.solver.player(false), long, isAsGood, STEPS.shortening);
    this.found.set(key, { script, intended });
    return true;
  }
}
