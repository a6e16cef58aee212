import { rehearsedFindings } from '../../src/cli/check.js';
import { Session } from '../../src/session/session.js';
import { game, on, said } from './small-games.js';
import { textOf } from './typist.js';

const HALL = 'rooms: { hall: { scenery: { boat: A rowing boat. } } }';
const YARD = 'yard: { exits: { south: hall } }';

describe('check finds the command that wins, in words that work', () => {
  test.each([
    ['look up', game(`${HALL}\n${on('look up')}`)],
    ['push boat north', game(`${HALL}\n${on('push boat north')}`)],
    ['push boat outside', game(`${HALL}\n${on('push boat outside')}`)],
    ['turn north', game(`${HALL}\n${on('turn anywhere')}`)],
    ['enter boat', game(`${HALL}\n${on('enter boat')}`)],
    ['retrieve boat', game(`${HALL}\nverbs: { retrieve: {} }\n${on('retrieve boat')}`)],
    ['burn boat', game(`${HALL}\nverbs: { light: {} }\n${on('burn boat')}`)],
    ['please seed boat', game(`${HALL}\nverbs: { seed: {} }\n${on('seed boat')}`)],
    ['cut and run', game(`${HALL}\nverbs: { cut and run: {} }\n${on('cut and run')}`)],
    ['sing then dance', game(`${HALL}\nverbs: { sing then dance: {} }\n${on('sing then dance')}`)],
    ['type "12 #"', game(`${HALL}\n${on(`'type "12 #"'`)}`)],
    ['draw to map', game(`${HALL}\nitems: { map: { in: player } }\nverbs: { draw: {} }\n${on('draw map')}`)],
    [
      'examine "nook and exits"',
      game(`rooms: { hall: { scenery: { nook and exits: Dusty. } } }\n${on('examine nook and exits')}`),
    ],
    [
      'dive',
      game(`rooms: { hall: { namedExits: { swim: yard } }, ${YARD} }\n${on('swim', 'when: { at: hall },')}`),
    ],
    [
      'answer with "..."',
      game(
        `${HALL}\nevents: { ask: { when: { at: hall }, say: Well?, choices: { "...": { say: Quite., do: { set: done } } } } }`,
      ),
    ],
    [
      'go n',
      game(
        `rooms: { hall: { exits: { north: yard } }, ${YARD} }
events: { ask: { when: { at: hall }, say: Well?, choices: { Go north: { do: { lose: Shot. } } } } }`,
        'at: yard',
      ),
    ],
  ])('%s', (command, scenario) => {
    expect(rehearsedFindings(scenario)).toMatchObject({ walkthrough: [command], warnings: [] });
  });
});

describe('a question that names two subjects', () => {
  const CAT = `${HALL}
characters: { cat: { in: hall, topics: [{ about: fish, say: Mine., do: { set: fed } }] } }`;

  test('is answered for one, and followed for the other', () => {
    const scenario = game(`${CAT}\n${on('ask cat about milk', 'instead: false,')}`);
    expect(rehearsedFindings(scenario)).toMatchObject({ walkthrough: ['ask cat about fish milk'] });
  });

  test('gets past an event that makes an exception of one', () => {
    const scenario = game(
      `${CAT}\nevents: { hiss: { on: ask cat about fish, except: ask cat about milk, say: Hiss. } }`,
      'flag: fed',
    );
    expect(rehearsedFindings(scenario)).toMatchObject({ winnable: true, deadEndFree: true });
  });
});

describe('a command that is an exception to "any"', () => {
  const gagged = (except, cue) =>
    game(`${HALL}
characters: { guard: { in: hall } }
items: { coin: { in: player } }
events:
  gag: { on: any, except: ${except}, say: You cannot. }
  deed: { on: ${cue}, say: Done., do: { set: done } }`);

  test.each([
    [`'say "help"'`, 'say anything to guard', 'say help to guard'],
    ['put coin', 'put coin in boat', 'put coin in boat'],
    ['put', 'put coin in boat', 'put coin in boat'],
    ['say', 'say "hush"', 'say hush'],
    ['climb', 'climb boat', 'climb boat'],
  ])('%s lets %s through', (except, cue, command) => {
    expect(rehearsedFindings(gagged(except, cue)).walkthrough).toEqual([command]);
  });
});

