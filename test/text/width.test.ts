import fc from 'fast-check';
import stringWidth from 'string-width';
import { flow } from '../../src/text/fit.js';
import { columnsOf, widthOf } from '../../src/text/width.js';
import { Canvas } from '../../src/view/canvas.js';
import { rowText } from '../../src/view/row.js';

const CLUSTERS = [
  'a',
  ' ',
  'é',
  'e\u0301',
  '茶',
  'ｶﾞ',
  '한',
  '\u1112\u1161\u11ab',
  'कि',
  'क्षि',
  'น้ำ',
  '─',
  '⣿',
];
const EMOJI = [
  '🙂',
  '❤',
  '❤\ufe0f',
  '👍🏽',
  '☝🏽',
  '👨\u200d👩\u200d👧',
  '🏳\ufe0f\u200d🌈',
  '🇸🇪',
  '1\ufe0f\u20e3',
];
const text = fc.string({ unit: fc.constantFrom(...CLUSTERS, ...EMOJI), maxLength: 30 });

test('every character is as wide as string-width, and so ink, has it', () => {
  const characters = Array.from({ length: 0x20000 }, (_, code) => String.fromCodePoint(code));
  const unlike = characters.filter((each) => /\P{Cn}/u.test(each) && widthOf(each) !== stringWidth(each));
  expect(unlike).toEqual([]);
});

test('so is text with marks, jamo and joined emoji', () => {
  fc.assert(fc.property(text, (each) => widthOf(each) === stringWidth(each)));
});

test('half of a wide character becomes a space', () => {
  expect([columnsOf('茶室茶', 1, 4), columnsOf('茶', 1, 0), columnsOf('a茶', 0, 2)]).toEqual([
    ' 室 ',
    '',
    'a ',
  ]);
});

test('a word that is broken across lines loses nothing, and each line fits', () => {
  fc.assert(
    fc.property(text, fc.integer({ min: 3, max: 9 }), (each, width) => {
      const lines = flow([each], width);
      expect(lines.join('').replaceAll(' ', '')).toBe(each.replaceAll(' ', ''));
      expect(lines.filter((line) => stringWidth(line) > width)).toEqual([]);
    }),
  );
});

test('a row of a canvas keeps its width, whatever is written over its edges and over other text', () => {
  const writing = fc.tuple(fc.constantFrom('write', 'writeClipped'), fc.integer({ min: -9, max: 12 }), text);
  fc.assert(
    fc.property(fc.array(writing), (writings) => {
      const canvas = new Canvas(10, 2, true, [-2, 0]);
      for (const [method, column, each] of writings) canvas[method](column, 0, each);
      const [written, below] = canvas.rows().map(rowText);
      expect([stringWidth(written), below]).toEqual([10, ' '.repeat(10)]);
    }),
  );
});
