import { rehearsedFindings } from '../../src/cli/check.js';
import { asJson, asProse, exitCodeFor } from '../../src/cli/check-report.js';
import { isFair, largeWorld, VARIANTS } from '../../tools/bench/large-world.js';
import { scratch, zuul } from '../support/cli.js';
import { scenarioOf } from '../support/game.js';

const check = (source, monitor) => JSON.parse(asJson(rehearsedFindings(scenarioOf(source), monitor)));
const onlyTheWin = (task) => !task.includes('dead ends');
const onlyProbes = () => {
  let hasProbed = false;
  return (task) => {
    hasProbed ||= task === 'looking for dead ends';
    return !hasProbed || task === 'looking for dead ends';
  };
};
const run = (source, ...flags) =>
  zuul(['check', 'game.yaml', ...flags], { cwd: scratch({ 'game.yaml': source }) });

/** What the command would print and exit with, without starting it. */
function report(source) {
  const scenario = scenarioOf(source);
  const [findings, hasQuests] = [rehearsedFindings(scenario), scenario.quests.length > 0];
  return {
    ...JSON.parse(asJson(findings)),
    prose: asProse(findings, hasQuests, ''),
    status: exitCodeFor(findings, hasQuests),
  };
}

const VAULT = `
start: hall
challenge: 2
rooms:
  hall: { name: Hall, exits: { east: { to: vault, key: iron-key } } }
  vault: { name: Vault, exits: { west: hall } }
items: { iron-key: { in: hall }, crown: { in: vault }, mop: { in: hall } }
quests: [{ title: Fetch the crown, done: { at: hall, has: crown } }]`;
const SAFE_VAULT = VAULT.replace('key: iron-key', 'key: iron-key, staysOpen: true');

test('the bundled adventure is winnable, in challenge mode too, and has no dead end', () => {
  const { status, stdout } = zuul(['check', '--json', '--timeout', '300']);
  expect(JSON.parse(stdout)).toMatchObject({
    winnable: true,
    deadEndFree: true,
    deadEnd: null,
    challenge: { winnable: true },
    warnings: [],
  });
  expect(status).toBe(0);
}, 300_000);

describe('a key that can be left behind its own door', () => {
  test('is a fault, shown by the shortest script and put in words', () => {
    const { status, stdout } = run(VAULT, '--json');
    const findings = JSON.parse(stdout);
    expect(findings.deadEnd).toEqual(['take iron-key', 'go east', 'drop iron-key', 'go west']);
    expect(findings.fatalStep).toMatch(/move 4, "go west", from Vault to Hall.*the iron key and the crown/);
    expect(findings.walkthrough).toEqual(['take iron-key', 'go east', 'take crown', 'go west']);
    expect(status).toBe(1);
  });

  test('is none if the door stays open', () => {
    const { status, prose } = report(SAFE_VAULT);
    expect(prose).toContain('Free of dead ends: yes.');
    expect(status).toBe(0);
  });
});

test('a challenge one step too short is a fault', () => {
  expect(report(SAFE_VAULT.replace('challenge: 2', 'challenge: 1'))).toMatchObject({
    status: 1,
    winnable: true,
    challenge: { winnable: false, walkthrough: null },
  });
});

test('running out of time is undecided, never a verdict', () => {
  const { status, stdout } = run(JSON.stringify(largeWorld(VARIANTS[2])), '--json', '--timeout', '0.001');
  expect(JSON.parse(stdout)).toMatchObject({ winnable: null, deadEndFree: null, walkthrough: null });
  expect(status).toBe(3);
});

test('so is running out of it while the file is still being read', () => {
  const rooms = Array.from({ length: 60_000 }, (_, n) => `  room${n}: { exits: { up: room0 } }`);
  // The mistake at the end would be an error, had the reading got that far.
  const { status, stdout } = run(
    `start: room0\nrooms:\n${rooms.join('\n')}\ncolour: red`,
    '--timeout',
    '0.001',
  );
  expect(stdout).toContain('Winnable: undecided (no answer within 0.001 s');
  expect(status).toBe(3);
});

test('a timeout may be longer than any timer of Node can be', () => {
  expect(run(SAFE_VAULT, '--timeout', '5000000').status).toBe(0);
});

test.each(['0', '-1', 'soon', '1e99'])('a timeout of %s is refused', (timeout) => {
  expect(run(VAULT, `--timeout=${timeout}`).status).toBe(2);
});

test('a scenario without quests gets only warnings', () => {
  const { status, stdout } = run(
    `
start: hall
carry: 5
rooms: { hall: { exits: { down: cellar } }, cellar: {}, attic: {} }
items: { anvil: { in: hall, weight: 6 } }
events: { ghost: { on: enter attic, say: Boo. } }`,
    '--json',
  );
  expect(JSON.parse(stdout)).toMatchObject({
    winnable: null,
    deadEndFree: null,
    warnings: [
      'room "attic" is unreachable',
      'item "anvil" is unobtainable',
      'event "ghost" never fires',
      'exit down from "hall" to "cellar" has no way back',
    ],
  });
  expect(status).toBe(0);
});

