import { followHints } from '../../tools/bench/following-hints.js';
import { generatedGame } from '../../tools/bench/generated-game.js';
import { EXCESSES } from '../../tools/bench/odd-worlds.js';
import { gameOf, scenarioAt, scenarioOf } from '../support/game.js';
import { game, said } from './small-games.js';

const SOURCE = `
start: hall
challenge: 2
rooms:
  hall: { name: Hall, exits: { east: { to: vault, key: k1 }, west: porch } }
  porch: { name: Porch, exits: { east: hall } }
  vault: { name: Vault, exits: { west: hall } }
items: { k1: { name: iron key, in: hall }, crown: { in: vault } }
quests: [{ title: Fetch the crown, done: { at: hall, has: crown } }]`;
const VAULT = scenarioOf(SOURCE);
const UNTRIED = 'I have not tried this way, and am unsure what it may cost you.';

test('it nudges, then spells the step out by name, and passes no turn', () => {
  const [nudge, plain, again] = gameOf(VAULT).replies('hint', 'hint', 'hint');
  expect(nudge.text).toContain('the iron key');
  expect(nudge.text).not.toContain('take');
  expect([plain.text, again.text, again.turn]).toEqual(['Type "take iron key".', 'Type "take iron key".', 0]);
});

test('it starts from where the player is, and gently again for a new step', () => {
  const { type } = gameOf(VAULT);
  expect(type('hint', 'hint', 'take key', 'west', 'hint').text).toContain('Ask again');
  expect(type('hint').text).toBe('Make for Vault: go east, east. There, "take crown".');
});

test("the author's hints come first", () => {
  const { replies } = gameOf(scenarioOf(SOURCE.replace('done:', 'hints: [Look east., Unlock it.], done:')));
  expect(replies('hint', 'hint', 'hint').map(({ text }) => text)).toEqual([
    'Look east. (Ask again for more.)',
    'Unlock it. (Ask again for more.)',
    'Type "take iron key".',
  ]);
});

describe("the author's hint for a step that is not the next", () => {
  const hintsIn = (deed, wayBack = '') =>
    gameOf(
      scenarioOf(`
start: garden
rooms:
  garden: { exits: { north: shed }, scenery: { well: Dry. } }
  shed: { exits: { south: garden } }
  bottom: { exits: { ${wayBack} east: { to: vault, key: key } } }
  vault: {}
items: { key: { in: shed } }
events: { descend: { on: enter well, say: Whee., do: { teleport: bottom }, hints: [Try the well.], ${deed} } }
quests: [{ title: Vault, done: { at: vault } }]`),
    )
      .replies('hint', 'hint')
      .map(({ text }) => text);

  test('comes with a doubt if to take it now would leave something behind', () => {
    expect(hintsIn('')).toEqual([
      'Try the well. But I am unsure that it is safe yet, and would do something else first. (Ask again for more.)',
      'Make for shed: go north. There, "take key".',
    ]);
  });

  test('comes with none if it cannot be taken too soon', () => {
    expect(hintsIn('when: { has: key }')[0]).toBe('Try the well. (Ask again for more.)');
  });

  test('comes with none if what the plan does first can as well be done after', () => {
    expect(hintsIn('once: false', 'up: garden,')).toEqual([
      'Try the well. (Ask again for more.)',
      'Make for shed: go north. There, "take key".',
    ]);
  });
});

test('in a dead end it says how far to undo, and that is far enough', () => {
  const { type } = gameOf(VAULT);
  const { text } = type('take key', 'east', 'drop key', 'go west', 'west', 'east', 'hint');
  expect(text).toBe('The game can no longer be won. You need to "undo" 3 moves, to before "go west".');
  expect(type('undo', 'undo', 'hint').text).toContain('no longer');
  expect(type('undo', 'hint').text).not.toContain('no longer');
});

