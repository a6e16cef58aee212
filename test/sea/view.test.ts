import fc from 'fast-check';
import stringWidth from 'string-width';
import { forecast } from '../../src/sailing/voyage.js';
import { cellsOf } from '../../src/text/width.js';
import { buttonsIn } from '../../src/view/sea/layout.js';
import { BUNDLED_COURSES } from '../sailing/support.js';
import { scenarioAt } from '../support/game.js';
import { atHelm, FULL_SAIL, HOP, screenOf } from './support.js';

/** Past the briefing, with nothing changed. */
function aboard(source, options) {
  const game = atHelm(source, options);
  game.use('sail-down');
  return game;
}

test('the boat, start and finish lie where they should, at 5 m a column and 10 m a row', () => {
  const game = aboard({ ...HOP, finish: [202, 145] });
  game.use(...FULL_SAIL);
  game.ticks(50);
  const { find, cells } = game.screen();
  expect(cells.filter(({ glyph }) => glyph === '╳')).toMatchObject([{ column: 20, row: 8 }]);
  expect(cells.filter(({ glyph }) => glyph === '■')).toMatchObject([{ column: 40, row: 3, tone: 'finish' }]);
  expect(find('boat')).toMatchObject([{ column: 25, row: 8, glyph: '→' }]);
  expect(
    find('wake')
      .map(({ column }) => column)
      .sort(),
  ).toEqual([20, 21, 22, 23]);
  expect(game.screen().text).toContain('(→)');
});

test.each([
  [0, '↑'],
  [40, '↗'],
  [140, '↘'],
  [180, '↓'],
  [230, '↙'],
  [270, '←'],
  [337, '↖'],
  [338, '↑'],
])('heading %i shows as %s', (heading, glyph) => {
  expect(
    aboard({ ...HOP, heading })
      .screen()
      .find('boat'),
  ).toMatchObject([{ glyph }]);
});

test('a square island is twice as many columns wide as it is rows tall', () => {
  const { cells } = aboard({
    ...HOP,
    size: [240, 240],
    start: [20, 20],
    finish: [220, 20],
    chart: '...\n.#.\n...',
  }).screen();
  const land = cells.filter(({ tone, glyph }) => (tone === 'sand' || tone === 'grass') && glyph !== ' ');
  expect([new Set(land.map(({ column }) => column)).size, new Set(land.map(({ row }) => row)).size]).toEqual([
    12, 6,
  ]);
});

test('a rock far smaller than a cell is drawn, wherever it is', () => {
  fc.assert(
    fc.property(fc.nat(199), fc.nat(59), (across, down) => {
      const chart = Array.from({ length: 200 }, (_, line) =>
        (line === down ? '^' : '.').padStart(across + 1, '.').padEnd(200, '.'),
      );
      expect(
        aboard({ ...HOP, chart: chart.join('\n') })
          .screen()
          .find('rock').length,
      ).toBeGreaterThan(0);
    }),
    { numRuns: 10 },
  );
});

test('the name of a mark hides no hazard', () => {
  const course = scenarioAt('scenarios/courses/skerries.yaml');
  const hazards = (screen) => ['sand', 'rock'].map((tone) => screen.find(tone).length);
  const game = aboard(course);
  const named = game.screen();
  game.use('sail-up');
  expect([named.text.includes('seal perch'), game.screen().text.includes('seal perch')]).toEqual([
    true,
    false,
  ]);
  expect(hazards(named)).toEqual(hazards(game.screen()));
});

test('on a vast sea the camera follows the boat, and points to a finish out of sight', () => {
  const game = aboard({ ...HOP, size: [9000, 9000], start: [4000, 4000], finish: [4600, 4000] });
  game.use(...FULL_SAIL);
  game.ticks(600);
  const { find, text } = game.screen();
  expect(find('boat')).toMatchObject([{ column: 28, row: 9 }]);
  expect(text).toContain('■→');
  expect(text).not.toContain('╳');
});

test('ripples drift down the wind', () => {
  const game = aboard({ ...HOP, wind: { from: 270, knots: 34, steady: true } });
  const ripples = () =>
    game
      .screen()
      .find('ripple')
      .map(({ column, row }) => [column, row]);
  const before = ripples();
  game.ticks(1);
  const after = new Set(ripples().map(String));
  const moved = (by) => before.filter(([column, row]) => after.has(String([column + by, row]))).length;
  expect(moved(1)).toBeGreaterThan(before.length * 0.7);
  expect(moved(-1)).toBeLessThan(before.length * 0.3);
});

test('no ripple or whitecap comes near the boat', () => {
  const game = aboard({ ...HOP, wind: { from: 270, knots: 10 } });
  let whitecaps = 0;
  for (let moment = 0; moment < 60; moment++) {
    game.ticks(7);
    const { find } = game.screen();
    const isNear = ({ column, row }) => Math.abs(column - 20) <= 3 && Math.abs(row - 8) <= 1;
    expect([...find('ripple'), ...find('whitecap')].filter(isNear)).toEqual([]);
    whitecaps += find('whitecap').length;
  }
  expect(whitecaps).toBeGreaterThan(0);
});

