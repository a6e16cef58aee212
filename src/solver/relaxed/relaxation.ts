/**
 * The game as it would be if nothing gained were ever lost: keys stay in hand, and the player is in every
 * room they have reached. What cannot be done even then is impossible, and what can is a guide to the search.
 */

import { verbsOf } from '../../game/verbs/index.js';
import { holds, isDone } from '../../world/conditions.js';
import type { Direction } from '../../world/directions.js';
import { isLocked, isPlain } from '../../world/exits.js';
import type { Condition, Effect, Event, Id } from '../../world/rules.js';
import type { Exit, Scenario } from '../../world/scenario.js';
import type { State } from '../../world/state.js';
import { contains, lookUp } from '../../world/table.js';
import { type Movable, PLAYER } from '../../world/things.js';
import { placeOf } from '../../world/whereabouts.js';
import { objectOf } from '../variables.js';
import { inHand, occasion } from './cues.js';
import { type Fact as AnyFact, Network } from './facts.js';
import { strengthToHold } from './strength.js';
import { waysOutOf, waysTo } from './ways.js';

/** A step from room to room, or something done with a thing. */
export interface Deed {
  readonly verb: string;
  readonly thing?: Id;
  readonly tool?: Id;
  readonly room?: Id;
  readonly direction?: Direction;
  /** For a long fight: what it is fought with, and how long it takes. */
  readonly weapon?: Id;
  readonly blows?: number;
}

export type Fact = AnyFact<State, Deed>;

export const isStep = ({ verb }: Deed) => verb === 'go' || verb === 'fire';

export const isCommand = (deed: Deed) => !isStep(deed) && deed.verb !== 'carry' && deed.verb !== 'stroll';

export class Relaxation {
  readonly network = new Network<State, Deed>();
  readonly victory: Fact;
  private readonly passages = new Map<Exit, Fact>();
  private readonly firings = new Map<Event, Fact>();
  readonly effects: readonly (readonly [Effect, Fact])[];
  readonly things: readonly Movable[];
  /** The verbs whose thing must be in hand. */
  readonly handling: ReadonlySet<string>;

  constructor(
    readonly scenario: Scenario,
    things: readonly Movable[],
  ) {
    const { network } = this;
    this.things = things;
    this.handling = new Set(verbsOf(scenario.verbs).flatMap(({ name, handles }) => (handles ? name : [])));
    this.effects = scenario.events.flatMap((event) =>
      event.effects.map((effect) => [effect, this.firing(event)] as const),
    );
    for (const room of scenario.rooms.values()) {
      this.at(room.id);
      for (const exit of room.exits) {
        const step = network.all([this.passage(room.id, exit)], { verb: 'go' });
        for (const to of exit.to) network.link(step, this.at(to));
      }
    }
    for (const [effect, firing] of this.effects) {
      if ('teleport' in effect) network.link(firing, this.at(effect.teleport));
    }
    for (const thing of this.things) this.addJourneys(thing);
    for (const event of scenario.events) {
      const unspent = network.any([], ({ progress }) => !contains(progress.fired, event.id));
      const cues =
        event.on.length > 0 ? [network.any(event.on.map((cue) => occasion(this, cue, event)))] : [];
      network.link(network.all([unspent, this.condition(event.when), ...cues]), this.firing(event));
    }
    this.victory = network.all(
      scenario.quests.map((quest) =>
        network.any([this.condition(quest.done)], (state) => isDone(state, quest)),
      ),
    );
  }

  at(room: Id): Fact {
    return this.network.fact(`at ${room}`, (state) => state.room === room);
  }

  firing(event: Event): Fact {
    const firing = this.firings.get(event) ?? this.network.any([]);
    this.firings.set(event, firing);
    return firing;
  }

  /** The player stands at an exit, and nothing stops them. */
  passage(room: Id, exit: Exit): Fact {
    const known = this.passages.get(exit);
    if (known) return known;
    const guards = this.things.filter(
      (thing) => thing.kind === 'monster' && thing.guards.includes(exit.direction),
    );
    const needs = guards
      .filter((guard) => guard.home === room || this.isHandled(guard))
      .map(({ id }) => this.condition({ any: [{ not: { is: id, in: room } }, { dead: id }] }));
    if (exit.when) needs.push(this.condition(exit.when));
    if (exit.key !== undefined) {
      const unlocking = exit.staysOpen
        ? { verb: 'open', room, direction: exit.direction }
        : { verb: 'carry' };
      const keyed = this.network.all([this.at(room), this.condition({ has: exit.key })], {
        ...unlocking,
        tool: exit.key,
      });
      needs.push(this.network.any([keyed], (state) => !isLocked(state, room, exit)));
    }
    const passage = needs.length > 0 ? this.network.all([this.at(room), ...needs]) : this.at(room);
    this.passages.set(exit, passage);
    return passage;
  }

  condition(condition: Condition | undefined, wanted = true): Fact {
    const { network } = this;
    if (!condition) return network.all([]);
    if ('not' in condition) return this.condition(condition.not, !wanted);
    if ('all' in condition || 'any' in condition) {
      const parts = ('all' in condition ? condition.all : condition.any).map((part) =>
        this.condition(part, wanted),
      );
      if ('all' in condition && wanted) parts.push(...strengthToHold(this, condition.all));
      return 'all' in condition === wanted ? network.all(parts) : network.any(parts);
    }
    if ('at' in condition && wanted) return this.at(condition.at);
    const atom = 'is' in condition && condition.in === PLAYER ? { has: condition.is } : condition;
    return network.fact(
      `${wanted} ${Object.entries(atom).sort().join()}`,
      (state) => holds(this.scenario, state, atom) === wanted,
      () => (wanted ? waysTo(this, atom) : waysOutOf(this, atom)),
    );
  }

  caused(fits: (effect: Effect) => boolean): Fact[] {
    return this.effects.flatMap(([effect, firing]) => (fits(effect) ? [firing] : []));
  }

  doing(verb: string, thing: Id, ...needs: Fact[]): Fact {
    return this.network.all(needs, { verb, thing });
  }

  isHandled({ id }: Movable): boolean {
    return this.effects.some(([effect]) => objectOf(effect) === id);
  }

  /** A thing is in a room without the player having brought it there. */
  lying(thing: Movable, room: Id): Fact {
    return this.network.fact(
      `lying ${JSON.stringify([thing.id, room])}`,
      (state) => placeOf(state, thing) === room,
      () => this.caused((effect) => 'put' in effect && effect.put === thing.id && effect.in === room),
    );
  }

  /** Where a beamer can take the player, and where a wanderer can take themselves. */
  private addJourneys(thing: Movable): void {
    const { network } = this;
    for (const { id, exits } of this.scenario.rooms.values()) {
      if (thing.kind === 'item' && thing.beamer) {
        const charged = network.any([], ({ progress }) => lookUp(progress.charges, thing.id) === id);

        network.link(this.doing('fire', thing.id, charged, inHand(this, thing)), this.at(id));
      }
      if (thing.kind !== 'character' || thing.moves !== 'wander') continue;
      const here = this.condition({ is: thing.id, in: id });
      for (const { to } of exits.filter(isPlain)) {
        if (thing.roams?.includes(to[0]) ?? true)
          network.link(network.all([here], { verb: 'stroll' }), this.lying(thing, to[0]));
      }
    }
  }
}