describe('a command that gets past one event on "any" is answered by the next', () => {
  const frozen = (except, more = '') =>
    game(`${HALL}
items: { coin: { in: player } }
events:
  frozen: { on: any, except: ${except}, say: You cannot. }
  ${more}
  freed: { on: any, say: Free., do: { set: done } }`);

  test.each([
    ['put', '', /^put \w+ in \w+$/],
    ['put', 'full: { on: put anything in anything, say: No. }', /^put \w+ on \w+$/],
    ['use', 'odd: { on: [use anything, use anything on coin, use boat], say: No. }', /^use \w+ on boat$/],
    ['listen', 'deaf: { on: listen, say: No. }', /^listen \w+$/],
  ])('%s, with "%s"', (except, more, command) => {
    const { walkthrough, warnings } = rehearsedFindings(frozen(except, more));
    expect(walkthrough.at(-1)).toMatch(command);
    expect(warnings).toEqual([]);
  });
});

test('an exception that takes two nouns is not tried with every pair of things', () => {
  const scenery = Array.from({ length: 100 }, (_, index) => `rock${index}: Grey.`);
  const scenario = game(`rooms: { hall: { scenery: { ${scenery} } } }
events:
  frozen: { on: any, except: put, say: You cannot. }
  freed: { on: any, say: Free., do: { set: done } }`);
  let reports = 0;
  expect(rehearsedFindings(scenario, () => ++reports < 50)).toMatchObject({ winnable: true });
});

test.each([
  ['gag: { on: any, except: [look, sing], say: No. }, blind: { on: any, except: sing, say: Dark. }'],
  ['loud: { on: switch boat, except: turn off boat, say: No. }, quiet: { on: switch boat, say: Hush. }'],
])('an event that only talks is seen to fire through an exception: %s', (events) => {
  const scenario = game(`${HALL}\nevents: { deed: { on: sing, say: Done., do: { set: done } }, ${events} }`);
  expect(rehearsedFindings(scenario).warnings).toEqual([]);
});

describe('naming a tool', () => {
  test('does not put on what was never taken, where the author has added to "wear"', () => {
    const scenario = game(
      `${HALL}
verbs: { wear: { aliases: [buckle on] } }
items: { armour: { in: hall, wearable: true }, strap: { in: player } }
events: { slap: { on: take armour, instead: true, say: Hands off. } }`,
      'wearing: armour',
    );
    expect(said(scenario, 'wear armour with strap')).toEqual(['You find no way to wear the armour.']);
  });

  test('that is scenery gets past an event that waits for another', () => {
    const scenario = game(
      `rooms: { hall: { scenery: { poker: Iron. } } }
carry: 5
items:
  spoon: { in: player, droppable: false }
  crate: { in: hall, weight: 99, holds: in, open: false }
  gem: { in: crate }
events: { bends: { on: open crate with spoon, instead: true, say: It bends. } }`,
      'has: gem',
    );
    expect(rehearsedFindings(scenario).walkthrough).toEqual(['open crate with poker', 'take gem']);
  });

  test('gets past an event that waits for the thing itself', () => {
    const scenario = game(
      `rooms: { hall: { scenery: { poker: Iron. } } }
items: { chest: { in: hall, fixed: true, holds: in, open: false }, gem: { in: chest } }
events: { silly: { on: open chest with chest, instead: true, say: No. } }`,
      'has: gem',
    );
    expect(rehearsedFindings(scenario).walkthrough).toEqual(['open chest with poker', 'take gem']);
  });

  test('means the one in the room, where two rooms have scenery of one name', () => {
    const scenario = game(`rooms:
  hall: { exits: { north: yard }, scenery: { bell: Brass. } }
  yard: { exits: { south: hall }, scenery: { bell: Brass. } }
${on('touch bell with anything', 'when: { at: yard },')}`);
    expect(rehearsedFindings(scenario).walkthrough).toEqual(['go north', 'touch bell with bell']);
  });

  test('lets an event follow a deed that another refuses without one', () => {
    const scenario = game(`rooms: { hall: { scenery: { chest: { holds: in, open: false } } } }
items: { crowbar: { in: player } }
events:
  stiff: { on: open chest, instead: true, say: Stiff. }
  prised: { on: open chest with crowbar, say: Prised. }
  moths: { on: open chest, say: Moths., do: { set: done } }`);
    expect(rehearsedFindings(scenario)).toMatchObject({ winnable: true, warnings: [] });
  });
});

