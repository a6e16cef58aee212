#!/usr/bin/env node
// The program is built twice. ink needs ES modules, but a script draws nothing, and starts in half the
// time as CommonJS, for which V8 can keep compiled code.
const { existsSync, fstatSync, readFileSync, renameSync, writeFileSync } = require('node:fs');
const { join } = require('node:path');
const { Script } = require('node:vm');

function runHeadless() {
  const filename = join(__dirname, '../dist/headless.cjs');
  const cache = `${filename}.${process.version}-${process.arch}.cache`;
  const cachedData = existsSync(cache) ? readFileSync(cache) : undefined;
  const script = new Script(readFileSync(filename, 'utf8'), { filename, cachedData });
  if (!cachedData) process.on('exit', () => keep(cache, script.createCachedData()));
  script.runInThisContext()(require, filename);
}

function keep(path, bytes) {
  try {
    writeFileSync(`${path}.${process.pid}`, bytes);
    renameSync(`${path}.${process.pid}`, path);
  } catch {
    // An installation that cannot be written to only starts more slowly.
  }
}

const hasScript = process.argv.some((argument) => /^--file(=|$)/.test(argument));
if (hasScript || !fstatSync(0).isCharacterDevice()) runHeadless();
else import('../dist/main.js');
