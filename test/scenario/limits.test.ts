import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { readScenario } from '../../src/scenario/read.js';
import { indexScenario } from '../../src/world/scenario.js';
import { scratch, zuul } from '../support/cli.js';
import { gameOf } from '../support/game.js';
import { faultsIn, HALL } from './support.js';

const laughs = Array.from({ length: 30 }, (_, n) => `a${n + 1}: &a${n + 1} [*a${n}, *a${n}]\n`).join('');

test.each([
  ['brackets', `rooms: ${'['.repeat(50_000)}`, 'nested more than 100 levels'],
  ['dashes', '- '.repeat(50_000), 'nested more than 100 levels'],
  [
    'indentation',
    Array.from({ length: 200 }, (_, n) => `${' '.repeat(n)}a:\n`).join(''),
    'nested more than 100',
  ],
  ['aliases of aliases', `a0: &a0 ha\n${laughs}`, 'more than 100000 values'],
  [
    'aliases of long text',
    `a: &a ${'x'.repeat(100_000)}\nb: [${'*a, '.repeat(200)}]`,
    'more than 100000 values',
  ],
  ['an alias inside its anchor', 'a: &a [*a]', 'more than 100 levels'],
  [
    'a flood of errors',
    `${HALL}events: { e: { when: { all: [${'1,'.repeat(150_000)}] } } }`,
    'too many errors',
  ],
  ['a long key', `${HALL}  ${'x'.repeat(201)}: {}`, 'at most 200 characters'],
])('past a limit, a file is refused: %s', (_, text, message) => {
  expect(faultsIn(text).map((fault) => fault.message)).toEqual([expect.stringContaining(message)]);
});

test.each([
  ['bytes', '#'.repeat(8 * 2 ** 20 + 1), 'big.yaml: it is larger than the limit of 8 MB\n'],
  [
    'tokens',
    `a: [${'1,'.repeat(1_000_000)}]`,
    'big.yaml:1:1: the file is over the limit of 2000000 YAML tokens\n',
  ],
])('a file of too many %s is refused', (_, text, stderr) => {
  expect(zuul(['big.yaml'], { cwd: scratch({ 'big.yaml': text }) })).toEqual({
    status: 2,
    stdout: '',
    stderr,
  });
});

test('a condition can nest forty deep', () => {
  const done = `${'{ not: '.repeat(40)}{ at: hall }${' }'.repeat(40)}`;
  expect(faultsIn(`${HALL}quests: [{ title: Stay, done: ${done} }]`)).toEqual([]);
});

const SEEDS = [
  'test/fixtures/mill.yaml',
  'scenarios/templates/starter.yaml',
  'scenarios/courses/lesson.yaml',
].map((path) => readFileSync(path, 'utf8'));
const SPLINTERS = [
  ...'{}[]:,-"\'#|>!?\t\n\0',
  '',
  '&a ',
  '*a',
  '<<',
  'null',
  '__proto__',
  'player',
  '0',
  '-1',
  '1e99',
  '.nan',
  'true',
  '{}',
  '[]',
];
const COMMANDS = [
  'look',
  'take all',
  'talk',
  'n',
  'e',
  's',
  'sail',
  'sail up',
  'wait 1',
  'drop all',
  'map',
  'save',
  'undo',
  'load',
];

/** Replaces a word with a splinter or another word, or drops its line. */
function mutated(text, [at, change]) {
  const words = [...text.matchAll(/[\w.-]+/g)];
  const { 0: word, index } = words[at % words.length];
  const [before, after] = [text.slice(0, index), text.slice(index + word.length)];
  if (change === null) return before.slice(0, before.lastIndexOf('\n') + 1) + after.replace(/.*\n?/, '');
  return before + (typeof change === 'string' ? change : words[change % words.length][0]) + after;
}

test('a mutated file either plays, or has faults that lie within it', () => {
  const mutation = fc.tuple(
    fc.noBias(fc.nat()),
    fc.oneof(fc.constantFrom(...SPLINTERS), fc.nat(), fc.constant(null)),
  );
  const outcomes = new Set();
  const property = fc.property(
    fc.constantFrom(...SEEDS),
    fc.array(mutation, { minLength: 1, maxLength: 3 }),
    (seed, mutations) => {
      const text = mutations.reduce(mutated, seed);
      const { value, faults } = readScenario(text);
      outcomes.add(value ? 'played' : 'refused');
      if (value) expect(gameOf(indexScenario(value)).replies(...COMMANDS)).toHaveLength(COMMANDS.length);
      else expect(faults.length).toBeGreaterThan(0);
      for (const { line, column, message } of faults ?? []) {
        expect(text.split('\n')[line - 1].length + 1).toBeGreaterThanOrEqual(column);
        expect(message).not.toMatch(/undefined|Invalid input|\p{Cc}/u);
      }
    },
  );
  fc.assert(property, { numRuns: Number(process.env.FUZZ_RUNS ?? 200) });
  expect(outcomes).toEqual(new Set(['played', 'refused']));
});