test('twenty subjects that an event makes an exception of are not tried in every combination', () => {
  const subjects = Array.from({ length: 20 }, (_, index) => `ask cat about fish${index}`);
  const scenario = game(`${HALL}
characters: { cat: { in: hall, topics: [{ about: milk, say: Mine., do: { set: done } }] } }
events: { hiss: { on: ask cat about anything, except: [${subjects}], say: Hiss. } }`);
  let reports = 0;
  expect(rehearsedFindings(scenario, () => ++reports < 100).walkthrough).toEqual([
    'ask cat about milk fish0',
  ]);
});

describe('a move that has no words', () => {
  test('is not shown as the way to a dead end, nor the game called fair', () => {
    const scenario = game(
      `rooms: { hall: { exits: { north: { to: yard, door: gate } } }, ${YARD} }
doors: { gate: { key: key, locked: false } }
items: { key: { in: player } }
verbs: { lock: {} }
events: { gone: { on: sing, say: Gone., do: { remove: key } } }`,
      'at: yard',
    );
    expect(rehearsedFindings(scenario)).toMatchObject({ winnable: true, deadEndFree: null, deadEnds: [] });
  });

  test.each(['help', 'save', 'undo', 'map', 'restart'])('such as an own "%s", leads out of none', (verb) => {
    const scenario = game(
      `rooms: { hall: { exits: { north: yard, down: { to: pit, trap: true } } }, pit: {}, ${YARD} }
verbs: { ${verb}: {} }
events: { rescue: { on: ${verb}, once: false, say: Up., do: { teleport: hall } } }`,
      'at: yard',
    );
    expect(rehearsedFindings(scenario)).toMatchObject({
      deadEnds: [{ script: ['go down'] }],
      warnings: ['event "rescue" never fires'],
    });
  });
});

describe('what follows a deed does not happen without it', () => {
  const SAFE = 'rooms: { hall: { scenery: { safe: { holds: in, open: false, key: key } } } }';

  test('for a wrong code', () => {
    const scenario = game(`${SAFE}
items: { key: {} }
events:
  loot: { on: open safe, do: { set: done } }
  code: { on: 'open safe with "1234"', say: The battery is flat. }`);
    expect(said(scenario, 'open safe with 9999', 'open safe with 1234')).toEqual([
      'Nothing happens.',
      'The battery is flat.',
    ]);
  });

  test('for the word that an author gives "put"', () => {
    const scenario = game(`${SAFE}
items: { key: { in: player }, coin: { in: player } }
verbs: { put: { aliases: [stash], reply: Not there. } }
${on('put coin in safe')}`);
    expect(
      said(scenario, 'stash coin in safe', 'stash coin in key', 'open safe', 'stash coin in safe'),
    ).toEqual([
      'The safe is closed.',
      'Not there.',
      expect.anything(),
      expect.stringContaining('You have won'),
    ]);
  });
});

test('an event on opening a way answers for its plain door too', () => {
  const scenario = game(
    `rooms: { hall: { exits: { north: { to: yard, key: key, staysOpen: true } } }, ${YARD} }
items: { key: { in: player } }
events: { rust: { on: [open north, open north with key], say: Rusted. } }`,
    'at: yard',
  );
  expect(said(scenario, 'unlock door', 'use key on door')).toEqual(['Rusted.', 'Rusted.']);
});

