/** The commands worth trying. Whether each one works, and what it does, is for the game to say. */
import type { Action, Verb } from '../game/verb.js';
import { charge, fire } from '../game/verbs/beamer.js';
import { drop, take } from '../game/verbs/carry.js';
import { eat } from '../game/verbs/eat.js';
import { attack, heal } from '../game/verbs/fight.js';
import { go } from '../game/verbs/go.js';
import { verbsOf } from '../game/verbs/index.js';
import { open } from '../game/verbs/open.js';
import { talk } from '../game/verbs/talk.js';
import { wait } from '../game/verbs/wait.js';
import { holds } from '../world/conditions.js';
import { exitTowards, isLocked } from '../world/exits.js';
import type { Id } from '../world/rules.js';
import { type Exit, listenersTo, roomOf, type Scenario } from '../world/scenario.js';
import type { State } from '../world/state.js';
import { isPortable, type Thing } from '../world/things.js';
import { inventory, isCarried, placeOf, thingsIn } from '../world/whereabouts.js';

function ordinaryVerbs(thing: Thing): Verb[] {
  if (thing.kind === 'monster') return [attack, heal];
  if (thing.kind === 'character') return thing.moves === 'follow' ? [talk] : [];
  if (thing.kind === 'scenery') return [];
  return [
    ...(isPortable(thing) ? [take, drop] : []),
    ...(thing.edible ? [eat] : []),
    ...(thing.beamer ? [charge, fire] : []),
  ];
}

/** The exit that an action goes through. */
export function exitTakenBy(scenario: Scenario, state: State, { verb, direction }: Action): Exit | undefined {
  return verb === go && direction ? exitTowards(scenario, state, direction) : undefined;
}

/** Whether an action can do something with no event to answer it. */
export function isEnginesOwn({ verb, thing, tool }: Action): boolean {
  return !!thing && (!tool || tool === thing) && ordinaryVerbs(thing).includes(verb);
}

function isInReach(scenario: Scenario, state: State, thing: Thing | undefined): boolean {
  if (!thing) return true;
  if (thing.kind === 'scenery')
    return roomOf(scenario, state.room).scenery.includes(thing) && holds(scenario, state, thing.when);
  return placeOf(state, thing) === state.room || isCarried(state, thing);
}

/** Whether the player could so much as name the things of an action. */
export function canName(scenario: Scenario, state: State, { thing, tool }: Action): boolean {
  return isInReach(scenario, state, thing) && isInReach(scenario, state, tool);
}

export class Moves {
  private readonly verbs: ReadonlyMap<string, Verb>;
  private readonly known = new Map<Thing | undefined, readonly Action[]>();

  constructor(private readonly scenario: Scenario) {
    const answerable = verbsOf(scenario.verbs).filter(({ events }) => events !== undefined);
    this.verbs = new Map(answerable.toReversed().map((verb) => [verb.name, verb]));
  }

  /** All that the engine or an event can do with a thing, or with no thing. */
  on(thing: Thing | undefined): readonly Action[] {
    const actions = this.known.get(thing) ?? this.list(thing);
    this.known.set(thing, actions);
    return actions;
  }

  through(state: State, room: Id, exits = roomOf(this.scenario, room).exits): Action[] {
    return exits.flatMap((exit) => {
      const verbs = exit.staysOpen && isLocked(state, room, exit) ? [go, open] : [go];
      return verbs.map((verb) => ({ verb, direction: exit.direction }));
    });
  }

  /** Every move from a state but those through its exits. */
  within(state: State): Action[] {
    const { scenario } = this;
    const things = [
      ...thingsIn(scenario, state, state.room),
      ...inventory(scenario, state),
      ...roomOf(scenario, state.room).scenery,
      undefined,
    ];
    return things.flatMap((thing) => this.on(thing)).filter((action) => canName(scenario, state, action));
  }

  private list(thing: Thing | undefined): Action[] {
    const waits = this.scenario.wanderers.length > 0 ? [wait] : [];
    const actions: Action[] = (thing ? ordinaryVerbs(thing) : waits).map((verb) => ({ verb, thing }));
    const add = (verb: Verb, tool: Thing | undefined) =>
      actions.some((each) => each.verb === verb && each.tool === tool) || actions.push({ verb, thing, tool });
    for (const { cue } of listenersTo(this.scenario, thing?.id)) {
      const verb = this.verbs.get(cue.verb);
      if (verb) add(verb, cue.tool === undefined ? undefined : this.scenario.things.get(cue.tool));
      // Naming the wrong weapon gets a plain blow past an event that waits for the right one.
      if (verb === attack && cue.tool !== undefined && thing?.kind === 'monster') add(attack, thing);
    }
    return actions;
  }
}
