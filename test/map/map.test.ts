import fc from 'fast-check';
import stringWidth from 'string-width';
import { drawMap } from '../../src/view/map/live-map.js';
import { rowText } from '../../src/view/row.js';
import { including } from '../../src/world/table.js';
import { gameOf, scenarioAt, scenarioOf } from '../support/game.js';

const classic = scenarioAt('scenarios/classic.yaml');

const doors = scenarioOf(`
start: hall
rooms:
  hall:
    exits:
      north: { to: vault, key: key }
      east: { to: den, hidden: true }
      southeast: { random: [hall] }
      south: { to: pit, trap: true }
      west: kennel
      northwest: { to: vault, when: { has: key }, blocked: Not yet. }
      northeast: { to: vault, when: { has: key } }
      up: loft
  vault:
  den: { exits: { west: hall } }
  pit: { exits: { up: hall } }
  kennel: { exits: { east: hall } }
  loft: { exits: { down: hall } }
items: { key: {} }
monsters: { dog: { in: hall, guards: west } }
`);

function after(scenario, commands, settings = {}) {
  const game = gameOf(scenario, settings);
  game.replies(...commands);
  return game;
}

const panel = ({ session }, width, height, unicode = true) =>
  drawMap(session.scenario, session.state, { width, height, unicode }).map(rowText);

/** A square of rooms, all visited, with the player in the middle. */
function grid(side, name = (id) => id) {
  const id = (x, y) => (x >= 0 && y >= 0 && x < side && y < side ? `r${x}-${y}` : undefined);
  const rooms = {};
  for (let x = 0; x < side; x++) {
    for (let y = 0; y < side; y++) {
      const exits = { north: id(x, y - 1), east: id(x + 1, y), south: id(x, y + 1), west: id(x - 1, y) };
      rooms[id(x, y)] = { name: name(id(x, y)), exits };
    }
  }
  const game = gameOf(scenarioOf(JSON.stringify({ start: id(side >> 1, side >> 1), rooms })));
  const { state, history } = game.session;
  const visited = Object.keys(rooms).reduce(including, null);
  history.record('explore', { ...state, progress: { ...state.progress, visited } });
  return game;
}

describe('the live map', () => {
  test('fits the nearest rooms into a small panel', () => {
    expect(panel(after(classic, ['s', 'w', 'e', 'e', 'w']), 28, 7)).toEqual([
      '',
      '         [Entran…]',
      '             │',
      '[Waiti…]─[@←Lobby]─[Dining]',
      '             ?        ?',
      '',
      '? unexplored',
    ]);
  });

  test('slides a little to one side rather than cut a name', () => {
    const pair = scenarioOf(`
start: a
rooms: { a: { name: Stage, exits: { east: b } }, b: { name: Prompt Corner, exits: { west: a } } }`);
    expect(panel(after(pair, ['e']), 28, 1)).toEqual(['[Stage]─[@→Prompt Corner]']);
  });

  test('shows what stands in each way, and keeps the secrets', () => {
    expect(panel(after(doors, []), 41, 13).filter(Boolean)).toEqual([
      '             ×╲     #',
      '               ╔▲?══╧════╗',
      '             !─╢ @↑ Hall ║',
      '               ╚════╤════╝',
      '                    ?     ╲?',
      '▲ up  × blocked  ! guarded  # locked',
      '? unexplored',
    ]);
  });

  test('shows hidden doors, traps and transporters once used, and forgets a dead guard', () => {
    expect(
      panel(after(doors, ['e', 'w', 's', 'u', 'se', 'attack dog']), 45, 9, false).filter(Boolean),
    ).toEqual([
      '               x\\     #',
      '               ?-[@vHall U?]:--[ Den ]',
      '                      %     *',
      '                      |',
      '                      v',
      '                 [  Pit   U]',
    ]);
  });

  test('takes in the room that a one-way exit came from', () => {
    expect(panel(after(doors, ['s']), 28, 7).join('\n')).toContain('Hall');
  });

  test('marks a voyage', () => {
    const quay = scenarioOf(`
start: quay
rooms: { quay: { exits: { east: { to: isle, voyage: hop } } }, isle: }
voyages: { hop: { size: [200, 100], start: [20, 50], finish: [180, 50], wind: { from: 0, knots: 10 } } }`);
    expect(panel(after(quay, []), 20, 1)).toEqual(['      [@↑Quay]─≈']);
  });

  test('fills its window exactly, with the player in the middle, whatever the size', () => {
    const names = ['茶室のへや', 'Cafe\u0301 🌊 deck', '👩‍👩‍👧 q̃', 'A'.repeat(200)];
    const game = grid(7, (id) => names[(Number(id[1]) + Number(id[3])) % names.length]);
    fc.assert(
      fc.property(fc.integer({ min: 1, max: 130 }), fc.integer({ min: 1, max: 40 }), (width, height) => {
        const lines = panel(game, width, height);
        expect(lines).toHaveLength(height);
        expect(Math.max(...lines.map((line) => stringWidth(line)))).toBeLessThanOrEqual(width);
        if (width >= 28) expect(lines[(height - 1) >> 1]).toContain('@↑');
      }),
    );
  });

  test('keeps walls in line around wide characters', () => {
    const lines = panel(
      grid(3, (id) => (id === 'r1-1' ? '茶室のへや 🌊' : 'Cafe\u0301 q̃')),
      70,
      15,
    ).filter((line) => /[┐┘╢╟]|│$/.test(line) && /\w|─/.test(line));
    expect(lines).toHaveLength(9);
    expect(new Set(lines.map((line) => stringWidth(line))).size).toBe(1);
  });

  test('is pure ASCII when asked', () => {
    const game = after(doors, ['e', 'w', 's', 'u', 'se', 'u', 'd']);
    expect([...panel(game, 28, 7, false), ...panel(game, 80, 24, false)].join('')).toMatch(/^[ -~]+$/);
  });

  test('looks at no more rooms in a large world than in a small one', () => {
    const [small, large] = [10, 32].map((side) => {
      const game = grid(side);
      const { rooms } = game.session.scenario;
      const seen = new Set();
      rooms.get = (id) => seen.add(id) && Map.prototype.get.call(rooms, id);
      panel(game, 28, 7);
      return seen.size;
    });
    expect(small).toBeGreaterThan(8);
    expect(large).toBe(small);
  });
});