test('in challenge mode it counts the steps, before and after the game is lost', () => {
  const { type } = gameOf(VAULT);
  expect(type('new challenge', 'take key', 'west', 'hint').text).toMatch(
    /no longer be won.*1 move, to before "west"/,
  );
  expect(type('east', 'hint').text).toMatch(/is lost.*2 moves, to before "west"/);
});

test('it has an answer after a win, with no quests, and at sea', () => {
  expect(gameOf(VAULT).type('take key', 'east', 'take crown', 'west', 'hint').text).toContain('You have won');
  expect(gameOf(scenarioAt('scenarios/classic.yaml')).type('hint', 'hint').text).toContain(
    'not yet gone south',
  );
  expect(gameOf(scenarioAt('scenarios/courses/regatta.yaml')).type('hint', 'hint').text).toContain(
    'autopilot',
  );
});

function obey({ type, session }, times) {
  for (let steps = 0; steps < times && session.state.status === 'playing'; steps++) {
    let { text } = type('hint');
    while (text.endsWith('(Ask again for more.)')) text = type('hint').text;
    const ways = /: go (.*?)(, and [a-z ]+)?\./.exec(text);
    for (const way of ways?.[1].split(', ') ?? []) type(`go ${way.replace(' (by boat)', '. autopilot')}`);
    const deed = /"(.*)"\.$/.exec(text)?.[1];
    if (deed && !ways?.[2]) expect([text, type(deed).ok]).toEqual([text, true]);
  }
  return session.state;
}

test('doing only what it spells out wins the bundled adventure', () => {
  expect(obey(gameOf(scenarioAt('scenarios/zuul.yaml')), 150).status).toBe('won');
}, 300_000);

test('the undo count is exact in a game whose win takes some finding', () => {
  const { type } = gameOf(scenarioOf(generatedGame(5).game));
  type('se. down. sw', ...Array(3).fill('pull winch3'), 'ne. up. south. take thing8. eat thing8');
  expect(type('hint', 'hint').text).toContain('You need to "undo" 1 move, to before "eat thing8".');
});

test('the undo count reaches a state that can be won, though later ones are undecided', () => {
  const ways = ['north', 'east', 'south', 'west', 'up', 'down', 'in'];
  const { type } = gameOf(
    scenarioOf({
      start: 'hub',
      challenge: 17,
      rooms: {
        hub: { exits: Object.fromEntries(ways.map((way) => [way, `${way}-cell`])) },
        ...Object.fromEntries(ways.map((way) => [`${way}-cell`, { exits: { out: 'hub' } }])),
      },
      items: Object.fromEntries(ways.map((way, n) => [`bead${n}`, { in: `${way}-cell` }])),
      quests: [{ title: 'String them', done: { all: ways.map((_, n) => ({ has: `bead${n}` })) } }],
    }),
  );
  const { text } = type('new challenge', ...Array(8).fill(['north', 'out']).flat(), 'hint');
  // After five moves the player stands by the first bead, with just the 12 steps that the others take.
  expect(Number(/To be sure.*"undo" (\d+) moves.*Fewer might do/.exec(text)[1])).toBeGreaterThanOrEqual(11);
});

test.each([4, 100, 1_000_000])('it arms the player against a monster of health %i', (health) => {
  const { type } = gameOf(
    scenarioOf(`
start: gate
rooms: { gate: { exits: { north: keep } }, keep: {} }
monsters: { ogre: { in: gate, health: ${health}, guards: [north] } }
items: { sword: { in: gate, damage: ${health} } }
quests: [{ title: Get in, done: { at: keep } }]`),
  );
  expect(type('hint', 'hint').text).toBe('Type "take sword".');
  expect(type('take sword', 'hint', 'hint').text).toBe('Type "attack ogre".');
});

