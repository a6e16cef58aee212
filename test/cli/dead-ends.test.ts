import { scratch, zuul } from '../support/cli.js';

const run = (source, ...flags) =>
  zuul(['check', 'game.yaml', ...flags], { cwd: scratch({ 'game.yaml': source }) });

function runAsJson(source, ...flags) {
  const { status, stdout } = run(source, '--json', ...flags);
  return { status, ...JSON.parse(stdout) };
}

const lastSteps = ({ deadEnds }) => deadEnds.map(({ script, intended }) => [script.at(-1), intended]);

const TWO_WAYS_TO_FAIL = `
start: hall
rooms: { hall: { exits: { east: yard, down: { to: pit, trap: true } } }, yard: { exits: { west: hall } }, pit: {} }
items: { bun: { in: player, edible: true } }
events: { crumbs: { on: eat bun, do: { set: eaten } } }
quests: [{ title: Picnic, done: { at: yard, has: bun } }]
`;
const FALL = 'fall: { when: { at: pit } }';
const GREED = 'greed: { when: { flag: eaten } }';

describe('several dead ends', () => {
  test('are each listed once, with a script of their own', () => {
    const result = runAsJson(TWO_WAYS_TO_FAIL);
    expect(result).toMatchObject({ status: 1, deadEndFree: false, hardParts: [] });
    expect(result.deadEnds.map(({ script }) => script).sort()).toEqual([['eat bun'], ['go down']]);
    expect(result.deadEnds[0]).toEqual({
      script: result.deadEnd,
      fatalStep: result.fatalStep,
      intended: null,
    });
  });

  test('are numbered in prose', () => {
    const { stdout } = run(TWO_WAYS_TO_FAIL);
    expect(stdout.match(/^Dead end \d:\n {2}(eat bun|go down)$/gm)).toHaveLength(2);
    expect(stdout.match(/^Dead end \d: The fatal step is move 1/gm)).toHaveLength(2);
  });

  test('stop at ten', () => {
    const buns = Array.from({ length: 12 }, (_, n) => `bun${n}`);
    const result = runAsJson(
      JSON.stringify({
        start: 'hall',
        rooms: { hall: { exits: { east: 'yard' } }, yard: { exits: { west: 'hall' } } },
        items: Object.fromEntries(buns.map((bun) => [bun, { in: 'player', edible: true }])),
        quests: [{ title: 'Picnic', done: { at: 'yard', all: buns.map((has) => ({ has })) } }],
      }),
    );
    const steps = result.deadEnds.map(({ script }) => script.join());
    expect(new Set(steps).size).toBe(10);
    expect(steps).toEqual(Array(10).fill(expect.stringMatching(/^eat bun\d+$/)));
  });
});

describe('an intended dead end', () => {
  test('is listed, and does not fail the check', () => {
    const source = `${TWO_WAYS_TO_FAIL}deadEnds: { ${FALL}, ${GREED} }`;
    const result = runAsJson(source);
    expect(result).toMatchObject({ status: 0, deadEndFree: true, deadEnd: null, fatalStep: null });
    expect(lastSteps(result).sort()).toEqual([
      ['eat bun', 'greed'],
      ['go down', 'fall'],
    ]);
    const { status, stdout } = run(source);
    expect(status).toBe(0);
    expect(stdout).toContain('Free of dead ends: yes, but for those intended.');
    expect(stdout).toContain('(intended, as "fall")');
  });

  test('excuses no other, which is listed first', () => {
    const result = runAsJson(`${TWO_WAYS_TO_FAIL}deadEnds: { ${FALL} }`);
    expect(result).toMatchObject({ status: 1, deadEndFree: false, deadEnd: ['eat bun'] });
    expect(lastSteps(result)).toEqual([
      ['eat bun', null],
      ['go down', 'fall'],
    ]);
  });

  test('does not excuse a game that cannot be won', () => {
    const source = TWO_WAYS_TO_FAIL.replace('in: player, ', '');
    const result = runAsJson(`${source}deadEnds: { all: { when: { at: hall } } }`);
    expect(result).toMatchObject({ status: 1, winnable: false, deadEndFree: false });
  });

  test('must name things that exist', () => {
    const { status, stderr } = run(`${TWO_WAYS_TO_FAIL}deadEnds: { fall: { when: { at: well } } }`);
    expect(status).toBe(2);
    expect(stderr).toContain('no room has the id "well"');
  });
});