test('the edge of the sea is dotted where the boat is near it, and a strike is marked where it will come', () => {
  expect(aboard(HOP).screen().find('brink')).toEqual([]);
  const game = aboard({ ...HOP, start: [22, 95], heading: 270 });
  game.use(...FULL_SAIL);
  const { find } = game.screen();
  expect(new Set(find('brink').map(({ column }) => column))).toEqual(new Set([0]));
  expect(find('alarm')).toMatchObject([{ column: 0, row: 8, glyph: '!' }]);
});

test('the wind is named on the side of the chart that it comes from', () => {
  const sock = aboard({ ...HOP, wind: { from: 90, knots: 10 } })
    .screen()
    .find('windsock');
  expect([sock.map(({ glyph }) => glyph).join(''), sock.at(-1).column]).toEqual(['wind←', 55]);
});

test('streams, patches and a lee are drawn where they are', () => {
  const { find } = aboard({
    ...HOP,
    chart: '.M..\n....\n....',
    streams: [{ from: [200, 20], to: [20, 20], width: 20 }],
    patches: [{ at: [230, 120], radius: 25, strength: 1.5 }],
  }).screen();
  const span = (cells, axis) => [Math.min, Math.max].map((end) => end(...cells.map((cell) => cell[axis])));
  expect(span(find('stream'), 'row')).toEqual([15, 16]);
  expect(new Set(find('current').map(({ glyph }) => glyph))).toEqual(new Set(['←']));
  expect(span(find('fresh'), 'column')).toEqual([41, 50]);
  expect([span(find('calm'), 'column'), span(find('calm'), 'row')[0]]).toEqual([[14, 27], 6]);
});

test('a gamble is shown with its odds, and then with what the nearest rival has done', () => {
  const game = aboard(scenarioAt('scenarios/courses/regatta.yaml'), { seed: 7 });
  game.use('sail-up', 'sail-up', 'sail-up');
  game.ticks(100);
  expect(game.screen().text).toMatch(/Gust of 11 to 15 knots.*15 m² holds to 13.*\nIt holds 3 times in 5\./);
  game.ticks(22);
  expect(game.screen().lines[21]).toMatch(/[A-Z][\w ]+ (is chancing it|has less sail up)\.$/);
});

test('a race shows the fleet before the start, the place and the gap under way, and the order at the end', () => {
  const game = atHelm(scenarioAt('scenarios/courses/regatta.yaml'), { seed: 7, briefed: true });
  expect(game.screen().text).toMatch(/P Prudence +timid.*Gold +106\.3 s/s);
  game.use('sail-down');
  game.ticks(80);
  const { lines, find } = game.screen();
  expect(lines[0]).toMatch(/5th of 5, \d\.\d s behind [A-Z]/);
  expect(find('rival').length).toBeGreaterThan(1);
  game.use('autopilot', 'finish');
  expect(game.screen().panel.join('\n')).toMatch(/Result.*1st .*You +12\d\.\d s.*5th /s);
});

test('a race that is lost shows the way that the winner went', () => {
  const rivals = [{ name: 'Zephyr', temperament: 'steady' }];
  const chartAfter = (delay) => {
    const game = aboard({ ...HOP, finish: [222, 95], rivals, shadows: false });
    game.ticks(delay);
    game.use(...FULL_SAIL);
    game.ticks(400);
    const { lines, layout } = game.screen();
    return lines
      .slice(1, layout.sea.rows)
      .filter((line) => !/\d(st|nd) /.test(line))
      .join('\n');
  };
  expect(chartAfter(100)).toContain('Z');
  expect(chartAfter(0)).not.toContain('Z');
});

test.each([80, 120, 200])(
  'at %i columns the wind is named in full, whichever side it comes from',
  (columns) => {
    for (let from = 0; from < 360; from += 15) {
      const game = aboard({ ...HOP, wind: { from, knots: 10, steady: true } });
      const label = game
        .screen({ columns, rows: 50 })
        .find('windsock')
        .map(({ glyph }) => glyph);
      expect(label.join('')).toMatch(/^wind[←-↙]$/);
    }
  },
);

test('the clock waits for the briefing, which says how to be rid of it, and a key that is no control will do', () => {
  const game = atHelm({ ...HOP, description: 'Mind the gulls.' }, { briefed: true });
  expect(game.screen().text).toMatch(/Mind the gulls.*Any key clears the card and starts the clock/s);
  game.ticks(300);
  expect(game.voyage().tick).toBe(0);
  game.use(undefined);
  expect(game.screen().text).not.toMatch(/gulls|Any key/);
  game.ticks(3);
  expect(game.voyage().tick).toBe(3);
});

