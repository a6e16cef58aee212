import fc from 'fast-check';
import { gameOf, memoryStore, scenarioAt, scenarioOf } from '../support/game.js';

const gameWith = (parts, settings) =>
  gameOf(scenarioOf({ start: 'hall', rooms: { hall: {} }, ...parts }), settings);
const lying = (...ids) => Object.fromEntries(ids.map((id) => [id, { in: 'hall' }]));

const PROPS = {
  items: {
    ...Object.fromEntries(['rope', 'coin', 'lamp'].map((id) => [id, { in: 'player' }])),
    ...lying('chair', 'box', 'dial', 'book', 'rug'),
  },
  characters: { thief: { in: 'hall' } },
  rooms: { hall: { exits: { north: 'hall' } } },
};

const fires = (on, line) =>
  gameWith({ ...PROPS, events: { e: { on, instead: true, say: 'Fired.' } } }).type(line).text === 'Fired.';

describe('a command does only what it says', () => {
  test.each([
    ['give rope to thief', 'hold rope'],
    ['give rope to thief', 'show rope'],
    ['give rope to thief', 'return rope'],
    ['take chair', 'get off chair'],
    ['take chair', 'get down from chair'],
    ['take box', 'get out of box'],
    ['turn on lamp', 'turn off lamp'],
    ['turn on lamp', 'switch lamp off'],
    ['start lamp', 'stop lamp'],
    ['lift rug', 'lower rug'],
    ['turn up dial', 'turn down dial'],
    ['say "hello" to thief', 'talk to thief'],
    ['say "läs"', 'say lås'],
    ['type "12#"', 'type 12'],
    ['use rope on thief', 'shoot thief with rope'],
    ['climb chair', 'descend chair'],
    ['push box left', 'push box right'],
    ['sit on chair', 'stand on chair'],
    ['look under rug', 'look behind rug'],
    ['open box', 'close box'],
    ['put coin in box', 'hit box with coin'],
    ['put coin in box', 'put coin under box'],
    ['put coin in box', 'put coin on box'],
    ['hit box with coin', 'put coin in box'],
    ['use coin on box', 'put coin behind box'],
    ['use rope on thief', 'hit thief with rope'],
    ['yes', 'no'],
    ['yes', 'say perhaps'],
    ['type "12"', 'type -12'],
    ['set dial to "5"', 'set dial to 6'],
  ])('an event on %j does not answer %j', (on, line) => {
    expect([fires(on, on), fires(on, line)]).toEqual([true, false]);
  });

  test.each([
    ['put coin in box', 'use coin on box'],
    ['put coin in box', 'insert the coin into the box'],
    ['use coin on box', 'put coin in box'],
    ['use coin on box', 'open box with coin'],
    ['use coin on rug', 'put coin under rug'],
    ['use rope on thief', 'throw rope to thief'],
    ['mend dial with coin', 'put coin in dial'],
    ['tie rope to box', 'pull box with rope'],
    ['cut rug with coin', 'cut rug'],
    ['hang rope on chair', 'hang rope'],
    ['tie rope to chair', 'put rope on chair'],
    ['turn on lamp', 'flip lamp'],
    ['switch lamp', 'turn lamp off'],
    ['yes', 'say yes'],
    ['yes', 'reply "Yes!"'],
    ['type "1887"', 'type 1887 on dial'],
    ['type "1887" on dial', 'type 1887'],
    ['type "1887"', 'enter 1887'],
    ['say "hello" to thief', 'say hello to thief'],
    ['say "Olé, sailor!"', 'say ole sailor'],
    ['write "sorry" on book', 'write sorry on book with coin'],
    ['ask thief about "loot"', 'ask about the loot'],
    ['wait', 'wait for thief'],
    ['take rug', 'pick up teh rug'],
    ['use rope', 'interact with rope'],
    ['look in box', 'l in box'],
    ['go north', 'go towards the north'],
  ])('an event on %j answers %j', (on, line) => {
    expect(fires(on, line)).toBe(true);
  });

  test('"get off chair" leaves the chair where it is', () => {
    expect(gameWith(PROPS).type('get off chair').inventory).not.toContain('chair');
  });

  test('a verb that could be either of two senses asks which, and closing a door is not locking it', () => {
    const events = {
      l: { on: 'push dial left', say: 'L' },
      r: { on: 'push dial right', say: 'R' },
      k: { on: 'lock gate', say: 'K' },
    };
    const rooms = { hall: { exits: { north: { to: 'hall', door: 'gate' } } } };
    const game = gameWith({ ...PROPS, rooms, doors: { gate: { open: true } }, events });
    expect(game.replies('push dial', 'close gate').map(({ text }) => text)).toEqual([
      'Say which way you mean.',
      'You close the gate.',
    ]);
  });

  test('"take all from" someone takes nothing from the floor', () => {
    expect(gameWith(PROPS).type('take all from thief').ok).toBe(false);
  });

  test('"take all from" scenery takes what lies loose, which prose may have said is on it', () => {
    const rooms = { hall: { scenery: { table: 'A nail lies on it.' } } };
    const game = gameOf(scenarioOf({ start: 'hall', rooms, items: { nail: { in: 'hall' } } }));
    expect(game.type('take all from table').inventory).toEqual(['nail']);
  });

  test('the end of a name is not taken for the subject of a question', () => {
    const pike = {
      name: 'Mrs Pike',
      in: 'hall',
      topics: [{ about: 'pike', say: 'Me?' }],
      deflects: 'Pardon?',
    };
    const events = { gossip: { on: 'ask pike about "pike"', when: { has: 'nail' }, say: 'Never!' } };
    const items = { nail: { in: 'player' } };
    const game = gameOf(
      scenarioOf({ start: 'hall', rooms: { hall: {} }, characters: { pike }, items, events }),
    );
    const asked = ['ask mrs pike about tea', 'tell mrs pike tea', 'pike, sit', 'ask mrs pike about mrs pike'];
    expect(game.replies(...asked).map(({ text }) => text)).toEqual([
      'Pardon?',
      'Pardon?',
      'Pardon?',
      'Never!',
    ]);
  });

  test("an author's verb keeps any name that is not one of the game's first commands", () => {
    const names = [
      'find',
      'hold',
      'beat',
      'interact',
      'put',
      'type',
      'set',
      'about',
      'topics',
      'follow',
      'approach',
      'where',
      'write',
      'hang',
      'slide',
      'answer',
      'retrieve',
    ];
    const verbs = Object.fromEntries(names.map((name) => [name, {}]));
    const events = Object.fromEntries(names.map((name) => [name, { on: `${name} book`, say: name }]));
    expect(
      gameWith({ ...PROPS, verbs, events })
        .replies(...names.map((name) => `${name} book`))
        .map(({ text }) => text),
    ).toEqual(names);
  });

  test('stairs are not climbed by "go down"', () => {
    const rooms = { hall: { exits: { up: 'loft' }, scenery: { stairs: { exit: 'up' } } }, loft: {} };
    const after = (line) => gameWith({ rooms }).type(line).room;
    expect(['go down stairs', 'descend stairs', 'go up stairs'].map(after)).toEqual(['hall', 'hall', 'loft']);
  });

  test.each([
    ['Dr West', 'talk to Dr. West'],
    ['Mrs Gammon', 'talk to Mrs. Gammon'],
    ['Prof Ada North', 'talk to prof. north'],
  ])('the stop after a title in %j ends no command', (name, line) => {
    const game = gameWith({ characters: { x: { in: 'hall', name, says: 'Hello.' } } });
    expect(game.replies(`${line}. i`).map(({ input }) => input)).toEqual([line, 'i']);
  });

  test('exact spelling beats folded accents, in verbs and in names', () => {
    const game = gameWith({
      verbs: { läs: { reply: 'Read.' }, lås: { reply: 'Locked.' } },
      items: {
        a: { in: 'hall', name: 'stor här' },
        b: { in: 'hall', name: 'stor hår' },
        dörr: { in: 'hall' },
      },
    });
    expect(game.replies('lås dörr', 'läs dörr', 'LA\u030aS dorr').map(({ text }) => text)).toEqual([
      'Locked.',
      'Read.',
      'Locked.',
    ]);
    expect(game.type('take hår').inventory).toEqual(['b']);
  });

  test.each([
    ['take salt and pepper and cup', ['salt and pepper', 'cup']],
    ['take cup, salt and pepper', ['cup', 'salt and pepper']],
    ['take salt and cup', ['salt', 'cup']],
    ['take all except salt and pepper', ['salt', 'cup']],
  ])('a name with "and" in it is kept whole in %j', (line, taken) => {
    expect(gameWith({ items: lying('salt and pepper', 'salt', 'cup') }).type(line).inventory).toEqual(taken);
  });

  test('a name with a preposition in it is kept whole', () => {
    const game = gameWith({ items: { ship: { in: 'player', name: 'ship in a bottle' } } });
    expect(game.type('drop ship in a bottle').items).toEqual(['ship']);
  });
});

