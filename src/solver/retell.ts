/** Plays a script over again: shorter, or without `alea`. */
import { openGame } from '../game/opening.js';
import { alea } from '../game/verbs/alea.js';
import { wait } from '../game/verbs/wait.js';
import type { Id } from '../world/rules.js';
import type { Exit } from '../world/scenario.js';
import { exitTakenBy } from './moves.js';
import { Player } from './player.js';
import { type Move, movesOf, type Script } from './script.js';

const TRIES_AT_A_TRANSPORTER = 20;
const SEEDS_TO_TRY = 200;

export function opening({ puzzle }: Player, seed: number, challenge = false): Script {
  return { state: openGame(puzzle.original, seed, challenge).state };
}

/** Moves the generator on until a transporter leads where it should: by waiting, or by coming round again. */
function coax(player: Player, start: Script, exit: Exit, to: Id): Script | undefined {
  let script: Script | undefined = start;
  for (let tries = 0; script && tries < TRIES_AT_A_TRANSPORTER; tries++) {
    const through = player.pass(script, exit, to);
    if (!through || through.state.room === to) return through;
    const waited = player.enter(script, { verb: wait });
    script = waited?.state.random !== script.state.random ? waited : player.travel(through, start.state.room);
  }
  return undefined;
}

function repeat(player: Player, script: Script, { action, before, after, voyage }: Move): Script | undefined {
  const { thing } = action;
  const exit = exitTakenBy(player.puzzle.original, script.state, action);
  if (exit && exit.to.length > 1 && script.state.room === before.state.room) {
    const to = exit.to.includes(after.room) ? after.room : (before.state.progress.forced ?? exit.to[0]);
    return coax(player, script, exit, to);
  }
  const met =
    thing?.kind === 'character' && thing.moves === 'wander' ? player.meet(script, thing, false) : script;
  return met && player.enter(met, action, voyage?.order === 'abandon');
}

/** Passes over any move that no longer works. */
export function retell(player: Player, start: Script, moves: readonly Move[]): Script {
  return moves.reduce(
    (script, move) => (move.action.verb === alea ? script : (repeat(player, script, move) ?? script)),
    start,
  );
}

/** Cuts out every stretch that ends where it began and that `stillServes` can do without, longest first. */
export function shortened(player: Player, whole: Script, stillServes: (script: Script) => boolean): Script {
  let moves = movesOf(whole);
  let best = whole;
  for (let from = 0; from < moves.length && !player.effort.isSpent; from++) {
    for (let to = moves.length - 1; to >= from; to--) {
      const [first, last] = [moves[from], moves[to]];
      if (!first || first.before.state.room !== last?.after.room || player.effort.isSpent) continue;
      const shorter = retell(player, first.before, moves.slice(to + 1));
      if (movesOf(shorter).length >= moves.length || !stillServes(shorter)) continue;
      best = shorter;
      moves = movesOf(best);
      to = moves.length;
    }
  }
  return best;
}

/** The same game without `alea`, from each seed on which that serves. */
export function* byLuckAlone(
  { puzzle, effort }: Player,
  script: Script,
  serves: (script: Script) => boolean,
): Generator<{ readonly seed: number; readonly script: Script }> {
  const player = new Player(puzzle, effort, false);
  for (let seed = 0; seed < SEEDS_TO_TRY && !effort.isSpent; seed++) {
    const honest = retell(player, opening(player, seed), movesOf(script));
    if (serves(honest)) yield { seed, script: honest };
  }
}
