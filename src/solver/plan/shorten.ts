import type { Errand, Player } from './player.js';
import { type Milestone, type Move, movesOf, newsOf, prefixesOf, type Script } from './script.js';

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
const runSome = (player: Player, start: Script, errands: readonly Errand[]) =>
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

/** The script that makes `straight` for what one of some moves brings about, and the one that goes `onward` with the others, as far as it can. */
export function skippingTo(
  player: Player,
  moves: readonly Move[],
  { move, news }: Milestone,
): Record<'straight' | 'onward', Script> {
  const index = moves.indexOf(move);
  const scriptTo = (last: Move) => ({ state: last.after, last, length: last.before.length + 1 });
  const planned = scriptTo(move);
  const isAlike = ({ last }: Script) => !!last && newsOf(player.model.scenario, last).includes(news);
  const straight = shorten(player, planned, isAlike, Infinity);
  if (straight === planned) return { straight, onward: scriptTo(moves.at(-1) ?? move) };
  const made = new Set(movesOf(straight).map(({ transition }) => transition));
  const left = moves.filter(({ transition }, at) => at > index || !made.has(transition));
  return { straight, onward: runSome(player, straight, errandsOf(player, left)) };
}
