import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { build } from 'esbuild';
import fc from 'fast-check';
import stringWidth from 'string-width';
import { Pager } from '../../src/ui/story/pager.js';
import { promptLine } from '../../src/ui/story/prompt.js';
import { typeset } from '../../src/ui/story/typeset.js';
import { rowText } from '../../src/view/row.js';
import { BUNDLING } from '../../tools/bundling.js';
import { scratch } from '../support/cli.js';
import { gameOf, scenarioOf } from '../support/game.js';

const text = fc.string({
  unit: fc.constantFrom('a', 'b', 'é', '茶', '🙂', ' '),
  maxLength: 300,
  size: 'max',
});

it('pages any story within the window, with every character once and in order', () => {
  const story = fc.array(text, { maxLength: 6 });
  const width = fc.integer({ min: 4, max: 100 });
  fc.assert(
    fc.property(story, width, fc.integer({ min: 1, max: 30 }), (paragraphs, columns, height) => {
      const pager = new Pager();
      pager.add(paragraphs.map((each) => ({ row: [{ text: each }] })));
      let shown = '';
      for (; pager.isHolding; pager.turnPage()) {
        const page = pager.take(columns, height);
        expect(page.length).toBeGreaterThan(0);
        expect(page.length).toBeLessThanOrEqual(height);
        expect(Math.max(...page.map((line) => stringWidth(line)))).toBeLessThanOrEqual(columns);
        shown += page.join('');
      }
      expect(shown.replaceAll(' ', '')).toBe(paragraphs.join('').replaceAll(' ', ''));
    }),
    { numRuns: 30 },
  );
});

it('crops a drawing rather than wrap it', () => {
  const pager = new Pager();
  pager.add([{ row: [{ text: '  +--+   +--+' }], rigid: true }]);
  expect(pager.take(10, 5)).toEqual(['  +--+   +']);
});

it('keeps the prompt within the window, and the cursor on the character that it precedes', () => {
  fc.assert(
    fc.property(
      text,
      text,
      fc.integer({ min: 20, max: 100 }),
      fc.boolean(),
      (before, after, width, paused) => {
        const { row, cursor } = promptLine([before, `#${after}`], width, paused);
        expect(stringWidth(rowText(row))).toBeLessThanOrEqual(width);
        expect(rowText(row)).toContain('#');
        expect(stringWidth(rowText(row).split('#')[0])).toBe(cursor);
      },
    ),
  );
});

it('colours whole names of what is in reach, the longest first', () => {
  const items = {
    key: { in: 'hall' },
    ring: { name: 'key ring (brass)', in: 'player' },
    lamp: { in: 'cellar' },
  };
  const scenario = scenarioOf({ start: 'hall', rooms: { hall: {}, cellar: {} }, items });
  const prose = { kind: 'prose', text: 'Key, monkey, lamp and key ring (brass).' };
  const [{ row }] = typeset(scenario, gameOf(scenario).session.state, [prose]);
  expect(row.filter(({ tone }) => tone).map((span) => span.text)).toEqual(['Key', 'key ring (brass)']);
});

it('colours the exits, and the notes of those that are blocked, whatever a room is called', () => {
  const exits = { north: { to: 'vault', key: 'key' }, east: 'wing' };
  const rooms = { hall: { exits }, vault: {}, wing: { name: 'guarded', exits: { west: 'hall' } } };
  const scenario = scenarioOf({ start: 'hall', rooms, items: { key: {} } });
  const { passages, state } = gameOf(scenario).session.submit('e. w. exits').at(-1);
  const [{ row }] = typeset(scenario, state, passages);
  expect(row.map(({ text, tone }) => (tone ? `<${tone} ${text}>` : text)).join('')).toBe(
    'Exits: <exit north> <warning (locked)>, <exit east> (guarded).',
  );
});

it('measures text in the bundle as string-width does', async () => {
  const samples = Array.from({ length: 0x3100 }, (_, code) => `\x1b[1m${String.fromCharCode(code)}\x1b[22m`);
  const contents = `import width from 'string-width';
    console.log(${JSON.stringify(samples)}.map((sample) => width(sample)).join(''));`;
  const outfile = join(scratch(), 'widths.mjs');
  await build({ ...BUNDLING, stdin: { contents, resolveDir: '.' }, outfile });
  const { stdout } = spawnSync(process.execPath, [outfile], { encoding: 'utf8' });
  expect(stdout.trim()).toBe(samples.map((sample) => stringWidth(sample)).join(''));
});