test('an event that follows taking anything needs no words', () => {
  const scenario = game(`rooms: { hall: { exits: { north: yard }, scenery: { clock: It ticks. } }, ${YARD} }
items: { gem: { in: yard } }
events: { alarm: { on: take anything, when: { at: yard }, do: { set: done } } }`);
  expect(rehearsedFindings(scenario).warnings).toEqual([]);
});

test('a challenge that needs luck is tried on other seeds', () => {
  const scenario = game(
    `challenge: 1
rooms: { hall: { exits: { north: lane }, scenery: { lever: Rusty. } }, lane: { exits: { north: yard } }, yard: {} }
events:
  hop: { on: pull lever, chance: 30, say: Whoosh., do: { teleport: lane } }
  snap: { on: pull lever, do: { lose: Snap. } }`,
    'at: yard',
  );
  expect(rehearsedFindings(scenario).challenge.walkthrough).toEqual([
    expect.stringMatching(/^seed /),
    'new challenge',
    'pull lever',
    'go north',
  ]);
});

test("a hint keeps the words of an author's verb that begins as another does", () => {
  const scenario = game(`${HALL}\nverbs: { talk down: {} }\n${on('talk down boat')}`);
  expect(said(scenario, 'hint', 'hint')[1]).toBe('Type "talk down boat".');
});

test.each([
  ['opens a chest', 'scenery: { chest: { holds: in, key: key } }', on('open chest')],
  ['need only be carried', 'scenery: { bell: Brass. }', on('pull bell', 'when: { has: key },')],
])('a hint about a key that %s says what it is for', (_use, scenery, events) => {
  const scenario = game(`rooms: { hall: { ${scenery} } }\nitems: { key: { in: player } }\n${events}`);
  expect(said(scenario, 'hint about key', 'hint about key')[1]).toMatch(/^Type "(open chest|pull bell)"/);
});

test('a hint does not deny that undo can help, when the slip was too long ago to see', () => {
  const scenario = game(`${HALL}\nitems: { note: { in: player } }
events:
  burnt: { on: burn note, say: Ash., do: { remove: note } }
  posted: { on: drop note, do: { set: done } }`);
  expect(said(scenario, 'burn note', ...Array(620).fill('wait'), 'hint').at(-1)).toBe(
    'The game can no longer be won. To "undo" 521 moves would not be enough, and I cannot see further back.',
  );
});

test('what follows a deed follows it with a tool too', () => {
  const scenario = game(`rooms: { hall: { scenery: { chest: { holds: in, key: key } } } }
items: { key: { in: player } }
${on('open chest', 'when: { open: chest },')}`);
  expect(said(scenario, 'open chest with key')[0]).toContain('You have won');
});

test('a hint names the way that only an event opens', () => {
  const scenario = game(
    'rooms: { hall: {}, yard: {} }\nevents: { wall: { on: go north, say: Through., do: { teleport: yard } } }',
    'at: yard',
  );
  expect(said(scenario, 'hint', 'hint')[1]).toBe('Make for yard: go north.');
});

test('a hint keeps clear of words that an answer has taken', () => {
  const scenario = game(
    `rooms: { hall: { exits: { north: yard } }, ${YARD} }
events: { ask: { when: { at: hall }, say: Well?, choices: { Go north: { do: { lose: Shot. } } } } }`,
    'at: yard',
  );
  expect(said(scenario, 'hint', 'hint')[1]).toBe('Type "go n".');
});

test('a hint is unsure in a game that has been edited, until its new event has had a turn', () => {
  const before = game(`${HALL}\n${on('push boat')}`);
  const after = game(`${HALL}
events:
  deed: { on: push boat, when: { flag: ebb }, say: Done., do: { set: done } }
  tide: { when: { at: hall }, say: It ebbs., do: { set: ebb } }`);
  const session = new Session(after, { seed: 0 });
  session.history.amend(new Session(before, { seed: 0 }).state);
  const hints = ['hint', 'wait', 'hint'].map((command) => textOf(session.submit(command)[0]));
  expect([hints[0], hints[2]]).toEqual([
    expect.stringMatching(/^I cannot see all the way/),
    'Type "push boat".',
  ]);
});

