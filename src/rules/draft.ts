import { getOrCreate } from '../collections.js';
import { draw } from '../random.js';
import type { Passage } from '../world/passage.js';
import type { Scenario } from '../world/scenario.js';
import { type State, withState } from '../world/state.js';
import type { Event, Id } from '../world/story.js';
import { thingsIn } from '../world/whereabouts.js';
import { Agenda } from './agenda.js';
import { added, type Counter, keyOf, ROOM, type Value, type Variable } from './variables.js';
import {
  type Facts,
  HERE,
  type Here,
  type Kind,
  type Narrator,
  type OfKind,
  type Reaction,
  type Rounds,
  type Words,
  type World,
} from './world.js';

/** The facts of a real state. */
class StateFacts implements Facts {
  constructor(
    readonly scenario: Scenario,
    public state: State,
  ) {}

  is<V extends Value>(variable: Variable<V>, value: V | Here): boolean {
    return this.read(variable) === (value === HERE ? this.read(ROOM) : value);
  }

  atLeast(counter: Counter, amount: number): boolean {
    return this.read(counter) >= amount;
  }

  valueAmong(variable: Variable<Id | null>, ids: ReadonlySet<Id> | ReadonlyMap<Id, unknown>): Id | undefined {
    const value = this.read(variable);
    return value !== null && ids.has(value) ? value : undefined;
  }

  isWithin(area: ReadonlySet<Id>): boolean {
    return area.has(this.read(ROOM));
  }

  candidates<K extends Kind>(kind: K, place: Id | Here): OfKind<K>[] {
    return thingsIn(this.scenario, this.state, place === HERE ? this.state.room : place).filter(
      (thing): thing is OfKind<K> => thing.kind === kind,
    );
  }

  step<Result>(rule: () => Result): Result {
    return rule();
  }

  every<Item>(items: readonly Item[], test: (item: Item) => boolean): boolean {
    return items.every(test);
  }

  protected read<V>({ family, id }: Variable<V>): V {
    return family.read(this.scenario, this.state, id);
  }
}

export const factsOf = (scenario: Scenario, state: State): Facts => new StateFacts(scenario, state);

/** Is told what the rules do with events, and can change nothing. */
export interface EventObserver {
  considered(event: Event, state: State): void;
  fired(event: Event): void;
}

/** A turn in the making: the state so far, and what has been said. Dropping it takes the turn back. */
export class Draft extends StateFacts implements World, Narrator {
  readonly passages: Passage[] = [];
  readonly events: Event[] = [];
  /** Whether an event has said or changed anything. */
  isEventful = false;
  eventCount = 0;
  private told?: Set<Event>;
  private writes = 0;
  private onRead?: (variable: Variable<unknown>) => void;
  private onWrite?: (variable: Variable<unknown>) => void;

  constructor(
    scenario: Scenario,
    readonly before: State,
    /** For a search, which reads no replies. */
    private readonly isSilent = false,
    private observer?: EventObserver,
  ) {
    super(scenario, before);
  }

  get hasChanged(): boolean {
    return this.writes > 0;
  }

  set<V extends Value>(variable: Variable<V>, value: V | Here): void {
    this.write<Value>(variable, value === HERE ? this.read(ROOM) : value);
  }

  add(counter: Counter, amount: number): void {
    this.write(counter, added(counter.range(this.scenario), this.read(counter), amount));
  }

  jumpTo(variable: Variable<Id | null>): void {
    this.set(ROOM, this.read(variable) ?? HERE);
  }

  choose(count: number, rigged?: (state: State) => number | undefined): number {
    const fixed = rigged?.(this.state);
    if (fixed !== undefined) return fixed;
    const [choice, random] = draw(this.state.random, count);
    this.state = withState(this.state, { random });
    return choice;
  }

  isLucky(chance: number): boolean {
    return this.choose(100) < chance;
  }

  perhaps<Subject>(rule: (world: World, subject: Subject) => void, subject: Subject): void {
    rule(this, subject);
  }

  rounds<Subject>(reaction: Reaction<Subject>, subjects: readonly Subject[]): Rounds {
    // Most turns are over in one round, so the watch on variables is set up only for a second.
    let writesBeforeFirst: number | undefined;
    let watch: Rounds | undefined;
    return {
      isDue: () => watch?.isDue() ?? writesBeforeFirst !== this.writes,
      next: () => {
        if (writesBeforeFirst === undefined) {
          writesBeforeFirst = this.writes;
          return subjects.map((subject) => reaction(this, subject)).filter((room) => room !== undefined);
        }
        watch ??= this.watch(reaction, subjects);
        return watch.next();
      },
    };
  }

  consider(event: Event): void {
    this.observer?.considered(event, this.state);
  }

  happen(event: Event, effects: () => void): void {
    this.observer?.fired(event);
    const [writes, passages] = [this.writes, this.passages.length];
    effects();
    const hasWritten = this.writes > writes;
    this.told ??= new Set();
    if (!hasWritten && this.told.has(event)) this.passages.length = passages;
    else this.events.push(event);
    this.told.add(event);
    if (hasWritten) this.eventCount++;
    this.isEventful ||= hasWritten || this.passages.length > passages;
  }

  tell(words: Words): void {
    if (this.isSilent) return;
    // What prose reads is no reason to offer its event again, and it considers none.
    const { onRead, observer } = this;
    this.onRead = undefined;
    this.observer = undefined;
    const said = typeof words === 'function' ? words(this) : words;
    this.onRead = onRead;
    this.observer = observer;
    if (typeof said !== 'string') for (const passage of said) this.passages.push(passage);
    else if (said) this.passages.push({ kind: 'prose', text: said });
  }

  revise(revision: (passage: Passage) => readonly Passage[]): void {
    for (const passage of this.passages.splice(0).flatMap(revision)) this.passages.push(passage);
  }

  note(change: (state: State, before: State) => State): void {
    this.state = change(this.state, this.before);
  }

  protected override read<V>(variable: Variable<V>): V {
    this.onRead?.(variable);
    return super.read(variable);
  }

  private write<V>(variable: Variable<V>, value: V): void {
    if (this.read(variable) === value) return;
    this.state = variable.family.write(this.scenario, this.state, variable.id, value);
    this.writes++;
    this.onWrite?.(variable);
  }

  /** Rounds in which a subject is offered the reaction again only once a variable that it read has changed. */
  private watch<Subject>(reaction: Reaction<Subject>, subjects: readonly Subject[]): Rounds {
    const agenda = new Agenda(subjects.length);
    const readers = new Map<string, Set<number>>();
    for (const index of subjects.keys()) agenda.wake(index);
    this.onWrite = (variable) => {
      for (const index of readers.get(keyOf(variable)) ?? []) agenda.wake(index);
      readers.delete(keyOf(variable));
    };
    return {
      isDue: () => agenda.isDue,
      next: () => {
        const rooms: Id[] = [];
        for (const index of agenda.round()) {
          this.onRead = (variable) => getOrCreate(readers, keyOf(variable), () => new Set()).add(index);
          const room = reaction(this, subjects[index] as Subject);
          if (room !== undefined) rooms.push(room);
        }
        this.onRead = undefined;
        return rooms;
      },
    };
  }
}

/** For prose that is no part of a turn, so that what varies in it stays where it is. */
export const narratorOf = (scenario: Scenario, state: State): Narrator => new Draft(scenario, state);
