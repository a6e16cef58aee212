import type { Errand, Player } from './player.js';
import { type Move, movesOf, prefixesOf, type Script } from './script.js';

/** Some moves without the walking that a player would work out for themselves. The last is always kept. */
export function errandsOf(player: Player, moves: readonly Move[]): Errand[] {
  return moves
    .filter((move) => move === moves.at(-1) || !player.isSilentWalk(move.transition))
    .map(({ before, transition }) => ({ room: before.state.room, transition }));
}

/** Nothing, if one of them cannot be run. */
export function runAll(player: Player, start: Script, errands: readonly Errand[]): Script | undefined {
  let script = start;
  for (const errand of errands) {
    if (script.state.status !== 'playing') break;
    const next = player.run(script, errand);
    if (next === script || next.last?.transition.action !== errand.transition?.action) return undefined;
    script = next;
  }
  return script;
}

/** Passes over those that cannot be run. */
export const runSome = (player: Player, start: Script, errands: readonly Errand[]) =>
  errands.reduce((script, errand) => runAll(player, script, [errand]) ?? script, start);

/**
 * Action elimination: leaves out one errand after another, and with it those that then cannot be run, for as long
 * as what remains is still `good`. It gives the best so far when the steps run out.
 */
export function shorten(
  player: Player,
  script: Script,
  isGood: (script: Script) => boolean,
  steps: number,
): Script {
  const [start = script] = prefixesOf(script);
  let best = script;
  const tryWithout = (from: Script, errands: readonly Errand[]) => {
    const shorter = runSome(player, from, errands);
    const isBetter = shorter.length < best.length && isGood(shorter);
    if (isBetter) best = shorter;
    return isBetter;
  };
  player.budget.attempt(steps, () => {
    tryWithout(start, errandsOf(player, movesOf(best)));
    let kept: Script | undefined = start;
    for (let index = 0, errands = errandsOf(player, movesOf(best)); kept && index < errands.length - 1; ) {
      if (tryWithout(kept, errands.slice(index + 1))) errands = errandsOf(player, movesOf(best));
      else kept = runAll(player, kept, errands.slice(index, ++index));
    }
  });
  return best;
}
