/**
 * Folds each zone into one place. What can be reached, and won from, is exactly as before (a weak bisimulation).
 * Where precision is lost, the transitions are more than the player can do, and the sure ones are fewer.
 */

import { groupBy, uniqueBy } from '../../collections.js';
import type { Id } from '../../world/story.js';
import type { Budget } from '../budget.js';
import { isRoom, type Model, stillness, type Transition, type Valuation } from '../model/model.js';
import {
  eitherOf,
  leavesOf,
  type Program,
  type Slot,
  signatureOf,
  slotsIn,
  testOf,
} from '../model/program.js';
import { simplified, slice } from '../model/slice.js';
import { withoutWandering, withWandering } from '../model/wanderers.js';
import { dashesIn } from './dashes.js';
import { Grounding } from './grounding.js';
import { Liveness, type ZoneTransition } from './liveness.js';
import { movesIn, needsTickIn, type Precision, takesTurn, withTick } from './precision.js';
import { canBePumped, lumped, withLumps } from './pumps.js';

/** A transition in one zone. It has no `HERE` and no jump. */
export interface FoldedTransition extends ZoneTransition {
  /** A room in which it can be taken. */
  readonly site: Id;
  /**
   * What must hold for the player really to be able to take it, from every state that a folded one stands for.
   * There is none for a guess or a phase of a turn, which the player can never count on.
   */
  readonly sureIf?: Program;
  /** It takes things to lie together, or apart, that may not. */
  readonly isGuess: boolean;
  /** It is several moves in a row, which only the sure transitions need. */
  readonly isDash?: boolean;
}

export class Folding {
  readonly transitions: readonly FoldedTransition[];
  readonly sureTransitions: readonly ZoneTransition[];
  /** Those that can change, or are asked about. */
  readonly slots: readonly Slot[];
  readonly liveness: Liveness;
  readonly intended: Program;
  /** Passes while the player can walk about at will. */
  readonly leisure: Program;
  readonly grounding: Grounding;
  private readonly pumped: ReadonlySet<Slot>;

  constructor(
    readonly model: Model,
    starts: readonly Valuation[],
    readonly precision: Precision,
    private readonly budget: Budget,
  ) {
    const { isExact, freedom } = precision;
    const moves = movesIn(model);
    const programs = moves.map(({ program }) => program);
    this.grounding = new Grounding(model, programs, starts, precision, budget);
    this.leisure = [...stillness(model.clock), ...freedom];
    const questions = [...model.goal, ...model.intended, ...this.leisure];
    const folded = [...this.foldMoves(moves), ...(isExact ? [] : this.foldDashes())];
    const distinct = uniqueBy(folded, ({ program }) => program.map(signatureOf).join());
    // Some moves no longer bear on anything, such as a beamer's within one zone.
    const { transitions } = slice(model, distinct, budget, questions);
    this.liveness = new Liveness(model, transitions, questions, !isExact, budget);
    const reduced = transitions.flatMap((each) => this.liveness.reduce(each));
    const all = [...reduced.map(({ program }) => program), questions];
    this.pumped = new Set(model.slots.filter((slot) => slot.range && canBePumped(slot, slot.range, all)));
    const lumpy = reduced.map((each) => ({ ...each, program: withLumps(each.program, this.pumped) }));
    this.transitions = lumpy.filter(({ isDash }) => !isDash);
    this.sureTransitions = lumpy.flatMap(({ sureIf, ...each }) => {
      const program = each.source.mayPassNoTurn ? withoutWandering(each.program) : each.program;
      return sureIf ? { ...each, program: [...sureIf, ...program] } : [];
    });
    const used = slotsIn(all.flat()).add(model.room);
    this.slots = model.slots.filter((slot) => used.has(slot));
    this.intended = eitherOf(this.fold(model.intended).map(({ program }) => program));
  }

  get isSure(): boolean {
    return this.transitions.every(({ sureIf }) => sureIf?.length === 0);
  }

  /** The folded form of a state that can be reached. */
  abstract(values: Valuation): Valuation {
    const { model, grounding } = this;
    const folded = [...values];
    for (const slot of model.slots) {
      const value = values[slot.index];
      if (slot.range && this.pumped.has(slot)) folded[slot.index] = lumped(slot.range, Number(value));
      if (!isRoom(model, value)) continue;
      folded[slot.index] = slot === model.room ? grounding.zoneOf(value) : grounding.standIn(slot, value);
    }
    return this.liveness.normalised(folded, String(folded[model.room.index]));
  }

  /** Guesses come last, so that of two that do the same it is the sure one that is kept. */
  private foldMoves(moves: readonly Transition[]): FoldedTransition[] {
    const { model, grounding, leisure } = this;
    const { isExact } = this.precision;
    const roomsIn = groupBy(grounding.zones.zoneOf.values(), (zone) => zone);
    const still = stillness(model.clock);
    const termsIn = (zone: Id) => (roomsIn.get(zone)?.length === 1 ? still : leisure);
    const needsTick = needsTickIn(model);
    const folded = moves.flatMap((source) => {
      const move = isExact ? withWandering(model, source) : source;
      const program = isExact || needsTick(source) ? withTick(model, move) : move.program;
      const keepsTime = source === model.clock?.wait || (isExact && takesTurn(model, source));
      return this.fold(program, source.program).map((each) => {
        const sureIf = keepsTime ? [] : termsIn(each.from);
        return { ...each, source, sureIf: source.phase || each.isGuess ? undefined : sureIf };
      });
    });
    return folded.sort((a, b) => Number(a.isGuess) - Number(b.isGuess));
  }

  private foldDashes(): FoldedTransition[] {
    return dashesIn(this.model, this.budget)
      .filter(({ program }) => this.grounding.canGround(program))
      .flatMap((source) => this.fold(source.program).map((each) => ({ ...each, source })))
      .flatMap((each) => (each.isGuess ? [] : { ...each, sureIf: this.leisure, isDash: true }));
  }

  /** A program as it runs from each of the rooms that its first part, the deed, can tell apart. */
  private fold(program: Program, deed = program) {
    const { grounding } = this;
    const { room: slot } = this.model;
    return grounding.sitesOf(deed).flatMap((site) => {
      const from = grounding.zones.zoneOf.get(site);
      if (from === undefined) return [];
      const entry = [testOf(slot, from), ...(grounding.zones.termsOf.get(site) ?? [])];
      const isGuess = grounding.isGuess(program, site);
      return grounding.ground(program, site).flatMap(([body, end]) => {
        const to = grounding.zoneOf(end);
        const exit: Program = to === from ? [] : [{ kind: 'set', slot, value: to }];
        const folded = simplified(slot, [...entry, ...body, ...exit]);
        this.budget.spend(2 * leavesOf(body).length);
        return folded ? { site, from, to, program: folded, isGuess } : [];
      });
    });
  }
}