/** Doors that spring shut, each with its key some way before it, and hands for three keys. */
function corridor(locks) {
  const length = locks * 9;
  const door = (to, n) => ({ to: `r${to}`, ...(n % 9 === 0 && { key: `key${n / 9}` }) });
  const exits = (n) => ({
    ...(n < length && { north: door(n + 1, n + 1) }),
    ...(n > 0 && { south: door(n - 1, n) }),
  });
  const table = (length, entry) => Object.fromEntries(Array.from({ length }, (_, n) => entry(n)));
  return scenarioOf({
    start: 'r0',
    carry: 3,
    rooms: table(length + 1, (n) => [`r${n}`, { exits: exits(n) }]),
    items: table(locks, (n) => [`key${n + 1}`, { in: `r${2 + n * 4}` }]),
    quests: [{ title: 'Reach the end', done: { at: `r${length}` } }],
  });
}

test('where keys must be ferried further than it can see, it gives the first step', () => {
  expect(gameOf(corridor(30)).type('hint', 'hint', 'hint', 'hint').text).toMatch(
    /cannot see all the way.*go north, north\. There, "take key1"/,
  );
});

test('its hints through timed doors do not go round in circles', () => {
  expect(followHints(generatedGame(23).game).isWon).toBe(true);
});

test('its hints for ferrying keys do not go round in circles', () => {
  expect(obey(gameOf(corridor(8)), 300).status).toBe('won');
}, 120_000);

const SAFE = `
start: study
rooms:
  study: { name: Study, scenery: { keypad: Ten digits., rug: Dusty., harp: Untuned. }, exits: { east: { to: vault, when: { flag: open } } } }
  vault: {}
items: { torch: { in: study }, mop: { in: study } }
events:
  code: { on: type "1887" on keypad, when: { flag: wired }, say: Click., do: { set: open }, hints: [It is a year.] }
  wire: { on: pull rug, when: { has: torch }, say: A wire., do: { set: wired } }
  tune: { on: play harp, say: Lovely., do: { set: played }, hints: [It longs to be played.] }
quests:
  - { title: Go unseen, optional: true, secret: true, done: { flag: wired }, hints: [A secret.] }
  - { title: Get in, done: { at: vault }, hints: [Read the foundation stone.] }`;

const texts = (replies) => replies.map(({ text }) => text.replace(' (Ask again for more.)', ''));

test("quoted words come only after all of the author's hints, and those of a secret quest never", () => {
  const { replies } = gameOf(scenarioOf(SAFE));
  expect(texts(replies('hint', 'hint'))).toEqual(['It is a year.', 'Type "take torch".']);
  const again = gameOf(scenarioOf(SAFE)).replies('take torch', 'pull rug', 'hint', 'hint', 'hint');
  expect(texts(again.slice(2))).toEqual([
    'It is a year.',
    'Read the foundation stone.',
    'Type "type 1887 on keypad".',
  ]);
});

test('asked about a thing, it tells its part now or later, or that it has none', () => {
  const { replies } = gameOf(scenarioOf(SAFE));
  expect(texts(replies('hint about rug', 'hint about rug', 'hint about mop', 'hint harp'))).toEqual([
    'The rug has a part to play, but other things come first.',
    'When the time comes, in Study: "pull rug". For what comes first, ask for a plain "hint".',
    'I can see a way to win in which you need do nothing more with the mop.',
    `It longs to be played. ${UNTRIED}`,
  ]);
  const keypad = texts(replies(...Array(4).fill('hint about keypad')));
  expect(keypad.map((text) => text.includes('1887'))).toEqual([false, false, false, true]);
  expect(replies('hint about torch', 'hint about torch').at(-1).text).toBe('Type "take torch".');
});

test('an optional quest gives its hints when they are asked for, or a thing in its title is, for as long as it is open', () => {
  const quests = `
  - { title: Find a use for the mop, optional: true, done: { flag: played }, hints: [Think music., Play on.] }
  - { title: Hold the Mop's rival, optional: true, done: { has: torch }, hints: [It shines.] }`;
  const { replies } = gameOf(scenarioOf(SAFE + quests));
  expect(texts(replies('hint optional', 'hint about mop'))).toEqual([`Think music. ${UNTRIED}`, 'Play on.']);
  expect(texts(replies('play harp', 'hint about optional quests', 'hint about mop')).slice(1)).toEqual([
    `It shines. ${UNTRIED}`,
    'I can see a way to win in which you need do nothing more with the mop.',
  ]);
  expect(replies('take torch', 'hint optional').at(-1).text).toContain('no hints');
});

