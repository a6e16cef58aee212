/** Moves and their consequences in plain words, with names where a script has ids. */

import { nameInReach } from '../game/parser/naming.js';
import { phrase } from '../game/parser/phrase.js';
import { wait } from '../game/verbs/wait.js';
import { isDark } from '../rules/conditions.js';
import { factsOf } from '../rules/draft.js';
import { holdersAround } from '../rules/holders.js';
import { counter, done, isOf, place, type Value, type Variable } from '../rules/variables.js';
import { list } from '../text/english.js';
import { roomOf, type Scenario } from '../world/scenario.js';
import type { State } from '../world/state.js';
import { type Event, type Id, isTimer } from '../world/story.js';
import { isCreature, isHolder, isPortable, PLAYER, type Thing, the } from '../world/things.js';
import { isCarried, placeOf } from '../world/whereabouts.js';
import { redHerringsIn, runningIn } from './model/model.js';
import { slotsIn, type Write, writesOf } from './model/program.js';
import { commandsOf, type Move, movesOf, ordersOf, type Script, wordingOf } from './plan/script.js';
import type { Solver } from './solver.js';

const MOST_NAMED = 4;

/** A move's command as a player would type it. */
export const spoken = (scenario: Scenario, move: Move) =>
  wordingOf(scenario, move, nameInReach) ?? phrase(move.transition.action);

/** Under a carrying limit or beside a bag, even junk bears on the win. These are the things that a plan moves, or a rule asks for. */
function usefulAmong(things: readonly Thing[], solver: Solver, state: State): Thing[] {
  const { model, relaxation } = solver;
  const plan = relaxation.estimate(solver.player(false).valuesIn(state), model.goal)?.steps ?? [];
  const moved = slotsIn(
    plan.flatMap(({ transition }) => transition.program.filter(({ kind }) => kind === 'set')),
  );
  const redHerrings = redHerringsIn(model);
  return things.filter((thing) => {
    const slot = solver.learner.domains.slotOf(place(thing.id));
    return moved.has(slot) || (model.slots.includes(slot) && !redHerrings.has(slot) && !isHolder(thing));
  });
}

function roomWith(scenario: Scenario, state: State, thing: Thing): Id | null {
  const outermost = holdersAround(factsOf(scenario, state), thing.id).at(-1) ?? thing;
  return outermost.kind === 'scenery' ? outermost.room : placeOf(state, outermost);
}

function losses(solver: Solver, script: Script, before: State): string[] {
  const { scenario, relaxation, learner } = solver;
  const [was, is] = [before, script.state].map((state) =>
    relaxation.reachFrom(solver.player(false).valuesIn(state)),
  );
  const isLost = (variable: Variable, value: Value) => {
    const fact = relaxation.graph.holding(learner.domains.slotOf(variable), value);
    return was?.has(fact) && !is?.has(fact);
  };
  const lost = [...scenario.things.values()].filter(({ id }) => isLost(place(id), PLAYER));
  const useful = usefulAmong(lost, solver, before);
  const [gone, stranded] = [useful.filter(isPortable), useful.filter(isCreature)];
  const handled = movesOf(script).flatMap(({ transition: { action } }) => [action.thing, action.tool]);
  const [near, nearStill] = [before, script.state].map((state) => solver.player(false).routesFrom(state));
  const isLeftBehind = (thing: Thing) => {
    const room = roomWith(scenario, script.state, thing) ?? '';
    return Number(near?.has(room) && !nearStill?.has(room));
  };
  // What was last handled or left behind is the likeliest cause, and must not be among "2 more".
  if (gone.length > MOST_NAMED)
    gone.sort((a, b) => handled.lastIndexOf(b) - handled.lastIndexOf(a) || isLeftBehind(b) - isLeftBehind(a));
  const failed = scenario.quests.filter(({ id }) => isLost(done(id), true)).map(({ title }) => `"${title}"`);
  const few = (names: string[]) =>
    list(
      names.length > MOST_NAMED
        ? [...names.slice(0, MOST_NAMED - 1), `${names.length - MOST_NAMED + 1} more`]
        : names,
    );
  return [
    ...(gone.length > 0 ? [`${few(gone.map(the))} can never be had again`] : []),
    ...(stranded.length > 0 ? [`${few(stranded.map(the))} can no longer be brought along`] : []),
    ...(failed.length > 0 ? [`${few(failed)} can no longer be done`] : []),
  ];
}