describe('every thing can be named by words that are shown', () => {
  const keys = () =>
    gameWith({
      items: {
        k1: { in: 'hall', name: 'brass key', aliases: 'key', description: 'Brass.', weight: 0 },
        k2: { in: 'hall', name: 'key', description: 'Plain.', weight: 0 },
        c1: { in: 'hall', name: 'coin', description: 'Heads.', weight: 0 },
        c2: { in: 'hall', name: 'coin', description: 'Tails.', weight: 0 },
        coin: { in: 'hall', name: 'gold piece', description: 'Gold.', weight: 0 },
        odd: { in: 'hall', name: '???', description: 'Odd.', weight: 0 },
      },
    });

  test.each([
    ['key', 'Plain.'],
    ['the key', 'Plain.'],
    ['a brass key', 'Brass.'],
    ['coin', 'Heads.'],
    ['the second coin', 'Tails.'],
    ['other coin', 'Tails.'],
    ['???', 'Odd.'],
  ])('"examine %s"', (name, description) => {
    expect(keys().type(`examine ${name}`).text).toBe(description);
  });

  test('a whole name wins though the verb suits another', () => {
    const game = gameWith({ characters: lying('guard'), monsters: lying('guard-dog') });
    expect(game.type('attack guard').monsters).toEqual({ 'guard-dog': 1 });
  });

  test.each([
    ['2', 'brass-key'],
    ['the first one', 'iron-key'],
    ['second', 'brass-key'],
    ['the latter', 'brass-key'],
    ['either', 'iron-key'],
    ['brsas', 'brass-key'],
    ['irn key', 'iron-key'],
  ])('"which?" takes %j', (answer, id) => {
    expect(gameWith({ items: lying('iron-key', 'brass-key') }).type('take key', answer).inventory).toEqual([
      id,
    ]);
  });
});

