import { getOrCreate } from '../../collections.js';
import { type Counter, ROOM, type Value, type Variable } from '../../rules/variables.js';
import { HERE, type Here } from '../../rules/world.js';
import type { Scenario } from '../../world/scenario.js';
import type { State } from '../../world/state.js';
import type { Slot, Write } from './program.js';

type Listener = () => void;

/** Any change to a slot, as opposed to its gaining one particular value. */
const ANY = Symbol('any');

/**
 * The values that each variable is known to take. They start as those of one state, and grow with each write that
 * is learnt. Whoever is told that a value is impossible is called back if that stops being so.
 */
export class Domains {
  readonly slots: Slot[] = [];
  readonly room: Slot;
  /** Whom the answers are for just now. */
  listener?: Listener;
  private readonly byFamily = new Map<object, Map<string, Slot>>();
  private readonly bounds = new Map<Slot, [low: number, high: number]>();
  private readonly listeners = new Map<Slot, Map<Value | typeof ANY, Set<Listener>>>();

  constructor(
    readonly scenario: Scenario,
    private readonly start: State,
  ) {
    this.room = this.slotOf(ROOM);
  }

  slotOf(variable: Variable | Counter): Slot {
    const { family, id } = variable;
    const byId = getOrCreate(this.byFamily, family, () => new Map());
    return getOrCreate(byId, id, () => {
      const range = variable.range?.(this.scenario);
      const first = family.read(this.scenario, this.start, id);
      const slot: Slot = { index: this.slots.length, variable, first, values: new Set([first]), range };
      if (typeof first === 'number') this.bounds.set(slot, [first, first]);
      this.slots.push(slot);
      return slot;
    });
  }

  allows(slot: Slot, value: Value): boolean {
    if (slot.values.has(value)) return true;
    const isRoom = typeof value === 'string' && this.scenario.rooms.has(value);
    if (isRoom && slot.values.has(HERE) && this.allows(this.room, value)) return true;
    this.listen(slot, slot === this.room ? value : ANY);
    return false;
  }

  /** All the values of a slot, unless it may hold any room. */
  valuesOf(slot: Slot): Value[] | undefined {
    if (slot === this.room || slot.values.has(HERE)) return undefined;
    this.listen(slot, ANY);
    return [...slot.values].filter((value) => typeof value !== 'number' && value !== HERE);
  }

  boundsOf(slot: Slot): readonly [low: number, high: number] {
    this.listen(slot, ANY);
    return this.bounds.get(slot) ?? [0, 0];
  }

  /** Whether these values take in a state. */
  covers(state: State): boolean {
    return this.slots.every((slot) => {
      const value = slot.variable.family.read(this.scenario, state, slot.variable.id);
      if (typeof value !== 'number') return this.allows(slot, value);
      const [low, high] = this.boundsOf(slot);
      return low <= value && value <= high;
    });
  }

  admit(write: Write): void {
    const { slot } = write;
    if (write.kind === 'set') this.include(slot, write.value);
    // Any other room that is remembered is one where the player has been.
    if (write.kind === 'jump' && typeof slot.first === 'string') this.include(this.room, slot.first);
    if (write.kind !== 'add') return;
    const [low, high] = this.bounds.get(slot) ?? [0, 0];
    const { least = low, most = high } = slot.range ?? {};
    if (write.value < 0 ? low <= least : high >= most) return;
    this.bounds.set(slot, write.value < 0 ? [least, high] : [low, most]);
    this.notify(slot, ANY);
  }

  private include(slot: Slot, value: Value | Here): void {
    if (slot.values.has(value)) return;
    slot.values.add(value);
    this.notify(slot, slot === this.room && value !== HERE ? value : ANY);
  }

  private listen(slot: Slot, topic: Value | typeof ANY): void {
    if (!this.listener) return;
    const topics = getOrCreate(this.listeners, slot, () => new Map());
    getOrCreate(topics, topic, () => new Set()).add(this.listener);
  }

  private notify(slot: Slot, topic: Value | typeof ANY): void {
    const topics = this.listeners.get(slot);
    for (const listener of topics?.get(topic) ?? []) listener();
    topics?.delete(topic);
  }
}
