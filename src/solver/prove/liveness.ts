/**
 * Beyond a point of no return, much of the game no longer matters. Such dead slots are set to null
 * on the way through, and things that are only dead weight are left behind, so that acts do not multiply.
 */

import { closure, getOrCreate, groupBy } from '../../collections.js';
import { SPARE } from '../../rules/variables.js';
import { HERE } from '../../rules/world.js';
import { placesCarried } from '../../world/scenario.js';
import type { Id } from '../../world/story.js';
import { PLAYER } from '../../world/things.js';
import type { Budget } from '../budget.js';
import { choreIn, type Model, type Transition, type Valuation } from '../model/model.js';
import {
  type Instruction,
  isTest,
  leavesOf,
  outcomeOf,
  type Program,
  type Slot,
  slotsIn,
  testOf,
  writesOf,
} from '../model/program.js';

export interface ZoneTransition {
  readonly source: Transition;
  readonly from: Id;
  readonly to: Id;
  readonly program: Program;
}

export class Liveness {
  /** For each thing that can be put down anywhere at will, what doing so adds to the weight to spare. */
  private readonly refunds = new Map<Slot, Program>();
  private readonly dead = new Map<Id, ReadonlySet<Slot>>();
  private readonly leaving: ReadonlyMap<Id, readonly ZoneTransition[]>;
  private readonly asked = new Map<Id, ReadonlySet<Slot>>();

  constructor(
    private readonly model: Model,
    transitions: readonly ZoneTransition[],
    /** Tests that may be made of any state. */
    private readonly questions: Program,
    /** Otherwise there may be no time to put anything down. */
    isUnhurried: boolean,
    private readonly budget: Budget,
  ) {
    this.leaving = groupBy(transitions, ({ from }) => from);
    // Dead weight could matter where something comes of having too little to spare.
    const leaves = leavesOf(model.transitions.flatMap(({ program }) => program));
    const isScarce = leaves.some((leaf) => leaf.slot.variable === SPARE && isTest(leaf) && !leaf.expected);
    const isRefund = (each: Instruction) =>
      each.kind === 'add' && each.slot.variable === SPARE && each.value > 0 && !isScarce;
    const bags = placesCarried(model.scenario).filter((place) => place !== PLAYER);
    for (const transition of isUnhurried ? model.transitions : []) {
      const chore = choreIn(transition);
      if (chore?.value !== HERE) continue;
      const isHeld = (each: Instruction) =>
        each.kind === 'is' && each.expected && each.slot === chore.slot && each.value === PLAYER;
      const refund = transition.program.filter((each) => each !== chore && !isHeld(each));
      // In a bag it would weigh just the same, where no reset would refund it.
      const mayBeInBag = refund.length > 0 && bags.some((bag) => chore.slot.values.has(bag));
      if (refund.every(isRefund) && !mayBeInBag) this.refunds.set(chore.slot, refund);
    }
  }

  /** A transition as it is with the dead slots gone: none at all, if it only moves dead weight. */
  reduce<Each extends ZoneTransition>(transition: Each): Each[] {
    const [before, after] = [this.deadIn(transition.from), this.deadIn(transition.to)];
    const moved = this.deadWeightIn(transition.source);
    if (moved && before.has(moved)) return [];
    const touched = slotsIn(transition.program);
    const resets = [...after]
      .filter((slot) => !before.has(slot) || touched.has(slot))
      .flatMap((slot) => this.reset(slot));
    return [{ ...transition, program: [...transition.program, ...resets] }];
  }

  /** The values of a state in a zone, with its dead slots reset. */
  normalised(values: Valuation, zone: Id): Valuation {
    const result = [...values];
    for (const slot of this.deadIn(zone)) {
      for (const leaf of values[slot.index] === PLAYER ? leavesOf(this.refunds.get(slot) ?? []) : [])
        result[leaf.slot.index] = outcomeOf([leaf], result[leaf.slot.index]);
      result[slot.index] = null;
    }
    return result;
  }

  private reset(slot: Slot): Program {
    const set: Program = [{ kind: 'set', slot, value: null }];
    const refund = this.refunds.get(slot) ?? [];
    const taken = [testOf(slot, PLAYER), ...refund, ...set];
    const branches = [taken, [testOf(slot, PLAYER, false), ...set]];
    return refund.length === 0 ? set : [{ kind: 'choice', isTotal: true, branches }];
  }

  /** The thing that a transition only moves about, if it could be dead weight. */
  private deadWeightIn({ program }: Transition): Slot | undefined {
    const [move, other] = writesOf(program).filter(({ slot }) => slot.variable !== SPARE);
    const isMoved = !other && move?.kind === 'set' && move.value !== null;
    return isMoved && this.refunds.has(move.slot) ? move.slot : undefined;
  }

  /** The slots that are tested in a zone, other than for moving them about. */
  private askedIn(zone: Id): ReadonlySet<Slot> {
    return getOrCreate(this.asked, zone, () => {
      const tests = (this.leaving.get(zone) ?? []).flatMap(({ source, program }) => {
        const moved = this.deadWeightIn(source);
        return leavesOf(program).filter((leaf) => isTest(leaf) && leaf.slot !== moved);
      });
      return slotsIn(tests);
    });
  }

  deadIn(zone: Id): ReadonlySet<Slot> {
    return getOrCreate(this.dead, zone, () => {
      const { slots, room } = this.model;
      const neighbours = (each: Id) => this.leaving.get(each)?.map(({ to }) => to) ?? [];
      const ahead = [...closure(zone, neighbours)].map((each) => this.askedIn(each));
      const asked = [slotsIn(this.questions), ...ahead];
      this.budget.spend((ahead.length * slots.length) / 20);
      return new Set(
        slots.filter((slot) => slot !== room && !slot.range && !asked.some((some) => some.has(slot))),
      );
    });
  }
}
