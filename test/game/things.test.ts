import fc from 'fast-check';
import { gameOf, scenarioOf } from '../support/game.js';
import { MILL, mill, millCommands } from '../support/mill.js';

const inOneRoom = (rest) => gameOf(scenarioOf({ start: 'a', rooms: { a: {} }, ...rest }));

describe('weight', () => {
  test('the limit is inclusive, also for decimals', () => {
    const game = inOneRoom({
      carry: 0.3,
      items: {
        pin: { in: 'a', weight: 0.1 },
        nut: { in: 'a', weight: 0.2 },
        dust: { in: 'a', weight: 0.01 },
      },
    });
    expect(game.type('take all').inventory).toEqual(['pin', 'nut']);
  });

  test('a negative weight lets the player carry more, and cannot be dropped while it does', () => {
    const game = mill('w', 'take balloon', 'e');
    expect(game.type('take millstone').ok).toBe(true);
    expect(game.type('drop balloon').ok).toBe(false);
    expect(game.type('drop all').inventory).toEqual(['apron']);
    expect(game.type('take millstone and balloon').inventory).toEqual(['apron', 'balloon', 'millstone']);
  });

  test('eating a boost raises the limit for good', () => {
    const game = mill('n', 'e', 'take bun', 'eat');
    expect(game.type('i').text).toContain('Load: 0 of 15.');
    expect(game.type('go to yard', 'take millstone').ok).toBe(true);
  });

  test('what an event hands over, or stops holding up, falls if it is too heavy', () => {
    const game = inOneRoom({
      carry: 5,
      items: {
        kite: { in: 'player', weight: -5 },
        anvil: { in: 'player', weight: 9 },
        pen: { in: 'player' },
        safe: { weight: 50 },
      },
      events: {
        lost: { on: 'throw kite', do: { remove: 'kite' } },
        prize: { on: 'sing', do: { give: 'safe' } },
      },
    });
    expect(game.type('sing')).toMatchObject({ inventory: ['kite', 'anvil', 'pen'], items: ['safe'] });
    expect(game.type('throw kite')).toMatchObject({ inventory: ['pen'], items: ['safe', 'anvil'] });
  });

  test('the load never exceeds the limit', () => {
    fc.assert(
      fc.property(millCommands(), (commands) => {
        const game = gameOf(MILL);
        for (const command of commands) {
          const [, load, limit] = /Load: (\S+) of (\d+)/.exec(game.type(command, 'i').text);
          expect(Number(load)).toBeLessThanOrEqual(Number(limit));
        }
      }),
      { numRuns: 30 },
    );
  });
});

test('some things cannot be dropped, and some cannot be taken', () => {
  expect(mill().type('drop apron')).toMatchObject({ ok: false, inventory: ['apron'] });
  expect(mill('n', 'e').type('take stove')).toMatchObject({ ok: false, text: 'It is bolted down.' });
  expect(mill('n').type('take rat').ok).toBe(false);
});

test('take all is one turn and one undo step', () => {
  const game = mill();
  expect(game.type('take all')).toMatchObject({ turn: 1, items: ['millstone'] });
  expect(game.type('undo').inventory).toEqual(['apron']);
});

test('any verb takes a list of things', () => {
  expect(mill('n', 'e', 'take all').type('eat bun and creme')).toMatchObject({
    turn: 4,
    inventory: ['apron'],
  });
  expect(mill('n').type('x ladder and rat').text).toMatch(/^The ladder:\nIt leads up.\nThe Rat King:\n/);
  expect(mill('take brass key', 'n', 'e', 'take bun', 'w', 'n').type('give key and bun').inventory).toContain(
    'cog',
  );
});

describe('the beamer', () => {
  const carrying = () => mill('take iron key', 'e', 'take whistle');

  test('use alternately memorises and teleports', () => {
    const rooms = carrying().replies('use whistle', 'w', 'use whistle', 'w', 'use', 'n', 'use whistle');
    expect(rooms.map(({ room }) => room).slice(0, 4)).toEqual(['shed', 'yard', 'shed', 'yard']);
  });

  test('charge and fire do one half each', () => {
    const game = carrying();
    expect(game.type('fire beamer').ok).toBe(false);
    expect(game.type('charge', 'w', 'charge', 'n', 'fire').room).toBe('yard');
    expect(game.type('fire').ok).toBe(false);
  });

  test('it must be carried', () => {
    expect(mill('take iron key', 'e').type('use whistle').ok).toBe(false);
  });
});

