import { readdirSync } from 'node:fs';
import { valueOrFail } from '../../src/cli/failure.js';
import { ScenarioFolder } from '../../src/cli/files/scenario-folder.js';
import { autopilot, engage, par, timeTrial } from '../../src/sailing/autopilot.js';
import { type Course, RULES } from '../../src/sailing/course.js';
import { applyOrder, setSail, tick } from '../../src/sailing/voyage.js';
import { readScenario } from '../../src/scenario/read.js';
import { voyageSchema } from '../../src/scenario/voyage-schema.js';
import { median, note, report, timed } from './report.js';
import { bestSeconds } from './sailing-best.js';
import { STYLES } from './sailing-styles.js';

const SEEDS = Array.from({ length: 200 }, (_, seed) => seed);

function bundledVoyages(): (readonly [name: string, course: Course])[] {
  const files = readdirSync('scenarios', { recursive: true, encoding: 'utf8' }).filter((file) =>
    /^(?:courses.)?[\w-]+\.yaml$/.test(file),
  );
  return files.sort().flatMap((file) => {
    const folder = new ScenarioFolder(`scenarios/${file}`);
    const { voyages, race } = valueOrFail(file, readScenario(folder.text, folder));
    return voyages.map(([id, course]) => [race ? file : `${file} ${id}`, course] as const);
  });
}

function ticksASecond(): void {
  const ticks = 3_000_000;
  const sea = { size: [1e6, 1e6], start: [2e5, 5e5], finish: [5, 5], heading: 90, chart: '#..\n...\n...' };
  const course = voyageSchema.parse(sea);
  let voyage = applyOrder(course, setSail(course, 0), { kind: 'sail-up' });
  const [, taken] = timed(() => {
    for (let count = 0; count < ticks; count++) voyage = tick(course, voyage);
  });
  const rate = Math.round((voyage.tick / taken) * 1000);
  const baseline = `${voyage.tick.toLocaleString('en')} ticks with gusts and a chart`;
  report('ticks a second of CPU', rate.toLocaleString('en'), baseline, '1,000,000', rate >= 1e6);
}

function arrivals(name: string, course: Course): void {
  const [, first] = timed(() => engage(course, setSail(course, 0)));
  const arrived = SEEDS.filter((seed) => par(course, seed) !== undefined).length;
  const planning = `planned from cold in ${first} ms of CPU`;
  report(name, `${arrived} of 200 seeds arrive`, planning, '200, in 1 s', arrived === 200 && first <= 1000);
  const styles = Object.entries(STYLES).map(([style, policy]) => {
    const voyages = SEEDS.map((seed) => autopilot(course, timeTrial(course, seed), policy));
    const times = voyages.filter(({ outcome }) => outcome === 'arrived').map(({ tick }) => tick / 10);
    const capsized = voyages.filter(({ outcome }) => outcome === 'capsized').length;
    return `${style} ${times.length > 0 ? `${median(times)} s` : 'never arrives'}, ${capsized / 2}% capsize`;
  });
  note(styles.join('; '));
}

function gapToBest(): void {
  const gaps: number[] = [];
  for (const rules of RULES) {
    for (const knots of [1, 3, 6, 10, 13, 17, 25, 40]) {
      for (let from = 0; from < 360; from += 15) {
        const best = bestSeconds(rules, from, knots, 180);
        const wind = { from, knots, steady: true };
        const course = voyageSchema.parse({ rules, start: [30, 60], finish: [210, 60], wind });
        // Beyond an hour, the rules allow no way at all.
        if (best < 3600) gaps.push((par(course, 0) ?? Infinity) / 10 / best - 1);
      }
    }
  }
  const worst = Math.max(...gaps);
  const baseline = `the worst of ${gaps.length} steady winds on open water, upwind included`;
  report(
    'autopilot over the best possible time',
    `${(worst * 100).toFixed(1)}%`,
    baseline,
    '5%',
    worst <= 0.05,
  );
}

ticksASecond();
for (const [name, course] of bundledVoyages()) arrivals(name, course);
gapToBest();
