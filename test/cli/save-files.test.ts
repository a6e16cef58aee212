import { spawnSync } from 'node:child_process';
import {
  chmodSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { jsonLines, scratch, ZUUL, zuul } from '../support/cli.js';
import { sittingOf } from '../support/game.js';
import { MILL } from '../support/mill.js';

const play = (cwd, input, env = {}) =>
  jsonLines(zuul(['classic', '--json'], { cwd, input, env }).stdout).slice(1);

test('a slot lives in the data folder whatever its case, and a name with a separator is a path', () => {
  const cwd = scratch();
  play(cwd, 's\nsave slot\ne\nsave out/My Game.json\ns\nSAVE SLOT.json');
  expect([readdirSync(join(cwd, 'saves')), readdirSync(join(cwd, 'out'))]).toEqual([
    ['slot.json'],
    ['My Game.json'],
  ]);
  const [bySlot, byPath, listing, missing] = play(
    cwd,
    'load Slot\nload "out/My Game.json"\nsaves\nload other',
  );
  expect([bySlot.room, byPath.room, listing.text, missing.ok]).toEqual([
    'studio',
    'dining-room',
    'slot: Studio, turn 3',
    false,
  ]);
});

test('save never replaces a file that is not a save', () => {
  const cwd = scratch({ 'essay.txt': 'My essay' });
  expect(play(cwd, 'save ./essay.txt\nsave ./').map(({ ok }) => ok)).toEqual([false, false]);
  expect(readFileSync(join(cwd, 'essay.txt'), 'utf8')).toBe('My essay');
});

test('a folder that cannot be written gets a message, and the game goes on', () => {
  const cwd = scratch({ blocked: '' });
  const [, saved, next] = play(cwd, 's\nsave\ne', { ZUUL_HOME: join(cwd, 'blocked') });
  expect([saved.ok, saved.text, next.room]).toEqual([
    false,
    expect.stringContaining('not a folder'),
    'dining-room',
  ]);
});

test('a disk that fills part-way leaves the older save whole, and no litter', () => {
  const cwd = scratch();
  play(cwd, 's\nsave slot');
  const { stdout } = spawnSync(
    'bash',
    ['-c', `ulimit -f 1; "${process.execPath}" "${ZUUL}" classic --json`],
    {
      input: `${'wait\n'.repeat(100)}save slot`,
      env: { ...process.env, ZUUL_HOME: cwd },
      encoding: 'utf8',
    },
  );
  expect(jsonLines(stdout).at(-1)).toMatchObject({ ok: false, text: expect.stringContaining('disk') });
  expect(play(cwd, 'load slot')[0]).toMatchObject({ ok: true, room: 'lobby' });
  expect(readdirSync(join(cwd, 'saves'))).toEqual(['slot.json']);
});

test('a save past the size limit is refused', () => {
  const cwd = scratch({ 'big.json': ' '.repeat(17 * 2 ** 20) });
  expect(play(cwd, 'load ./big.json')[0].text).toContain('limit of 16 MB');
});

test('a script writes no hidden file and into no hidden folder, but those that it starts from', () => {
  const home = scratch();
  const cwd = join(home, '.games/mine');
  for (const folder of [cwd, join(home, '.ssh'), join(home, 'dotfiles')])
    mkdirSync(folder, { recursive: true });
  symlinkSync(join(home, '.ssh'), join(cwd, 'keys'));
  symlinkSync(join(home, '.profile'), join(cwd, 'dangling'));
  symlinkSync(join(home, 'dotfiles'), join(home, '.config'));
  const hidden = [
    '~/.bash_profile',
    './.x',
    'a/.b/c',
    '../x',
    'keys/x',
    './dangling',
    '~/.config/x',
    '~/.data/.x',
  ];
  const ordinary = ['slot', './x.json', 'a/b/c', '~/x', '../mine/y', '~/.data/saves/z.json'];
  const script = [...hidden, ...ordinary].map((name) => `save ${name}`).join('\n');
  const replies = play(cwd, script, { HOME: home, ZUUL_HOME: join(home, '.data') });
  expect(replies.map(({ text }) => /hidden file|Saved/.exec(text)?.[0])).toEqual([
    ...hidden.map(() => 'hidden file'),
    ...ordinary.map(() => 'Saved'),
  ]);
  expect(readdirSync(home).sort()).toEqual(['.config', '.data', '.games', '.ssh', 'dotfiles', 'x']);
  expect([...readdirSync(join(home, '.ssh')), ...readdirSync(join(home, 'dotfiles'))]).toEqual([]);
});

describe("a player's save", () => {
  let home, game;
  beforeEach(() => {
    home = scratch();
    game = sittingOf(MILL, { home });
    game.type('save slot', 'wait');
  });
  const file = (name) => join(home, 'saves', name);
  const turnIn = (name) => sittingOf(MILL, { home }).type(`load ${name}`).turn;

  test('may be hidden', () => {
    expect(game.type(`save ${home}/.secret`).ok).toBe(true);
  });

  test('keeps the mode of the one that it replaces, and does not replace one that is read-only', () => {
    chmodSync(file('slot.json'), 0o662);
    game.type('save slot');
    expect([statSync(file('slot.json')).mode & 0o777, turnIn('slot')]).toEqual([0o662, 1]);
    chmodSync(file('slot.json'), 0o444);
    expect(game.type('wait', 'save slot')).toMatchObject({
      ok: false,
      text: expect.stringContaining('read-only'),
    });
    expect(turnIn('slot')).toBe(1);
  });

  test('goes through a link, even one that leads to nothing yet', () => {
    symlinkSync('slot.json', file('link.json'));
    symlinkSync('../elsewhere/far.json', file('dangling.json'));
    game.type('save link', 'save dangling');
    expect(['link', 'dangling'].map((name) => lstatSync(file(`${name}.json`)).isSymbolicLink())).toEqual([
      true,
      true,
    ]);
    expect([turnIn('slot'), turnIn(`${home}/elsewhere/far.json`)]).toEqual([1, 1]);
  });

  test('replaces no pipe or device', () => {
    spawnSync('mkfifo', [file('pipe.json')]);
    for (const name of ['pipe', '/dev/null']) expect(game.type(`save ${name}`).text).toContain('not a file');
    expect(game.type('saves').text).toMatch(/^slot: /);
  });

  test.each([0, 9, 200])('sets aside a default save that was cut to %i bytes', (length) => {
    const slot = /"(.+)"/.exec(game.type('save').text)[1];
    const stump = readFileSync(file(`${slot}.json`), 'utf8').slice(0, length);
    writeFileSync(file(`${slot}.json`), stump);
    expect(game.type('save')).toMatchObject({ ok: true, text: expect.stringContaining(`"${slot}-damaged"`) });
    expect([turnIn(''), readFileSync(file(`${slot}-damaged.json`), 'utf8')]).toEqual([1, stump]);
  });

  test('that is refused suggests a name that works', () => {
    const slot = /"(.+)"/.exec(game.type('save').text)[1];
    writeFileSync(file(`${slot}.json`), 'My essay');
    const [, advice] = /as in "(.+)"/.exec(game.type('save').text);
    expect([game.type(advice).ok, readFileSync(file(`${slot}.json`), 'utf8')]).toEqual([true, 'My essay']);
  });

  test('cannot have a name that Windows keeps for a device, though one that has still loads', () => {
    const names = ['con', 'con.txt', 'NUL.tar.gz', 'com1.x', 'lpt²', 'conout$', 'console', 'my.con'];
    expect(names.filter((name) => game.type(`save ${name}`).ok)).toEqual(['console', 'my.con']);
    writeFileSync(file('aux.old.json'), readFileSync(file('console.json')));
    expect(turnIn('aux.old')).toBe(1);
  });
});

test('a save clears away the temporary files of killed games, and nothing else', () => {
  const dead = spawnSync('true').pid;
  const litter = [
    `saves/zuul-${dead}-0a1b2c3d.tmp`,
    `saves/slot.json.${dead}.tmp`,
    `zuul-${dead}-0a1b2c3d.tmp`,
  ];
  const others = [`saves/zuul-${process.pid}-0a1b2c3d.tmp`, `mine.json.${dead}.tmp`, 'saves/notes.tmp'];
  const home = scratch();
  mkdirSync(join(home, 'saves'));
  for (const name of [...litter, ...others]) writeFileSync(join(home, name), '');
  sittingOf(MILL, { home }).type('save slot', `save ${home}/mine.json`);
  expect([...litter, ...others].filter((name) => existsSync(join(home, name)))).toEqual(others);
});
