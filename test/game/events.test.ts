import { gameOf, scenarioAt, scenarioOf } from '../support/game.js';

const ROOMS = { hall: { exits: { north: 'yard' } }, yard: { exits: { south: 'hall' } } };
const ITEMS = { pen: { in: 'hall' }, ink: { in: 'hall' }, cap: { in: 'hall' } };
const scenarioWith = (parts) => scenarioOf({ start: 'hall', rooms: ROOMS, items: ITEMS, ...parts });
const gameWith = (parts) => gameOf(scenarioWith(parts));
const texts = (game, ...lines) => game.replies(...lines).map(({ text }) => text);
const turnsSaying = (words, replies) =>
  replies.filter(({ text }) => text.includes(words)).map(({ turn }) => turn);

test('a counter stays within its range, and prose prints it', () => {
  const game = gameWith({
    counters: { n: { max: 3, start: 1 } },
    events: {
      more: { on: 'jump', once: false, say: 'From {n}', do: [{ add: 'n', by: 2 }, { say: 'to {n} {m}' }] },
      less: {
        on: 'sing',
        once: false,
        do: [{ add: 'n', by: -2 }, { say: { when: { count: 'n', atMost: 0 }, text: 'None', else: '{n}' } }],
      },
    },
  });
  expect(texts(game, 'jump', 'jump', 'sing', 'sing')).toEqual([
    'From 1\nto 3 {m}',
    'From 3\nto 3 {m}',
    '1',
    'None',
  ]);
});

describe('a timer', () => {
  const fused = (fuse) =>
    gameWith({
      events: {
        light: { on: 'jump', once: false, do: { set: 'lit' } },
        douse: { on: 'sing', once: false, do: { clear: 'lit' } },
        fuse: { when: { flag: 'lit' }, say: 'Bang', ...fuse },
      },
    });

  test('fires on the nth turn after its condition came to hold, and looking takes none', () => {
    expect(turnsSaying('Bang', fused({ delay: 3 }).replies('z. jump. z. l. i. z. z. z. z. z. z'))).toEqual([
      5,
    ]);
  });

  test('starts afresh if its condition lapses, and repeats unless it is once', () => {
    expect(
      turnsSaying('Bang', fused({ delay: 2, once: false }).replies('jump. sing. jump. z. z. z. z. z')),
    ).toEqual([5, 7]);
  });

  test('counts from the opening, or from the turn on which another timer started it', () => {
    const events = {
      a: { delay: 2, say: 'One', do: { set: 'x' } },
      b: { when: { flag: 'x' }, delay: 1, say: 'Two' },
    };
    const replies = gameWith({ events }).replies('z. z. z. z');
    expect([turnsSaying('One', replies), turnsSaying('Two', replies)]).toEqual([[2], [3]]);
  });

  test('survives undo and a save', () => {
    const game = fused({ delay: 3 });
    expect(turnsSaying('Bang', game.replies('jump. z. save. z. z. undo. z. load. z. z'))).toEqual([4, 4, 4]);
  });

  test('makes each part of a list take a turn, but only while it runs', () => {
    expect([
      fused({ delay: 9 }).type('take all').turn,
      fused({ delay: 9 }).type('jump. take all').turn,
    ]).toEqual([1, 4]);
  });
});

describe('chance', () => {
  test('with a cue, it gives way to the next event, and a second try is a new one', () => {
    const game = gameWith({
      events: { hit: { on: 'jump', chance: 25, say: 'Hit' }, miss: { on: 'jump', say: 'Miss' } },
    });
    const hits = texts(game, ...Array(400).fill('jump')).filter((text) => text === 'Hit').length;
    // Four standard deviations either side of 100.
    expect(Math.abs(hits - 100)).toBeLessThan(35);
  });

  test('without one, it is tried once a turn, and the same seed gives the same luck', () => {
    const drips = () =>
      turnsSaying(
        'Drip',
        gameWith({ events: { e: { chance: 50, once: false, say: 'Drip' } } }).replies(
          ...Array(100).fill('z'),
        ),
      );
    expect(Math.abs(drips().length - 50)).toBeLessThan(20);
    expect(drips()).toEqual(drips());
  });
});

