import type { Direction } from '../world/directions.js';
import { type Passage, passage } from '../world/passage.js';
import type { Cue, Event } from '../world/rules.js';
import type { Room, Scenario } from '../world/scenario.js';
import type { Crossing, State } from '../world/state.js';
import type { Thing } from '../world/things.js';

export const HELP_GROUPS = ['Moving', 'Looking', 'Things', 'People', 'Sailing', 'The game'] as const;

/** All that the parser, `help` and completion need to know about a command. */
export interface Phrased {
  readonly name: string;
  /**
   * Ways to say it, the usual one first: `pick up|out [the] <thing>`. The slots `<thing>`, `<someone>`,
   * `<monster>` and `<door>` fill `thing`; `<item>` fills `tool`; `<direction>` and `<room>` fill their
   * namesakes; any other slot takes free `text`.
   */
  readonly phrasings: readonly string[];
  /** Without help a command is unlisted. */
  readonly help?: {
    readonly group: (typeof HELP_GROUPS)[number];
    readonly summary: string;
    readonly examples: readonly string[];
  };
  /** Never suggested or completed. */
  readonly secret?: boolean;
  /** Where it can be used; ashore by default. */
  readonly where?: 'afloat' | 'anywhere';
  /** Which things the player probably means, when a name fits several or is left out. */
  readonly suits?: (thing: Thing, scenario: Scenario, state: State) => boolean;
  /** Whether to supply a missing thing when only one suits. */
  readonly infers?: boolean;
  /** Present when it takes `all`: sorts the things into the order to try them in. */
  readonly several?: (a: Thing, b: Thing) => number;
}

/** A command, understood. */
export interface Action<V extends Phrased = Verb> {
  readonly verb: V;
  readonly thing?: Thing;
  readonly tool?: Thing;
  readonly direction?: Direction;
  readonly room?: Room;
  readonly text?: string;
  /** A player is reading along, as opposed to a script running. */
  readonly attended?: boolean;
}

export interface Verb extends Phrased {
  /** Whether its thing, if portable, must be in hand. A tool always must. */
  readonly handles?: boolean;
  /**
   * How a scenario's events may use this verb. By default they cannot. They can answer `instead` of it;
   * or, for the things that a function picks out, follow it, and answer instead for all others.
   */
  readonly events?: 'instead' | ((thing: Thing) => boolean);
  perform(scenario: Scenario, state: State, action: Action): Attempt;
}

/** What a verb did, before the world has had its turn. */
export interface Attempt {
  /** `adjusted` can be undone but passes no turn; `acted` passes one. */
  readonly kind: 'refused' | 'informed' | 'adjusted' | 'acted';
  readonly passages: readonly Passage[];
  readonly state?: State;
  /** What happened, for events to follow. */
  readonly cues?: readonly Cue[];
  /** The events that have fired so far. */
  readonly events?: readonly Event[];
  /** The voyage that this command brought to an end. */
  readonly ended?: Crossing;
  /** What a script must say to do the same, where that is not what was typed. */
  readonly replay?: string;
  /** It stopped short of what was asked, so the rest of a chain should not run. */
  readonly interrupted?: boolean;
}

type Words = string | readonly Passage[];

const passagesOf = (words: Words) => (typeof words === 'string' ? passage('prose', words) : words);

export function refused(reason: string): Attempt {
  return { kind: 'refused', passages: passage('warning', reason) };
}

export function informed(words: Words): Attempt {
  return { kind: 'informed', passages: passagesOf(words) };
}

export function adjusted(state: State, words: Words): Attempt {
  return { kind: 'adjusted', state, passages: passagesOf(words) };
}

export function acted(state: State, words: Words, cues?: readonly Cue[]): Attempt {
  return { kind: 'acted', state, passages: passagesOf(words), cues };
}

/** Defines a verb whose every phrasing names a thing. */
export function verbOnThing(
  verb: Omit<Verb, 'perform'> & {
    perform(scenario: Scenario, state: State, thing: Thing, action: Action): Attempt;
  },
): Verb {
  return {
    ...verb,
    perform: (scenario, state, action) =>
      action.thing ? verb.perform(scenario, state, action.thing, action) : refused('Say what you mean.'),
  };
}
