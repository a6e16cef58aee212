/**
 * The commands that a player plainly means, though the author put them in other words, so that no puzzle is a guess
 * at the verb. Each could have been typed as it stands, so none opens a move that the prover does not know.
 */

import { listenersTo, type Scenario, thingsWithId } from '../world/scenario.js';
import { ANY, type Cue, type Event, type Id } from '../world/story.js';
import { isHolder, type Thing } from '../world/things.js';
import { hasNouns, hasVerb, isExcepted, listenersOfThing, listenersOfVerb, names } from './cues.js';
import type { Action } from './verb.js';
import { verbFor } from './verbs/index.js';

/** Verbs, each with its sense, that say the same of the same nouns. */
const EQUIVALENTS = [
  ['put in', 'fill'],
  ['put on', 'tie'],
];
const EQUIVALENTS_FOR_LIGHTS = [...EQUIVALENTS, ['switch on', 'burn'], ['switch off', 'extinguish']];

const spelt = (verb: string, sense?: string) => (sense === undefined ? verb : `${verb} ${sense}`);

/** A command with no sense of its own, such as `flip switch`, may mean any, unless it has a rule, as `close gate` has. */
function isAlike(cue: Cue, action: Action): boolean {
  const { verb, thing, sense } = action;
  const hasRule = typeof verb.events === 'function' && thing !== undefined && verb.events(thing);
  return hasVerb(cue, hasRule ? action : { ...action, sense: sense ?? cue.sense });
}

function equivalentsOf({ verb, sense, thing }: Action): string[] {
  const typed = spelt(verb.name, sense);
  const pairs = thing?.kind === 'item' && thing.light ? EQUIVALENTS_FOR_LIGHTS : EQUIVALENTS;
  return pairs.find((pair) => pair.includes(typed))?.filter((each) => each !== typed) ?? [];
}

const VIOLENT = ['attack', 'shoot', 'break'];

/** Whether a command with two nouns is a way of using the one on the other. */
function isUse({ verb, sense, thing }: Action): boolean {
  if (VIOLENT.includes(verb.name)) return thing?.kind !== 'character';
  return verb.name !== 'close' && sense !== 'behind';
}

/** Whether it only brings the one to the other, and so leaves open what is done with them, as `put cog on wheel` does. */
function isVague({ verb, sense, thing }: Action): boolean {
  return (
    verb.name === 'retrieve' || (verb.name === 'put' && sense !== 'behind' && !(thing && isHolder(thing)))
  );
}

const isNamed = (id: Id | undefined): id is Id => id !== undefined && id !== ANY;

export interface StandIn {
  readonly action: Action;
  /** It stands in only while this event is ready. */
  readonly event: Event;
}

/** The likeliest first. */
export function standInsFor(scenario: Scenario, action: Action): StandIn[] {
  const { verb, thing, tool, text } = action;
  const ofVerb = listenersOfVerb(scenario, verb.name);
  const ofThing = thing ? listenersOfThing(scenario, thing) : ofVerb;
  const found: StandIn[] = [];
  /** Takes each cue that fits, with these nouns wherever it names none in particular. */
  const offer = (
    listeners: ReturnType<typeof listenersTo>,
    fits: (cue: Cue) => boolean,
    first = thing,
    second = tool,
  ) => {
    for (const { cue, event } of listeners) {
      const meant = fits(cue) ? verbFor(scenario, cue) : undefined;
      if (!meant) continue;
      const nouns = (id?: Id, given?: Thing) =>
        id === undefined ? [undefined] : names(id, given) ? [given] : thingsWithId(scenario, id);
      for (const thing of nouns(cue.thing, first)) {
        for (const tool of nouns(cue.tool, second)) {
          // No command has two nouns and a direction.
          const direction = thing && tool ? undefined : action.direction;
          const standIn = { ...action, verb: meant, sense: cue.sense, thing, tool, direction };
          if (!isExcepted(event, standIn)) found.push({ action: standIn, event });
        }
      }
    }
  };

  const equivalents = equivalentsOf(action);
  const addsSense = (cue: Cue) =>
    action.sense === undefined && cue.sense !== undefined && isAlike(cue, action);
  offer(
    ofThing,
    (cue) => hasNouns(cue, action) && (addsSense(cue) || equivalents.includes(spelt(cue.verb, cue.sense))),
  );
  // "type 12" and "type 12 on keypad" stand for each other. A wrong guess goes wherever the right one would.
  if (text !== undefined) {
    const otherForm = ofVerb.filter(({ cue }) => (thing ? !cue.thing : isNamed(cue.thing)));
    const worded = new Set(otherForm.flatMap(({ cue }) => (cue.words === undefined ? [] : [cue.thing])));
    offer(otherForm, (cue) => worded.has(cue.thing) && hasVerb(cue, action));
  }
  if (!thing) return found;
  if (!tool && verb.name === 'hang') {
    const isHanging = (cue: Cue) => cue.tool === thing.id && cue.sense === 'on' && isNamed(cue.thing);
    offer(listenersOfVerb(scenario, 'put'), isHanging, thing, thing);
  }
  if (!tool) {
    if (!verb.handles) offer(ofThing, (cue) => isNamed(cue.tool) && isAlike(cue, action));
  } else if (verb.name === 'use') {
    offer(ofThing, (cue) => cue.verb !== 'use' && names(cue.tool, tool));
    offer(listenersTo(scenario, tool.id), (cue) => cue.tool === thing.id, tool, thing);
  } else {
    if (isUse(action)) offer(ofThing, (cue) => cue.verb === 'use' && names(cue.tool, tool));
    const isOtherDeed = (cue: Cue) => cue.verb !== verb.name && !VIOLENT.includes(cue.verb);
    if (isVague(action)) offer(ofThing, (cue) => cue.tool === tool.id && isOtherDeed(cue));
    if (!verb.handles) offer(ofThing, (cue) => cue.tool === undefined && isAlike(cue, action));
  }
  return found;
}
