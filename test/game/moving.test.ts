import { gameOf, scenarioOf } from '../support/game.js';
import { MILL, mill } from '../support/mill.js';

describe('sides', () => {
  test('turning passes no turn, and can be undone', () => {
    const game = mill();
    const turns = game.replies('turn left', 'turn around', 'turn right', 'turn west', 'undo');
    expect(turns.map(({ facing }) => facing)).toEqual(['west', 'east', 'south', 'west', 'south']);
    expect(turns.at(-1).turn).toBe(0);
    expect(game.type('turn up').ok).toBe(false);
  });

  test('a compass move sets the facing, another leaves it, and forward follows it', () => {
    expect(mill('w').type('look').facing).toBe('west');
    expect(mill('n', 'turn east', 'd').type('look').facing).toBe('east');
    expect(mill('n', 'turn right').type('forward').room).toBe('pantry');
  });

  test('look says what is on each side', () => {
    expect(mill('turn west').type('look').text.split('\n').slice(2, 7)).toEqual([
      'Ahead (west): A wall with a nail in it. You see an iron key.',
      'Left (south): A way on, by boat.',
      'Right (north): An unexplored way.',
      'Behind (east): A locked door.',
      'You see a brass key, a pogo stick and a millstone.',
    ]);
  });

  test('taking turns the player to the item, and it drops on the side faced', () => {
    const game = mill();
    expect(game.type('take iron key').facing).toBe('west');
    expect(game.type('turn south', 'drop it', 'turn north', 'take it').facing).toBe('south');
  });
});

describe('doors', () => {
  test('a lock passes only while its key is carried', () => {
    const game = mill();
    expect(game.type('e')).toMatchObject({ ok: false, room: 'yard' });
    expect(game.type('take iron key', 'e').room).toBe('shed');
    expect(game.type('drop iron key', 'w', 'e')).toMatchObject({ ok: false, room: 'yard' });
    expect(game.type('back')).toMatchObject({ ok: false, room: 'yard' });
  });

  test.each([
    'n. s',
    'unlock door',
    'open north',
    'unlock',
    'use brass key',
    'use key on door',
    'unlock north door with key',
  ])('one that stays open does so after %j', (opening) => {
    expect(mill('take brass key', 'n', opening, 'drop key').type('n').room).toBe('office');
  });

  test('the wrong key opens nothing', () => {
    expect(mill('take iron key', 'n').type('unlock door with iron key').ok).toBe(false);
  });

  test('a hidden exit is listed only once used', () => {
    const game = mill();
    expect(game.opening.exits).toEqual(['north', 'east', 'south']);
    expect(game.type('up').text).toBe('You cannot go up. You can go north, east or south.');
    expect(game.type('w', 'e').exits).toEqual(['north', 'east', 'south', 'west']);
  });

  test('a conditional exit refuses in its own words, and one without any is absent', () => {
    expect(mill('n').type('w')).toMatchObject({ ok: false, text: 'The pit is full of water.' });
    expect(mill('pull pump', 'n').type('w').room).toBe('wheel-pit');
    const game = gameOf(
      scenarioOf({
        start: 'a',
        rooms: { a: { exits: { up: { to: 'a', when: { has: 'wings' } } } } },
        items: { wings: { in: 'a' } },
      }),
    );
    expect([game.opening.exits, game.type('take wings').exits]).toEqual([[], ['up']]);
  });

  test('a transporter reaches every room of its list, and only those', () => {
    const arrivals = Array.from(
      { length: 30 },
      (_, seed) => gameOf(MILL, { seed }).type('n', 'd', 'out').room,
    );
    expect(new Set(arrivals)).toEqual(new Set(['yard', 'loft', 'pantry']));
  });

  test('alea forces it until freed, and refuses a room that none lists', () => {
    const arrivals = (...lines) =>
      new Set(
        Array.from({ length: 20 }, (_, seed) => gameOf(MILL, { seed }).type(...lines, 'n', 'd', 'out').room),
      );
    expect(arrivals('alea Mill Yard')).toEqual(new Set(['yard']));
    expect(arrivals('alea loft', 'alea').size).toBe(3);
    expect(mill().type('alea shed').ok).toBe(false);
  });
});

