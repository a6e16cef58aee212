import { adventure, PLANTED } from './adventure.js';
import { note, report } from './report.js';
import { timedCheck } from './timed-check.js';

const results = Object.entries(PLANTED).map(([slip, patch]) => {
  const { findings, seconds } = timedCheck(adventure(patch));
  const isFound = findings.winnable === true && findings.deadEndFree === false;
  const answer = isFound ? 'found' : `winnable ${findings.winnable}, deadEndFree ${findings.deadEndFree}`;
  note(`${slip}: ${answer}, ${seconds.toFixed(1)} s`);
  return { isFound, seconds };
});
const found = results.filter(({ isFound }) => isFound).length;
report(
  'Dead ends planted in the adventure',
  `${found} of ${results.length} found`,
  `${Math.max(...results.map(({ seconds }) => seconds)).toFixed(1)} s at worst`,
  'all, in 30 s each',
  found === results.length,
);
