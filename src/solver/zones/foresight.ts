/** Works out, without playing it, which events and quests a move might involve while some things are vague. */
import { holds, isDone, isOpen } from '../../world/conditions.js';
import type { Condition, Cue, Event, Id, Quest } from '../../world/rules.js';
import { listenersTo } from '../../world/scenario.js';
import type { State } from '../../world/state.js';
import { contains } from '../../world/table.js';
import { PLAYER } from '../../world/things.js';
import type { Puzzle } from '../puzzle.js';
import { burdens } from '../relevance.js';
import {
  type Atom,
  atomsOf,
  hasNegation,
  objectOf,
  readBy,
  subjectOf,
  type Variable,
  writtenBy,
} from '../variables.js';
import { isWithin, type Places, type Range } from './places.js';

/** Undefined is "it depends". */
export type Truth = boolean | undefined;

export function truthOf(condition: Condition | undefined, ofAtom: (atom: Atom) => Truth): Truth {
  if (!condition) return true;
  if ('not' in condition) {
    const truth = truthOf(condition.not, ofAtom);
    return truth === undefined ? undefined : !truth;
  }
  if (!('all' in condition || 'any' in condition)) return ofAtom(condition);
  const decisive = 'any' in condition;
  let truth: Truth = !decisive;
  for (const part of 'any' in condition ? condition.any : condition.all) {
    const each = truthOf(part, ofAtom);
    if (each === decisive) return decisive;
    if (each === undefined) truth = undefined;
  }
  return truth;
}

/** A state with its loose things taken out, and where each of them might be. */
export interface Haze {
  readonly state: State;
  readonly ranges: ReadonlyMap<Id, Range>;
}

/** What a verb does before the world responds. */
export interface Impulse {
  readonly cues: readonly Cue[];
  readonly changes: readonly Variable[];
  /** What it changes to something that the haze does not show. */
  readonly blurs: readonly Variable[];
}

export interface Forecast {
  readonly events: ReadonlySet<Event>;
  readonly quests: ReadonlySet<Quest>;
  /** The load may come to exceed the limit. */
  readonly sheds: boolean;
  /** The conditions whose truth is not yet known. */
  readonly open: readonly (Condition | undefined)[];
}

export const isSpent = ({ progress }: State, { once, id }: Event) => once && contains(progress.fired, id);

/** The place that an atom asks a thing to be in. */
export function placeIn(atom: Atom, room: Id): Id {
  return 'in' in atom ? atom.in : 'with' in atom ? room : PLAYER;
}

const SHEDDING = 'shedding';

export class Foresight {
  private readonly watchers = new Map<Variable | typeof SHEDDING, (Event | Quest)[]>();

  constructor(
    private readonly puzzle: Puzzle,
    private readonly places: Places,
  ) {
    const { uncuedEvents, quests, things } = puzzle.scenario;
    for (const watcher of [...uncuedEvents, ...quests]) {
      const condition = 'on' in watcher ? watcher.when : { all: [watcher.done, watcher.lost ?? { all: [] }] };
      const atoms = atomsOf(condition);
      const kindOf = (atom: Atom) => things.get(subjectOf(atom) ?? '')?.kind;
      const causes = new Set<Variable | typeof SHEDDING>(readBy(condition));
      if (atoms.some((atom) => 'with' in atom || ('is' in atom && kindOf(atom) !== 'item')))
        causes.add('room');
      if (atoms.some((atom) => kindOf(atom) === 'item' && (hasNegation(condition) || !('has' in atom))))
        causes.add(SHEDDING);
      // An event that repeats puts back whatever it has brought about, as soon as that is undone.
      for (const effect of 'on' in watcher && !watcher.once ? watcher.effects : []) {
        causes.add(writtenBy(effect));
        if (objectOf(effect) !== undefined) causes.add('room').add(SHEDDING);
      }
      for (const cause of causes) this.watchers.set(cause, [...(this.watchers.get(cause) ?? []), watcher]);
    }
  }

