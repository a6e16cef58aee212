import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { scenarioAt } from './support/game.js';

const FOUNDATION = ['random', 'collections', 'text'];
const WORLD = [...FOUNDATION, 'sailing', 'world'];
const RULES = [...WORLD, 'rules'];

const MAY_IMPORT = {
  random: [],
  collections: [],
  text: [],
  sailing: ['random', 'collections'],
  world: WORLD,
  rules: WORLD,
  view: RULES,
  music: RULES,
  game: RULES,
  scenario: [...RULES, 'game', 'music'],
  solver: [...RULES, 'game'],
  session: [...RULES, 'game', 'music', 'solver', 'view'],
  ui: [...RULES, 'music', 'session', 'view'],
  web: [...RULES, 'game', 'music', 'session', 'view'],
  cli: [...RULES, 'game', 'music', 'scenario', 'solver', 'session', 'view', 'ui', 'web'],
};

const layerOf = (path) => path.split(/[/.]/)[0];

const SOURCES = readdirSync('src', { recursive: true, encoding: 'utf8' })
  .filter((file) => /\.tsx?$/.test(file))
  .map((file) => {
    const path = file.replaceAll('\\', '/');
    const text = readFileSync(`src/${path}`, 'utf8');
    const imports = [...text.matchAll(/(?:from |import\()'([^']+)'/g)].map(([, name]) => name);
    return { path, text, imports, layer: layerOf(path) };
  });

test('imports run one way', () => {
  const backwards = SOURCES.flatMap(({ path, imports, layer }) =>
    imports
      .filter((name) => name.startsWith('.'))
      .map((name) => layerOf(posix.join(posix.dirname(path), name)))
      .filter((target) => target !== layer && !MAY_IMPORT[layer].includes(target))
      .map((target) => `${path} imports ${target}`),
  );
  expect(backwards).toEqual([]);
});

test('no file imports itself by way of others', () => {
  const stem = (path) => path.replace(/\.\w+$/, '');
  const graph = new Map(
    SOURCES.map(({ path, imports }) => [
      stem(path),
      imports
        .filter((name) => name.startsWith('.'))
        .map((name) => stem(posix.join(posix.dirname(path), name))),
    ]),
  );
  const circular = SOURCES.filter(({ path }) => {
    const reached = new Set(graph.get(stem(path)));
    for (const file of reached) for (const next of graph.get(file) ?? []) reached.add(next);
    return reached.has(stem(path));
  });
  expect(circular.map(({ path }) => path)).toEqual([]);
});

test('an exported name has one meaning', () => {
  const exports = SOURCES.flatMap(({ path, text }) =>
    [...text.matchAll(/^export (?:async )?[a-z*]+ (\w+)/gm)].map(([, name]) => ({ name, path })),
  );
  const ambiguous = exports.filter(({ name, path }) =>
    exports.some((other) => other.name === name && other.path !== path),
  );
  expect(ambiguous.map(({ name, path }) => `${name} in ${path}`).sort()).toEqual([]);
});

test('everything but ui, web and cli is pure', () => {
  const impure = SOURCES.filter(({ layer }) => !['ui', 'web', 'cli'].includes(layer)).filter(
    ({ text, imports }) =>
      imports.some((name) => /^(node:|ink$|react|chalk$|commander$)/.test(name)) ||
      /Math\.random|Date\.now|new Date|performance\.|process\.|setTimeout|console\./.test(text),
  );
  expect(impure.map(({ path }) => path)).toEqual([]);
});

test('the engine names no monster or character of the bundled stories', () => {
  const cast = ['classic', 'zuul']
    .flatMap((name) => [...scenarioAt(`scenarios/${name}.yaml`).things.values()])
    .filter(({ kind }) => kind !== 'item');
  const cameos = SOURCES.flatMap(({ path, text }) =>
    cast.filter(({ id }) => new RegExp(`\\b${id}\\b`, 'i').test(text)).map(({ id }) => `${id} in ${path}`),
  );
  expect(cameos).toEqual([]);
});
