/** Plans that a hint can be drawn from, short of a whole win. */
import { isDone } from '../world/conditions.js';
import { loadOf } from '../world/load.js';
import type { Quest } from '../world/rules.js';
import type { State } from '../world/state.js';
import { isHopeless, outlook } from './outlook.js';
import { plan } from './planner.js';
import type { Player } from './player.js';
import { setOut } from './porter.js';
import { isCommand } from './relaxed/relaxation.js';
import { retell } from './retell.js';
import { movesOf, type Script } from './script.js';

const STEPS = { quest: 2000, stretch: 1000 };

/** A way to finish one quest, which makes a clearer lead than a tour of all the rest. */
export function planFor(player: Player, state: State, quest: Quest): Script | undefined {
  const goal = {
    fact: player.puzzle.relaxation.condition(quest.done),
    isMet: (each: State) => isDone(each, quest) && each.status !== 'lost',
  };
  return plan(player.within(player.effort.share(STEPS.quest)), { state }, goal);
}

/** For a quest that is too long to plan: its first stretch, unless that is plainly fatal. */
export function startOn(player: Player, state: State, quest: Quest): Script | undefined {
  const { puzzle, effort } = player;
  const fact = puzzle.relaxation.condition(quest.done);
  const chores = (each: State) => outlook(puzzle, each, fact, effort)?.filter(isCommand).length ?? Infinity;
  const atFirst = chores(state);
  const briefly = () => player.within(effort.share(STEPS.stretch));
  const script =
    (puzzle.relevance.tight ? setOut(briefly(), { state }, quest) : undefined) ??
    plan(briefly(), { state }, { fact, isMet: (each) => chores(each) < atFirst });
  return script?.last && !isHopeless(puzzle, script.state, effort) ? script : undefined;
}

/** The rest of an earlier plan, played from here, if the player has kept to it. */
export function resumed(player: Player, state: State, earlier: Script): Script | undefined {
  const { puzzle } = player;
  const keyOf = (each: State) => `${loadOf(puzzle.original, each)} ${puzzle.fingerprint(each)}`;
  const here = keyOf(state);
  const moves = movesOf(earlier);
  const index = moves.findLastIndex(
    ({ before }) => before.state.room === state.room && keyOf(before.state) === here,
  );
  const script = index < 0 ? undefined : retell(player, { state }, moves.slice(index));
  return script?.last && puzzle.fingerprint(script.state) === puzzle.fingerprint(earlier.state)
    ? script
    : undefined;
}