test('a hint knows of a room that only a beamer remembers, in a game that has been edited', () => {
  const edition = (exits) =>
    game(`rooms: { hall: { exits: { ${exits} } }, vault: { exits: { south: hall }, scenery: { bell: Brass. } } }
items: { beamer: { in: player, beamer: true } }
events:
  flat: { on: fire beamer, when: { not: { flag: live } }, once: false, say: Flat. }
  wake: { on: sing, say: It hums., do: { set: live } }
  ring: { on: push bell, say: Dong., do: { set: done } }`);
  const session = new Session(edition(''), { seed: 0 });
  const before = new Session(edition('north: vault'), { seed: 0 });
  session.history.amend(before.submit('north. charge beamer. south').at(-1).state);
  expect(textOf(session.submit('hint. hint')[1])).toBe('Type "sing".');
});

test('no command stands in for one that its event makes an exception of', () => {
  const scenario = game(
    `rooms: { hall: { scenery: { chest: { holds: in, open: false } } } }
items: { crowbar: { in: player } }
events:
  stuck: { on: open chest, instead: true, once: false, say: Rusted. }
  vandal: { on: open anything with crowbar, except: open chest, instead: true, say: No. }`,
    'open: chest',
  );
  expect(said(scenario, 'use crowbar on chest', 'open chest with crowbar').join()).not.toContain('You open');
});

test('a chest with a lock can be closed with any tool, where an event has taken its key', () => {
  const scenario = game(
    `carry: 5
rooms: { hall: {} }
items:
  chest: { in: hall, holds: in, open: true, key: key, weight: 50 }
  key: { in: player, droppable: false }
  stick: { in: player }
events: { snap: { on: close chest with key, instead: true, once: false, say: It will not turn. } }`,
    'not: { open: chest }',
  );
  expect(rehearsedFindings(scenario).walkthrough).toEqual(['close chest with stick']);
});

test.each([
  [
    'type in in time',
    `${on('\'type "in time"\'').slice(0, -1)}, near: { on: 'type "time"', say: Nearly. } }`,
  ],
  ['type " "', on('\'type " "\'')],
  ['say "rockin\'"', on('"say \\"rockin\'\\""')],
  ['then to boat', `verbs: { then: {} }\n${on('then boat')}`],
])('a walkthrough has %s, where the words are easily misread', (command, events) => {
  expect(rehearsedFindings(game(`${HALL}\n${events}`)).walkthrough).toEqual([command]);
});

test('"alea" tells apart two rooms whose ids differ only in punctuation', () => {
  const scenario = game(
    'rooms: { hall: { exits: { up: { random: [cell-1, "cell #1"] } } }, cell-1: { exits: { down: hall } }, "cell #1": {} }',
    'at: "cell #1"',
  );
  expect(said(scenario, 'alea "cell #1"', 'up')[1]).toContain('You have won');
});