test('a plain hint says once that an optional quest has hints of its own', () => {
  const quest = `
  - { title: Find a use for the mop, optional: true, done: { flag: played }, hints: [Think music.] }`;
  expect(texts(gameOf(scenarioOf(SAFE + quest)).replies('hint', 'hint'))).toEqual([
    'It is a year. For help with an optional quest, say "hint optional".',
    'Type "take torch".',
  ]);
});

test('it names a thing so that the command works, though another has its name', () => {
  const playing = gameOf(
    scenarioOf(`
start: hall
rooms: { hall: {} }
items: { k1: { name: key, in: hall }, k2: { name: key, in: hall } }
quests: [{ title: Choose, done: { has: k2 } }]`),
  );
  expect(obey(playing, 1).status).toBe('won');
});

test('a hint takes no turn from a timer', () => {
  const { type } = gameOf(
    scenarioOf(`
start: hall
rooms: { hall: { exits: { east: { to: yard, when: { flag: ajar } } } }, yard: {} }
events:
  song: { on: sing, say: Creak., do: { set: ajar } }
  slam: { when: { flag: ajar }, delay: 1, do: { clear: ajar } }
quests: [{ title: Leave, done: { at: yard } }]`),
  );
  expect(type('sing', 'hint', 'hint').text).toBe('Make for yard: go east.');
  expect(type('wait', 'hint').text).toMatch(/no longer be won.*1 move, to before "wait"/);
});

test('it drops an errand that the player has made needless', () => {
  const { type } = gameOf(
    scenarioOf(`
start: hall
rooms:
  hall: { exits: { west: porch, east: { to: vault, when: { any: [{ has: key }, { flag: forced }] } } } }
  porch: { exits: { east: hall } }
  vault: {}
items: { key: { in: porch } }
events:
  brace: { on: pray, say: You feel strong., do: { set: strong } }
  heave: { on: sing, when: { flag: strong }, say: Hup., do: { set: ready } }
  force: { on: shout, when: { flag: ready }, say: Crash., do: { set: forced } }
quests: [{ title: Vault, done: { at: vault } }]`),
  );
  expect(type('hint', 'hint').text).toContain('"take key"');
  expect(type('pray', 'sing', 'shout', 'hint', 'hint').text).toBe('Make for vault: go east.');
});

test("an author's hint for a later step has no doubt in it, if there is a way back that the plan did not need", () => {
  const { type } = gameOf(
    scenarioOf(`
start: garden
rooms:
  garden: { exits: { north: shed }, scenery: { well: Dry. } }
  shed: { exits: { south: garden } }
  bottom: { exits: { east: { to: vault, key: key } }, scenery: { rope: Frayed. } }
  vault: {}
items: { key: { in: shed } }
events:
  descend: { on: enter well, once: false, say: Whee., do: [{ teleport: bottom }, { set: wet }], hints: [Try the well.] }
  ascend: { on: pull rope, once: false, say: Up., do: [{ teleport: garden }, { clear: wet }] }
quests: [{ title: Vault, done: { at: vault, flag: wet } }]`),
  );
  expect(type('hint').text).toBe('Try the well. (Ask again for more.)');
});

test('with no step to give, hint thinks for ten askings before it says so', () => {
  const scenario = scenarioOf(JSON.stringify(EXCESSES['a long wait in a crowd']()));
  const hints = said(scenario, ...new Array(14).fill('hint'));
  expect(hints[8]).toContain('still thinking');
  expect(hints.at(-1)).toMatch(/^I cannot see a way forward/);
}, 120_000);

