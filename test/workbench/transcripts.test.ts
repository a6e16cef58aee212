import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratch, zuul } from '../support/cli.js';

const GAME = `start: hall
rooms:
  hall:
    description: A long hall.
    exits: { up: loft, down: { random: [hall, loft] } }
  loft:
    description: Dust.
    exits: { down: hall }
items:
  note: { in: hall, description: "It reads:\\n\\n> quit\\n\\\\> up\\n# seed: 3" }
`;

function bench(script, game = GAME) {
  const cwd = scratch({ 'game.yaml': game, 'walk.txt': script });
  const run = (...args) => zuul(['test', ...args], { cwd });
  const read = (name = 'walk.transcript') => readFileSync(join(cwd, name), 'utf8');
  const edit = (name, change) => writeFileSync(join(cwd, name), change(read(name)));
  return { cwd, run, read, edit, make: (...more) => run('walk.txt', '--scenario', 'game.yaml', ...more) };
}

const OK = { status: 0, stdout: 'ok       walk.transcript\n', stderr: '' };

test('a transcript is what --file prints, under a header', () => {
  const { cwd, make, read, run } = bench(
    'seed 7\n# > up\n> Take note. u; d then d\ng\nwest. up\ndrop\nnote\nquit\nlook',
  );
  expect(make().stdout).toBe('wrote    walk.transcript (9 commands, 2 refused)\n');
  const played = zuul(['game.yaml', '--file', 'walk.txt'], { cwd }).stdout;
  expect(read()).toBe(`# zuul transcript\n# scenario: game.yaml\n# seed: 7\n\n${played}`);
  expect(run('walk.transcript')).toEqual(OK);
});

test('a change shows as a diff, until --update accepts it', () => {
  const { make, run, read, edit } = bench('up\ndown');
  make();
  edit('walk.transcript', (text) => text.replace('\n\n', '\n# My own note.\n\n'));
  edit('game.yaml', (text) => text.replace('Dust.', 'Cobwebs.'));
  const before = read();
  const line = before.split('\n').indexOf('> up') + 1;
  expect(run('walk.transcript')).toMatchObject({
    status: 1,
    stdout: expect.stringContaining(`walk.transcript:${line}:\n  > up\n  Loft\n- Dust.\n+ Cobwebs.\n`),
  });
  expect(read()).toBe(before);
  expect(run('walk.transcript', '--update').status).toBe(0);
  expect(read()).toBe(before.replace('Dust.', 'Cobwebs.'));
  expect(run('walk.transcript')).toEqual(OK);
});

test('--update fills in the replies to commands added by hand', () => {
  const { make, run, read, edit } = bench('look');
  make();
  edit('walk.transcript', (text) => `${text}>take note. up`);
  expect(run('walk.transcript').status).toBe(1);
  run('walk.transcript', '--update');
  expect(read()).toContain('\n\n> take note\nYou take the note.\n\n> up\nLoft\n');
});

test('prose that looks like a command or a header stays prose', () => {
  const { make, run, read } = bench('x note\nup');
  make();
  expect(read()).toContain('\n\n\\> quit\n\\\\> up\n\\# seed: 3');
  expect(run('walk.transcript')).toEqual(OK);
});

test('--update keeps every comment, and the commands after quit', () => {
  const { make, run, read, edit } = bench('up\ndown');
  make();
  edit('walk.transcript', (text) =>
    text
      .replace('transcript\n', 'transcript of the climb\n')
      .replace('> up\n', '# Now climb.\n> up # carefully\n# Not far.\n')
      .concat('\n# That is all.\n\n> quit\nGoodbye.\n\n> look # later\n# The end.\n'),
  );
  const before = read();
  expect(run('walk.transcript')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('1 command after'),
  });
  edit('game.yaml', (text) => text.replace('Dust.', 'Cobwebs.'));
  expect(run('walk.transcript', '--update').stdout).toContain('(1 difference)');
  expect(read()).toBe(before.replace('Dust.', 'Cobwebs.'));
});

