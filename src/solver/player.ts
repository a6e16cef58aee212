import { play, respond } from '../game/turn.js';
import type { Action } from '../game/verb.js';
import { alea } from '../game/verbs/alea.js';
import { drop, take } from '../game/verbs/carry.js';
import { attack, bestWeapon } from '../game/verbs/fight.js';
import { go } from '../game/verbs/go.js';
import { wait } from '../game/verbs/wait.js';
import { limitOf, loadOf } from '../world/load.js';
import type { Id } from '../world/rules.js';
import type { Exit } from '../world/scenario.js';
import { isAtSea } from '../world/state.js';
import { type Item, isPortable, type Monster, type Movable } from '../world/things.js';
import { healthOf, inventory, placeOf, thingsIn } from '../world/whereabouts.js';
import type { Effort } from './effort.js';
import { canName, exitTakenBy } from './moves.js';
import { landfall } from './outcomes.js';
import type { Puzzle } from './puzzle.js';
import { legsOf, routesFrom } from './routes.js';
import type { Script } from './script.js';
import { blowsFor } from './weapons.js';

/** How often to set out again, after a transporter, a wind or a wanderer has spoilt the last try. */
const TRIES = 30;
const LONGEST_WAIT = 200;

/** Plays the real game, with its real luck, and writes down what it does. A refusal gives no script. */
export class Player {
  constructor(
    readonly puzzle: Puzzle,
    readonly effort: Effort,
    /** Whether it may use `alea`. */
    readonly cheats: boolean,
  ) {}

  within(effort: Effort): Player {
    return new Player(this.puzzle, effort, this.cheats);
  }

  /** One command. A voyage is presumed to arrive, unless its wind is known to be foul or `turnBack` is set. */
  enter(before: Script, action: Action, turnBack = false): Script | undefined {
    const { original, seas } = this.puzzle;
    this.effort.spend();
    if (!canName(original, before.state, action)) return undefined;
    let outcome = play(original, before.state, action);
    let voyage: NonNullable<Script['last']>['voyage'];
    if (isAtSea(outcome.state)) {
      const {
        course,
        voyage: { seed },
      } = outcome.state.crossing;
      const abandons = turnBack || seas.isKnownFoul(course, seed);
      voyage = { course, seed, order: abandons ? 'abandon' : 'autopilot' };
      outcome = respond(
        original,
        outcome.state,
        landfall(original, outcome.state, abandons ? 'abandoned' : 'arrived'),
        true,
      );
    }
    const { state, kind, events, endless } = outcome;
    const script = { state, last: { before, action, after: state, events, voyage, endless } };
    if (endless) this.puzzle.endless ??= script;
    return kind === 'acted' || kind === 'adjusted' ? script : undefined;
  }

  /** An action in full: a fight to its end, or a thing taken after making room for it. */
  perform(start: Script, action: Action, spares?: readonly Item[]): Script | undefined {
    const { verb, thing } = action;
    if (verb === take && thing && isPortable(thing))
      return this.enter(this.makeRoom(start, thing, spares), action);
    if (verb !== attack || thing?.kind !== 'monster') return this.enter(start, action);
    let script = this.enter(this.armed(start, thing), action);
    const goesOn = ({ state, last }: Script) =>
      !!last && healthOf(state, thing) > 0 && healthOf(state, thing) < healthOf(last.before.state, thing);
    while (script && goesOn(script)) {
      script = this.effort.isSpent ? undefined : this.enter(script, action);
    }
    return script;
  }

  /** Through an exit, and to the room wanted if luck or `alea` will have it. */
  pass(start: Script, exit: Exit, to: Id): Script | undefined {
    const forces = this.cheats && exit.to.length > 1 && start.state.progress.forced !== to;
    const script = forces ? this.enter(start, { verb: alea, text: to }) : start;
    return script && this.enter(script, { verb: go, direction: exit.direction });
  }

  /** To a room, by the shortest open way. It stops short if the game ends. */
  travel(start: Script, room: Id): Script | undefined {
    let script: Script | undefined = start;
    for (let tries = 0; script && tries < TRIES; tries++) {
      if (script.state.room === room || script.state.status !== 'playing') return script;
      const legs = legsOf(routesFrom(this.puzzle, script.state, room).get(room));
      if (legs.length === 0) return undefined;
      for (const { exit, to } of legs) {
        const next: Script | undefined = this.pass(script, exit, to);
        // The way may have shut since it was planned.
        if (!next && script.last?.events.length) break;
        script = next;
        if (script?.state.room !== to || script.state.status !== 'playing') break;
        if (to === room) return script;
      }
      // A room may throw the player out again as soon as they arrive.
      if (script?.last?.events.length && this.leadsTo(script, room)) return script;
    }
    return undefined;
  }

  /** Waits until a wanderer is in the room, or else goes after them. */
  meet(start: Script, wanderer: Movable, chases: boolean): Script | undefined {
    let script: Script | undefined = start;
    for (let turns = 0; script && turns < LONGEST_WAIT; turns++) {
      const place = placeOf(script.state, wanderer);
      if (place === script.state.room || script.state.status !== 'playing') return script;
      if (place === null) break;
      script = (chases ? this.travel(script, place) : undefined) ?? this.enter(script, { verb: wait });
    }
    return undefined;
  }

  private leadsTo({ last }: Script, room: Id): boolean {
    return !!last && !!exitTakenBy(this.puzzle.original, last.before.state, last.action)?.to.includes(room);
  }

  /** Picks up a weapon that lies to hand, if that saves commands and can bear on nothing else. */
  private armed(start: Script, monster: Monster): Script {
    const { original } = this.puzzle;
    const { state } = start;
    const lying = thingsIn(original, state, state.room).filter(isPortable);
    const thing = bestWeapon(lying.filter(({ id }) => !this.puzzle.matters(id)));
    const blows = (weapon?: Item) => blowsFor(healthOf(state, monster), weapon);
    if (!thing || 1 + blows(thing) >= blows(bestWeapon(inventory(original, state)))) return start;
    const script = this.enter(start, { verb: take, thing });
    return script?.state.status === 'playing' &&
      canName(original, script.state, { verb: attack, thing: monster })
      ? script
      : start;
  }

  private makeRoom(start: Script, wanted: Item, spares: readonly Item[] = []): Script {
    const { original } = this.puzzle;
    const junk = inventory(original, start.state).filter(({ id }) => !this.puzzle.matters(id));
    let script = start;
    for (const thing of [...junk, ...spares]) {
      if (loadOf(original, script.state) + wanted.weight <= limitOf(original, script.state) + 1e-9) break;
      if (thing.weight > 0) script = this.enter(script, { verb: drop, thing }) ?? script;
    }
    return script;
  }
}
