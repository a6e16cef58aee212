import { rehearsedFindings } from '../../src/cli/check.js';
import { gameOf, scenarioAt, scenarioOf } from '../support/game.js';

const check = (source, monitor) => rehearsedFindings(scenarioOf(source), monitor);

const cellar = (oil, furniture) => `
start: porch
counters: { oil: { max: ${oil}, start: ${oil} } }
rooms:
  porch: { exits: { down: cellar }, scenery: { peg: { holds: on } } }
  cellar: { dark: true, exits: { up: porch }, scenery: { chest: { holds: in, ${furniture} } } }
items:
  lamp: { in: peg, light: { flag: lit, count: oil, atLeast: 1 } }
  deed: { in: chest }
events:
  strike: { on: light lamp, once: false, say: It catches., do: { set: lit } }
  burn: { when: { flag: lit }, delay: 1, once: false, do: { add: oil, by: -1 } }
quests: [{ title: Bring up the deed, points: 5, done: { has: deed, at: porch } }]`;

const waitsIn = ({ script }) => script.filter((command) => command === 'wait').length;

test('a lamp can run out, be left unlit in the dark, or be shut in a chest', () => {
  const { winnable, deadEnds } = check(cellar(20, 'open: false'));
  expect(winnable).toBe(true);
  expect(deadEnds.map(({ script }) => script.at(-1))).toEqual(
    expect.arrayContaining(['close chest', 'drop lamp', 'wait']),
  );
  // Taking the lamp, going down and opening the chest each burn a turn, and the deed is taken by the last of the oil.
  expect(Math.max(...deadEnds.map(waitsIn))).toBe(17);
});

test('the dead end of 300 turns of oil needs no proof', () => {
  const { winnable, deadEnds } = check(cellar(300, ''), (task) => !task.includes('proving'));
  expect(winnable).toBe(true);
  // Taking the lamp, going down and taking the deed need the last three turns of light.
  expect(deadEnds.map(waitsIn)).toEqual([298]);
});

test('a burst balloon that sheds the load is decided, among events that may fire on any turn', () => {
  const weights = Array.from({ length: 14 }, (_, index) => [`w${index}`, { in: 'hall', weight: 1 + index }]);
  const remarks = ['a', 'b', 'c'].map((id) => [id, { when: { flag: 'sung' }, once: false, say: 'Tut.' }]);
  const game = {
    start: 'hall',
    carry: 20,
    rooms: { hall: {} },
    items: { ...Object.fromEntries(weights), balloon: { in: 'hall', weight: -40 } },
    events: {
      ...Object.fromEntries(remarks),
      song: { on: 'sing', say: 'La.', do: { set: 'sung' } },
      burst: { on: 'break balloon', say: 'Pop.', do: { remove: 'balloon' } },
    },
    quests: [{ title: 'Lift', done: { all: [{ has: 'w12' }, { has: 'w13' }] } }],
  };
  let reports = 0;
  const { winnable, deadEnds } = check(game, () => ++reports < 200);
  expect([winnable, deadEnds[0]?.script]).toEqual([true, ['break balloon']]);
});

test('the cloak can be won, and its only dead ends are intended', () => {
  const { winnable, deadEndFree, deadEnds, warnings } = rehearsedFindings(scenarioAt('scenarios/cloak.yaml'));
  expect({ winnable, deadEndFree, warnings }).toEqual({ winnable: true, deadEndFree: true, warnings: [] });
  expect(deadEnds.map(({ script, intended }) => [script.join('. '), intended])).toEqual([
    ['go south. go east', 'scuffed'],
    ['go south. jump. jump', 'scuffed'],
  ]);
});

test('a game with no quests can be won by an event, and a script tries its luck until it has it', () => {
  const { walkthrough, deadEndFree } = check(`
start: hall
rooms: { hall: {} }
events: { miracle: { on: pray, chance: 2, do: { win: At last. } } }`);
  expect(new Set(walkthrough)).toEqual(new Set(['pray']));
  expect(walkthrough.length).toBeGreaterThan(1);
  expect(deadEndFree).toBe(true);
});

test('it warns of an event that another always answers before, and of one that says nothing', () => {
  const { warnings } = check(`
start: hall
rooms: { hall: { scenery: { bell: Brass., rope: Hemp. } } }
items: { cup: { in: hall } }
events:
  tug: { on: pull anything, say: Nothing gives. }
  ring: { on: pull bell, say: Dong., do: { set: rung } }
  first: { on: push bell, say: It swings., once: true }
  later: { on: push bell, say: It swings again. }
  mute: { on: cut rope, do: { set: cut } }
  after: { on: take cup, do: { set: taken } }`);
  expect(warnings).toEqual([
    'event "ring" can never be the one to answer, since "tug" always comes first',
    'event "mute" answers with no words',
  ]);
});

