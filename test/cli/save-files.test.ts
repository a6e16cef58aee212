import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { jsonLines, scratch, ZUUL, zuul } from '../support/cli.js';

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
