import { openGame } from '../game/opening.js';
import { phrase } from '../game/parser/phrase.js';
import { holds } from '../rules/conditions.js';
import { factsOf } from '../rules/draft.js';
import type { State } from '../world/state.js';
import type { Id } from '../world/story.js';
import { Search } from './plan/planner.js';
import { Player } from './plan/player.js';
import { Relaxation } from './plan/relaxation.js';
import { isSeaworthy, type Move, prefixesOf, type Script, startingAt } from './plan/script.js';
import { shorten } from './plan/shorten.js';
import type { Prover } from './prove/prover.js';
import type { FatalTransition, StateSpace } from './prove/state-space.js';
import type { Solver } from './solver.js';

export const MOST_DEAD_ENDS = 10;

/** Where luck decides, a script is looked for on this many seeds. */
const SEEDS = 64;
const STEPS = { shortening: 150_000, confirming: 300_000, eachSeed: 300_000 };

/** A script whose last move is fatal. */
export interface DeadEnd {
  readonly seed: number;
  readonly script: Script;
  /** The id under which the author has marked it. */
  readonly intended?: Id;
}

/** Steps are the same if they fire the same events, or else are the same command. */
function stepKey({ transition: { action }, events, before }: Move): string {
  const effective = events.filter(({ effects }) => effects.length > 0).map(({ id }) => id);
  return JSON.stringify(
    effective.length > 0 ? effective : [phrase(action), action.direction && before.state.room],
  );
}

/** The distinct dead ends of a game that can be won. */
export class DeadEnds {
  private readonly found = new Map<string, DeadEnd>();
  private space?: StateSpace;

  constructor(private readonly solver: Solver) {}

  /** Those that were not intended come first, and then the shortest. */
  get list(): DeadEnd[] {
    return [...this.found.values()]
      .sort(
        (a, b) =>
          Number(!b.intended) - Number(!a.intended) || a.seed - b.seed || a.script.length - b.script.length,
      )
      .slice(0, MOST_DEAD_ENDS);
  }

  get faults(): number {
    return [...this.found.values()].filter(({ intended }) => intended === undefined).length;
  }

  /** Tries scripts from seed 0 until there are enough dead ends. */
  probe(scripts: Iterable<Script>): void {
    for (const script of scripts) {
      this.consider(this.solver.player(false), script, 0);
      if (this.faults >= MOST_DEAD_ENDS) return;
    }
  }

  /** Judges by the whole state space from now on, and looks for a script to each of its fatal transitions. Says if all are intended. */
  takeFrom({ model, space }: Prover): boolean | undefined {
    if (!space) return undefined;
    const { solver } = this;
    const earlier = [...this.found.values()];
    this.space = space;
    const player = new Player(model, solver.voyages, solver.budget, false);
    const covered = new Set<object>();
    for (const { script, seed } of earlier) this.consider(solver.player(false), script, seed, script);
    let isFair = true;
    for (const fatal of space.fatalTransitions()) {
      isFair &&= fatal.isIntended;
      if (this.faults >= MOST_DEAD_ENDS || (fatal.isIntended && this.found.size >= MOST_DEAD_ENDS)) break;
      if (!covered.has(fatal.source.action) && this.reach(player, space, fatal))
        covered.add(fatal.source.action);
    }
    return isFair;
  }

  private reach(player: Player, space: StateSpace, fatal: FatalTransition): boolean {
    const { scenario, budget } = this.solver;
    const relaxation = new Relaxation(player.model, budget, [fatal.nearest]);
    for (let seed = 0; seed < SEEDS; seed++) {
      const fall = (script: Script) => {
        const routes = player.routesFrom(script.state);
        const errand = player.errandFor({ transition: fatal.source, room: fatal.site }, script.state, routes);
        const fallen = errand && player.run(script, errand, routes);
        return fallen && this.isDoomed(fallen.state) ? fallen : undefined;
      };
      const search = new Search(player, relaxation, startingAt(openGame(scenario, seed).state), {
        program: fatal.nearest,
        isMet: (state) => state.status === 'playing' && fatal.isFatalIn(state) && !!fall(startingAt(state)),
        isHopeless: (state) => !space.canWin(state),
      });
      const result = budget.attempt(STEPS.eachSeed * (this.faults > 0 ? 1 : 10), () => ({
        script: search.run() ?? search.run(),
      }));
      const script = result?.script && fall(result.script);
      if (script && this.consider(player, script, seed)) return true;
      if (!result) return false;
    }
    return false;
  }

  private isDoomed(state: State): boolean {
    if (state.status !== 'playing') return false;
    return this.space ? this.space.canWin(state) === false : this.solver.isHopeless(state);
  }

  private intentionIn(state: State): Id | undefined {
    const { scenario } = this.solver;
    return scenario.deadEnds.find(({ when }) => holds(factsOf(scenario, state), when))?.id;
  }

  /** The script as far as its first state that is known to be doomed, by bisection. */
  private untilDoomed(script: Script): Script {
    const prefixes = prefixesOf(script);
    let [safe, doomed] = [0, prefixes.length - 1];
    while (doomed - safe > 1) {
      const middle = (safe + doomed) >> 1;
      if (this.isDoomed((prefixes[middle] ?? script).state)) doomed = middle;
      else safe = middle;
    }
    return prefixes[doomed] ?? script;
  }

  /** Without the state space, the step that is found may come after the one that was really fatal, which may have been intended. */
  private mayFollowIntention({ before }: Move): boolean {
    const { solver } = this;
    if (this.space || !prefixesOf(before).some(({ state }) => this.intentionIn(state) !== undefined))
      return false;
    const search = new Search(solver.player(true), solver.relaxation, before, solver.victory);
    return !solver.budget.attempt(STEPS.confirming, () => search.run());
  }

  /** Says whether a script shows a dead end, new or not. `replaces` is the script of one that is being judged again. */
  private consider(player: Player, played: Script, seed: number, replaces?: Script): boolean {
    if (!this.isDoomed(played.state)) return false;
    const keyOf = ({ last, state }: Script) => last && `${stepKey(last)} ${this.intentionIn(state)}`;
    const long = this.untilDoomed(played);
    const key = keyOf(long);
    if (replaces && long !== replaces) this.found.delete(keyOf(replaces) ?? '');
    if (key === undefined || this.found.has(key)) return true;
    const isSound = (script: Script) =>
      !!script.last && isSeaworthy(script, this.solver.voyages) && !this.mayFollowIntention(script.last);
    if (!isSound(long)) return false;
    const intended = this.intentionIn(long.state);
    this.found.set(key, { seed, script: long, intended });
    const isAsGood = (script: Script) =>
      keyOf(script) === key &&
      this.isDoomed(script.state) &&
      !this.isDoomed(script.last?.before.state ?? script.state) &&
      isSound(script);
    this.found.set(key, { seed, script: shorten(player, long, isAsGood, STEPS.shortening), intended });
    return true;
  }
}
