import { Replay } from '../session/replay.js';
import { Session } from '../session/session.js';
import type { Monitor } from '../solver/budget.js';
import { check as examine, type Findings } from '../solver/check.js';
import { printable } from '../text/printable.js';
import { indexScenario, type Scenario } from '../world/scenario.js';
import type { Status } from '../world/state.js';
import { asJson, asProse, exitCodeFor } from './check-report.js';
import { Failure } from './failure.js';
import { find } from './library.js';

export interface CheckOptions {
  readonly json?: boolean;
  /** In seconds. */
  readonly timeout: number;
}

const MS_BETWEEN_UPDATES = 200;
const ERASE_LINE = '\r\x1b[K';

/** Types a script at the real interpreter, just as `--file --strict` would. */
function rehearse(scenario: Scenario, script: readonly string[] | null | undefined, ending: Status): void {
  if (!script) return;
  const replay = new Replay({
    strict: true,
    begin: (seed = 0) => new Session(scenario, { seed }),
    show() {},
  });
  for (const line of script) {
    const stop = replay.feed(line);
    if (stop && 'fault' in stop) throw new Error(`a script found by "check" fails: ${stop.fault.message}`);
  }
  if (replay.open().state.status !== ending)
    throw new Error(`a script found by "check" does not leave the game ${ending}`);
}

/** Checks a scenario, and reports no script that it has not seen work. */
export function rehearsedFindings(scenario: Scenario, monitor?: Monitor): Findings {
  const findings = examine(scenario, monitor);
  rehearse(scenario, findings.walkthrough, 'won');
  rehearse(scenario, findings.challenge?.walkthrough, 'won');
  for (const { script } of findings.deadEnds) rehearse(scenario, script, 'playing');
  return findings;
}

export async function checkScenario(name: string, { json, timeout }: CheckOptions): Promise<void> {
  const began = performance.now();
  const scenario = indexScenario(await find(name, 'scenario'));
  if (scenario.race) throw new Failure(`${name}: that is a course, and "check" is for adventures.`);

  const showsProgress = process.stderr.isTTY && process.env.TERM !== 'dumb';
  let [shownAt, timedOut] = [0, false];
  const findings = rehearsedFindings(scenario, (task) => {
    const elapsed = performance.now() - began;
    if (showsProgress && elapsed > shownAt + MS_BETWEEN_UPDATES) {
      shownAt = elapsed;
      process.stderr.write(`${ERASE_LINE}${Math.floor(elapsed / 1000)} s: ${task}`);
    }
    timedOut = elapsed > timeout * 1000;
    return !timedOut;
  });
  if (shownAt > 0) process.stderr.write(ERASE_LINE);

  const hasQuests = scenario.quests.length > 0;
  const whyUndecided = timedOut
    ? `no answer within ${timeout} s; a longer --timeout may find one`
    : 'the search found no proof either way';
  process.stdout.write(
    `${json ? asJson(findings) : printable(asProse(findings, hasQuests, whyUndecided))}\n`,
  );
  process.exitCode = exitCodeFor(findings, hasQuests);
}
