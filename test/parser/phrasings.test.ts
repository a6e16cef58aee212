import { COMMANDS } from '../../src/session/commands/index.js';
import { mill } from '../support/mill.js';

/** Each row: the moves that set the scene, the plainest command, and other ways to say it. */
const SAME_MEANING = [
  [
    [],
    'go north',
    [
      'n',
      'north',
      'N',
      'GO NORTH',
      'walk north',
      'run n',
      'go to the north',
      'head north',
      'forward',
      'go ahead',
      '> n',
      ' go \t north ',
    ],
  ],
  [
    ['n', 'attack rat', 'g', 'g'],
    'go up',
    [
      'u',
      'up',
      'climb up',
      'go upstairs',
      'climb ladder',
      'climb up the ladder',
      'go up ladder',
      'use ladder',
    ],
  ],
  [[], 'go southwest', ['sw', 'south west', 'go south-west']],
  [['n', 'd'], 'go out', ['out', 'leave', 'exit', 'get out']],
  [['n'], 'back', ['go back', 'return']],
  [
    [],
    'go south',
    ['sail', 'board', 'board boat', 'set sail', 'sail south', 'get in the boat', 'enter boat'],
  ],
  [[], 'look', ['l', 'look around', 'look at the room', 'where am i']],
  [[], 'look west', ['look left', 'x west', 'look to the west']],
  [
    [],
    'examine pump',
    [
      'x pump',
      'look pump',
      'look at the pump',
      'inspect pump',
      'read pump',
      'x handle',
      'search pump',
      'look under pump',
      'x "pump"',
    ],
  ],
  [[], 'inventory', ['i', 'items', 'inv', 'take inventory']],
  [[], 'wait', ['z']],
  [
    ['take brass key', 'n', 'n'],
    'ask miller about wheel',
    [
      'meal, look at the wheel',
      'ask meal why the wheel stopped',
      'tell her the wheel is broken',
      'Mrs. Meal, what about the wheel?',
    ],
  ],
  [[], 'quit', ['q', 'QUIT']],
  [[], 'help', ['?', 'h']],
  [['n'], 'new', ['restart']],
  [['save', 'n'], 'load', ['restore']],
  [
    [],
    'take pogo stick',
    [
      'take pogo_stick',
      'take PogoStick',
      'take pogo-stick',
      'Take Pogo Stick',
      'take pogo',
      'take the stick',
      'get pogo',
      'grab a pogo stick',
      'pick pogo',
      'pick up the pogo stick',
      'pick pogo up',
      'take pogo!',
      'take the pogo stick away',
      'take pogo.',
      'please take pogo',
      'take pogo from the floor',
    ],
  ],
  [
    ['take pogo'],
    'drop pogo',
    ['put down pogo', 'put the pogo stick down', 'drop it', 'put it down', 'drop my pogo'],
  ],
  [
    ['n', 'e'],
    'take creme',
    ['take crème brûlée', 'take cre\u0300me', 'take CREME BRULEE', 'take some brulee'],
  ],
  [['n', 'e', 'take bun'], 'eat bun', ['eat', 'eat cake', 'use bun', 'use', 'eat it']],
  [['n'], 'attack rat', ['kill rat', 'hit the rat king', 'fight king', 'attack RatKing', 'attack him']],
  [
    ['take pogo', 'n'],
    'attack rat with pogo',
    ['kill rat with pogo stick', 'hit rat using it', 'fight the rat with the stick'],
  ],
  [
    ['take brass key', 'n', 'n'],
    'talk to miller',
    ['talk', 'talk meal', 'speak with Mrs. Meal', 'ask miller', 'talk to her', 'greet mrs meal', 'hello'],
  ],
  [
    ['take brass key', 'n', 'e', 'take bun', 'w', 'n'],
    'give bun to miller',
    [
      'give bun',
      'give miller bun',
      'give her the cake',
      'give bun miller',
      'offer it to her',
      'use bun on miller',
      'show bun to meal',
      'hold bun up to meal',
    ],
  ],
  [
    [],
    'take iron key and brass key',
    [
      'take iron, brass',
      'take all keys',
      'take keys',
      'take both keys',
      'take all except pogo and millstone',
      'take everything but the pogo stick, millstone',
    ],
  ],
];

describe.each(SAME_MEANING)('after %j, %j', (setting, plainest, others) => {
  const outcome = (line) => ({ ...mill(...setting).type(line), input: undefined });

  test.each(others)('may be said as %j', (line) => {
    expect(outcome(plainest).text).not.toMatch(/I do not know|You see no/);
    expect(outcome(line)).toEqual(outcome(plainest));
  });
});

test.each([
  ...[
    'push',
    'pull',
    'search',
    'listen to',
    'smell',
    'climb',
    'wear',
    'throw',
    'touch',
    'taste',
    'break',
    'kick',
    'turn on',
    'wave',
    'sit on',
  ].map((verb) => `${verb} pogo`),
  ...[
    'listen',
    'smell',
    'jump',
    'sing',
    'sleep',
    'swim',
    'search',
    'x me',
    'thank you',
    'follow hen',
    'unscrew pump',
    'why is it so quiet',
    'exits',
    'throw pogo at pump',
  ],
])('%j gets a reply and passes no turn', (line) => {
  expect(mill('take pogo').type(line)).toMatchObject({
    ok: true,
    turn: 1,
    text: expect.stringMatching(/^[A-Z].*[.)]$/),
  });
});

describe('help', () => {
  const listed = () =>
    mill()
      .type('help')
      .text.split('\n')
      .slice(0, -1)
      .flatMap((line) => line.split(': ')[1].split(', '));

  test('is short, and lists every session command and a verb that the scenario documents', () => {
    expect(mill().type('help').text.split('\n').length).toBeLessThan(9);
    expect(listed()).toEqual(expect.arrayContaining([...COMMANDS.map(({ name }) => name), 'grind']));
    expect(listed()).not.toContain('xyzzy');
  });

  test('explains each of them, also by a synonym', () => {
    for (const name of listed())
      expect(mill().type(`help ${name}`)).toMatchObject({
        ok: true,
        text: expect.stringMatching(`^${name}`),
      });
    expect(mill().type('help grab').text).toBe(mill().type('help take').text);
    expect(mill().type('help xyzzy').ok).toBe(false);
  });
});
