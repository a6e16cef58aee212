import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratch, zuul } from '../support/cli.js';
import { describeAtTerminal, openTerminal } from '../support/terminal.js';

const GAME = 'title: Mine\nstart: a\nrooms: { a: { name: 茶室 é } }\n';

describe('options before a command', () => {
  test.each([
    ['--plain sail lesson', 'sail lesson --plain'],
    ['--seed 3 --rules classic --json sail lesson', 'sail lesson --seed 3 --rules classic --json'],
    ['--format=dot map classic', 'map classic --format dot'],
  ])('%s is %s', (before, after) => {
    const [actual, expected] = [before, after].map((line) => zuul(line.split(' '), { input: 'wait 9' }));
    expect(actual).toEqual({ ...expected, status: 0 });
  });

  test('a file named like a command is still a file', () => {
    const cwd = scratch({ 'test.yaml': GAME, sail: 'inventory' });
    expect(zuul(['--file', 'sail', 'test', '--plain'], { cwd }).stdout).toMatch(/Mine.*> inventory/s);
  });

  test('an option of another command is named', () => {
    expect(zuul(['--plain', 'list'])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('--plain'),
    });
  });
});

describe('a copy that has not been built', () => {
  const start = (root) => spawnSync(process.execPath, [join(root, 'bin/zuul.js')], { encoding: 'utf8', env });
  const tools = scratch();
  const env = { PATH: `${tools}:${process.env.PATH}` };
  writeFileSync(join(tools, 'npm'), '#!/bin/sh\necho "npm $1"\n', { mode: 0o755 });

  /** The real launcher and set-up, over one installed package and a build that only says what it is. */
  function clone({ locked, build }) {
    const root = scratch({
      'package.json': '{ "type": "module" }',
      'package-lock.json': JSON.stringify({
        packages: { 'node_modules/ink': { version: locked }, 'node_modules/fsevents': { optional: true } },
      }),
    });
    for (const path of ['bin/zuul.js', 'tools/prepare.js']) cpSync(path, join(root, path));
    for (const path of ['dist', 'node_modules/ink']) mkdirSync(join(root, path), { recursive: true });
    writeFileSync(join(root, 'node_modules/ink/package.json'), '{ "version": "1.0.0" }');
    writeFileSync(join(root, 'tools/build.js'), build);
    return root;
  }
  const build = `(await import('node:fs')).writeFileSync('dist/main.js', 'console.log("played")');`;

  test('builds itself once, and keeps that off standard output', () => {
    const root = clone({ locked: '1.0.0', build });
    expect(start(root)).toMatchObject({
      stdout: 'played\n',
      stderr: expect.stringMatching(/^Building.*\n$/),
    });
    expect(start(root)).toMatchObject({ stdout: 'played\n', stderr: '' });
  });

  test('installs first, if the lock file has changed', () => {
    const root = clone({ locked: '1.0.1', build });
    expect(start(root)).toMatchObject({ stdout: 'played\n', stderr: expect.stringMatching(/\nnpm ci\n$/) });
  });

  test('says what to run if the build fails', () => {
    const { status, stderr } = start(clone({ locked: '1.0.0', build: 'process.exit(1)' }));
    expect([status, stderr]).toEqual([70, expect.stringContaining('run "npm run build"')]);
  });

  test('says what to run if it has no sources', () => {
    const root = scratch({ 'package.json': readFileSync('package.json') });
    cpSync('bin', join(root, 'bin'), { recursive: true });
    expect(start(root)).toMatchObject({
      status: 70,
      stderr: expect.stringMatching(/^[^\n]*npm install.*\n$/),
    });
  });
});

describeAtTerminal('a Node with small ICU', () => {
  const SMALL_ICU = `
    Intl.Segmenter.prototype.segment = () => process.exit(139);
    globalThis.TextDecoder = class extends TextDecoder {
      constructor(encoding = 'utf-8', options) {
        if (!encoding.startsWith('utf-')) throw new RangeError(encoding);
        super(encoding, options);
      }
    };`;

  test('draws the story and the sea, and reads Windows-1252', async () => {
    const home = scratch({
      'small-icu.cjs': SMALL_ICU,
      'wide.yaml': GAME,
      'sea.yaml': Buffer.from('title: Caf\xe9 \x80\nstart: [20, 20]\nfinish: [99, 99]', 'latin1'),
    });
    const window = await openTerminal({ home, env: { NODE_OPTIONS: '--require ./small-icu.cjs' } });
    window.enter('zuul wide.yaml && zuul sail sea.yaml');
    await window.see('─ 茶室 é ─');
    window.enter('quit');
    await window.see('─ Café € ─');
  });
});
