import { readdirSync, readFileSync } from 'node:fs';
import { Ajv } from 'ajv';
import { parse } from 'yaml';
import { readScenario } from '../../src/scenario/read.js';
import { zuul } from '../support/cli.js';

const schemaFrom = (...args) => JSON.parse(zuul(['schema', ...args]).stdout);
const validatorOf = (schema) => new Ajv({ allowUnionTypes: true }).compile(schema);

const schema = schemaFrom();
const scenario = validatorOf(schema);
const course = validatorOf(schemaFrom('--course'));

const filesIn = (folder, validator) =>
  readdirSync(folder)
    .filter((name) => name.endsWith('.yaml'))
    .map((name) => [`${folder}/${name}`, validator]);

test.each([
  ...filesIn('scenarios', scenario),
  ...filesIn('scenarios/zuul', scenario),
  ...filesIn('scenarios/templates', scenario),
  ...filesIn('scenarios/courses', course),
  ['test/fixtures/mill.yaml', scenario],
])('the schema accepts %s', (path, validator) => {
  validator(parse(readFileSync(path, 'utf8'), { merge: true, maxAliasCount: -1 }));
  expect(validator.errors).toBeNull();
});

test.each([
  [true, 'rooms: { a: , 101: { exits: { up: 101 } } }'],
  [true, 'rooms: { a: { description: , exits: , name: true } }\nitems:'],
  [false, 'rooms:'],
  [false, 'rooms: {}\nquests: [{ title: , done: { at: a } }]'],
  [false, 'rooms: { a: { descripton: Big. } }'],
  [false, 'rooms: { a: { exits: { n: a } } }'],
  [false, 'rooms: { a: { exits: { up: { to: a, hiden: true } } } }'],
  [false, 'rooms: {}\nitems: { b: { weight: heavy } }'],
  [false, 'rooms: {}\nquests: [{ title: T, done: { not: { ta: a } } }]'],
  [false, 'rooms: {}\nformat: 2'],
  [false, 'title: No rooms'],
])('the schema says %s of %j', (verdict, text) => {
  expect(scenario(parse(`start: a\n${text}`))).toBe(verdict);
});

test.each([
  [true, 'items: { lamp: { in: hall } }'],
  [true, 'start: hall\ninclude: [rooms.yaml, more/items.yaml]'],
  [true, 'include: rooms.yaml'],
  [false, 'include: { file: rooms.yaml }'],
  [false, 'items: { lamp: { weight: heavy } }'],
])('the schema says %s of %j, which is part of a scenario', (verdict, text) => {
  expect(scenario(parse(text))).toBe(verdict);
});

test.each([
  ['test/fixtures/mill.yaml', scenario],
  ['scenarios/courses/lesson.yaml', course],
])('the schema accepts every empty value in %s that zuul does', (path, validator) => {
  const file = parse(readFileSync(path, 'utf8'), { merge: true });
  const verdicts = [];
  (function emptyEach(holder) {
    for (const [key, value] of Object.entries(holder)) {
      holder[key] = null;
      if (validator(file)) verdicts.push(true);
      else if (readScenario(JSON.stringify(file)).value) verdicts.push(key);
      holder[key] = value;
      if (typeof value === 'object' && value) emptyEach(value);
    }
  })(file);
  expect(new Set(verdicts)).toEqual(new Set([true]));
});

test('every key but a direction is described, there and in the reference', () => {
  const keys = [];
  JSON.stringify(schema, (name, value) => {
    if (name === 'properties' && !value.north) keys.push(...Object.entries(value));
    return value;
  });
  expect(keys.length).toBeGreaterThan(100);
  expect(keys.filter(([, { description }]) => !description).map(([key]) => key)).toEqual([]);
  const manual = ['scenarios', 'events', 'sailing', 'music']
    .map((page) => readFileSync(`docs/${page}.md`, 'utf8'))
    .join('');
  const documented = new Set(manual.match(/`[^`\n]+`/g).flatMap((code) => code.match(/[\w$]+/g)));
  expect(keys.map(([key]) => key).filter((key) => !documented.has(key))).toEqual([]);
});
