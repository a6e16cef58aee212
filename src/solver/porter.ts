/**
 * Where doors spring shut and hands are few, keys must be ferried to and fro, and no step of that looks like
 * progress to the planner. The porter has a method instead: fetch each key when its door is reached.
 */
import { drop, take } from '../game/verbs/carry.js';
import { attack } from '../game/verbs/fight.js';
import { isDone } from '../world/conditions.js';
import { guardOf, isLocked } from '../world/exits.js';
import type { Id, Quest } from '../world/rules.js';
import { type Exit, roomOf, thingOf } from '../world/scenario.js';
import type { State } from '../world/state.js';
import type { Movable } from '../world/things.js';
import { inventory, isCarried, placeOf } from '../world/whereabouts.js';
import type { Player } from './player.js';
import { type Leg, legsOf, routesFrom } from './routes.js';
import type { Script } from './script.js';
import { conjunctsOf } from './variables.js';

class Porter {
  /** The work so far, which is a start even if it is never finished. */
  furthest?: Script;
  /** The things being fetched. No way to one of them may lead through its own door. */
  private readonly sought = new Set<Id | undefined>();

  constructor(private readonly player: Player) {}

  undertake(start: Script, quest: Quest): Script | undefined {
    if (isDone(start.state, quest)) return start;
    const parts = conjunctsOf(quest.done);
    const cargo = parts.flatMap((part) => ('has' in part ? part.has : []));
    const [room] = parts.flatMap((part) => ('at' in part ? part.at : []));
    return this.deliver(start, cargo, room);
  }

  deliver(start: Script, things: readonly Id[], room: Id | undefined): Script | undefined {
    const there = room === undefined ? start : this.haul(start, [], room);
    const cargo = things.map((id) => thingOf(this.player.puzzle.original, id));
    return there?.state.status === 'playing' ? this.gather(there, cargo) : there;
  }

  /** Brings things to a room, and arrives holding them. */
  private haul(start: Script | undefined, cargo: readonly Movable[], room: Id): Script | undefined {
    if (start?.state.status !== 'playing') return start;
    const { puzzle, effort } = this.player;
    const isOpen = (from: Id, exit: Exit) =>
      !(isLocked(start.state, from, exit) && this.sought.has(exit.key));
    const routes = routesFrom(puzzle, start.state, room, isOpen);
    effort.spend(routes.size / 20);
    if (!routes.has(room) || effort.isSpent) return undefined;
    return legsOf(routes.get(room)).reduce<Script | undefined>(
      (script, leg) => (script?.state.status === 'playing' ? this.pass(script, cargo, leg) : script),
      start,
    );
  }

  /** Comes back to this room with all these things in hand. */
  private gather(start: Script, things: readonly Movable[]): Script | undefined {
    const { room } = start.state;
    let script: Script | undefined = start;
    for (const thing of things) {
      if (!script || isCarried(script.state, thing) || placeOf(script.state, thing) === room) continue;
      script = this.haul(this.fetch(this.setDown(script, things), thing), [thing], room);
    }
    return things.reduce((each, thing) => each && this.pickUp(each, thing, things), script);
  }

  private fetch(start: Script, thing: Movable): Script | undefined {
    if (isCarried(start.state, thing)) return start;
    const place = placeOf(start.state, thing);
    if (place === null || this.sought.has(thing.id)) return undefined;
    this.sought.add(thing.id);
    const there = this.haul(start, [], place);
    this.sought.delete(thing.id);
    return there && this.pickUp(there, thing, [thing]);
  }

  private pass(start: Script, cargo: readonly Movable[], { exit, to }: Leg): Script | undefined {
    const { player } = this;
    const { original } = player.puzzle;
    const { state } = start;
    const keys = this.keysFor(state, exit, to).filter((key) => !cargo.includes(key));
    const ready = this.gather(start, [...cargo, ...keys]);
    const guard = ready && guardOf(original, ready.state, state.room, exit);
    const clear = guard ? player.perform(ready, { verb: attack, thing: guard }) : ready;
    const through = clear && player.pass(clear, exit, to);
    this.furthest = through ?? this.furthest;
    return through;
  }

  /** The key to this door, and any key lying about that the way back in would need. */
  private keysFor(state: State, exit: Exit, to: Id): Movable[] {
    const { original } = this.player.puzzle;
    const back = roomOf(original, to).exits.filter((each) => each.to.includes(state.room));
    const ids = [
      ...(isLocked(state, state.room, exit) ? [exit.key] : []),
      ...back.flatMap((each) => (isLocked(state, to, each) && !this.sought.has(each.key) ? each.key : [])),
    ];
    return [...new Set(ids)].map((id) => thingOf(original, id));
  }

  private setDown(start: Script, things: readonly Movable[]): Script {
    return things.reduce(
      (script, thing) => this.player.enter(script, { verb: drop, thing }) ?? script,
      start,
    );
  }

  private pickUp(script: Script, thing: Movable, keeping: readonly Movable[]): Script | undefined {
    if (script.state.status !== 'playing' || isCarried(script.state, thing)) return script;
    const spares = inventory(this.player.puzzle.original, script.state).filter(
      (each) => !keeping.includes(each),
    );
    return this.player.perform(script, { verb: take, thing }, spares);
  }
}

/** Arrives in a room holding some things, or wins on the way. */
export function deliver(player: Player, start: Script, things: readonly Id[], room: Id): Script | undefined {
  return new Porter(player).deliver(start, things, room);
}

/** Wins, perhaps, a game whose quests only ask for being somewhere with something. */
export function ferry(player: Player, start: Script): Script | undefined {
  const script = player.puzzle.original.quests.reduce<Script | undefined>(
    (each, quest) => each && new Porter(player).undertake(each, quest),
    start,
  );
  return script?.state.status === 'won' ? script : undefined;
}

/** As much of a quest's ferrying as there is effort for. Nothing, if the method fails before that. */
export function setOut(player: Player, start: Script, quest: Quest): Script | undefined {
  const porter = new Porter(player);
  const whole = porter.undertake(start, quest);
  if (whole) return isDone(whole.state, quest) ? whole : undefined;
  return player.effort.isSpent ? porter.furthest : undefined;
}