describe('what an event can catch', () => {
  test('a move, however it is typed, and the rest of the line is dropped', () => {
    const game = gameWith({ events: { e: { on: 'go north', when: { has: 'pen' }, say: 'No.' } } });
    expect(game.type('n. s. take pen').room).toBe('hall');
    for (const line of ['n. drop pen', 'back', 'go to yard', 'turn north. forward'])
      expect(game.type(line)).toMatchObject({ room: 'hall', text: 'No.', inventory: ['pen'] });
  });

  test('a wait, which still passes a turn', () => {
    expect(gameWith({ events: { e: { on: 'wait', say: 'Tick.' } } }).type('z')).toMatchObject({
      text: 'Tick.',
      turn: 1,
    });
  });

  test('any noun, but for exceptions', () => {
    const game = gameWith({ events: { e: { on: 'drop anything', except: 'drop ink', say: 'Clang.' } } });
    expect(texts(game, 'take all', 'drop pen', 'drop ink').slice(1)).toEqual([
      'You drop the pen.\nClang.',
      'You drop the ink.',
    ]);
  });

  test('any command in the world, in the order of the file', () => {
    const game = gameWith({
      events: {
        early: { on: 'sing', say: 'La.' },
        all: { on: 'any', except: ['go north', 'examine'], say: 'Caught.' },
        late: { on: 'jump', say: 'Hop.' },
      },
    });
    const caught = (line) => game.type(line).text === 'Caught.';
    expect(['jump', 'look', 'i', 'take pen', 'west', 'z'].filter((line) => !caught(line))).toEqual([]);
    expect(['sing', 'x pen', 'score', 'save', 'help', 'xyzzy', 'n'].filter(caught)).toEqual([]);
  });

  test('with "instead: false", a move that has been made', () => {
    const game = gameWith({ events: { e: { on: 'go anywhere', instead: false, say: 'Puff.' } } });
    expect(game.replies('w', 'n').map(({ text }) => text.endsWith('Puff.'))).toEqual([false, true]);
  });

  test.each(['type', 'press', 'dial', 'enter'])('words after %j, which nothing gives away', (verb) => {
    const parts = {
      verbs: { dial: {} },
      events: { e: { on: `${verb} "sesame 1887"`, when: { has: 'pen' }, say: 'Click.' } },
    };
    const reply = (words) => gameWith(parts).type(`${verb} ${words}`).text.replace(words, '_');
    expect([reply('sesame 1887'), reply('sesame 1888')]).toEqual([
      reply('quince 1066'),
      reply('quince 1066'),
    ]);
    const game = gameWith(parts);
    expect(texts(game, 'take pen', `${verb} Sesame 1887`, `${verb} "sesame 1887"`).slice(1)).toEqual([
      'Click.',
      'Click.',
    ]);
    expect(game.session.complete(`${verb} ses`)[0]).toEqual([]);
  });

  test('what the file declares keeps its meaning', () => {
    const game = gameWith({
      rooms: { ...ROOMS, here: {} },
      items: { ...ITEMS, anything: { in: 'hall' } },
      verbs: { any: {}, about: { reply: 'Mine.' } },
      events: { a: { on: 'any', do: { put: 'ink', in: 'here' } }, b: { on: 'take anything', say: 'That.' } },
    });
    expect(texts(game, 'take pen', 'take anything', 'about')).toEqual([
      'You take the pen.',
      'You take the anything.\nThat.',
      'Mine.',
    ]);
    expect(game.type('any').items).toEqual(['cap']);
  });
});

describe('conversation', () => {
  const cook = {
    in: 'hall',
    says: 'Well?',
    deflects: 'Ask the soup.',
    topics: [
      { about: 'recipe', when: { has: 'pen' }, say: 'Write this down.', do: { set: 'told' } },
      { about: 'recipe', suggest: 'her recipe', say: 'No.' },
      {
        about: 'supper',
        say: 'Hungry?',
        choices: {
          yes: {
            say: 'Which?',
            choices: {
              'The pie, please.': { do: { give: 'cap' }, say: 'Pie.' },
              Caviar: { when: { flag: 'told' } },
              Soup: { say: 'Soup.' },
            },
          },
          no: { say: 'Good.' },
        },
      },
    ],
  };
  const kitchen = () => gameWith({ characters: { cook } });

  test('a topic needs its condition, takes a turn only if it changes something, and is then used up', () => {
    const replies = kitchen().replies(
      'ask cook about recipe',
      'take pen',
      'tell cook about the recipe',
      'g',
      'ask cook about rain',
    );
    expect(replies.map(({ text, turn }) => [text, turn])).toEqual([
      ['No.', 0],
      ['You take the pen.', 1],
      ['Write this down.', 2],
      ['No.', 2],
      ['Ask the soup.', 2],
    ]);
  });

  test('a topic is suggested until it is raised', () => {
    expect(texts(kitchen(), 'talk', 'ask cook about recipe', 'talk')).toEqual([
      'Well?\nYou could ask the cook about her recipe.',
      'No.',
      'Well?',
    ]);
  });

  test.each(['1', 'the pie please', 'say 1', 'The pie, please.'])(
    'a question offers the answers that are ready, and takes %j',
    (answer) => {
      const game = kitchen();
      expect(texts(game, 'ask cook about supper', 'y')).toEqual([
        'Hungry?\nYes or no?',
        'Which?\n1. The pie, please.\n2. Soup',
      ]);
      expect(game.type(answer)).toMatchObject({ text: 'Pie.', inventory: ['cap'] });
      expect(game.type('2').ok).toBe(false);
    },
  );

  test('the answers come last in a turn, and again whenever their numbers change', () => {
    const events = { told: { when: { has: 'ink' }, do: { set: 'told' } }, tick: { delay: 2, say: 'Tick.' } };
    const game = gameWith({ characters: { cook }, events });
    expect(texts(game, 'ask cook about supper', 'yes', 'z', 'take ink').slice(1)).toEqual([
      'Which?\nTick.\n1. The pie, please.\n2. Soup',
      'Time passes.',
      'You take the ink.\n1. The pie, please.\n2. Caviar\n3. Soup',
    ]);
  });

  test('it stands through other commands, undo and a save, but needs its speaker', () => {
    const game = kitchen();
    expect(game.type('ask cook about supper', 'north', 'no').text).not.toBe('Good.');
    expect(game.type('s', 'save', 'n')).toMatchObject({ text: 'Good.', room: 'hall' });
    expect(game.type('load').text).toContain('Yes or no?');
    expect(game.type('yes', 'undo', 'say no').text).toBe('Good.');
  });
});

