/**
 * Greedy best-first search with lazy evaluation and preferred operators, as in the LAMA planner, putting novel
 * states first as in width-based search. A move of the search is a whole errand, so its depth is the number of
 * things to do and not the length of the walk.
 */

import FlatQueue from 'flatqueue';
import { getOrCreate } from '../../collections.js';
import type { Random } from '../../random.js';
import type { State } from '../../world/state.js';
import { choreIn, isRoom, type Transition } from '../model/model.js';
import { type Program, roomIn, signatureOf, type Write, writesOf } from '../model/program.js';
import { KeyPlanner } from './key-planner.js';
import type { Errand, Player, Routes } from './player.js';
import { type Estimate, type Relaxation, SHUNNED } from './relaxation.js';
import type { Fact } from './relaxed-graph.js';
import type { Move, Script } from './script.js';

export interface Goal {
  /** What to steer for. It is one of the relaxation's goals. */
  readonly program: Program;
  isMet(state: State): boolean;
  /** States that the search should not go on from. */
  isHopeless?(state: State): boolean;
}

interface Node {
  readonly script: Script;
  readonly routes: Routes;
  readonly estimate: Estimate;
  readonly priority: number;
}

/** A way on from a node, which costs nothing until it is taken. */
type Edge = { readonly from: Node } & (
  | { readonly kind: 'preferred' | 'other'; readonly errand: Errand }
  /** The first step of the relaxed plan that can be taken by ferrying things about. */
  | { readonly kind: 'ferry' }
  /** All the errands that were not preferred. */
  | { readonly kind: 'rest' }
);

/** How many preferred edges are taken for each other one, unless only the others have anything new. */
const PREFERENCE = 10;
/** What is added to the estimate of a state in which nothing holds that has not held with that estimate before. */
const STALENESS = 1000;
/** How far estimates made since a deed was last shunned go before older ones. */
const EPOCH = 100;
/** Small enough to do no more than break ties, for the first in. */
const TIE_BREAK = 1e-7;

export class Search {
  private readonly preferred = new FlatQueue<Edge>();
  private readonly others = new FlatQueue<Edge>();
  /** For each state, where the random generator has stood in it. */
  private readonly visits = new Map<string, Set<Random>>();
  /** For each estimate, the facts and the settings of the counters that have gone with it. */
  private readonly seen = new Map<number, Set<Fact | string>>();
  private readonly shunned = new Set<Transition>();
  private readonly setbacks = new Map<Transition, number>();
  private readonly keyPlanner: KeyPlanner;
  private turns = 0;
  private edges = 0;
  private mostVisits = 0;
  /** Whether the last run has passed over a state in which luck might have fallen another way. */
  mayHaveMissedLuck = false;
  /** The script that has come nearest to the goal. */
  best?: { readonly script: Script; readonly deeds: number };

  constructor(
    private readonly player: Player,
    private readonly relaxation: Relaxation,
    private readonly start: Script,
    private readonly goal: Goal,
  ) {
    this.keyPlanner = new KeyPlanner(player);
  }

  /**
   * A script that meets the goal, or nothing if every way has been tried. Run again, it carries on where the
   * budget stopped it; or else starts over and allows each state more visits, since luck may fall another way.
   */
  run(): Script | undefined {
    if (this.goal.isMet(this.start.state)) return this.start;
    if (this.preferred.length + this.others.length === 0) {
      this.mostVisits = 2 * this.mostVisits + 1;
      this.mayHaveMissedLuck = false;
      this.visits.clear();
      this.expand(this.start);
    }
    for (let edge = this.nextEdge(); edge; edge = this.nextEdge()) {
      const script = this.follow(edge);
      if (!script) continue;
      if (this.goal.isMet(script.state)) return script;
      const setback = (this.expand(script) ?? 0) - edge.from.estimate.deeds;
      if (edge.kind === 'preferred' && script.last && setback > 0)
        this.blame(script.last, setback, edge.from.script);
    }
    return undefined;
  }