describe("the author's hint for a deed that goes wrong if it is done too soon", () => {
  const mill = (events, quest) =>
    scenarioOf(`
start: mill
rooms: { mill: { scenery: { lever: It works the sluice., hatch: It leads to the cellar. } } }
events:
  shut: { on: close hatch, say: You shut it., do: { set: shut } }
  sluice: { on: pull lever, say: The wheel turns., do: { set: running }, hints: [Pull the lever.] }
  ${events}
quests: [{ title: Start the mill, ${quest} }]`);
  const TOO_SOON = '{ flag: running, not: { flag: shut } }';
  const flooding = mill(
    `flood: { when: ${TOO_SOON}, say: The cellar floods., do: { set: flooded } }`,
    'done: { flag: running, not: { flag: flooded } }',
  );
  const losing = mill('', `done: { all: [{ flag: running }, { flag: shut }] }, lost: ${TOO_SOON}`);

  test.each([
    ['sets off another event', flooding],
    ['loses its quest', losing],
  ])('comes with a doubt if it then %s', (_harm, scenario) => {
    const doubtful = /^Pull the lever\. But I am unsure/;
    expect(said(scenario, 'hint')[0]).toMatch(doubtful);
    expect(said(scenario, 'hint about lever', 'hint about lever')[1]).toMatch(doubtful);
    expect(said(scenario, 'close hatch', 'hint')[1]).toBe('Pull the lever. (Ask again for more.)');
  });
});

test.each([
  [
    'gate',
    'rooms: { hall: { exits: { north: { to: yard, door: gate } } }, yard: {} }\ndoors: { gate: {} }',
    [],
  ],
  ['ladder', 'rooms: { hall: { exits: { up: yard }, scenery: { ladder: { exit: up } } }, yard: {} }', []],
  [
    'ferryman',
    `rooms: { hall: {}, yard: {} }
characters:
  ferryman: { in: hall, topics: [{ about: ferry, say: Now?, choices: { "yes": { do: { teleport: yard } } } }] }`,
    ['ask ferryman about ferry'],
  ],
])('it does not say that the win needs nothing of the %s that leads to it', (thing, parts, first) => {
  const scenario = game(parts, 'at: yard');
  const [about, plain] = [`hint about ${thing}`, 'hint'].map((ask) => said(scenario, ...first, ask).at(-1));
  expect(about).toBe(plain);
});

describe('following hints wins a game that needs many tries', () => {
  const games = {
    'a run of luck': {
      counters: { gold: { max: 8, start: 2 } },
      rooms: { hall: { scenery: { wheel: 'A wheel.', broom: 'A broom.' } } },
      events: Object.fromEntries(
        Object.entries({
          gain: { on: 'pull wheel', chance: 45, when: { count: 'gold', atLeast: 1 }, do: { add: 'gold' } },
          loss: { on: 'pull wheel', when: { count: 'gold', atLeast: 1 }, do: { add: 'gold', by: -1 } },
          wage: { on: 'pull broom', when: { count: 'gold', atMost: 0 }, do: { add: 'gold' } },
        }).map(([id, event]) => [id, { ...event, once: false, say: 'So.' }]),
      ),
      quests: [{ title: 'Win', done: { count: 'gold', atLeast: 8 } }],
    },
    'a transporter before a timed door': {
      rooms: {
        hall: { exits: { north: { random: ['b', 'c', 'd'] } }, scenery: { lever: 'A lever.' } },
        b: { exits: { south: 'hall' } },
        c: { exits: { south: 'hall' } },
        d: { exits: { south: 'hall', east: { to: 'e', when: { flag: 'up' } } } },
        e: {},
      },
      events: {
        up: { on: 'pull lever', once: false, say: 'Up.', do: { set: 'up' } },
        down: { when: { flag: 'up' }, delay: 2, once: false, do: { clear: 'up' } },
      },
      quests: [{ title: 'Win', done: { at: 'e' } }],
    },
  };

  test.each(Object.keys(games))('%s', (name) => {
    expect(followHints({ start: 'hall', ...games[name] }).isWon).toBe(true);
  });
});

