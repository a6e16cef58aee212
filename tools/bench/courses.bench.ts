import { autopilot, engage } from '../../src/sailing/autopilot.js';
import { startRace } from '../../src/sailing/fleet.js';
import { generateCourse } from '../../src/sailing/generator.js';
import { setSail } from '../../src/sailing/voyage.js';
import { median, note, report, timed } from './report.js';

const runs = Array.from({ length: 1000 }, (_, seed) => {
  const [made, making] = timed(() => generateCourse(seed, ''));
  // A copy has no plan yet.
  const course = structuredClone(made);
  const [, planning] = timed(() => engage(course, setSail(course, seed)));
  const { outcome, tick } = autopilot(course, startRace(course, seed));
  return { making, planning, seconds: outcome === 'arrived' ? tick / 10 : Infinity };
});

const times = runs.map(({ seconds }) => seconds);
const arrived = times.filter((seconds) => seconds >= 60 && seconds <= 180).length;
const range = `${Math.min(...times)} to ${Math.max(...times)} s`;
report('generated courses sailed in 1 to 3 minutes', `${arrived} of 1,000`, range, '1,000', arrived === 1000);

const planning = runs.map((run) => run.planning);
const slowest = Math.max(...planning);
report('slowest plan', `${slowest} ms of CPU`, `median ${median(planning)} ms`, '1 s', slowest <= 1000);

const making = runs.map((run) => run.making);
note(
  `making one, with its trial races and medals: median ${median(making)} ms, slowest ${Math.max(...making)} ms`,
);
