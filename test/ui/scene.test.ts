import fc from 'fast-check';
import stringWidth from 'string-width';
import { listWithin } from '../../src/text/fit.js';
import { GUTTER, planPanel, statusColumn, statusRule } from '../../src/view/panel.js';
import { rowText } from '../../src/view/row.js';
import { cropPicture, drawScene } from '../../src/view/scene.js';
import { gameOf, scenarioOf } from '../support/game.js';

function sceneAfter(hall, commands = [], { more = {}, hasTurned = false } = {}) {
  const rooms = { hall, yard: { exits: { south: 'hall' } } };
  const scenario = scenarioOf({ start: 'hall', rooms, items: { key: {} }, ...more });
  const game = gameOf(scenario);
  game.replies(...commands);
  const rows = drawScene(scenario, game.session.state, { width: 28, height: 8, hasTurned });
  return rows.map(rowText).join('\n');
}

const door = (north, ...rest) => sceneAfter({ exits: { north } }, ...rest);

describe('the generated view', () => {
  it('shows the door ahead, where it leads, the ways to each side and what is there', () => {
    const more = {
      items: { lamp: { in: 'hall', side: 'north' }, mop: { in: 'hall', side: 'east' }, rug: { in: 'hall' } },
      characters: { cook: { in: 'hall' } },
    };
    const scene = sceneAfter({ exits: { north: 'yard', west: 'yard' } }, ['n', 's', 'turn north'], { more });
    expect(scene.replace(/ +$/gm, '').split('\n')).toEqual([
      '  \\______________________/',
      '   |        yard        |',
      '|\\ |      .------.      |',
      '|| |      |      |  o   |',
      '|| |      |      | /|\\  |',
      '|/ |______|      |_/ \\__|',
      '  /      *lamp *rug      \\',
      ' /      *mop (right)      \\',
    ]);
  });

  it('draws each kind of door differently', () => {
    const thereAndBack = ['n', 's', 'turn north'];
    const guard = { monsters: { troll: { in: 'hall', health: 1, guards: ['north'] } } };
    const scenes = [
      sceneAfter({}),
      door('yard'),
      door('yard', [], { more: guard }),
      door({ to: 'yard', key: 'key' }),
      door('yard', thereAndBack),
      door({ to: 'yard', hidden: true }, thereAndBack),
      door({ to: 'yard', trap: true }, thereAndBack),
      door({ random: ['yard'] }, thereAndBack),
    ];
    expect(new Set(scenes).size).toBe(scenes.length);
  });

  it('gives away no hidden door, trap or transporter that has not been used', () => {
    expect(door({ to: 'yard', hidden: true })).toBe(sceneAfter({}));
    expect(door({ to: 'yard', trap: true })).toBe(door('yard'));
    expect(door({ random: ['yard'] })).toBe(door('yard'));
  });
});

describe('pictures', () => {
  const hall = { picture: 'ROOM', sides: { east: { picture: 'EAST' } } };

  it("are the room's on coming in, and then each side's", () => {
    expect(sceneAfter(hall).trim()).toBe('ROOM');
    expect(sceneAfter(hall, ['turn right'], { hasTurned: true }).trim()).toBe('EAST');
    expect(sceneAfter(hall, ['turn left'], { hasTurned: true })).toBe(sceneAfter({}));
  });

  it('lose their margins first, then their edges, and never half a character', () => {
    expect(cropPicture('\n\n      ab\n     cdef\n\n', 4, 2)).toEqual([' ab', 'cdef']);
    expect(cropPicture('123456\nabcdef\nABCDEF\n茶茶茶\n......', 4, 3)).toEqual(['bcde', 'BCDE', ' 茶']);
  });
});

it.each([
  [19, 2, ['plant, pogo stick,', 'cloud, mirror']],
  [19, 1, ['plant, +3 more']],
  [12, 1, ['pl.. +3 more']],
])('a list in %i columns and %i rows counts what it leaves out', (width, height, lines) => {
  expect(listWithin(['plant', 'pogo stick', 'cloud', 'mirror'], width, height)).toEqual(lines);
});

it('fits every part of the panel in any window, whatever the names', () => {
  const name = fc.string({
    unit: fc.constantFrom('a', '茶', ' a'),
    minLength: 1,
    maxLength: 80,
    size: 'max',
  });
  const size = [fc.integer({ min: 1, max: 160 }), fc.integer({ min: 6, max: 60 })];
  fc.assert(
    fc.property(name, ...size, (long, width, rows) => {
      const scenario = scenarioOf({
        start: 'hall',
        rooms: { hall: { name: long, exits: { north: 'hall' } } },
        items: { held: { name: long, in: 'player' }, loose: { name: `x${long}`, in: 'hall' } },
        quests: [{ title: long, done: { has: 'loose' } }],
      });
      const { state } = gameOf(scenario).session;
      const { height, scene, map, status } = planPanel(width, rows, rows);
      const expectWithin = (drawn, columns, lines) => {
        expect(drawn.length).toBeLessThanOrEqual(lines);
        for (const row of drawn) expect(stringWidth(rowText(row))).toBeLessThanOrEqual(columns);
      };
      const parts = [scene, map, status].filter(Boolean);
      expect(parts.reduce((sum, part) => sum + part + GUTTER, -GUTTER)).toBeLessThanOrEqual(width);
      expectWithin([statusRule(scenario, state, { width, unicode: true, compact: !status })], width, 1);
      if (status) expectWithin(statusColumn(scenario, state, status, height), status, height);
      if (scene)
        expectWithin(drawScene(scenario, state, { width: scene, height, hasTurned: false }), scene, height);
    }),
  );
});

test('a picture follows the story', () => {
  const picture = [{ when: { has: 'moon' }, text: '( )' }, '(O)'];
  const scenario = scenarioOf({
    start: 'pond',
    rooms: { pond: { picture } },
    items: { moon: { in: 'pond' } },
  });
  const { session, type } = gameOf(scenario);
  const shown = () => drawScene(scenario, session.state, { width: 3, height: 1, hasTurned: false });
  expect(shown()).toEqual([[{ text: '(O)' }]]);
  type('take moon');
  expect(shown()).toEqual([[{ text: '( )' }]]);
});
