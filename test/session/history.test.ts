import fc from 'fast-check';
import { gameOf, scenarioAt, scenarioOf } from '../support/game.js';
import { MILL, mill, millCommands } from '../support/mill.js';

/** Plays the commands, and gives the state at the start and after each undo step. */
function statesAlong({ session, type }, commands) {
  const states = [structuredClone(session.state)];
  for (const command of commands) {
    const before = session.state;
    type(command);
    if (session.state === before) continue;
    if (before.crossing) states.pop();
    states.push(structuredClone(session.state));
  }
  return states;
}

test('undoing n commands restores each state, and redoing them restores each again', () => {
  fc.assert(
    fc.property(fc.nat(), millCommands(), (seed, commands) => {
      const game = gameOf(MILL, { seed });
      const states = statesAlong(game, commands);
      for (const [command, expected] of [
        ['undo', states.toReversed()],
        ['redo', states],
      ]) {
        for (const state of expected.slice(1)) {
          expect(game.type(command).ok).toBe(true);
          expect(game.session.state).toEqual(state);
        }
        expect(game.type(command).ok).toBe(false);
      }
    }),
    { numRuns: 60 },
  );
});

test('undo is exact thousands of steps deep', () => {
  const game = gameOf(MILL);
  const commands = fc
    .sample(millCommands(100), 80)
    .flat()
    .filter((command) => !command.includes('bun') && command !== 'take all');
  const states = statesAlong(game, commands);
  expect(states.length).toBeGreaterThan(1000);
  for (const state of states.toReversed().slice(1)) {
    game.type('undo');
    expect(JSON.stringify(game.session.state)).toBe(JSON.stringify(state));
  }
});

test('undo restores chance, so the same commands give the same replies', () => {
  const game = mill('n', 'd');
  const lines = ['out', ...Array(20).fill('wait')];
  const first = game.replies(...lines);
  game.type(...lines.map(() => 'undo'));
  expect(game.replies(...lines)).toEqual(first);
});

test('undo and redo name the command that they affect', () => {
  const game = mill();
  game.type('take', 'pogo');
  expect(game.replies('undo', 'redo').map(({ text }) => text)).toEqual([
    'Undone: "take pogo".',
    'Redone: "take pogo".',
  ]);
});

test('a race is one step, from its start', () => {
  const game = gameOf(scenarioAt('scenarios/courses/lesson.yaml'));
  expect(game.type('undo').ok).toBe(false);
  expect(game.type('sail up', 'wait 3', 'abandon', 'undo')).toMatchObject({
    status: 'playing',
    voyage: { tick: 0, sail: 0 },
  });
  expect(game.type('redo')).toMatchObject({ status: 'lost', voyage: { tick: 30 } });
});

test('a step that was redone after a look is undone exactly, however long ago', () => {
  const game = gameOf(
    scenarioOf({
      start: 'a',
      rooms: {
        a: { description: [{ cycle: ['One.', 'Two.', 'Three.'] }], exits: { north: 'b' } },
        b: { exits: { south: 'a' } },
      },
    }),
  );
  game.type('wait', 'north', 'undo', 'look', 'redo');
  const states = statesAlong(game, Array(800).fill('wait'));
  game.type(...states.slice(1).map(() => 'undo'));
  expect(game.session.state).toEqual(states[0]);
});