test('it gives the same warnings of topics', () => {
  const { warnings } = check(`
start: hall
rooms: { hall: {} }
characters:
  cook:
    in: hall
    topics:
      - { about: soup, say: Hot. }
      - { about: pea soup, say: Green. }
      - { about: [cold soup, bread], say: Stale. }
      - { about: salt, say: [{ when: { flag: paid }, text: Take it. }] }
      - { about: salt, say: Pay first. }
      - { about: bill, do: { set: paid } }`);
  expect(warnings).toEqual([
    'event "cook about pea soup" can never be the one to answer, since "cook about soup" always comes first',
    'event "cook about bill" answers with no words',
  ]);
});

test('a thing that is only ever carried in another is not unobtainable', () => {
  const findings = check(`
start: hall
rooms: { hall: {} }
items: { cage: { in: hall, holds: in }, bird: { in: hall } }
events: { catch: { on: take bird, instead: true, once: false, say: Caught., do: { put: bird, in: cage } } }
quests: [{ title: Catch the bird, done: { has: bird } }]`);
  expect(findings).toMatchObject({ winnable: true, warnings: [] });
});

test('a win that the first seed has no luck for is shown on another, in a challenge too', () => {
  const { walkthrough, challenge, deadEndFree } = check(`
start: bank
challenge: 3
rooms: { bank: { exits: { north: bridge } }, bridge: { exits: { south: bank, north: town } }, town: {} }
events: { fall: { on: go north, when: { at: bridge }, chance: 90, do: { lose: You fall. } } }
quests: [{ title: Cross, done: { at: town } }]`);
  expect(walkthrough).toEqual([expect.stringMatching(/^seed [1-9]/), 'go north', 'go north']);
  expect(challenge.walkthrough).toEqual([walkthrough[0], 'new challenge', 'go north', 'go north']);
  expect(deadEndFree).toBe(true);
});

test('the seed that a dead end needs is no move of it', () => {
  const { deadEnds } = check(`
start: hall
rooms: { hall: { scenery: { lever: Stiff. } } }
events:
  snap: { on: pull lever, chance: 10, say: It snaps., do: { set: broken } }
  open: { on: pull lever, when: { not: { flag: broken } }, do: { win: Free. } }`);
  expect(deadEnds).toMatchObject([
    { script: [expect.stringMatching(/^seed/), 'pull lever'], fatalStep: expect.stringContaining('move 1,') },
  ]);
});

test('timers that watch a thing in a box are learnt in few enough steps for a first hint', () => {
  const game = gameOf(
    scenarioOf(`
start: hut
rooms:
  hut: { exits: { north: mine }, scenery: { safe: { holds: in, open: false } } }
  mine: { exits: { south: hut, down: { to: seam, when: { flag: blown } } } }
  seam: { exits: { up: mine } }
items: { box: { in: safe, holds: in, open: false }, dynamite: { in: box } }
events:
  fuse: { on: light dynamite, say: Fizz., do: { set: lit } }
  die: { when: { flag: lit, any: [{ has: dynamite }, { is: dynamite, in: here }] }, delay: 3, do: { lose: Boom. } }
  bang: { when: { flag: lit }, delay: 3, say: Bang., do: { set: banged } }
  blown: { when: { flag: banged, is: dynamite, in: mine }, do: { set: blown } }
  gone: { when: { flag: banged }, do: { remove: dynamite } }
quests: [{ title: Get down, done: { at: seam } }]`),
  );
  expect(game.type('hint').text).toContain('the safe deserves your attention');
});

test('an event that only talks never fires if nothing that it waits for can be to hand', () => {
  const { warnings } = check(`
start: hall
rooms: { hall: { exits: { east: yard } }, yard: { exits: { west: hall } } }
items: { bun: { in: yard } }
characters: { cook: { in: hall }, ghost: {} }
events:
  thanks: { on: give anything to cook, say: Ta. }
  moan: { on: give anything to ghost, say: Woo. }`);
  expect(warnings).toEqual(['event "moan" never fires']);
});

test('a script names each thing so that it means that one', () => {
  const { walkthrough } = check(`
start: hall
rooms: { hall: {} }
items: { k1: { name: key, in: hall }, key: { name: brass key, in: hall }, x9: { name: gem, in: hall } }
quests: [{ title: Choose, done: { all: [{ has: key }, { has: x9 }, { not: { has: k1 } }] } }]`);
  expect(walkthrough.toSorted()).toEqual(['take brass key', 'take gem']);
});
