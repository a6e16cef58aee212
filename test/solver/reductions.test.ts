import { readFileSync } from 'node:fs';
import { parse } from 'yaml';
import { compare } from './comparison.js';

const GROUPS = parse(readFileSync('test/fixtures/reductions.yaml', 'utf8'));
const VERDICTS = {
  fair: { winnable: true, deadEndFree: true },
  unfair: { winnable: true, deadEndFree: false },
  unwinnable: { winnable: false, deadEndFree: false },
};

describe.each(Object.entries(GROUPS))('%s', (_, games) => {
  test.each(Object.entries(games))('%s', (_, { answer, mayBeUndecided, goal, lost, ...parts }) => {
    const world = { start: 'hall', ...parts, quests: [{ title: 'Win', done: goal, lost }] };
    // One argument often covers for another's mistake, so the comparison also tries each alone.
    const { truth, findings, faults } = compare(world, 1000);
    expect(faults).toEqual([]);
    const { winnable, deadEndFree } = mayBeUndecided ? truth : findings;
    expect({ winnable, deadEndFree }).toEqual(VERDICTS[answer]);
    expect(findings.challenge?.winnable).toBe(parts.challenge && true);
  });
});
