#!/usr/bin/env node
import { existsSync } from 'node:fs';
import module from 'node:module';

const program = new URL('../dist/main.js', import.meta.url);
const prepare = new URL('../tools/prepare.js', import.meta.url);

if (Number.parseInt(process.versions.node, 10) < 20) {
  console.error(`zuul needs Node 20 or later, and this is ${process.version}.`);
  process.exit(70);
}

// npm 12 links a clone without running its `prepare` script, and so does `--ignore-scripts`.
if (!existsSync(program)) {
  if (!existsSync(prepare)) {
    console.error('This copy of zuul was packed unbuilt. Run "npm install --global ." in a clone of it.');
    process.exit(70);
  }
  console.error('Building zuul, which is done only once.');
  await import(prepare);
}

// From Node 22.8. The program runs in a worker, which learns of the cache from the environment.
const cache = module.enableCompileCache?.().directory;
if (cache) process.env.NODE_COMPILE_CACHE ??= cache;
await import(program);
