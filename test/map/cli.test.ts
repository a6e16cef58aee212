import { spawnSync } from 'node:child_process';
import { describeWith, scratch, zuul } from '../support/cli.js';

const NAME = 'a"]; evil -> x [label="\\N &amp; <b>\\';
const cwd = scratch({
  'tower.json': JSON.stringify({
    title: NAME,
    start: 'hall',
    rooms: {
      hall: { exits: { up: 'loft', east: { random: ['loft', NAME] } } },
      loft: { exits: { down: { to: 'hall', hidden: true } } },
      [NAME]: { name: '"\\N&lt;<b>\\' },
    },
  }),
});

test('zuul map draws each room of the classic world once, in one piece', () => {
  const { status, stdout } = zuul(['map', 'classic']);
  expect(status).toBe(0);
  expect(stdout.match(/[A-Z][a-z']+(?: Room)?(?= +\|)/g).join()).toBe(
    "Entrance,Waiting Room,Lobby,Dining Room,Gallery,Theatre,Studio,Workshop,Dressing Room,Technician's Room",
  );
  expect(stdout).toMatch(/\n\n@ start\n$/);
});

test('other floors and islands are pieces of their own, and secrets are shown', () => {
  const { stdout } = zuul(['map', 'tower.json'], { cwd });
  expect(stdout.match(/^.*:$/gm)).toEqual(['The start:', 'Up from Hall:', 'Apart:']);
  expect(stdout).toContain('1 Hall (hidden)');
  expect(stdout).toContain('* east from Hall to any of: Loft, ');
});

test('in DOT, a way there and back is one edge, and text is escaped', () => {
  const { stdout } = zuul(['map', 'tower.json', '--format', 'dot'], { cwd });
  expect(stdout).toContain(
    '"hall" -> "loft" [taillabel=" up ", headlabel=" down\\n(hidden) ", dir=none, style=dashed];',
  );
  expect(stdout).toContain(String.raw`[label="\"\\N&amp;lt;<b>\\",`);
  expect(stdout.replace(/"(?:\\.|[^"\\])*"/g, '').match(/->|evil/g)).toEqual(['->', '->', '->']);
});

describeWith('dot', 'Graphviz', () => {
  test('draws the names as they were written', () => {
    const input = zuul(['map', 'tower.json', '--format', 'dot'], { cwd }).stdout;
    const { stdout, status } = spawnSync('dot', ['-Tjson'], { input, encoding: 'utf8' });
    expect(status).toBe(0);
    const drawn = JSON.parse(stdout).objects.map((node) => node._ldraw_.find(({ text }) => text).text);
    expect(drawn).toEqual(['Hall', 'Loft', '"\\N&lt;<b>\\']);
  });
});

test.each([
  [['map', 'nowhere'], 'no such file or bundled scenario'],
  [['map', 'lesson'], 'it is a course'],
  [['map', '--format', 'png'], 'text, dot'],
])('%j is refused', (args, cause) => {
  expect(zuul(args)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining(cause) });
});