describe("an author's hint comes with a doubt", () => {
  const SHED = 'shed: { exits: { south: hall } }';

  test('if its command is fatal without what the plan fetches first', () => {
    const scenario = game(`rooms: { hall: { exits: { north: shed } }, ${SHED} }
items: { parachute: { in: shed } }
events:
  glide: { on: jump, when: { has: parachute, at: hall }, say: Whee., do: { set: done }, hints: [Jump.] }
  fall: { on: jump, do: { lose: You fall. } }`);
    expect(said(scenario, 'hint')[0]).toMatch(/^Jump\. But I am unsure/);
    expect(said(scenario, 'north', 'take parachute', 'hint')[2]).toBe('Jump. (Ask again for more.)');
  });

  test('if the way to its quest leaves the key behind', () => {
    const scenario = scenarioOf(`
start: hall
rooms:
  hall: { exits: { north: shed, down: bottom } }
  ${SHED}
  bottom: { exits: { east: { to: vault, key: key } } }
  vault: {}
items: { key: { in: shed } }
quests: [{ title: Vault, done: { at: vault }, hints: [Go down.] }]`);
    expect(said(scenario, 'hint')[0]).toMatch(/^Go down\. But I am unsure/);
    expect(said(scenario, 'north', 'take key', 'hint')[2]).toBe('Go down. (Ask again for more.)');
  });

  test('if it is no part of the plan, once for each run of askings', () => {
    const scenario = game(
      `rooms: { hall: { exits: { north: shed }, scenery: { statue: Stone. } }, ${SHED} }
events:
  polish: { on: touch statue, say: It shines., do: { set: shiny }, hints: [It is dusty., Touch it.] }
  topple: { on: push statue, do: { lose: It falls on you. }, hints: [It wobbles., Push it.] }`,
      'at: shed',
    );
    const ask = 'hint about statue';
    const replies = said(scenario, ask, ask, 'touch statue', ask, 'wait', ask);
    expect([0, 1, 3, 5].map((at) => replies[at])).toEqual([
      `It is dusty. ${UNTRIED} (Ask again for more.)`,
      'Touch it.',
      `It wobbles. ${UNTRIED} (Ask again for more.)`,
      `Push it. ${UNTRIED}`,
    ]);
  });
});

test('a thing that an event hands over has a part in the win', () => {
  const scenario = game(
    `rooms: { hall: { scenery: { lever: Iron. } } }
items: { crown: { in: hall, fixed: It is behind glass. } }
events: { release: { on: pull lever, say: The glass lifts., do: { give: crown } } }`,
    'has: crown',
  );
  expect(said(scenario, 'hint about crown', 'hint about crown')[1]).toBe('Type "pull lever".');
});

test('hints on the way to a combination do not use up those that come before it', () => {
  const scenario = scenarioOf(`
start: hall
rooms: { hall: {} }
items: { card: { in: hall } }
events: { code: { on: type "1887", when: { has: card }, say: Click., do: { set: open }, hints: [A year.] } }
quests: [{ title: Open, done: { flag: open }, hints: [See the card.] }]`);
  expect(texts(gameOf(scenario).replies('hint', 'hint', 'hint', 'take card', 'hint', 'hint'))).toEqual([
    'A year.',
    'Type "take card".',
    'Type "take card".',
    'You take the card.',
    'See the card.',
    'Type "type 1887".',
  ]);
});

test('where only waiting changes the luck, following hints wins after any number of waits', () => {
  const scenario = scenarioOf(`
start: bank
rooms: { bank: { scenery: { log: Wet. } } }
events:
  owl: { when: { at: bank }, chance: 30, once: false, say: An owl hoots. }
  slip: { on: climb log, chance: 50, do: { lose: You slip off the log. } }
  cross: { on: climb log, do: { win: You are across. } }`);
  for (let waits = 0; waits < 8; waits++) {
    const playing = gameOf(scenario);
    playing.type('hint', ...Array(waits).fill('wait'));
    expect(obey(playing, 20).status).toBe('won');
  }
});