describe('the map command', () => {
  test('draws the visited rooms, explains only the symbols used, and takes no turn', () => {
    const reply = after(classic, ['s', 'e']).type('m');
    expect(reply).toMatchObject({ ok: true, turn: 2 });
    expect(reply.text.split('\n')).toEqual([
      '               +----------+',
      '               | Entrance |',
      '               +----------+',
      '                    |',
      '               +----------+   +================+',
      '             ?-|  Lobby   |---| @> Dining Room |',
      '               +----------+   +================+',
      '                    ?                 ?',
      '',
      '@> you, facing east   ? unexplored',
    ]);
  });

  test('labels a way that the grid cannot hold, and names the rooms on other floors', () => {
    const knot = scenarioOf(`
start: a
rooms:
  a: { name: Yard, exits: { east: b, down: c } }
  b: { name: Barn, exits: { west: a, east: a } }
  c: { name: Well, exits: { up: a, north: d } }
  d: { name: Drain, exits: { south: c } }`);
    const { text } = after(knot, ['d', 'n', 's', 'u', 'e']).type('map');
    expect(text).toMatch(/\| Yard +\|---\| @> Barn \|-1\n +\+D2-/);
    expect(text).toContain('1 Yard   2 Well\nElsewhere: Drain, Well.');
  });

  test.each([20, 40, 60, 200])('fits a terminal of %i columns, and names every room', (columns) => {
    const game = grid(9, (id) => `Gallery${id.replace('-', 'x')}`);
    Object.assign(game.session.settings, { columns: () => columns });
    const { text } = game.type('map');
    expect(Math.max(...text.split('\n').map((line) => line.length))).toBeLessThanOrEqual(
      Math.min(78, columns - 1),
    );
    expect(new Set(text.match(/Galleryr\dx\d/g)).size).toBe(81);
  });

  test('moves a little off centre rather than cut a name', () => {
    const row = scenarioOf(`
start: a
rooms:
  a: { name: Scullery, exits: { east: b } }
  b: { name: Ballroom Annexe, exits: { west: a, east: c } }
  c: { name: Conservatory, exits: { west: b } }`);
    expect(after(row, ['e', 'e', 'w', 'w']).type('map').text).toMatch(/Scullery.*Ballroom.*Conservatory/);
  });

  test('counts the rooms that are too many to name', () => {
    expect(grid(20).type('map').text).toMatch(/and 155 more\.$/);
  });

  test('is in words for a screen reader', () => {
    expect(after(doors, ['e', 'w', 'se'], { plain: true }).type('map').text.split('\n')).toEqual([
      'You are facing west, in Hall.',
      'Hall: north unexplored (locked); east to Den (hidden); southeast (transporter); south unexplored; ' +
        'west unexplored (guarded); northwest unexplored (blocked); up unexplored.',
      'Den: west to Hall.',
    ]);
  });
});
