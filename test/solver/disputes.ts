import { rehearsedFindings } from '../../src/cli/check.js';
import { Replay } from '../../src/session/replay.js';
import { Session } from '../../src/session/session.js';
import { Effort } from '../../src/solver/effort.js';
import { isHopeless } from '../../src/solver/outlook.js';
import { Puzzle } from '../../src/solver/puzzle.js';
import { isFairByRetracing } from '../../src/solver/retrace.js';
import { Atlas } from '../../src/solver/zones/atlas.js';
import { bruteForce } from './brute-force.js';

function stateAfter(scenario, script) {
  const replay = new Replay({ begin: (seed = 0) => new Session(scenario, { seed }), show() {} });
  for (const line of script) replay.feed(line);
  return replay.open().state;
}

/** Where the prover, or any one of its arguments taken alone, disagrees with brute force; and what each concluded. */
export function disputesOver(scenario, mostStates) {
  const truth = bruteForce(scenario, mostStates);
  if (!truth) return undefined;
  const { start, playing, canWin, winnable, deadEndFree } = truth;
  const effort = new Effort(Infinity);
  const puzzle = new Puzzle(scenario);
  const disputes = [];
  const seen = [winnable ? (deadEndFree ? 'fair' : 'unfair') : 'unwinnable'];
  const dispute = (claim, isWrong) => isWrong && disputes.push(claim);
  const argue = (name, concludes, isTrue) => concludes && seen.push(name) && dispute(name, !isTrue);

  if (start.status === 'playing') {
    const atlas = new Atlas(puzzle, start, effort, 'finished');
    const mapsFair = atlas.isComplete && atlas.suspects().next().done;
    argue('fair by zones', mapsFair, deadEndFree && !truth.endless);
    argue('fair with formalities', mapsFair && atlas.tookShortcuts, deadEndFree);
    argue(
      'fair by retracing',
      winnable && isFairByRetracing(puzzle, start, effort),
      deadEndFree && !truth.endless,
    );
  }
  for (const state of playing.filter((_, index) => index % Math.ceil(playing.length / 4) === 0)) {
    argue('hopeless', isHopeless(puzzle, state, effort), !canWin(state));
    argue('doomed by zones', new Atlas(puzzle, state, effort, 'won').isDoomed, !canWin(state));
  }

  const findings = rehearsedFindings(scenario);
  dispute(`winnable: ${findings.winnable}`, findings.winnable !== winnable);
  dispute(`deadEndFree: ${findings.deadEndFree}`, findings.deadEndFree !== deadEndFree);
  dispute(
    'dead end',
    findings.deadEnd &&
      (canWin(stateAfter(scenario, findings.deadEnd)) || /alea/.test(findings.deadEnd.join())),
  );
  if (findings.deadEnd?.[0]?.startsWith('seed')) seen.push('needs a seed');
  if (winnable && deadEndFree) dispute('endless', truth.endless && !findings.endless);
  const hurried = findings.challenge && bruteForce(scenario, mostStates, true);
  if (hurried) {
    if (winnable) seen.push(`challenge ${hurried.winnable}`);
    dispute(`challenge: ${findings.challenge.winnable}`, findings.challenge.winnable !== hurried.winnable);
  }
  return { disputes, seen };
}