describe('the ordinary is understood', () => {
  const ORDINARY = [
    'stand',
    'stand up',
    'get up',
    'get out of box',
    'exit box',
    'go towards box',
    'l in box',
    'push box left',
    'turn dial to 5',
    'set dial to high',
    'look up weather in book',
    'slide coin through box',
    'point lamp at thief',
    'touch box with rope',
    'close north',
    'write',
    'write on book',
    'shoot thief',
    'roll rug',
    'fold rug',
    'tear book',
    'unscrew dial',
    'reply',
    'apologise',
    'comfort thief',
    'announce',
    'shout fire',
    'say box',
  ];

  test.each(ORDINARY)(
    '%j gets a reply that claims nothing of the puzzle, and an event can answer it',
    (line) => {
      expect(gameWith(PROPS).type(line).text).not.toMatch(
        /I do not know|I understood|You see no |do you want|no need|not help/,
      );
      expect(fires(line, line)).toBe(true);
    },
  );

  test('putting a thing on the floor drops it, unless the floor is a thing', () => {
    expect(gameWith(PROPS).type('put the coin on the floor').items).toContain('coin');
    const rooms = { hall: { scenery: { floor: 'Tiles.' } } };
    const events = { e: { on: 'put coin on floor', say: 'It rolls.' } };
    expect(gameWith({ ...PROPS, rooms, events }).type('put coin on floor').text).toBe('It rolls.');
  });

  test("an author's verb that extends a gesture always has something to say", () => {
    const game = gameWith({ ...PROPS, verbs: { shout: { aliases: 'call' }, pull: {} } });
    expect(game.replies('call thief', 'pull').map(({ text }) => text)).toEqual([
      'Nothing happens.',
      'Nothing happens.',
    ]);
  });

  test('"g" repeats the last command that was understood', () => {
    expect(gameWith({}).type('wait', 'wiat', 'g').turn).toBe(2);
  });

  test('a singular finds a plural, and a number counts', () => {
    const rocks = Object.fromEntries(['a', 'b', 'c'].map((id) => [id, { in: 'hall', name: 'rock' }]));
    const game = gameWith({ items: { ...rocks, ...lying('benches', 'knife') } });
    expect(game.type('take two rocks').inventory).toEqual(['a', 'b']);
    expect(game.type('take 2 rocks').ok).toBe(false);
    expect(game.type('take bench. take knives').inventory).toEqual(['a', 'b', 'benches', 'knife']);
  });

  test('a place beyond a door stands for that door, once it is mentioned or known', () => {
    const game = gameOf(scenarioAt('scenarios/templates/starter.yaml'));
    expect(game.type('n. lift pot. unlock shed with key').text).toBe(
      'You unlock the way east with the iron key.',
    );
    expect(game.type('enter shed').room).toBe('shed');
    const unmentioned = gameWith({ rooms: { hall: { exits: { east: 'vault' } }, vault: {} } });
    expect(unmentioned.type('open vault').text).toBe('You see no "vault" here.');
  });

  test('"go inside" takes the one way that plainly leads in', () => {
    const after = (hall, other = {}) =>
      gameWith({ rooms: { hall, hut: {}, lane: {}, ...other } }).type('go inside').room;
    const exits = { north: 'hut', south: 'lane' };
    expect(after({ exits })).toBe('hall');
    expect(after({ exits, scenery: { door: { exit: 'north' } } })).toBe('hut');
    expect(after({ exits }, { hut: { exits: { out: 'hall' } } })).toBe('hut');
  });

  const LANE = {
    rooms: {
      hall: { exits: { east: 'lane' } },
      lane: { exits: { west: 'hall', east: 'bridge' }, scenery: { stile: 'Mossy.' } },
      bridge: { exits: { west: 'lane', east: 'cave' } },
      cave: {},
    },
    items: { lamp: { in: 'hall' }, gem: { in: 'cave' } },
    monsters: { troll: { in: 'bridge' } },
    events: { theft: { on: 'enter bridge', do: { put: 'lamp', in: 'lane' } } },
  };

  test('"find" and "go to" walk to where a thing was last seen, and know of no other', () => {
    const game = gameWith(LANE);
    expect(game.type('e. e. find lamp').room).toBe('hall');
    expect(game.replies('go to troll', 'go to stile').map(({ room }) => room)).toEqual(['bridge', 'lane']);
    expect(game.type('where is the troll').text).toBe('You last saw the troll at bridge.');
    expect(game.type('find gem').text.replace('gem', '_')).toBe(
      game.type('find yak').text.replace('yak', '_'),
    );
  });

  test('"follow" goes the way that someone went, who is never first said to be here', () => {
    const scenario = scenarioOf({
      ...LANE,
      start: 'hall',
      monsters: {},
      characters: { doris: { in: 'lane', name: 'Doris', moves: 'wander' } },
    });
    const ways = new Set();
    for (let seed = 0; seed < 30; seed++) {
      const game = gameOf(scenario, { seed });
      const { text } = game.type('e');
      const [, way] = /Doris goes (\w+)/.exec(text) ?? [];
      expect(text.includes('Doris is here')).toBe(!way);
      if (way) expect(game.type('follow doris').room).toBe({ east: 'bridge', west: 'hall' }[way]);
      ways.add(way);
    }
    expect(ways.size).toBe(3);
  });

  test('"load beamer" charges a carried beamer, unless a save has that name', () => {
    const game = gameWith({ items: { beamer: { in: 'player', beamer: true } } }, { saves: memoryStore() });
    expect(game.type('load beamer').text).toContain('hums');
    expect(game.type('save beamer', 'load beamer').text).toContain('Loaded');
  });
});

