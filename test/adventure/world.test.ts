import { depict } from '../../src/rules/prose.js';
import { par } from '../../src/sailing/autopilot.js';
import { OPPOSITE } from '../../src/world/directions.js';
import { gameOf, scenarioAt } from '../support/game.js';
import { adventure, gameBefore } from './support.js';

const classic = scenarioAt('scenarios/classic.yaml');
const rooms = [...adventure.rooms.values()];

describe('the classic world is inside the adventure', () => {
  test.each([...classic.rooms.values()])(
    '$id keeps its links, with nothing in their way',
    ({ id, exits }) => {
      expect(adventure.rooms.get(id).exits).toEqual(expect.arrayContaining(exits));
    },
  );

  test.each([...classic.things.values()])('$id keeps its place and its figures', (thing) => {
    const facts = ({ kind, home, weight, health }) => ({ kind, home, weight, health });
    expect(facts(adventure.things.get(thing.id))).toEqual(facts(thing));
  });

  test('a new player starts at the entrance, and can walk all ten rooms', () => {
    const game = gameOf(adventure);
    const walk = game.replies(...'s w e e s w e s w w n'.split(' '));
    expect(game.opening.room).toBe('entrance');
    expect(new Set([game.opening, ...walk].map(({ room }) => room))).toEqual(new Set(classic.rooms.keys()));
  });
});

test('the opening tells a newcomer how to reach the helm, in two commands', () => {
  const game = gameOf(adventure);
  for (const word of ['north', 'sail', 'help', 'hint']) expect(game.opening.text).toContain(`"${word}"`);
  expect(game.type('north', 'sail').voyage.outcome).toBe('sailing');
});

test('the rooms lie on a grid, and every exit but a trap or a transporter has its way back', () => {
  const STEPS = { north: [0, 1, 0], east: [1, 0, 0], up: [0, 0, 1] };
  const step = (direction) => STEPS[direction] ?? STEPS[OPPOSITE[direction]].map((axis) => -axis);
  const places = new Map([[adventure.start, [0, 0, 0]]]);
  for (const [id, place] of places) {
    for (const { direction, to, trap, transporter } of adventure.rooms.get(id).exits) {
      if (transporter || (trap && places.has(to[0]))) continue;
      const next = step(direction).map((axis, index) => place[index] + axis);
      expect(places.get(to[0]) ?? next).toEqual(next);
      places.set(to[0], next);
      const back = adventure.rooms.get(to[0]).exits.find((exit) => exit.direction === OPPOSITE[direction]);
      if (!trap) expect(back.to).toEqual([id]);
    }
  }
  expect(new Set([...places.values()].map(String)).size).toBe(places.size);
  expect(places.size).toBe(rooms.length);
});

test('pictures are ASCII, and fit where they are shown', () => {
  const misfits = (pictures, columns, rows) =>
    pictures.filter((picture) => {
      const lines = picture.trimEnd().split('\n');
      return lines.length > rows || lines.some((line) => line.length > columns || /[^ -~]/.test(line));
    });
  const views = rooms.flatMap((room) =>
    [room, ...Object.values(room.sides)].flatMap((at) => at.picture.map(({ text }) => text)),
  );
  expect(views.length).toBeGreaterThan(20);
  expect(misfits(views, 28, 8)).toEqual([]);
  expect(misfits([adventure.pictures.title], 58, 7)).toEqual([]);
  expect(misfits([adventure.pictures.ending], 58, 10)).toEqual([]);
});

test('every room has a picture to greet the player', () => {
  const bare = rooms.filter(({ picture, sides }) => picture.length === 0 && !sides.north?.picture.length);
  expect(bare.map(({ id }) => id)).toEqual([]);
});

test.each([
  ['garden', 'fish for the moon', '(   )', '><>'],
  ['stage', 'bounce', '_x_', '###'],
  ['stage', 'hang moon', '-- O --       (((', '(o .)'],
])('the picture of the %s changes with "%s"', (id, command, was, is) => {
  const game = gameBefore(command);
  const picture = () => depict(adventure, game.session.state, adventure.rooms.get(id).picture);
  expect(picture()).toContain(was);
  game.type(command);
  expect(picture()).toContain(is);
  expect(picture()).not.toContain(was);
});

test.each([...adventure.voyages])('the autopilot sails %s', (_, course) => {
  for (const seed of [0, 1, 2]) expect(par(course, seed)).toBeGreaterThan(0);
});
