import { rehearsedFindings } from '../../src/cli/check.js';
import { checked } from './grid-world.js';

/** Checks a game as its file would hold it, and replays every script that is found. */
export function timedCheck(game: object, timeout = 30) {
  const scenario = checked(JSON.stringify(game));
  const start = performance.now();
  const elapsed = () => (performance.now() - start) / 1000;
  const findings = rehearsedFindings(scenario, () => elapsed() < timeout);
  return { findings, seconds: elapsed() };
}

/** The most memory that this process has used so far. */
export const megabytes = () => process.resourceUsage().maxRSS / 1024;
