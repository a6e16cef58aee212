/** Plays badly on purpose, to reach the states that are most likely to be dead ends. */
import type { Action } from '../game/verb.js';
import { charge, fire } from '../game/verbs/beamer.js';
import { drop } from '../game/verbs/carry.js';
import { open } from '../game/verbs/open.js';
import { obstacleAt } from '../world/exits.js';
import type { Condition, Id } from '../world/rules.js';
import { lookUp } from '../world/table.js';
import { type Item, isPortable } from '../world/things.js';
import { inventory } from '../world/whereabouts.js';
import { exitTakenBy } from './moves.js';
import { type Goal, goalOf, plan } from './planner.js';
import type { Player } from './player.js';
import { deliver } from './porter.js';
import { type Doorway, tollOf } from './retrace.js';
import type { Script } from './script.js';

/** A move, with where and how the player must stand to make it. */
export interface Stage {
  readonly room: Id;
  readonly given: readonly Condition[];
  readonly action: Action;
  /** Where a transporter or a beamer is to lead. */
  readonly to: Id;
}

const STEPS_TO_GET_THERE = 20_000;

function getTo(player: Player, start: Script, goal: Goal): Script | undefined {
  return plan(player.within(player.effort.share(STEPS_TO_GET_THERE)), start, goal);
}

function dropping(player: Player, start: Script, goes: (id: Id) => boolean): Script {
  return inventory(player.puzzle.original, start.state)
    .filter(({ id }) => goes(id) && player.puzzle.matters(id))
    .sort((a, b) => b.weight - a.weight)
    .reduce((script, thing) => player.enter(script, { verb: drop, thing }) ?? script, start);
}

function act(
  player: Player,
  script: Script,
  { action, to }: Pick<Stage, 'action' | 'to'>,
): Script | undefined {
  const exit = exitTakenBy(player.puzzle.original, script.state, action);
  return exit ? player.pass(script, exit, to) : player.perform(script, action);
}

/** Comes to an exit as ill prepared as can be, and goes through it. */
export function* rushing(
  player: Player,
  start: Script,
  { room, exit }: Doorway,
): Generator<Script | undefined> {
  const { relaxation, scenario } = player.puzzle;
  const atDoor =
    getTo(player, start, {
      room,
      fact: relaxation.passage(room, exit),
      isMet: (state) => state.room === room && !obstacleAt(scenario, state, room, exit),
    }) ?? deliver(player, start, exit.key === undefined ? [] : [exit.key], room);
  if (atDoor?.state.room !== room) return;
  const unlocked = player.enter(atDoor, { verb: open, direction: exit.direction });
  const toll = exit.key === undefined || unlocked ? tollOf(exit) : [exit.key, ...tollOf(exit)];
  for (const script of [atDoor, dropping(player, unlocked ?? atDoor, (id) => !toll.includes(id))]) {
    for (const to of exit.to) yield player.pass(script, exit, to);
  }
}

/** Jumps a door by beamer, outwards and then inwards, leaving what opens it on the other side. */
export function* vaulting(
  player: Player,
  start: Script,
  { room, exit }: Doorway,
  beamer: Item,
): Generator<Script | undefined> {
  const kit = [beamer.id, ...tollOf(exit)];
  const goal = goalOf(
    player.puzzle,
    room,
    kit.map((has) => ({ has })),
  );
  const atDoor = getTo(player, start, goal) ?? deliver(player, start, kit, room);
  const charged = (script?: Script) => script && player.enter(script, { verb: charge, thing: beamer });
  const through = (script?: Script) => script && player.pass(script, exit, exit.to[0]);
  const jump = (script?: Script) =>
    script &&
    player.enter(
      dropping(player, script, (id) => id !== beamer.id),
      { verb: fire, thing: beamer },
    );
  yield jump(through(charged(atDoor)));
  const beyond = charged(through(atDoor));
  yield jump(beyond && player.travel(beyond, room));
}

/** Charges the beamer for a later stage, if that can be done from here. */
function prepare(player: Player, script: Script, stages: readonly Stage[]): Script {
  const jump = stages.find(({ action }) => action.verb === fire);
  const beamer = jump?.action.thing;
  if (!jump || !beamer || lookUp(script.state.progress.charges, beamer.id) === jump.to) return script;
  const there = getTo(player, script, goalOf(player.puzzle, jump.to, [{ has: beamer.id }]));
  return (there && player.enter(there, { verb: charge, thing: beamer })) ?? script;
}

/** Goes through some stages, and at the last tries every likely mix of things brought and things left. */
export function* blundering(
  player: Player,
  start: Script,
  stages: readonly Stage[],
): Generator<Script | undefined> {
  const { puzzle } = player;
  const [stage, ...later] = stages;
  if (!stage) return;
  const ready = prepare(player, start, stages);
  const standing = (also: readonly Condition[]) =>
    getTo(player, ready, goalOf(puzzle, stage.room, [...stage.given, ...also]));
  const script = standing([]);
  const next = script && act(player, script, stage);
  if (!script || !next) return;
  if (later.length > 0) return yield* blundering(player, next, later);
  yield next;
  const isNeeded = (id: Id) => stage.given.some((each) => 'has' in each && each.has === id);
  yield act(
    player,
    dropping(player, script, (id) => !isNeeded(id)),
    stage,
  );
  for (const { id } of puzzle.things.filter(isPortable).filter(({ id }) => !isNeeded(id))) {
    const laden = standing([{ has: id }]);
    if (!laden) continue;
    yield act(
      player,
      dropping(player, laden, (each) => each === id),
      stage,
    );
    yield act(
      player,
      dropping(player, laden, (each) => !isNeeded(each)),
      stage,
    );
    yield act(player, laden, stage);
  }
}