describe('a game is not called fair on the strength of a command', () => {
  const PIT = (more) =>
    `rooms: { hall: { exits: { north: yard, down: pit } }, ${YARD}, pit: { ${more} } }\nverbs: { xyzzy: {} }`;
  const MAGIC = 'magic: { on: xyzzy, once: false, say: Whoosh., do: { teleport: hall } }';

  test.each([
    ['an exit', 'xyzzy', `${PIT('namedExits: { xyzzy: pit }')}\nevents: { ${MAGIC} }`, 'at: yard'],
    [
      'an answer',
      'xyzzy',
      `${PIT('')}\nevents: { ${MAGIC}, ask: { on: enter pit, say: Well?, choices: { Xyzzy: { do: { lose: No. } } } } }`,
      'at: yard',
    ],
    [
      'a verb',
      'close cage',
      `verbs: { seal: { aliases: [close, shut] } }
rooms: { hall: { exits: { north: yard }, scenery: { cage: { holds: in, open: false } } }, ${YARD} }`,
      'at: yard, not: { open: cage }',
    ],
    [
      'a synonym',
      'go up',
      `${PIT('exits: { up: hall }')}\nsynonyms: { north: [up, u, upstairs, upwards] }`,
      'at: yard',
    ],
    [
      'a name that is spelt otherwise',
      'go rabbit-hole',
      `${PIT('namedExits: { rabbit hole: { blocked: Too small. }, rabbit-hole: hall }')}`,
      'at: yard',
    ],
  ])('whose words %s has taken', (_, command, parts, goal) => {
    const { deadEndFree, hardParts, warnings } = rehearsedFindings(game(parts, goal));
    expect([deadEndFree, hardParts]).toEqual([null, [command]]);
    expect(warnings).toContainEqual(expect.stringContaining(`has taken the words for "${command}"`));
  });

  test('but is where nothing has', () => {
    expect(rehearsedFindings(game(`${PIT('')}\nevents: { ${MAGIC} }`, 'at: yard')).deadEndFree).toBe(true);
  });
});

test('a hint is not sure of a command whose words an exit has taken', () => {
  const scenario = game(`verbs: { xyzzy: {} }
rooms: { hall: { exits: { north: yard }, namedExits: { xyzzy: pit } }, ${YARD}, pit: {} }
${on('xyzzy', 'when: { not: { at: pit } },')}`);
  expect(said(scenario, 'hint', 'hint')[1]).toMatch(/^I cannot see all the way to a win/);
});

test('many events that only add a remark to a question are each known to fire, and hold nothing up', () => {
  const remarks = Array.from(
    { length: 30 },
    (_, at) => `aside${at}: { on: 'ask Bob about "word${at}"', instead: false, say: He nods. }`,
  );
  const scenario = game(
    `rooms: { hall: { exits: { north: yard } }, ${YARD} }
characters: { Bob: { in: hall, topics: [{ about: way, say: North., do: { set: done } }] } }
events: { ${remarks} }`,
    'flag: done, at: yard',
  );
  expect(said(scenario, 'ask bob about way word7')[0]).toContain('He nods.');
  expect(rehearsedFindings(scenario)).toMatchObject({ deadEndFree: true, warnings: [] });
});

test.each(['row', 'launch', 'board'])(
  'an author may have "%s boat" for a boat that makes no voyage',
  (verb) => {
    const scenario = game(`${HALL}\nverbs: { ${verb}: {} }\n${on(`${verb} boat`)}`);
    expect(said(scenario, `${verb} the boat`)[0]).toContain('You have won');
  },
);

test('no event follows a topic that has nothing left to change, and check knows it', () => {
  const scenario = game(`${HALL}
items: { coin: {} }
characters: { Bob: { in: hall, topics: [{ about: money, once: false, say: Here., do: { set: asked } }] } }
events:
  pay: { on: 'ask Bob about "money"', instead: false, once: false, say: A coin., do: { give: coin } }
  toss: { on: throw coin, once: false, say: Gone., do: { remove: coin } }
  hire: { on: put coin in boat, say: Hired., do: { set: done } }`);
  expect(said(scenario, 'ask bob about money', 'throw coin', 'ask bob about money')[2]).toBe('Here.');
  expect(rehearsedFindings(scenario).deadEnds).toMatchObject([
    { script: ['ask Bob about money', 'throw coin'] },
  ]);
});

test("a gate is opened with its exit's key, where events have taken the other ways of saying so", () => {
  const scenario = game(
    `rooms:
  hall: { exits: { north: { to: yard, key: key, staysOpen: true } }, scenery: { gate: { exit: north } } }
  ${YARD}
items: { key: { in: player }, crowbar: { in: player, droppable: false } }
events:
  pry: { on: open gate with crowbar, say: It will not give. }
  which: { on: [open north, open north with anything], say: Say which gate. }
  rule: { on: go north, when: { has: key }, say: The key must stay here. }`,
    'at: yard',
  );
  expect(rehearsedFindings(scenario).walkthrough).toEqual(['open gate with key', 'drop key', 'go north']);
});

