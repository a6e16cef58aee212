/**
 * The game as it would be if nothing gained were ever lost: keys stay in hand, and the player is in every
 * room they have reached. What cannot be done even then is impossible, and what can is a guide to the search.
 */

import { verbsOf } from '../game/verbs/index.js';
import { holds, isDone } from '../world/conditions.js';
import type { Direction } from '../world/directions.js';
import { isLocked, isPlain } from '../world/exits.js';
import { weightOf } from '../world/load.js';
import type { Condition, Cue, Effect, Event, Id } from '../world/rules.js';
import { type Exit, type Scenario, thingOf } from '../world/scenario.js';
import type { State } from '../world/state.js';
import { contains, lookUp } from '../world/table.js';
import { type Item, isPortable, type Movable, PLAYER } from '../world/things.js';
import { placeOf } from '../world/whereabouts.js';
import { type Fact as AnyFact, Network } from './facts.js';
import { rivalsOf } from './relevance.js';
import { type Atom, conjunctsOf, objectOf } from './variables.js';

/** A step from room to room, or something done with a thing. */
export interface Deed {
  readonly verb: string;
  readonly thing?: Id;
  readonly tool?: Id;
  readonly room?: Id;
  readonly direction?: Direction;
}

const ROUNDING = 1e-6;

export type Fact = AnyFact<State, Deed>;

export const isStep = ({ verb }: Deed) => verb === 'go' || verb === 'fire';

export const isCommand = (deed: Deed) => !isStep(deed) && deed.verb !== 'carry' && deed.verb !== 'stroll';

export class Relaxation {
  readonly network = new Network<State, Deed>();
  readonly victory: Fact;
  private readonly passages = new Map<Exit, Fact>();
  private readonly firings = new Map<Event, Fact>();
  private readonly effects: readonly (readonly [Effect, Fact])[];
  private readonly things: readonly Movable[];
  /** The verbs whose thing must be in hand. */
  private readonly handling: ReadonlySet<string>;

