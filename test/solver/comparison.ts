import { rehearsedFindings } from '../../src/cli/check.js';
import { scenarioOf } from '../support/game.js';
import { bruteForce } from './brute-force.js';
import { ofArguments, ofDeadEnds, ofHints, ofVerdicts, ofWarnings } from './disagreements.js';

/** In place of a timeout: a check is called off after this many reports of its progress. */
const PATIENCE = 150;

/** Checks a world both ways, unless it has more states than `limit`. `faults` are where the solver is wrong. */
export function compare(world, limit, { tally = () => {}, patience = PATIENCE } = {}) {
  const scenario = scenarioOf(JSON.stringify(world));
  const truth = bruteForce(scenario, limit);
  const hurried =
    truth && world.challenge ? bruteForce(scenario, 2 * limit, { isChallenge: true }) : undefined;
  if (!truth || (world.challenge && !hurried)) return undefined;
  let reports = 0;
  const findings = rehearsedFindings(scenario, () => ++reports < patience);
  // Nothing else is claimed of a game whose very opening is endless.
  if (findings.endless?.length === 0 && truth.isEndless) return undefined;
  const isDecided = ![findings.winnable, findings.deadEndFree, findings.challenge?.winnable].includes(null);
  tally(truth.winnable ? (truth.hasFalls ? 'with a dead end' : 'fair') : 'unwinnable');
  if (truth.hasFalls && truth.deadEndFree) tally('with only intended dead ends');
  if (hurried) tally(hurried.winnable ? 'challenge winnable' : 'challenge unwinnable');
  if (!isDecided) tally('undecided');
  tally('states', truth.playing.length);
  const inChallenge = hurried
    ? [...ofArguments(scenario, hurried, () => {}), ...ofHints(hurried, tally)]
    : [];
  const faults = [
    ...ofVerdicts(findings, truth, hurried),
    ...(truth.isEndless && !findings.endless && reports < patience ? ['an endless turn was missed'] : []),
    ...ofDeadEnds(scenario, findings, truth),
    ...ofWarnings(findings, truth),
    ...ofArguments(scenario, truth, tally),
    ...ofHints(truth, tally),
    ...inChallenge.map((words) => `in the challenge, ${words}`),
  ];
  return { truth, findings, isDecided, faults };
}