test.each([
  ['with', 'quests: [{ title: Leave, done: { at: yard } }]'],
  ['without', ''],
])('events that never come to rest are a fault, %s quests', (_, quests) => {
  const { status, prose } = report(`
start: hall
rooms: { hall: { exits: { out: yard } }, yard: {} }
events:
  song: { on: sing, do: { set: sung } }
  tick: { when: { flag: sung, not: { flag: tock } }, do: { set: tock }, once: false }
  tock: { when: { flag: tock }, do: { clear: tock }, once: false }
${quests}`);
  expect(prose).toContain('Fault: events set each other off for ever after: sing.');
  expect(status).toBe(1);
});

test('a dead end behind a transporter is reached by luck, and the win by alea', () => {
  const { deadEnd, walkthrough } = check(`
start: hall
rooms: { hall: { exits: { in: { random: [oubliette, porch, garden] } } }, porch: { exits: { out: hall } }, oubliette: {}, garden: {} }
quests: [{ title: Get some air, done: { at: garden } }]`);
  expect(walkthrough).toEqual(['alea garden', 'go in']);
  expect(deadEnd.at(-1)).toBe('go in');
  expect(deadEnd.join()).not.toContain('alea');
});

test('a voyage that the autopilot cannot sail is no way at all', () => {
  const world = (middle) => `
start: quay
rooms: { quay: { exits: { north: { to: isle, voyage: beat } } }, isle: {} }
voyages: { beat: { size: [100, 200], chart: "...\\n${middle}\\n...", start: [50, 180], finish: [50, 20], wind: { from: 0, knots: 10, steady: true } } }
quests: [{ title: Land, done: { at: isle } }]`;
  expect(check(world('#..')).walkthrough).toEqual(['go north', 'autopilot']);
  const { winnable, warnings } = check(world('###'));
  expect(winnable).toBe(false);
  expect(warnings.join()).toContain('voyage "beat" is impassable');
});

test.each(VARIANTS.filter(({ shape, beamer, pit }) => shape === 'grid' && !(beamer && pit)))(
  'a world of locks is judged rightly: %j',
  (variant) => {
    const findings = check(JSON.stringify(largeWorld(variant, 3, 4)));
    expect(findings).toMatchObject({ winnable: true, deadEndFree: isFair(variant) });
  },
);

test('a walkthrough gives each event in the first of its wordings', () => {
  const scenario = {
    start: 'a',
    rooms: { a: { scenery: { gong: 'Brass.' } } },
    items: { mallet: { in: 'a' } },
    events: {
      boom: { on: ['use mallet on gong', 'kiss gong'], when: { has: 'mallet' }, do: { set: 'rung' } },
    },
    quests: [{ title: 'Ring', done: { flag: 'rung' } }],
  };
  expect(check(scenario).walkthrough).toEqual(['take mallet', 'use mallet on gong']);
});

test('a walkthrough fetches a weapon for a long fight, even from behind a lock', () => {
  const { walkthrough } = check(
    `
start: gate
rooms: { gate: { exits: { north: keep, east: { to: forge, key: key, staysOpen: true } } }, forge: { exits: { west: gate } }, keep: {} }
monsters: { ogre: { in: gate, health: 1000000, guards: [north] } }
items: { key: { in: gate }, pin: { in: gate, damage: 2 }, axe: { in: forge, damage: 500000 } }
quests: [{ title: Get in, done: { at: keep } }]`,
    onlyTheWin,
  );
  expect(walkthrough.join(', ')).toBe(
    'take key, go east, take axe, go west, attack ogre, attack ogre, go north',
  );
});

test.each([
  [false, 29, {}],
  [true, 30, {}],
  [false, 27, { bun: { in: 'hall', edible: true, boost: 2 } }],
  [true, 28, { bun: { in: 'hall', edible: true, boost: 2 } }],
  [true, 29, { balloon: { in: 'hall', weight: -1 } }],
])('holding 30 bricks at once is possible: %s, with a limit of %i and %j', (winnable, carry, help) => {
  const bricks = Array.from({ length: 30 }, (_, n) => `brick${n}`);
  const findings = check({
    start: 'hall',
    carry,
    rooms: { hall: {} },
    items: { ...Object.fromEntries(bricks.map((id) => [id, { in: 'hall', weight: 1 }])), ...help },
    quests: [{ title: 'Lift them', done: { all: bricks.map((has) => ({ has })) } }],
  });
  expect(findings.winnable).toBe(winnable);
});

