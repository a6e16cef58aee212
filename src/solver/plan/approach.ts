import type { State } from '../../world/state.js';
import type { Program } from '../model/program.js';
import { Search } from './planner.js';
import type { Player } from './player.js';
import { Relaxation } from './relaxation.js';
import type { Step } from './relaxed-graph.js';
import { type Script, startingAt } from './script.js';

/** A step that is to be taken with a certain result. */
export interface Approach {
  readonly step: Step;
  /** What to steer for beforehand. By default the step's own guard. */
  readonly program?: Program;
  /** A quick test of whether the step is worth trying. */
  isReady?(state: State): boolean;
  /** The script that is wanted, given one in which the step has been tried. */
  accept(tried: Script): Script | undefined;
  isHopeless?(state: State): boolean;
}

/** Gives a search, from any start, for a script that ends by taking a step. */
export function approach(
  player: Player,
  { step, program = player.guardOf(step.transition), isReady, accept, isHopeless }: Approach,
) {
  const relaxation = new Relaxation(player.model, player.budget, [program]);
  const finish = (script: Script) => {
    const errand =
      script.state.status === 'playing' &&
      player.errandFor(step, script.state, player.routesFrom(script.state));
    return errand ? accept(player.run(script, errand)) : undefined;
  };
  return (start: State): Script | undefined => {
    const isMet = (state: State) => (isReady?.(state) ?? true) && !!finish(startingAt(state));
    const search = new Search(player, relaxation, startingAt(start), { program, isMet, isHopeless });
    // The second run allows for luck.
    const script = search.run() ?? search.run();
    return script && finish(script);
  };
}
