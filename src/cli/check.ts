import { runInNewContext } from 'node:vm';
import { Replay } from '../session/replay.js';
import { Session } from '../session/session.js';
import type { Monitor } from '../solver/budget.js';
import { check as examine, type Findings } from '../solver/check.js';
import { hasGoal } from '../solver/goal.js';
import { printable } from '../text/printable.js';
import { indexScenario, type Scenario } from '../world/scenario.js';
import type { Status } from '../world/state.js';
import { asJson, asProse, exitCodeFor } from './check-report.js';
import { codeOf, Failure } from './failure.js';
import { readerOf } from './library.js';

export interface CheckOptions {
  readonly json?: boolean;
  /** In seconds. */
  readonly timeout: number;
}

const MS_BETWEEN_UPDATES = 200;
/** The most that `node:vm` takes, which is 49 days. */
const LONGEST_TIMEOUT_MS = 2 ** 32 - 1;
/** After the timeout, for replaying and describing what has been found. */
const MS_TO_WIND_UP = 750;
const ERASE_LINE = '\r\x1b[K';

const NOTHING_FOUND: Findings = {
  winnable: null,
  walkthrough: null,
  deadEndFree: null,
  deadEnds: [],
  challenge: null,
  endless: null,
  warnings: [],
  hardParts: [],
  doubtfulBags: [],
};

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
    if (stop && stop.cause !== 'quit')
      throw new Error(`a script found by "check" fails: ${stop.fault.message}`);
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

/** The result of some work, unless it has to be cut off. Nothing else can interrupt a parser. */
function within<Result>(milliseconds: number, work: () => Result): Result | undefined {
  try {
    const timeout = Math.min(Math.max(1, Math.ceil(milliseconds)), LONGEST_TIMEOUT_MS);
    return runInNewContext('work()', { work }, { timeout });
  } catch (error) {
    if (codeOf(error) !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
    return undefined;
  }
}

export async function checkScenario(name: string, { json, timeout }: CheckOptions): Promise<void> {
  const began = performance.now();
  const read = await readerOf(name, 'scenario');
  const showsProgress = process.stderr.isTTY && process.env.TERM !== 'dumb';
  let [shownAt, timedOut] = [0, false];
  const monitor: Monitor = (task) => {
    const elapsed = performance.now() - began;
    if (showsProgress && elapsed > shownAt + MS_BETWEEN_UPDATES) {
      shownAt = elapsed;
      process.stderr.write(`${ERASE_LINE}${Math.floor(elapsed / 1000)} s: ${task}`);
    }
    timedOut = elapsed > timeout * 1000;
    return !timedOut;
  };
  const result = within(began + timeout * 1000 + MS_TO_WIND_UP - performance.now(), () => {
    const scenario = indexScenario(read());
    if (scenario.race) throw new Failure(`${name}: that is a course, and "check" is for adventures.`);
    return { findings: rehearsedFindings(scenario, monitor), hasQuests: hasGoal(scenario) };
  });
  if (shownAt > 0) process.stderr.write(ERASE_LINE);

  const { findings, hasQuests } = result ?? { findings: NOTHING_FOUND, hasQuests: true };
  const whyUndecided =
    timedOut || !result
      ? `no answer within ${timeout} s; a longer --timeout may find one`
      : 'the search found no proof either way';
  process.stdout.write(
    `${json ? asJson(findings) : printable(asProse(findings, hasQuests, whyUndecided))}\n`,
  );
  process.exitCode = exitCodeFor(findings, hasQuests);
}