  private nextEdge(): Edge | undefined {
    const isStale = (this.preferred.peekValue() ?? 0) > (this.others.peekValue() ?? 0) + STALENESS / 2;
    const isOthersTurn = ++this.turns % (isStale ? 2 : PREFERENCE) === 0;
    return (isOthersTurn ? undefined : this.preferred.pop()) ?? this.others.pop() ?? this.preferred.pop();
  }

  private push(edge: Edge, penalty = 0): void {
    const queue = edge.kind === 'preferred' || edge.kind === 'ferry' ? this.preferred : this.others;
    queue.push(edge, edge.from.priority + penalty + this.edges++ * TIE_BREAK);
  }

  private follow(edge: Edge): Script | undefined {
    const { player } = this;
    const { from } = edge;
    const { script, routes, estimate } = from;
    switch (edge.kind) {
      case 'preferred':
      case 'other':
        return player.run(script, edge.errand, routes);
      case 'ferry':
        for (const step of estimate.steps.toReversed()) {
          const done =
            !player.errandFor(step, script.state, routes) && this.keyPlanner.undertake(script, step);
          if (done) return done;
        }
        return undefined;
      case 'rest':
        for (const errand of player.errandsIn(script.state, routes))
          this.push({ kind: 'other', from, errand });
        for (const errand of player.stepsFrom(script.state)) this.push({ kind: 'other', from, errand }, 1);
        return undefined;
    }
  }

  /** Gives the estimate, if the state was worth one. */
  private expand(script: Script): number | undefined {
    const { player, relaxation, goal } = this;
    const { state } = script;
    if (state.status !== 'playing') return Infinity;
    const visits = getOrCreate(this.visits, player.keyOf(state), () => new Set());
    if (visits.has(state.random)) return undefined;
    if (visits.size >= this.mostVisits) {
      this.mayHaveMissedLuck = true;
      return undefined;
    }
    const estimate = goal.isHopeless?.(state)
      ? undefined
      : relaxation.estimate(player.valuesIn(state), goal.program, this.shunned);
    visits.add(state.random);
    if (!estimate) return Infinity;
    const { deeds } = estimate;
    if (deeds < (this.best?.deeds ?? Infinity)) this.best = { script, deeds };
    const seen = getOrCreate(this.seen, deeds, () => new Set());
    const known = seen.size;
    for (const feature of [...relaxation.given, player.settingIn(state)]) seen.add(feature);
    const isNovel = seen.size > known;
    const priority = deeds + (isNovel ? 0 : STALENESS) - this.shunned.size * EPOCH;
    const from = { script, routes: player.routesFrom(state), estimate, priority };
    const room = roomIn(player.model.room, goal.program);
    for (const errand of player.errandsIn(state, from.routes, estimate.steps))
      this.push({ kind: 'preferred', from, errand });
    if (room !== undefined && from.routes.has(room)) this.push({ kind: 'preferred', from, errand: { room } });
    this.push({ kind: 'ferry', from });
    this.push({ kind: 'rest', from });
    return deeds;
  }

  /** A relaxed plan can spend one thing twice. A deed whose setbacks mount up is shunned, so the next finds another way. */
  private blame({ transition }: Move, setback: number, from: Script): void {
    if (this.shunned.has(transition) || this.player.isSilentWalk(transition) || choreIn(transition)) return;
    const total = (this.setbacks.get(transition) ?? 0) + setback;
    this.setbacks.set(transition, total);
    if (total < SHUNNED.deeds / 2) return;
    const outcome = this.outcomeOf(transition);
    for (const each of this.player.model.transitions)
      if (each.action === transition.action && this.outcomeOf(each) === outcome) this.shunned.add(each);
    this.seen.clear();
    this.visits.clear();
    for (const script of [from, this.start]) this.expand(script);
  }

  /** The same for a deed that goes the same way in another room. */
  private outcomeOf({ program }: Transition): string {
    const namesRoom = (write: Write) => write.kind === 'set' && isRoom(this.player.model, write.value);
    return writesOf(program)
      .filter((write) => !namesRoom(write))
      .map(signatureOf)
      .join();
  }
}