describe('monsters', () => {
  test('a guard blocks its exit until dead, and again once healed', () => {
    const game = mill('n');
    expect(game.type('up')).toMatchObject({ ok: false, text: 'The Rat King blocks the way up.' });
    const health = game
      .replies('heal rat', 'attack rat', 'g', 'g', 'g')
      .map(({ ok, monsters }) => [ok, monsters.rat]);
    expect(health).toEqual([
      [false, 3],
      [true, 2],
      [true, 1],
      [true, 0],
      [false, 0],
    ]);
    expect(game.type('up').room).toBe('loft');
    expect(game.type('down', 'heal rat', 'up')).toMatchObject({ ok: false, monsters: { rat: 1 } });
  });

  test('the best carried damage counts, and health stops at 0', () => {
    const game = mill('take iron key', 'e', 'take flail', 'w', 'n');
    expect(game.replies('attack rat', 'g').map(({ monsters }) => monsters.rat)).toEqual([1, 0]);
  });
});

describe('characters', () => {
  test('they talk line after line, skipping lines that do not yet apply', () => {
    const game = mill('take brass key', 'n', 'e', 'take bun', 'w', 'n');
    const lines = (count) => game.replies(...Array(count).fill('talk')).map(({ text }) => text);
    expect(lines(3)).toEqual(['First.', 'Second.', 'First.']);
    game.type('give bun');
    expect(lines(2)).toEqual(['Second.', 'That is my cog!']);
  });

  test('they answer questions, and decline gifts', () => {
    const game = mill('take brass key', 'n', 'n');
    expect(game.type('ask Mrs. Meal about the wheels').text).toBe('It lacks a cog.');
    expect(game.type('give her the key')).toMatchObject({ ok: false, text: 'She shakes her head.' });
  });

  test('a follower comes along only once talked to, even by boat', () => {
    const game = mill('take iron key', 'e');
    expect(game.type('w').characters).toEqual([]);
    expect(game.type('e', 'talk to dog', 'w')).toMatchObject({
      characters: ['dog'],
      text: expect.stringContaining('The dog follows you.'),
    });
    expect(game.type('s', 'sail up', 'wait 60')).toMatchObject({ room: 'island', characters: ['dog'] });
  });

  test('a wanderer is seen to come and go, and keeps to plain exits', () => {
    const game = gameOf(
      scenarioOf(`
        start: a
        rooms:
          a: { exits: { north: b, east: { to: c, key: k }, west: { to: c, hidden: true }, down: { to: c, trap: true }, up: c } }
          b: { exits: { south: a } }
          c:
        items: { k: }
        monsters: { ogre: { in: a, guards: [up] } }
        characters: { cat: { in: a, moves: wander } }`),
    );
    let present = true;
    let moves = 0;
    for (const { text, characters } of game.replies(...Array(200).fill('wait'))) {
      const moved = present !== characters.includes('cat');
      expect(text).toBe(
        `Time passes.${moved ? (present ? '\nThe cat goes north.' : '\nThe cat arrives from the north.') : ''}`,
      );
      present = characters.includes('cat');
      moves += Number(moved);
    }
    expect(moves).toBeGreaterThan(40);
  });
});

describe('a list cannot act on a thing that has gone out of reach', () => {
  const shrine = (on, effect) =>
    gameOf(
      scenarioOf({
        start: 'a',
        rooms: { a: {}, b: {} },
        items: { idol: { in: 'a' }, gem: { in: 'a', description: 'It glows.' }, cup: { in: 'a' } },
        events: { theft: { on, do: effect } },
      }),
    );

  test.each([
    ['take all', { remove: 'gem' }],
    ['take idol, gem and cup', { put: 'gem', in: 'b' }],
  ])('%s', (command, effect) => {
    expect(shrine('take idol', effect).type(command)).toMatchObject({
      text: 'You take the idol.\nYou no longer see the gem.\nYou take the cup.',
      inventory: ['idol', 'cup'],
    });
  });

  test('drop all', () => {
    expect(shrine('drop idol', { remove: 'gem' }).type('take all', 'drop all').items).toEqual([
      'idol',
      'cup',
    ]);
  });

  test('examine all', () => {
    const { text } = shrine('examine idol', { remove: 'gem' }).type('examine all');
    expect(text).toContain('You no longer see the gem.');
    expect(text).not.toContain('It glows.');
  });
});

test('with "figures: false" the prose has no numbers, and the inventory keeps its own', () => {
  const game = gameOf(
    scenarioOf(`
      start: den
      figures: false
      carry: 10
      rooms: { den: {} }
      items: { bun: { in: den, weight: 3, boost: 5, description: Stale. } }
      monsters: { rat: { in: den, health: 2, description: Grey. } }`),
  );
  const lines = ['x bun', 'x rat', 'hit rat', 'look', 'hit rat', 'x rat', 'heal rat', 'take bun', 'eat bun'];
  const texts = game.replies(...lines).map(({ text }) => text);
  expect(texts.join()).not.toMatch(/\d/);
  expect(texts).toEqual(
    expect.arrayContaining(['Grey.', 'Grey. The rat is dead.', 'You eat the bun. You feel stronger.']),
  );
  expect(game.type('undo', 'i').text).toBe('You are carrying a bun (3). Load: 3 of 10.');
});