test('a wrong guess counts against what awaits the right one, and against nothing else', () => {
  const { type } = gameWith({
    ...PROPS,
    events: {
      idle: { on: 'type anything on book', say: 'Scribble.' },
      right: { on: 'type "1887" on dial', say: 'Click.' },
      wrong: { on: 'type anything on dial', say: 'Buzz.' },
    },
  });
  expect(['type 5', 'enter 5', 'type 1887'].map((line) => type(line).text)).toEqual([
    'Buzz.',
    'Buzz.',
    'Click.',
  ]);
});

test('no command fires an event unless its verb, or a documented stand-in, and its nouns match', () => {
  // Each row is one meaning: its name, and ways to say it of a thing and a tool.
  const MEANINGS = {
    on: ['turn on A', 'switch A on'],
    off: ['turn off A', 'switch A off'],
    flip: ['flip A'],
    lift: ['lift A', 'raise A'],
    lower: ['lower A'],
    open: ['open A'],
    close: ['shut A'],
    take: ['take A', 'pick A up'],
    leave: ['get off A', 'get out of A'],
    hold: ['hold A'],
    cut: ['cut A'],
    cutWith: ['cut A with B', 'slice A using B'],
    hitWith: ['hit A with B'],
    putIn: ['put B in A', 'insert B into A'],
    putUnder: ['put B under A', 'slide B beneath A'],
    give: ['give B to A'],
    use: ['use B on A'],
  };
  const TWO_NOUNS = ['cutWith', 'hitWith', 'putIn', 'putUnder', 'give'];
  const STANDS_FOR = {
    flip: ['on', 'off'],
    on: ['flip'],
    off: ['flip'],
    cut: ['cutWith'],
    use: TWO_NOUNS,
    cutWith: ['cut', 'use'],
    hitWith: ['use'],
    putIn: ['use', 'cutWith', 'give'],
    putUnder: ['use', 'cutWith', 'give'],
    give: ['use'],
  };
  const command = fc
    .record({
      meaning: fc.constantFrom(...Object.keys(MEANINGS)),
      way: fc.nat(),
      thing: fc.constantFrom('box', 'rug'),
      tool: fc.constantFrom('rope', 'coin'),
    })
    .map(({ meaning, way, thing, tool }) => {
      const words = MEANINGS[meaning][way % MEANINGS[meaning].length];
      return {
        meaning,
        thing,
        tool: words.includes('B') ? tool : undefined,
        text: words.replace('A', thing).replace('B', tool),
      };
    });
  let fired = 0;
  fc.assert(
    fc.property(command, fc.array(command, { minLength: 40, maxLength: 40 }), (cue, typed) => {
      const scenario = scenarioOf({
        start: 'hall',
        ...PROPS,
        events: { e: { on: cue.text, instead: true, say: 'Fired.' } },
      });
      for (const { meaning, thing, tool, text } of typed) {
        // Holding what lies on the floor is taking it.
        const meanings = [meaning, ...(STANDS_FOR[meaning] ?? []), ...(meaning === 'hold' ? ['take'] : [])];
        const isMeant =
          meanings.includes(cue.meaning) && thing === cue.thing && (!tool || !cue.tool || tool === cue.tool);
        expect([text, gameOf(scenario).type(text).text === 'Fired.']).toEqual([text, isMeant]);
        fired += Number(isMeant);
      }
    }),
    { numRuns: 30 },
  );
  expect(fired).toBeGreaterThan(15);
});

test('an order to someone who is elsewhere says so', () => {
  const game = gameWith({ rooms: { hall: {}, yard: {} }, characters: { maid: { in: 'yard' } } });
  expect(game.type('maid, follow me').text).toBe('Nobody here answers to "maid".');
});