/** Whether the player has just picked up a weight that no move will ever take from them. */
function isSaddledWith({ model, learner }: Solver, thing: Thing | undefined, before: State, after: State) {
  if (thing?.kind !== 'item' || isCarried(before, thing) || !isCarried(after, thing)) return false;
  const slot = learner.domains.slotOf(place(thing.id));
  const frees = (write: Write) => write.slot === slot && write.kind === 'set' && write.value !== PLAYER;
  return (
    after.spare < before.spare && !model.transitions.some(({ program }) => writesOf(program).some(frees))
  );
}

/** What the command alone would not explain: an event that moved the player, a timer, the dark, a weight or a counter. */
function causeOf(solver: Solver, { transition, events, before, after }: Move): string {
  const mover = events.findLast(({ effects }) => effects.some(({ kind }) => kind === 'teleport'));
  const hasMoved = after.room !== before.state.room || transition.action.direction !== undefined;
  if (mover && hasMoved) return `, by the event "${mover.id}"`;
  const [{ clock }, player] = [solver.model, solver.player(false)];
  const matters = (timer: Event) => !!clock?.timers.some(({ variable }) => variable.id === timer.id);
  const effective = events.filter((event) => event.effects.length > 0 && (!isTimer(event) || matters(event)));
  const isWait = transition.action.verb === wait;
  const isWaitingNoBetter = () => {
    const waited = clock && player.move(before, clock.wait);
    return !!waited && solver.isHopeless(waited.state);
  };
  // Timers run last, so any event after one follows from it. It is to blame unless waiting would have been better.
  const isAllTime = effective[0] !== undefined && isTimer(effective[0]);
  if (isAllTime && (isWait || isWaitingNoBetter()))
    return `, as time runs out for ${list(effective.map(({ id }) => `"${id}"`))}`;
  if (before.state.room === after.room && isDark(factsOf(solver.scenario, after))) return ', in the dark';
  const [was, is] = [player.valuesIn(before.state), player.valuesIn(after)];
  if (isWait || solver.obstacleIn(after) === 'time') {
    const running = runningIn(clock, is);
    const ids = list(running.map(({ variable }) => `"${variable.id}"`));
    return ids && `, while ${ids} ${running.length > 1 ? 'count' : 'counts'} down`;
  }
  if (isSaddledWith(solver, transition.action.thing, before.state, after))
    return ', which adds to the load for good';
  const counts = solver.model.slots
    .filter(({ variable, index }) => isOf(counter, variable) && was[index] !== is[index])
    .map(({ variable, index }) => `"${variable.id}" at ${is[index]}`);
  return counts.length > 0 ? `, which leaves ${list(counts)}` : '';
}

/** Says what the last move of a dead end's script did. */
export function fatalStep(solver: Solver, script: Script, isPinpointed: boolean): string {
  if (!script.last) return 'The game is a dead end from its very start.';
  const { before, after, callsAt } = script.last;
  const [from, to] = [before.state, after].map(({ room }) => roomOf(solver.scenario, room).name);
  const where = before.state.room === after.room ? `in ${from}` : `from ${from} to ${to}`;
  const number = commandsOf(solver.scenario, script).length - ordersOf(script.last).length;
  const detour = callsAt.length > 0 ? ` by way of ${list(callsAt)}` : '';
  const harm = losses(solver, script, before.state).join(', and ') || 'no way to win is left';
  const cause = causeOf(solver, script.last);
  const doubt = isPinpointed ? '' : ' An earlier step may already have been fatal.';
  return `The fatal step is move ${number}, "${spoken(solver.scenario, script.last)}", ${where}${detour}${cause}. After it, ${harm}.${doubt}`;
}
