import fc from 'fast-check';
import { commandIn } from '../../src/session/script.js';
import { decode } from '../../src/text/decode.js';
import { LineReader } from '../../src/text/lines.js';

const LINES = ['take crème', '', 'x keeper’s hat', 'go north'];
const TEXT = LINES.join('\n');
const utf16 = (text) => Buffer.from(text, 'utf16le');

const SAVED_AS = Object.entries({
  'UTF-8': Buffer.from(TEXT),
  'UTF-8 with a mark': Buffer.from(`\ufeff${TEXT}`),
  CRLF: Buffer.from(LINES.join('\r\n')),
  CR: Buffer.from(LINES.join('\r')),
  'UTF-16 from PowerShell': utf16(`\ufeff${LINES.join('\r\n')}`),
  'UTF-16 with no mark': utf16(TEXT),
  'UTF-16, big end first': utf16(`\ufeff${TEXT}`).swap16(),
  'Windows-1252': Buffer.from(TEXT.replace('’', '\x92'), 'latin1'),
  'decomposed accents': Buffer.from(TEXT.normalize('NFD')),
});

describe.each(SAVED_AS)('text saved as %s', (_, bytes) => {
  test('reads the same as a whole file', () => {
    expect(decode(bytes)).toBe(TEXT);
  });

  test('reads the same as a script, however it is cut into chunks', () => {
    fc.assert(
      fc.property(fc.array(fc.nat(bytes.length)), (cuts) => {
        const edges = [0, ...cuts.sort((a, b) => a - b), bytes.length];
        const reader = new LineReader();
        const lines = edges.slice(1).flatMap((end, at) => reader.read(bytes.subarray(edges[at], end)));
        expect([...lines, ...reader.read()].map(commandIn)).toEqual(LINES);
      }),
    );
  });
});

test.each(['> go north', '>go north', '\tgo\u00a0 north  ', 'go north # out', '\u200bgo north\x1a'])(
  '%j is "go north"',
  (line) => {
    expect(commandIn(line)).toBe('go north');
  },
);

test('every byte of Windows-1252 reads as it does in ICU', () => {
  const bytes = Uint8Array.from({ length: 0xe0 }, (_, index) => 0x20 + index);
  expect(decode(bytes)).toBe(new TextDecoder('windows-1252').decode(bytes, { stream: true }));
});