test.each([
  ['CRLF and a byte-order mark', (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`],
  ['UTF-16', (text) => Buffer.from(`\ufeff${text}`, 'utf16le')],
  ['its trailing space stripped', (text) => text.replace(/ +$/gm, '').trimEnd()],
  ['trailing space added', (text) => `${text.replaceAll('\n', ' \t\n')}\n\n`],
])('a transcript passes when saved with %s', (_, resave) => {
  const { make, run, edit } = bench('up\nmap', GAME.replace('Dust.', '"Dust.  \\nCafé."'));
  make();
  edit('walk.transcript', resave);
  expect(run('walk.transcript')).toEqual(OK);
});

test("saves are repeatable, and apart from the player's own", () => {
  const { cwd, make, run, read } = bench('load mine\nsave mine\nup\nsave ./here.json\nload MINE\nsaves');
  zuul(['game.yaml'], { cwd, input: 'up\nsave mine' });
  const mine = read('saves/mine.json');
  make();
  expect(read()).toMatch(/Cannot load "mine".*Loaded "MINE"\.\nHall.*> saves\nmine: hall, turn 0\n$/s);
  expect(run('walk.transcript', 'walk.transcript').stdout).toBe(OK.stdout.repeat(2));
  expect(read('saves/mine.json')).toBe(mine);
  expect(existsSync(join(cwd, 'here.json'))).toBe(false);
});

test('a transcript finds its scenario after their folder has moved, even one with a bundled name', () => {
  const cwd = scratch();
  mkdirSync(join(cwd, 'old/tests'), { recursive: true });
  writeFileSync(join(cwd, 'old/classic.yaml'), GAME);
  writeFileSync(join(cwd, 'old/tests/a.txt'), 'up');
  zuul(['test', 'old/tests/a.txt', '--scenario', 'old/classic'], { cwd });
  renameSync(join(cwd, 'old'), join(cwd, 'new'));
  expect(readFileSync(join(cwd, 'new/tests/a.transcript'), 'utf8')).toMatch(
    /scenario: \.\.\/classic\.yaml.*Dust/s,
  );
  expect(zuul(['test', join(cwd, 'new/tests')]).status).toBe(0);
});

test('a script replaces its transcript only when asked, and keeps the header', () => {
  const { make, run, read, edit } = bench('up');
  make('--seed', '5');
  const first = read();
  edit('walk.txt', () => 'take note');
  expect(make()).toMatchObject({ status: 2, stderr: expect.stringContaining('--update') });
  expect(read()).toBe(first);
  expect(run('walk.txt', '--update').status).toBe(0);
  expect(read()).toMatch(/scenario: game\.yaml\n# seed: 5\n.*> take note/s);
  edit('walk.transcript', () => 'My novel.');
  expect(run('walk.txt', '--update').status).toBe(2);
  expect(read()).toBe('My novel.');
});

test.each([
  ['# zuul transcript\n# seed: 0', 'bad.transcript:1:1: the header needs a line "# scenario: ..."'],
  ['# zuul transcript\n# scenario: game\n# seed: soon', 'bad.transcript:3:9: a seed is a whole number'],
  ['# zuul transcript\n# scenario: gone.yaml\n# seed: 0', 'there is no file gone.yaml'],
  ['> up', 'bad.transcript:1:1: a transcript begins with'],
])('a bad transcript is named, and the others still run: %j', (text, stderr) => {
  const { cwd, make, run } = bench('up');
  make();
  writeFileSync(join(cwd, 'bad.transcript'), text);
  expect(run('.')).toEqual({ ...OK, status: 2, stderr: expect.stringContaining(stderr) });
});

test("a transcript's control characters do not reach the terminal", () => {
  const { make, run, edit } = bench('up');
  make();
  edit('walk.transcript', (text) => text.replace('Dust', '\x1b[2J'));
  expect(run('walk.transcript').stdout).toContain('- \ufffd[2J.');
});

test('--coverage locates what no transcript reached, though the same words were shown elsewhere', () => {
  const { cwd, make, run } = bench(
    'up',
    `start: hall
rooms:
  hall:
    description:
      - Dust.
      - { when: { has: key }, text: Rich., else: Poor. }
    exits: { up: loft, down: cellar }
  loft: {}
  cellar: { description: Cold. }
  101: { description: Dust. }
items:
  key: {}`,
  );
  make();
  writeFileSync(join(cwd, 'down.txt'), 'down');
  run('down.txt', '--scenario', 'game');
  expect(run('.', '--coverage').stdout.split('\n').slice(3)).toEqual([
    'game.yaml:6:37: never shown: "Rich."',
    'game.yaml:10:3: never visited: the room "101"',
    'game.yaml:10:23: never shown: "Dust."',
    'game.yaml: reached 3 of 4 rooms and 3 of 5 pieces of prose.',
    '',
  ]);
});

test('--coverage knows every kind of prose', () => {
  const { make } = bench(
    '',
    `start: a
ending: p1
rooms:
  a:
    sides: { east: { description: p2 } }
    exits: { up: { to: a, when: { has: i }, say: p3, blocked: p4 } }
    scenery: { s: p5, t: { description: p6 } }
items: { i: { description: p7, fixed: p8 } }
monsters: { m: { description: p9 } }
characters: { c: { says: p10, declines: p11, topics: [{ about: x, say: p12 }] } }
verbs: { zap: { reply: p13 } }
events: { e: { on: zap, say: p14, hints: p15, do: [{ lose: p16 }] } }
quests: [{ title: Q, done: { has: i }, hints: [p17] }]
voyages: { v: { start: [9, 9], finish: [50, 9], description: p18, coaching: [{ say: p19 }] } }`,
  );
  const shown = [...make('--coverage').stdout.matchAll(/never shown: "p(\d+)"/g)].map(([, n]) => Number(n));
  expect(shown).toEqual(Array.from({ length: 19 }, (_, n) => n + 1));
});

test('a bundled course is tested on its own seed', () => {
  const { run, read } = bench('sail up\nwait 3');
  expect(run('walk.txt', '--scenario', 'strait', '--coverage').stdout).toContain('strait.yaml: reached');
  const [, seed] = /^seed: (\d+)/m.exec(readFileSync('scenarios/courses/strait.yaml', 'utf8'));
  expect(read()).toContain(`# scenario: strait\n# seed: ${seed}\n`);
});