test('a command that two events make different exceptions of gets past both', () => {
  const scenario = game(`${HALL}
events:
  first: { on: any, except: 'write "sorry"', say: Only an apology will do. }
  second: { on: any, except: write on boat, say: Use the boat. }
  third: { on: any, say: Forgiven., do: { set: done } }`);
  expect(rehearsedFindings(scenario).walkthrough).toEqual(['write sorry on boat']);
});

test('an event on looking along an exit with a name never fires, since nobody can type that', () => {
  const scenario = game(`rooms: { hall: { namedExits: { hatch: hall } } }\n${on('look hatch')}`);
  expect(said(scenario, 'look hatch')[0]).toBe('You see no "hatch" here.');
  expect(rehearsedFindings(scenario).winnable).toBe(false);
});

test.each([
  [
    'attack troll with north door',
    `rooms: { hall: { exits: { north: { to: yard, key: key } } }, ${YARD} }
items: { key: {}, sword: { in: player, droppable: false } }
monsters: { troll: { in: hall } }
events:
  parry: { on: [attack troll with sword, attack troll with anything], say: He parries. }
  dead: { when: { dead: troll }, do: { set: done } }`,
  ],
  [
    'ask bob about keyss',
    `${HALL}
characters: { Bob: { in: hall, topics: [{ about: key, say: No. }, { about: keys, say: Here., do: { set: done } }] } }`,
  ],
  [
    'push boat north',
    `${HALL}
items: { pole: { in: player } }
events:
  wrong: { on: push boat with pole, except: push boat north, say: Not that way. }
  right: { on: push boat with pole, say: It floats., do: { set: done } }`,
  ],
])('"%s" is no loophole in a game that cannot be won', (command, parts) => {
  const scenario = game(parts);
  expect(rehearsedFindings(scenario).winnable).toBe(false);
  expect(said(scenario, command)[0]).not.toContain('You have won');
});

test('a hint does not despair behind a gate that was added after the game was saved', () => {
  const edition = (gate) =>
    game(`rooms: { hall: { exits: { north: { to: vault, ${gate} } } }, vault: { exits: { south: hall }, scenery: { wheel: Gilt. } } }
items: { ticket: { in: player, edible: true } }
events:
  show: { on: wave ticket, say: Pass., do: { set: admitted } }
  spin: { on: rotate wheel, chance: 50, when: { not: { flag: jammed } }, say: Jackpot., do: { set: done } }
  miss: { on: rotate wheel, say: It jams., do: { set: jammed } }
  whim: { on: dance, chance: 50, say: You twirl. }`);
  const session = new Session(edition('when: { flag: admitted }'), { seed: 0 });
  session.history.amend(new Session(edition(''), { seed: 0 }).submit('north. eat ticket').at(-1).state);
  expect(session.submit('hint. hint. hint. hint').map(textOf).join()).not.toContain('can no longer be won');
  expect(textOf(session.submit('dance. rotate wheel')[1])).toContain('You have won');
});

describe('an exit that is named like a line of a script', () => {
  const skyward = (name) =>
    game(
      `challenge: 1
rooms:
  hall: { exits: { up: { random: [hall, sky] } }, namedExits: { ${name}: yard } }
  sky: { exits: { down: hall } }
  ${YARD}`,
      'at: sky',
    );

  test('does not keep it from starting a challenge', () => {
    const scenario = skyward('new challenge');
    expect(rehearsedFindings(scenario).challenge.walkthrough).toEqual(['new challenge', 'alea sky', 'go up']);
    expect(said(scenario, 'go new challenge')[0]).toMatch(/^Yard/);
  });

  test('keeps a script that needs "alea" from being shown', () => {
    expect(rehearsedFindings(skyward('alea sky'))).toMatchObject({ winnable: null, walkthrough: null });
  });
});
