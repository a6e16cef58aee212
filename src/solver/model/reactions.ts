/**
 * Traces the rules that are offered to every event or quest after a turn. Between turns they are all at rest, so
 * only those that meet some news of what the turn has changed need a place in its program.
 */
import { getOrCreate } from '../../collections.js';
import { Agenda } from '../../rules/agenda.js';
import type { Value } from '../../rules/variables.js';
import type { Rounds } from '../../rules/world.js';
import type { Id } from '../../world/story.js';
import { beliefIn, IGNORANCE, timeOf, writtenSince } from './beliefs.js';
import type { Explorer, Path } from './explorer.js';
import type { Slot } from './program.js';

/** Reactions that keep waking each other are followed exactly after this, so that it is known whether they stop. */
const MOST_MERGES = 2;

type Offer = (index: number) => Id | undefined;

export class Reactions {
  /** While this is set, every value is deemed possible, and the slots that the rule touches are gathered in it. */
  footprint?: Set<Slot>;
  private readonly watchers = new Map<object, Map<Slot, number[]>>();
  /** When the reaction in hand was last at rest, when it was offered, and the slots that have been news to it. */
  private restedAt = 0;
  private offeredAt = 0;
  private triggers = new Set<Slot>();

  constructor(private readonly explorer: Explorer) {}

  /** Notes that a slot has been looked at. It is no news that it has changed from one value to another, if neither `matters`. */
  consult(slot: Slot, matters?: (value: Value) => boolean): void {
    const { knowledge } = this.explorer.run;
    const { writtenAt = 0, was, value } = beliefIn(knowledge, slot);
    // What a reaction meets once it has changed something cannot be what set it off.
    if (writtenAt <= this.restedAt || (knowledge.log?.changedAt ?? 0) > this.offeredAt) return;
    const isKnown = this.restedAt === 0 && was !== undefined && value !== undefined;
    if (isKnown && matters && !matters(was) && !matters(value)) return;
    this.triggers.add(slot);
  }

  watch(slot: Slot): boolean {
    return [...this.watchers.values()].some((bySlot) => bySlot.has(slot));
  }

  /** `reaction` only tells one list of offers from another. */
  rounds(reaction: object, count: number, offer: Offer): Rounds {
    const { explorer } = this;
    const watchers = getOrCreate(this.watchers, reaction, () => this.watchersOf(count, offer));
    const agenda = new Agenda(count);
    const offers = new Map<number, { restedAt: number; merges: number }>();
    let seen = 0;
    const isDue = () => {
      for (const slot of writtenSince(explorer.run.knowledge, seen))
        for (const index of watchers.get(slot) ?? []) agenda.wake(index);
      seen = timeOf(explorer.run.knowledge);
      return agenda.isDue;
    };
    const next = () => {
      const rooms: Id[] = [];
      for (const index of isDue() ? agenda.round() : []) {
        const { restedAt = 0, merges = 0 } = offers.get(index) ?? {};
        const before = timeOf(explorer.run.knowledge);
        const { path, comesToRest } = explorer.fork(() =>
          explorer.exactly(merges >= MOST_MERGES, () => this.react(() => offer(index), restedAt)),
        );
        const room = explorer.follow(path);
        const after = timeOf(explorer.run.knowledge);
        offers.set(index, {
          restedAt: comesToRest ? after : before,
          merges: merges + Number(after > before),
        });
        if (room !== undefined) rooms.push(room);
        isDue();
      }
      return rooms;
    };
    return { isDue, next };
  }

  /** The ways that one offer can go, and whether a second offer straight after would do nothing. */
  private react(rule: () => Id | undefined, restedAt: number) {
    const { explorer } = this;
    const { knowledge } = explorer.run;
    const triggers = new Set<Slot>();
    [this.restedAt, this.offeredAt, this.triggers] = [restedAt, timeOf(knowledge), triggers];
    const paths = explorer.explore(rule);
    this.triggers = new Set();
    if (triggers.size === 0 || !paths.some((path) => explorer.changes(path)))
      return [{ path: { result: undefined, program: [], end: knowledge }, comesToRest: true }];
    const ways = explorer.merged(paths, triggers);
    const restsAfter = (path: Path<unknown>) =>
      !explorer.changes(path) ||
      !explorer.explore(rule, path.end).some((again) => explorer.changes(again, path.end));
    // Merged paths forget why a condition held, and so cannot tell that it would hold again.
    const restsExactly = () => explorer.exactly(true, () => explorer.explore(rule).every(restsAfter));
    const comesToRest = paths.every(restsAfter) || (!explorer.isExact && restsExactly());
    return ways.map((path) => ({ path, comesToRest }));
  }

  /** For each slot, the offers that could touch it. */
  private watchersOf(count: number, offer: Offer): Map<Slot, number[]> {
    const watchers = new Map<Slot, number[]>();
    try {
      for (let index = 0; index < count; index++) {
        this.footprint = new Set();
        this.explorer.explore(() => offer(index), IGNORANCE);
        for (const slot of this.footprint) getOrCreate(watchers, slot, () => []).push(index);
      }
    } finally {
      this.footprint = undefined;
    }
    return watchers;
  }
}