describe('back', () => {
  test('retraces up to 100 moves, a turn each', () => {
    const game = mill(...Array(60).fill('w. e'));
    const steps = game.replies(...Array(101).fill('back'));
    expect(steps.filter(({ ok }) => ok)).toHaveLength(100);
    expect(steps.at(-1)).toMatchObject({ ok: false, room: 'yard', turn: 220 });
  });

  test.each([
    ['a trap door', ['n', 'd']],
    ['a transporter', ['alea pantry', 'n', 'd', 'out']],
    ['the beamer', ['take iron key', 'e', 'take whistle', 'w', 'charge', 'n', 'fire']],
    ['a voyage', ['w', 'e', 's', 'sail up', 'wait 60']],
  ])('%s clears the trail', (_, lines) => {
    expect(mill(...lines).type('back').ok).toBe(false);
  });
});

describe('go to', () => {
  test('walks the shortest known way, as one undo step', () => {
    const game = mill('n', 'e', 'w', 's', 'w');
    expect(game.type('go to the great hall')).toMatchObject({ room: 'hall', turn: 7 });
    expect(game.type('undo')).toMatchObject({ room: 'gap', turn: 5 });
  });

  test('knows only visited rooms, and takes no trap door or boat', () => {
    expect(mill().type('go to pantry').text).toBe('You know no way or place called "pantry".');
    expect(mill('alea yard', 'n', 'd', 'out').type('go to cellar')).toMatchObject({
      ok: false,
      room: 'yard',
    });
    expect(mill('s', 'sail up', 'wait 60').type('go to yard')).toMatchObject({ ok: false, room: 'island' });
  });

  test('stops when something happens, and drops the rest of the chain', () => {
    const game = gameOf(
      scenarioOf(`
        start: a
        rooms: { a: { exits: { east: b } }, b: { exits: { west: a, east: c } }, c: { exits: { west: b } } }
        items: { gold: { in: c } }
        events: { alarm: { on: enter b, when: { has: gold }, say: Bells! } }`),
    );
    const replies = game.replies('e. e. take gold. go to a. drop gold');
    expect(replies.at(-1)).toMatchObject({
      input: 'go to a',
      room: 'b',
      text: expect.stringContaining('Bells!'),
    });
  });
});

describe('a voyage', () => {
  test('is one turn and one undo step', () => {
    const game = mill('sail', 'sail up');
    expect(game.type('wait 60')).toMatchObject({ room: 'island', turn: 1, voyage: { outcome: 'arrived' } });
    expect(game.type('look').voyage).toBeNull();
    expect(game.type('undo')).toMatchObject({ room: 'yard', turn: 0, voyage: null });
  });

  test('undo at sea returns to the quay, and redo to where it was left', () => {
    const game = mill('sail', 'sail up', 'wait 5');
    expect(game.type('undo').voyage).toBeNull();
    expect(game.type('redo').voyage).toMatchObject({ tick: 50, sail: 5 });
  });

  test.each([['abandon'], ['steer 180. sail up. wait 200']])(
    '%j costs no step and no item, and brings new wind',
    (ending) => {
      const game = mill('new challenge', 'take pogo', 'sail');
      const { seed } = game.session.state.crossing.voyage;
      expect(game.type(ending)).toMatchObject({
        room: 'yard',
        status: 'playing',
        inventory: ['apron', 'pogo-stick'],
      });
      expect(game.type('score').text).toContain('6 steps left');
      game.type('sail');
      expect(game.session.state.crossing.voyage.seed).not.toBe(seed);
    },
  );

  test('land and sea each refuse the commands of the other', () => {
    expect(
      mill('sail')
        .replies('map', 'i', 'quests')
        .map(({ ok }) => ok),
    ).toEqual([true, true, true]);
    expect(mill().type('tack')).toMatchObject({ ok: false, text: expect.stringContaining('not at sea') });
    expect(mill('sail').type('take pogo')).toMatchObject({
      ok: false,
      text: expect.stringContaining('at sea'),
    });
  });
});

describe('a follower', () => {
  const withDog = (rooms) =>
    gameOf(
      scenarioOf({ start: 'a', rooms, characters: { dog: { in: 'a', moves: 'follow' }, cat: { in: 'a' } } }),
    );

  test('comes in last, also by a way that leads back to the same room', () => {
    const game = withDog({ a: { exits: { north: 'a' } } });
    expect(game.type('talk to dog').characters).toEqual(['dog', 'cat']);
    expect(game.type('north').characters).toEqual(['cat', 'dog']);
  });

  test('is counted on by "go to", for a way that needs their company', () => {
    const game = withDog({
      a: { exits: { north: 'b' } },
      b: { exits: { south: 'a', north: { to: 'c', when: { with: 'dog' } } } },
      c: { exits: { south: 'b' } },
    });
    expect(game.type('talk to dog', 'n', 'n', 's', 's', 'go to c').room).toBe('c');
  });
});