test('a gust darkens the water from windward once it is announced, and reaches the boat as it strikes', () => {
  const game = aboard({ ...HOP, wind: { from: 270, knots: 10, shifts: 0 } });
  const front = () =>
    Math.max(
      -1,
      ...game
        .screen()
        .find('gust')
        .map(({ column }) => column),
    );
  while (!forecast(game.controller.scene.course, game.voyage())) {
    expect(front()).toBe(-1);
    game.ticks(1);
  }
  game.ticks(20);
  expect(Math.abs(front() - 10)).toBeLessThanOrEqual(1);
  game.ticks(20);
  expect(Math.abs(front() - 20)).toBeLessThanOrEqual(1);
});

test('the capsize gauge shades a gust across the limit exactly when the sail is a gamble', () => {
  const game = aboard({ ...HOP, wind: { from: 0, knots: 14, gusts: 23 } });
  const seen = new Set();
  for (let tick = 0; tick < 1200; tick += 50) {
    game.ticks(50);
    const { panel } = screenOf({ ...game.controller.scene, voyage: { ...game.voyage(), sail: 10 } });
    const [, low, high] = /Gust (\d+)–(\d+)/.exec(panel.join('\n')) ?? [];
    const [, beyond] = panel.find((line) => line.includes('┃')).split('┃');
    expect(/[▒█]/.test(beyond)).toBe(Number(high) > 20);
    if (low) seen.add(Number(high) > 20);
  }
  expect(seen.size).toBe(2);
});

test('the dial shades the side that the wind comes from, and marks the fastest angles on either hand', () => {
  const { panel } = aboard({ ...HOP, heading: 0, finish: [102, 30], wind: { from: 90, knots: 10 } }).screen();
  expect(panel.find((line) => line.includes('•'))).toMatch(/W +•░+←/);
  const middle = panel.findIndex((line) => line.includes('•'));
  expect([panel[middle - 2], panel[middle + 2]].map((line) => line.includes('+'))).toEqual([true, true]);
});

test('the end screen gives the cause, the log and the time against par', () => {
  const game = aboard(HOP);
  game.ticks(10);
  game.use(...FULL_SAIL);
  game.ticks(100);
  const { text } = game.screen();
  for (const part of ['You arrive in 6.9 s.', '1.0 s over par', /Covered +30 m/, '[R Retry]'])
    expect(text).toMatch(part);
});

test('the log lists changes of heading and speed', () => {
  const game = aboard(HOP);
  game.ticks(12);
  game.use('sail-up', 'sail-up', 'hard-right', 'log');
  expect(game.screen().text).toMatch(/1\.2 s +105° +5 kn/);
});

test.each(BUNDLED_COURSES)('the briefing for %s hides neither the boat nor the finish', (path) => {
  const { text, lines } = atHelm(scenarioAt(path), { briefed: true }).screen();
  const chart = lines.map((line) => line.slice(0, 58)).join('\n');
  expect(text).toContain('green square');
  expect([/[(A-Z][↑↗→↘↓↙←↖][)A-Z]/.test(chart), chart.includes('■')]).toEqual([true, true]);
});

test('any frame fits its window, in ASCII too, with each button where it says it is', () => {
  const wordy = {
    ...HOP,
    title: '海の日 🌊 Café '.repeat(6),
    description: '波 '.repeat(300),
    coaching: [{ say: '帆'.repeat(39) }],
  };
  const games = [...BUNDLED_COURSES.map(scenarioAt), wordy, { ...wordy, size: [100_000, 200] }].map(
    (source) => atHelm(source),
  );
  const window = fc.record({
    columns: fc.integer({ min: 1, max: 260 }),
    rows: fc.integer({ min: 1, max: 70 }),
    unicode: fc.boolean(),
  });
  const control = fc.constantFrom('sail-up', 'hard-left', 'log', 'pause', 'abandon', 'retry', 'save');
  fc.assert(
    fc.property(fc.nat(games.length - 1), window, control, (index, size, pressed) => {
      const game = games[index];
      game.use(pressed);
      game.ticks(7);
      const screen = game.screen(size);
      if (size.columns >= 80 && size.rows >= 20) expect(screen).toBeDefined();
      if (!screen) return;
      const { lines, layout, text } = screen;
      expect(lines.length).toBeLessThanOrEqual(size.rows);
      expect(Math.max(...lines.map((line) => stringWidth(line)))).toBeLessThanOrEqual(size.columns);
      const sides = lines
        .slice(1, layout.panel.rows - 1)
        .map((line) => cellsOf(line)[layout.margin + layout.sea.columns + 1]);
      expect(new Set(sides)).toEqual(new Set([size.unicode ? '│' : '|']));
      if (!size.unicode) expect(text).toMatch(/^[ -~\n]*$/);
      for (const { column, row, width, label } of buttonsIn(game.controller.scene, layout))
        expect(lines[row].slice(column).slice(0, width)).toContain(label.replace('°', ''));
    }),
    { numRuns: 40 },
  );
});