describe('quests and endings', () => {
  const quests = [
    { title: 'Pen', done: { has: 'pen' }, points: 2, optional: true },
    { title: 'Ink', done: { has: 'ink' }, points: 3, optional: true, secret: true },
    { title: 'Cap', done: { has: 'cap' }, lost: { has: 'ink' }, optional: true },
  ];
  const events = { leave: { on: 'jump', do: { win: 'You fly off.' } } };
  const story = { quests, events, ending: 'The usual.', amusing: 'Try singing.' };

  test('optional quests score, a secret one is unlisted until done, and failing one loses nothing', () => {
    const game = gameWith(story);
    expect(game.type('quests').text).toBe(
      'To do: Pen (optional)\nTo do: Cap (optional)\nYou have finished 0 of 2 quests.',
    );
    expect(game.type('take ink').text).toBe(
      'You take the ink.\nQuest complete: Ink (3 points)\nQuest failed: Cap',
    );
    expect(game.type('take pen. drop ink. take cap')).toMatchObject({ status: 'playing', score: 5 });
  });

  test('an effect wins with its own ending, and only then is there anything amusing', () => {
    const game = gameWith(story);
    expect(game.type('amusing').ok).toBe(false);
    expect(game.type('take pen. jump')).toMatchObject({
      status: 'won',
      text: expect.stringMatching(/^You fly off.\nYou have won, in 2 turns, with 2 of 5 points/),
    });
    expect(game.type('amusing').text).toBe('Try singing.');
  });
});

describe('prose that varies', () => {
  const looks = (description, ...lines) =>
    texts(gameWith({ items: { pen: { in: 'hall', weight: 0, description } } }), ...lines);
  const four = Array(4).fill('x pen');

  test.each([
    [
      [{ first: 'A' }, 'Z'],
      ['A Z', 'Z', 'Z', 'Z'],
    ],
    [{ first: 'A', later: 'B' }, ['A', 'B', 'B', 'B']],
    [{ sequence: ['A', 'B', 'C'] }, ['A', 'B', 'C', 'C']],
    [{ cycle: ['A', 'B', 'C'] }, ['A', 'B', 'C', 'A']],
  ])('%j', (description, expected) => {
    expect(looks(description, ...four)).toEqual(expected);
  });

  test('at random, it says each and never repeats itself', () => {
    const said = looks({ random: ['A', 'B', 'C'] }, ...Array(30).fill('x pen')).join('');
    expect([new Set(said).size, /(.)\1/.test(said)]).toEqual([3, false]);
  });

  test('it is not used up in a room that "go to" passes through', () => {
    const description = { cycle: ['A', 'B', 'C'] };
    const rooms = {
      hall: { exits: { north: 'yard' } },
      yard: { description, exits: { south: 'hall', north: 'lane' } },
      lane: { exits: { south: 'yard' } },
    };
    expect(gameWith({ rooms }).type('n. n. go to hall. n').text).toContain('Yard\nB');
  });

  test('an event that has no more to say does not stop "go to"', () => {
    const rooms = {
      ...ROOMS,
      yard: { exits: { south: 'hall', north: 'lane' } },
      lane: { exits: { south: 'yard' } },
    };
    const events = { remark: { on: 'enter yard', say: { sequence: ['Mud.', 'More mud.', ''] } } };
    const replies = gameWith({ rooms, events }).replies('n. n', 'go to hall', 'go to hall', 'go to lane');
    expect(replies.map(({ room }) => room)).toEqual(['yard', 'lane', 'yard', 'hall', 'lane']);
  });

  test('"go to" tells a remark that nothing set off, where it was made, and walks on', () => {
    const rooms = {
      ...ROOMS,
      yard: { exits: { south: 'hall', north: 'lane' } },
      lane: { exits: { south: 'yard' } },
    };
    const remark = { when: { at: 'yard' }, once: false, say: { sequence: ['Mud.', 'More mud.', ''] } };
    const game = gameWith({ rooms, events: { remark } });
    expect(game.type('n. n', 'go to hall')).toMatchObject({
      room: 'hall',
      text: expect.stringMatching(/^You go south\.\nYard\n.*\nMore mud\.\nYou go south\.\nHall/s),
    });
    expect(game.type('go to lane').text).toMatch(/^You go north and north\.\nLane/);
  });

  test('but it stops for one whose words are always the same', () => {
    const rooms = {
      ...ROOMS,
      yard: { exits: { south: 'hall', north: 'lane' } },
      lane: { exits: { south: 'yard' } },
    };
    const remark = { when: { at: 'yard' }, once: false, say: 'Mud.' };
    expect(gameWith({ rooms, events: { remark } }).type('n. n', 'go to hall').room).toBe('yard');
  });

  test('it follows undo and saves', () => {
    const said = looks(
      { cycle: ['A', 'B', 'C'] },
      'x pen',
      'save',
      'z',
      'x pen',
      'undo',
      'x pen',
      'x pen',
      'load',
      'x pen',
    );
    expect(said.filter((text) => text.length === 1)).toEqual(['A', 'B', 'B', 'C', 'B']);
  });
});

