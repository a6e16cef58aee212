import { gameOf, scenarioAt } from '../support/game.js';

const CLASSIC = scenarioAt('scenarios/classic.yaml');

test('a tour finds exactly the ten rooms, three items and three monsters', () => {
  const game = gameOf(CLASSIC);
  const tour = [game.opening, ...game.replies(...'swesenssww'.replace(/./g, '$& ').trim().split(' '), 'n')];
  const seen = Object.fromEntries(
    tour.map(({ room, exits, items, monsters }) => [room, [exits, items, monsters]]),
  );
  expect(seen).toEqual({
    entrance: [['south'], ['plant'], { kracken: 10 }],
    lobby: [['north', 'east', 'south', 'west'], [], {}],
    'waiting-room': [['east'], [], {}],
    'dining-room': [['south', 'west'], [], { goblin: 3 }],
    theatre: [['north', 'east'], [], {}],
    studio: [['north', 'south', 'west'], [], {}],
    technician: [['north', 'west'], [], {}],
    'dressing-room': [['east', 'west'], ['pogo-stick'], {}],
    workshop: [['north', 'east'], ['sword'], { grendel: 8 }],
    gallery: [['south'], [], {}],
  });
  expect(CLASSIC.rooms.size).toBe(10);
  expect(
    game.type('go to dressing room', 'take pogo', 'w', 'take sword', 'go to entrance', 'take plant', 'i')
      .text,
  ).toBe('You are carrying a pogo stick (5), a sword (7) and a plant (2). Load: 14 of 1000.');
});

describe('what the original game got wrong', () => {
  test('walking into a wall is not a step to undo', () => {
    const game = gameOf(CLASSIC);
    expect(game.type('go north')).toMatchObject({ ok: false, room: 'entrance', turn: 0 });
    expect(game.type('undo')).toMatchObject({ ok: false, room: 'entrance' });
  });

  test('undoing an attack on a dead monster undoes the last real one', () => {
    const game = gameOf(CLASSIC);
    game.type('s', 'e', 'attack goblin', 'g', 'g', 'turn left');
    expect(game.type('attack goblin')).toMatchObject({ ok: false, monsters: { goblin: 0 } });
    expect(game.type('undo')).toMatchObject({ text: 'Undone: "turn left".', monsters: { goblin: 0 } });
  });

  test('a new command clears redo, but a look or a refusal does not', () => {
    const game = gameOf(CLASSIC);
    expect(game.type('s', 'undo', 'look', 'north', 'redo')).toMatchObject({ ok: true, room: 'lobby' });
    expect(game.type('undo', 'take plant', 'redo')).toMatchObject({ ok: false, room: 'entrance' });
  });

  test.each(['frobnicate', 'take', 'take unicorn', 'drop plant', 'go', 'attack', '', '   ', '...'])(
    '%j gets a reply and changes nothing',
    (line) => {
      const game = gameOf(CLASSIC);
      const before = game.session.state;
      expect(game.type(line)).toMatchObject({ ok: false, text: expect.stringMatching(/\w/) });
      expect(game.session.state).toBe(before);
    },
  );
});
