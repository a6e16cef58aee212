/** Which of a scenario's events are about a command, whether or not they are ready. */

import { getOrCreate, memoized } from '../collections.js';
import { fold, spelling } from '../text/words.js';
import { type Listener, listenersTo, type Scenario } from '../world/scenario.js';
import { ANY, type Cue, type Event, type Id } from '../world/story.js';
import { isImplied, type Thing } from '../world/things.js';
import type { Action } from './verb.js';

export const names = (wanted: Id | undefined, thing: Thing | undefined) =>
  wanted === ANY ? thing !== undefined && !isImplied(thing) : wanted === thing?.id;

/** Without their case, their quotes, or the punctuation that only ends or parts them. */
const bare = memoized(1_000_000, (words) =>
  spelling(words)
    .replace(/[‘’]/g, "'")
    .replace(/[,.!?]+(?=[\s"”]|$)|["“”]/g, '')
    .replace(/^'|'$/g, '')
    .replace(/\s+/g, ' ')
    .trim(),
);

function hasWords({ words }: Cue, { verb, text }: Action): boolean {
  if (words === undefined) return true;
  if (text === undefined) return false;
  // Accents may be left off, but not changed.
  return verb.hears?.(text, words) ?? [bare(words), fold(bare(words))].includes(bare(text));
}

const isContrary = ({ verb, sense }: Action) => sense !== undefined && sense === verb.contrary;

/** Whether a cue fits a command in all but its nouns. */
export function hasVerb(cue: Cue, action: Action): boolean {
  return (
    cue.verb === action.verb.name &&
    (cue.sense === undefined ? !isContrary(action) : cue.sense === action.sense) &&
    (cue.direction === undefined || cue.direction === action.direction) &&
    hasWords(cue, action)
  );
}

export const hasNouns = (cue: Cue, { thing, tool }: Action) =>
  names(cue.thing, thing) && names(cue.tool, tool);

/** A noun that an exception leaves out may be any. */
export function isExcepted({ except = [] }: Event, action: Action): boolean {
  const covers = (wanted: Id | undefined, thing?: Thing) => wanted === undefined || names(wanted, thing);
  return except.some(
    (cue) => hasVerb(cue, action) && covers(cue.thing, action.thing) && covers(cue.tool, action.tool),
  );
}

const inFileOrder = (one: readonly Listener[], other: readonly Listener[]) =>
  other.length === 0 ? one : [...one, ...other].sort((a, b) => a.order - b.order);

export const listenersOfVerb = (scenario: Scenario, verb: string) => scenario.listenersByVerb.get(verb) ?? [];

// Every command on a thing asks for these more than once.
const withGeneral = new WeakMap<readonly Listener[], readonly Listener[]>();

export function listenersOfThing(scenario: Scenario, { id }: Thing): readonly Listener[] {
  const [own, general] = [listenersTo(scenario, id), listenersTo(scenario, ANY)];
  return own.length === 0 ? general : getOrCreate(withGeneral, own, () => inFileOrder(own, general));
}

/** The cues that fit a command, in the order of the file. */
export function cuesFitting(scenario: Scenario, action: Action): readonly Listener[] {
  const { verb, thing } = action;
  if (!verb.events) return [];
  const nearby = thing ? listenersOfThing(scenario, thing) : listenersOfVerb(scenario, verb.name);
  // A command that only stands for a move is left for that move to be caught.
  const isMove = verb.conveys && thing?.kind === 'scenery' && thing.exit !== undefined;
  return inFileOrder(
    nearby.filter(({ cue }) => hasVerb(cue, action) && hasNouns(cue, action)),
    isMove ? [] : listenersOfVerb(scenario, ANY),
  );
}

/** Those that it sets off. */
export const listenersFor = (scenario: Scenario, action: Action): readonly Listener[] =>
  cuesFitting(scenario, action).filter(({ event }) => !isExcepted(event, action));

/** Whether an event answers in place of the verb, as opposed to following it. */
export function replaces({ cue, event }: Listener, { verb: { events }, thing }: Action): boolean {
  const isDeed =
    cue.verb !== ANY && cue.words === undefined && typeof events === 'function' && thing && events(thing);
  return event.instead ?? !isDeed;
}

/** Those that it sets off, and since what follows "open chest" follows "open chest with key" too, those as well. */
export function audienceOf(scenario: Scenario, action: Action): readonly Listener[] {
  const listeners = listenersFor(scenario, action);
  if (!action.tool || action.verb.handles) return listeners;
  const bare = { ...action, tool: undefined };
  const followers = listenersFor(scenario, bare).filter(
    (each) => each.cue.verb !== ANY && !replaces(each, bare),
  );
  return [...listeners, ...followers];
}
