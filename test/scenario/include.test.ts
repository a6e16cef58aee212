import { spawnSync } from 'node:child_process';
import { symlinkSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { parse, stringify } from 'yaml';
import { ScenarioFolder } from '../../src/cli/files/scenario-folder.js';
import { readScenario } from '../../src/scenario/read.js';
import { faultLine } from '../../src/text/fault.js';
import { scratch, zuul } from '../support/cli.js';
import { HALL } from './support.js';

function read(home, main = 'game.yaml') {
  const folder = new ScenarioFolder(join(home, main));
  const { value, faults = [] } = readScenario(folder.text, folder);
  return { value, errors: faults.map((fault) => faultLine(main, fault).replaceAll(`${home}/`, '')) };
}

const errorsIn = (files) => read(scratch(files)).errors;
const including = (names) => `${HALL}include: ${names}\n`;

test('a file comes before those that it includes, which come in the order of the list', () => {
  const part = (id, include = []) =>
    stringify({
      format: 1,
      include,
      events: { [id]: { on: 'sing', say: id } },
      quests: [{ title: id, done: { at: 'hall' } }],
    });
  const { value } = read(
    scratch({
      'game.yaml': part('main', ['acts/9.yaml', './b.yaml']) + HALL,
      'acts/9.yaml': part('9', ['deep\\1.yaml', '../common.yaml']),
      'acts/deep/1.yaml': part('1'),
      'common.yaml': part('common'),
      'b.yaml': part('b', ['common.yaml', 'empty.yaml']),
      'empty.yaml': '# Nothing yet.\n',
    }),
  );
  const order = ['main', '9', '1', 'common', 'b'];
  expect(value.events.map(({ id }) => id)).toEqual(order);
  expect(value.quests.map(({ title }) => title)).toEqual(order);
});

test('a scenario means the same wherever it is cut into files', () => {
  const whole = parse(new ScenarioFolder('test/fixtures/mill.yaml').text, { merge: true });
  const expected = readScenario(stringify(whole)).value;
  const sections = ['rooms', 'items', 'characters', 'monsters', 'events', 'verbs', 'quests'];
  fc.assert(
    fc.property(fc.infiniteStream(fc.nat(6)), (cuts) => {
      const files = [{ include: ['1.yaml', '2.yaml'] }, {}, {}];
      for (const [key, value] of Object.entries(whole)) {
        if (!sections.includes(key)) files[cuts.next().value % 3][key] = value;
        else {
          const entries = Object.entries(value);
          for (const file of files) {
            const own = entries.splice(0, file === files[2] ? Infinity : cuts.next().value);
            file[key] = key === 'quests' ? own.map(([, quest]) => quest) : Object.fromEntries(own);
          }
        }
      }
      const home = scratch(Object.fromEntries(files.map((file, at) => [`${at}.yaml`, stringify(file)])));
      expect(read(home, '0.yaml')).toEqual({ value: expected, errors: [] });
    }),
    { numRuns: 10 },
  );
});

test('an included file reads alike however it was saved, and may name null and numbers', () => {
  const part = '\ufeffrooms:\r\n\tnull: { name: Café }\r\n\t101: {}\r\n';
  const { value } = read(
    scratch({ 'game.yaml': 'start: null\ninclude: a.yaml', 'a.yaml': Buffer.from(part, 'utf16le') }),
  );
  expect(value).toMatchObject({ start: 'null', rooms: [{ id: 'null', name: 'Café' }, { id: '101' }] });
});

test.each([
  ['items:\n  lamp: { in: hal }', /^a\/b.yaml:2:15: .*"hal"\. Did you mean "hall"/],
  ['items:\n  lamp: { wieght: 1 }', /^a\/b.yaml:2:11: unknown key "wieght"/],
  ['\nitmes: {}', /^a\/b.yaml:2:1: unknown key "itmes"/],
  ['quests:\n  - { title: T, done: { at: hall } }\n  - title: U', /^a\/b.yaml:3:5: "done" is missing/],
  ['items: {\n  lamp: [', /^a\/b.yaml:2:/],
  ['title: A: B', /^a\/b.yaml:1:8: /],
  ['title: *name', /^a\/b.yaml:1:8: no anchor is called "name"/],
  ['- lamp', /^a\/b.yaml:1:1: an included file must be keys and values/],
  ['rooms: [loft]', /^a\/b.yaml:1:1: "rooms" must be keys and values both here and at game.yaml:2:1$/],
  ['rooms:\n  loft: {}\n  hall: {}', /^a\/b.yaml:3:3: "hall" appears twice.* game.yaml:3:3$/],
  ['\nstart: hall', /^a\/b.yaml:2:1: "start" appears twice.* game.yaml:1:1$/],
  ['intro: [More.]', /^a\/b.yaml:1:1: "intro" appears twice.* game.yaml:5:1$/],
  [
    'quests: [{ id: 1, title: T, done: { at: hall } }]',
    /^a\/b.yaml:1:12: the quest "1" appears twice.* game.yaml:6:12$/,
  ],
  ['format: 2', /^a\/b.yaml:1:9: .*format 1 only/],
  ['include: [c.yaml]', /^a\/b.yaml:1:11: cannot include "c.yaml": there is no such file/],
  ['include: .', /^a\/b.yaml:1:10: .*a folder, not a file/],
  ['include: [[c.yaml]]', /^a\/b.yaml:1:11: "include" must be the name of a file/],
  ['include: b.yaml', /^a\/b.yaml:1:10: .*cannot include itself/],
  ['include: ../game.yaml', /^a\/b.yaml:1:10: .*game.yaml and a\/b.yaml include each other/],
])('the error in an included %j is located there', (part, error) => {
  const main = `${including('a/b.yaml')}intro: [&name Hello.]\nquests: [{ id: 1, title: T, done: { at: hall } }]`;
  expect(errorsIn({ 'game.yaml': main, 'a/b.yaml': part })[0]).toMatch(error);
});

test('an id that things of two kinds share is reported with both places', () => {
  const files = { 'game.yaml': `${including('a.yaml')}items: { 7: {} }`, 'a.yaml': 'characters: { 7: {} }' };
  expect(errorsIn(files)).toEqual([
    'a.yaml:1:15: the id "7" is already used under "items", at game.yaml:5:10',
  ]);
});

test('a missing file or a misspelt "include" is the only error, though other parts depend on it', () => {
  expect(errorsIn({ 'game.yaml': 'start: hall\ninclude: a.yaml' })).toEqual([
    'game.yaml:2:10: cannot include "a.yaml": there is no such file or folder',
  ]);
  expect(errorsIn({ 'game.yaml': 'includes: a.yaml', 'a.yaml': HALL })).toEqual([
    'game.yaml:1:1: unknown key "includes". Did you mean "include"?',
  ]);
});

test('nothing outside the folder is read, by any path or link', () => {
  const names = ['../out.yaml', 'a/../../out.yaml', '..\\out.yaml', '/out.yaml', 'C:\\out.yaml'];
  const links = ['file.yaml', 'up/out.yaml', 'dangling.yaml', 'twin/out.yaml'];
  const home = scratch({
    'game/game.yaml': `${HALL}${stringify({ include: [...names, ...links] })}`,
    'out.yaml': 'title: Out',
    'game-2/out.yaml': 'title: Out',
  });
  symlinkSync('../out.yaml', join(home, 'game/file.yaml'));
  symlinkSync('..', join(home, 'game/up'));
  symlinkSync('../none.yaml', join(home, 'game/dangling.yaml'));
  symlinkSync('../game-2', join(home, 'game/twin'));
  expect(read(home, 'game/game.yaml').errors).toEqual(
    [...names, ...links].map((_, at) => expect.stringMatching(`^game/game.yaml:${at + 5}:5: .* outside the`)),
  );
});

test('links are followed inside the folder, and to the main file', () => {
  const home = scratch({ 'game/game.yaml': 'include: [link.yaml, a.yaml]', 'game/a.yaml': HALL });
  symlinkSync('a.yaml', join(home, 'game/link.yaml'));
  symlinkSync('game/game.yaml', join(home, 'shortcut.yaml'));
  symlinkSync('game', join(home, 'folder'));
  for (const main of ['game/game.yaml', 'shortcut.yaml', 'folder/game.yaml'])
    expect(read(home, main).value.start).toBe('hall');
});

test('a pipe is not waited on', () => {
  const home = scratch({ 'game.yaml': including('pipe') });
  spawnSync('mkfifo', [join(home, 'pipe')]);
  expect(read(home).errors).toEqual(['game.yaml:4:10: cannot include "pipe": that is not a file']);
});

test('the limits are 100 files, 10 deep and 8 MB in all', () => {
  const files = (count, textFor) =>
    Object.fromEntries(Array.from({ length: count }, (_, at) => [`${at}.yaml`, textFor(at)]));
  const wide = (count) => {
    const parts = files(count, () => '');
    return errorsIn({ 'game.yaml': including(`[${Object.keys(parts)}]`), ...parts });
  };
  const deep = (count) =>
    errorsIn({
      'game.yaml': including('0.yaml'),
      ...files(count, (at) => (at + 1 < count ? `include: ${at + 1}.yaml` : '')),
    });
  expect([wide(100), deep(10)]).toEqual([[], []]);
  expect(wide(101)).toEqual([expect.stringMatching(/"100.yaml": .* at most 100 files/)]);
  expect(deep(11)).toEqual([expect.stringMatching(/^9.yaml:1:10: .* at most 10 deep/)]);

  const home = scratch({
    'game.yaml': including('[a.yaml, b.yaml]'),
    'a.yaml': '#'.repeat(999),
    'b.yaml': '',
  });
  truncateSync(join(home, 'b.yaml'), 8 * 2 ** 20 - 1000);
  expect(read(home).errors).toEqual([expect.stringMatching(/^game.yaml:4:19: .* 8 MB in all/)]);
});

test('coverage names the file that unseen prose is in', () => {
  const cwd = scratch({
    'mill/game.yaml': including('parts/loft.yaml'),
    'mill/parts/loft.yaml': 'rooms:\n  loft: { description: Dusty. }',
    'win.txt': 'look',
  });
  const { stdout } = zuul(['test', 'win.txt', '--scenario', 'mill/game.yaml', '--coverage'], { cwd });
  expect(stdout).toContain('\nmill/parts/loft.yaml:2:3: never visited: the room "loft"\n');
  expect(stdout).toContain('\nmill/parts/loft.yaml:2:24: never shown: "Dusty."\n');
});