describe('ways out', () => {
  const gated = () =>
    gameWith({
      rooms: {
        hall: {
          exits: { north: { to: 'yard', door: 'gate' }, east: { blocked: 'Nettles.' } },
          namedExits: { crawl: 'yard' },
        },
        yard: {
          exits: { south: { to: 'hall', door: 'gate' } },
          namedExits: { xyzzy: { to: 'hall', hidden: true } },
        },
      },
      doors: { gate: { key: 'pen' } },
      synonyms: { take: ['make off with'], north: 'fore' },
    });

  test('a door is one thing from both sides', () => {
    const game = gated();
    expect(game.type('n').text).toBe('The gate is locked, and you lack the key.');
    expect(game.type('take pen. open north. drop pen. crawl. x gate').text).toBe('The gate is open.');
    expect(game.type('close gate. lock gate').ok).toBe(false);
    expect(game.type('s').text).toMatch(/^You open the gate.\nHall/);
    expect(game.type('take pen. lock gate. drop pen. crawl. s').ok).toBe(false);
  });

  test('an exit may only refuse, or go by a name, which is listed and mapped unless it is hidden', () => {
    const game = gated();
    expect(game.type('e')).toMatchObject({ ok: false, text: 'Nettles.', exits: ['north', 'crawl'] });
    expect(game.type('go crawl').exits).toEqual(['south']);
    expect(game.session.complete('xy')[0]).toEqual([]);
    expect(game.type('say xyzzy', 'map').text).toContain('From Hall: crawl to Yard.');
  });

  test.each(['left', 'right', 'back', 'forward', 'straight on', 'sailing', 'to hall'])(
    'an exit called "%s" is taken, though the game has a use for the words',
    (name) => {
      const fork = () => gameWith({ rooms: { hall: { namedExits: { [name]: 'yard' } }, yard: {} } });
      for (const command of [name, `go ${name}`]) expect(fork().type(command).room).toBe('yard');
    },
  );

  test('where there is no such exit, the words mean what they always do', () => {
    const game = gameWith({
      rooms: { hall: { namedExits: { back: 'yard' } }, yard: { exits: { south: 'hall' } } },
    });
    expect(game.type('back. go back').room).toBe('hall');
  });

  test("an author's words stand for the usual ones", () => {
    expect(gated().type('make off with the pen. fore').room).toBe('yard');
  });
});

describe('Cloak of Darkness', () => {
  const cloak = scenarioAt('scenarios/cloak.yaml');
  const ending = (inTheDark) =>
    gameOf(cloak).type('s', ...inTheDark, 'n. w. hang cloak on hook. e. s. read message');

  test.each([
    [[], 'won', 2],
    [['score', 'undo', 's'], 'won', 2],
    [['jump'], 'won', 2],
    [['look', 'i'], 'lost', 1],
    [['east'], 'lost', 1],
  ])('after %j in the dark, it is %s', (inTheDark, status, score) => {
    expect(ending(inTheDark)).toMatchObject({ status, score });
  });

  test('the cloak can be dropped only in the cloakroom, which scores nothing', () => {
    expect(gameOf(cloak).type('drop cloak. w. drop cloak. e. s. read message')).toMatchObject({
      status: 'won',
      score: 1,
    });
  });
});