test.each([true, false])('a beamer among 30 locks is decided, with staysOpen %s', (staysOpen) => {
  const variant = { shape: 'tree', chained: true, beamer: true, staysOpen, bothSides: !staysOpen };
  const { deadEndFree, deadEnd } = check(
    JSON.stringify(largeWorld(variant)),
    staysOpen ? undefined : onlyProbes(),
  );
  expect([deadEndFree, deadEnd?.at(-1)]).toEqual(staysOpen ? [true, undefined] : [false, 'fire beamer']);
});

test('a beamer does no harm among doors that stay open, each before a quest', () => {
  const world = largeWorld({ shape: 'tree', beamer: true, staysOpen: true }, 16, 0);
  expect(check(JSON.stringify(world))).toMatchObject({ winnable: true, deadEndFree: true });
});

test.each([
  ['a door that was opened with it', { staysOpen: true, chained: true, tight: true }, /^go /],
  ['a jump', { staysOpen: false, beamer: true }, /^fire beamer$/],
])('among many two-sided locks, a key can be left behind by %s', (_, traits, lastStep) => {
  const world = largeWorld({ shape: 'tree', bothSides: true, ...traits }, 16, 0);
  const { deadEndFree, deadEnd } = check(JSON.stringify(world), onlyProbes());
  expect(deadEndFree).toBe(false);
  expect(deadEnd.slice(-2)).toEqual([expect.stringMatching(/^drop key/), expect.stringMatching(lastStep)]);
});

test.each(['please', 'oops'])('a script can use a verb called "%s", which the parser also knows', (verb) => {
  const { walkthrough } = check(`
start: hall
rooms: { hall: { scenery: { cat: Aloof. } } }
verbs: { ${verb}: {} }
events: { purr: { on: ${verb} cat, do: { set: purring } } }
quests: [{ title: Make friends, done: { flag: purring } }]`);
  expect(walkthrough).toEqual([`please ${verb} cat`]);
});

test('nothing is ruled out where luck in the opening may fall another way', () => {
  const { winnable, warnings } = check(`
start: hall
rooms: { hall: {}, yard: {} }
events:
  wake: { when: { at: hall }, do: { teleport: yard } }
  luck: { on: enter yard, chance: 50, say: Lucky., do: { set: lucky } }
  wish: { on: sing, when: { flag: lucky }, say: Granted., do: { set: wished } }
quests: [{ title: Wish, done: { flag: wished } }]`);
  expect({ winnable, warnings }).toEqual({ winnable: null, warnings: [] });
});

test('an event that takes any words is tried with some that no other waits for', () => {
  const { walkthrough, warnings } = check(`
start: hall
rooms: { hall: {} }
characters: { cat: { in: hall } }
events:
  vague: { on: ask cat about "something", say: Such as? }
  rest: { on: ask cat about anything, say: Miaow., do: { set: asked } }
quests: [{ title: Ask, done: { flag: asked } }]`);
  expect({ walkthrough, warnings }).toEqual({ walkthrough: ['ask cat about nonsense1'], warnings: [] });
});

test.each([
  [
    'an event that moves the player',
    'hall: { exits: { east: yard, down: cellar } }, cellar: { exits: { up: hall } }, yard: {}, pit: {}',
    'slip: { on: enter cellar, say: Oops., do: { teleport: pit } }',
    'The fatal step is move 1, "go down", from hall to pit, by the event "slip".',
  ],
  [
    'a timer that is running',
    'hall: { exits: { east: lane } }, lane: { exits: { east: yard } }, yard: {}',
    'fuse: { delay: 2, do: { lose: Bang. } }',
    'The fatal step is move 1, "wait", in hall, while "fuse" counts down.',
  ],
])('a fatal step names %s', (_, rooms, event, words) => {
  const { fatalStep } = check(
    `{ start: hall, rooms: { ${rooms} }, events: { ${event} }, quests: [{ title: Go, done: { at: yard } }] }`,
  );
  expect(fatalStep).toContain(words);
});

test('an event that only talks, however often, does not make a long turn endless', () => {
  const race = check(`
start: hall
counters: { laps: { max: 150 } }
rooms: { hall: {}, yard: {} }
events:
  start: { on: sing, say: Off you go., do: { teleport: yard } }
  there: { on: enter yard, once: false, do: [{ add: laps }, { teleport: hall }] }
  back: { on: enter hall, once: false, when: { count: laps, atMost: 149 }, do: { teleport: yard } }
  cheer: { on: [enter hall, enter yard], say: Hurrah. }
  boo: { on: [enter hall, enter yard], say: Boo. }
  hiss: { on: [enter hall, enter yard], say: Sss. }
quests: [{ title: Run the race, done: { count: laps, atLeast: 150 } }]`);
  expect(race).toMatchObject({ walkthrough: ['sing'], warnings: [] });
});