  constructor(
    private readonly scenario: Scenario,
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
      const cues = event.on.length > 0 ? [network.any(event.on.map((cue) => this.cue(cue, event)))] : [];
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
      return 'all' in condition === wanted ? network.all(parts) : network.any(parts);
    }
    if ('at' in condition && wanted) return this.at(condition.at);
    const atom = 'is' in condition && condition.in === PLAYER ? { has: condition.is } : condition;
    return network.fact(
      `${wanted} ${Object.entries(atom).sort().join()}`,
      (state) => holds(this.scenario, state, atom) === wanted,
      () => (wanted ? this.waysTo(atom) : this.waysOutOf(atom)),
    );
  }

  private caused(fits: (effect: Effect) => boolean): Fact[] {
    return this.effects.flatMap(([effect, firing]) => (fits(effect) ? [firing] : []));
  }

  private doing(verb: string, thing: Id, ...needs: Fact[]): Fact {
    return this.network.all(needs, { verb, thing });
  }

  private waysTo(atom: Atom): Fact[] {
    if ('flag' in atom) return this.caused((effect) => 'set' in effect && effect.set === atom.flag);
    if ('dead' in atom)
      return [
        this.doing(
          'attack',
          atom.dead,
          this.condition({ with: atom.dead }),
          ...this.unanswered({ verb: 'attack', thing: atom.dead }),
        ),
      ];
    if ('with' in atom) return this.waysToMeet(thingOf(this.scenario, atom.with));
    if ('has' in atom) return this.waysToHold(thingOf(this.scenario, atom.has));
    if (!('is' in atom)) return [];
    const thing = thingOf(this.scenario, atom.is);
    const bringing =
      thing.kind === 'item'
        ? this.network.all([this.at(atom.in), this.condition({ has: thing.id })], {
            verb: 'drop',
            thing: thing.id,
            room: atom.in,
          })
        : this.network.all([this.at(atom.in), this.following(thing)]);
    return [this.lying(thing, atom.in), bringing];
  }

  private waysToMeet(thing: Movable): Fact[] {
    const meeting = (room: Id) => this.network.all([this.at(room), this.lying(thing, room)]);
    if (thing.kind === 'character' && thing.moves === 'wander')
      return [...this.scenario.rooms.keys()].map(meeting);
    return [
      this.reaching((state) => placeOf(state, thing)),
      ...this.effects.flatMap(([effect]) =>
        'put' in effect && effect.put === thing.id ? meeting(effect.in) : [],
      ),
      ...(thing.kind === 'item' ? [this.doing('drop', thing.id, this.condition({ has: thing.id }))] : []),
    ];
  }

  /** The player gets to a room that depends on the state. */
  private reaching(place: (state: State) => Id | null | undefined): Fact {
    return this.network.tethered((state) => {
      const room = place(state) ?? PLAYER;
      return room === PLAYER ? undefined : this.at(room);
    });
  }

  private waysToHold(thing: Movable): Fact[] {
    const given = this.caused(
      (effect) =>
        objectOf(effect) === thing.id && ('give' in effect || ('put' in effect && effect.in === PLAYER)),
    );
    if (!isPortable(thing)) return given;
    return [
      ...given,
      this.doing('take', thing.id, this.condition({ with: thing.id }), ...this.strengthFor(thing)),
    ];
  }

  /** What is too heavy to lift unaided needs some help, and any help without which the rest falls short. */
  private strengthFor(item: Item): Fact[] {
    const excess = weightOf([item]) - this.scenario.carry;
    if (excess <= 0) return [];
    const helpers = this.things
      .filter((thing) => thing.kind === 'item')
      .filter((thing) => this.lift(thing) > 0);
    const total = helpers.reduce((sum, helper) => sum + this.lift(helper), 0) + ROUNDING;
    const help = (helper: Item) => this.help(helper);
    if (total < excess) return [this.network.any([])];
    return [
      this.network.any(helpers.map(help)),
      ...helpers.filter((each) => total - this.lift(each) < excess).map(help),
    ];
  }

  /** The most that an item can add to what may be carried. Food that an event hands out may be eaten again. */
  private lift(item: Item): number {
    if (item.edible && item.boost > 0 && this.isHandled(item)) return Infinity;
    return Math.max(-item.weight, 0) + (item.edible ? item.boost : 0);
  }

  private isHandled({ id }: Movable): boolean {
    return this.effects.some(([effect]) => objectOf(effect) === id);
  }

  private help(helper: Item): Fact {
    const held = this.condition({ has: helper.id });
    if (helper.boost === 0 || !helper.edible) return held;
    const eaten = this.doing('eat', helper.id, this.handle(helper));
    return this.network.any(
      [eaten],
      (state) => state.progress.boost > 0 && (placeOf(state, helper) === null || this.isHandled(helper)),
    );
  }

  private waysOutOf(atom: Atom): Fact[] {
    if ('flag' in atom) return this.caused((effect) => 'clear' in effect && effect.clear === atom.flag);
    if ('dead' in atom) return [this.doing('heal', atom.dead, this.condition({ with: atom.dead }))];
    if ('has' in atom) return [this.doing('drop', atom.has)];
    if (!('is' in atom)) return [this.network.all([], { verb: 'leave' })];
    const thing = thingOf(this.scenario, atom.is);
    const own = thing.kind === 'character' ? this.network.all([]) : this.condition({ has: thing.id });
    const eaten =
      thing.kind === 'item' && thing.edible ? [this.doing('eat', thing.id, this.handle(thing))] : [];
    return [own, ...eaten, ...this.caused((effect) => objectOf(effect) === thing.id)];
  }

  /** A thing is in a room without the player having brought it there. */
  private lying(thing: Movable, room: Id): Fact {
    return this.network.fact(
      `lying ${JSON.stringify([thing.id, room])}`,
      (state) => placeOf(state, thing) === room,
      () => this.caused((effect) => 'put' in effect && effect.put === thing.id && effect.in === room),
    );
  }

  private following(thing: Movable): Fact {
    const met = () => this.condition({ with: thing.id });
    const willing = this.network.fact(
      `following ${thing.id}`,
      ({ progress }) => contains(progress.followers, thing.id),
      () => [
        ...this.caused((effect) => 'follow' in effect && effect.follow === thing.id),
        ...(thing.kind === 'character' && thing.moves === 'follow'
          ? [this.doing('talk', thing.id, met())]
          : []),
      ],
    );
    return this.network.all([willing, met()]);
  }

  private handle({ id, fixed }: Item): Fact {
    return fixed ? this.reach(id) : this.condition({ has: id });
  }

  private reach(id: Id): Fact {
    if (this.scenario.things.has(id))
      return this.network.any([this.condition({ with: id }), this.condition({ has: id })]);
    const sightings = [...this.scenario.rooms.values()].flatMap((room) =>
      room.scenery.flatMap((each) =>
        each.id === id ? this.network.all([this.at(room.id), this.condition(each.when)]) : [],
      ),
    );
    return this.network.any(sightings);
  }

  private cue(cue: Cue, event: Event): Fact {
    const { verb, thing, tool } = cue;
    if (thing !== undefined && verb === 'arrive') return this.network.all([this.at(thing)], { verb });
    const [room] = conjunctsOf(event.when).flatMap((part) => ('at' in part ? part.at : []));
    const near = (id: Id, mustHold: boolean) => {
      const item = this.scenario.things.get(id);
      if (!item || !isPortable(item)) return this.reach(id);
      if (mustHold) return this.condition({ has: id });
      return room === undefined || verb === 'take'
        ? this.reach(id)
        : this.condition({ any: [{ has: id }, { is: id, in: room }] });
    };
    const needs = [
      ...(thing === undefined ? [] : [near(thing, tool === undefined && this.handling.has(verb))]),
      ...(tool === undefined ? [] : [near(tool, true)]),
      ...(verb === 'kill' && thing !== undefined
        ? [this.condition({ dead: thing })]
        : this.unanswered(cue, event)),
    ];
    return this.network.all(needs, verb === 'kill' ? undefined : { verb, thing, tool });
  }

  /** No earlier event that repeats would answer the command instead. */
  private unanswered(cue: Cue, event?: Event): Fact[] {
    return rivalsOf(this.scenario, cue, event)
      .filter(({ once }) => !once)
      .map(({ when = { all: [] } }) => this.condition(when, false));
  }

  /** Where a beamer can take the player, and where a wanderer can take themselves. */
  private addJourneys(thing: Movable): void {
    const { network } = this;
    for (const { id, exits } of this.scenario.rooms.values()) {
      if (thing.kind === 'item' && thing.beamer) {
        const charged = network.any([], ({ progress }) => lookUp(progress.charges, thing.id) === id);

        network.link(this.doing('fire', thing.id, charged, this.handle(thing)), this.at(id));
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