  truth({ state, ranges }: Haze, condition: Condition | undefined): Truth {
    return truthOf(condition, (atom) => this.atom(state, ranges, atom));
  }

  /** Whether an event or quest may notice things falling from the player's hands. */
  get mindsShedding(): boolean {
    return this.watchers.has(SHEDDING);
  }

  get mindsRooms(): boolean {
    return this.watchers.has('room');
  }

  isWatched(thing: Id): boolean {
    return this.watchers.has(`thing ${thing}`);
  }

  /** The haze is as the verb leaves it. What is `vague` is taken to be unknown, though unchanged. */
  forecast({ state, ranges }: Haze, impulse: Impulse, vague: readonly Variable[] = []): Forecast {
    const { scenario, relevance } = this.puzzle;
    const events = new Set<Event>();
    const quests = new Set<Quest>();
    const blurred = new Set([...impulse.blurs, ...vague]);
    const candidates = new Set<Event | Quest>();
    let sheds = false;
    const alert = (cause: Variable | typeof SHEDDING) => {
      for (const watcher of this.watchers.get(cause) ?? []) candidates.add(watcher);
    };
    const cue = ({ verb, thing, tool }: Cue) => {
      for (const { cue, event } of listenersTo(scenario, thing)) {
        // A blow may be answered by an event that names another weapon, or none.
        if (cue.verb === verb && (cue.tool === tool || verb === 'attack')) candidates.add(event);
      }
    };
    const ofAtom = (atom: Atom): Truth => {
      const truth = this.atom(state, ranges, atom);
      if (blurred.size === 0 && !sheds) return truth;
      const kind = scenario.things.get(subjectOf(atom) ?? '')?.kind;
      const followsRoom = 'with' in atom || ('is' in atom && kind !== 'item');
      if (readBy(atom).some((each) => blurred.has(each)) || (followsRoom && blurred.has('room')))
        return undefined;
      return sheds && kind === 'item' && !('has' in atom && truth === false) ? undefined : truth;
    };
    const admitEvent = (event: Event) => {
      if (events.has(event) || isSpent(state, event) || truthOf(event.when, ofAtom) === false) return;
      events.add(event);
      for (const effect of event.effects) {
        blurred.add(writtenBy(effect));
        alert(writtenBy(effect));
        if ('teleport' in effect) cue({ verb: 'arrive', thing: effect.teleport });
      }
      sheds ||= relevance.tight && burdens(scenario, event);
      if (sheds) alert(SHEDDING);
    };
    const admitQuest = (quest: Quest) => {
      if (quests.has(quest) || isDone(state, quest)) return;
      const mayOpen = isOpen(state, quest) || [...quests].some(({ id }) => quest.after.includes(id));
      const mayFail = quest.lost !== undefined && truthOf(quest.lost, ofAtom) !== false;
      if (!mayFail && !(mayOpen && truthOf(quest.done, ofAtom) !== false)) return;
      quests.add(quest);
      for (const later of scenario.quests) if (later.after.includes(quest.id)) candidates.add(later);
    };

    impulse.cues.forEach(cue);
    [...impulse.changes, ...impulse.blurs].forEach(alert);
    for (let known = -1; known !== events.size + quests.size; ) {
      known = events.size + quests.size;
      for (const each of candidates) 'on' in each ? admitEvent(each) : admitQuest(each);
    }
    const conditions = [
      ...[...events].map(({ when }) => when),
      ...[...quests].flatMap(({ done, lost }) => [done, lost]),
    ];
    return { events, quests, sheds, open: conditions.filter((each) => truthOf(each, ofAtom) === undefined) };
  }

  private atom(state: State, ranges: Haze['ranges'], atom: Atom): Truth {
    const range = ranges.get(subjectOf(atom) ?? '');
    if (range === undefined) return holds(this.puzzle.scenario, state, atom);
    const wanted = this.places.of(placeIn(atom, state.room));
    return range & wanted ? isWithin(range, wanted) || undefined : false;
  }
}
