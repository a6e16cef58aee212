import { gameOf, scenarioOf } from '../support/game.js';

const MEGABYTE = 2 ** 20;

const roomWith = (ids) =>
  scenarioOf(
    JSON.stringify({
      start: 'hall',
      rooms: { hall: {} },
      items: Object.fromEntries(ids.map((id, n) => [id, { name: `thing${n}`, in: 'hall' }])),
    }),
  );

/** Saves a game, and loads that into a new one. */
function reloaded(game) {
  const { scenario, settings } = game.session;
  expect(game.type('save slot').ok).toBe(true);
  const loaded = gameOf(scenario, { saves: settings.saves });
  expect(loaded.type('load slot').ok).toBe(true);
  return { loaded, size: Buffer.byteLength(settings.saves.read('slot')) };
}

test('a save holds what has moved, and not the thousands of things that lay beside it', () => {
  const ids = Array.from({ length: 5000 }, (_, n) => `thing${n}`);
  const game = gameOf(roomWith(ids));
  for (const id of ids.slice(0, 100)) game.session.submit(`take ${id}`);
  const { loaded, size } = reloaded(game);
  expect(size).toBeLessThan(20_000);
  expect(loaded.type('undo')).toMatchObject({ inventory: ids.slice(0, 99), items: ids.slice(99) });
});

test('a game whose undo steps would pass 16 MB keeps the nearest of them, and loads', () => {
  // A step moves 300 ids of nearly 600 bytes each, so 100 steps need 18 MB.
  const ids = Array.from({ length: 300 }, (_, n) => `${'語'.repeat(195)}${n}`);
  const game = gameOf(roomWith(ids));
  for (let turn = 0; turn < 100; turn++) game.session.submit(turn % 2 ? 'drop all' : 'take all');
  const { loaded, size } = reloaded(game);
  expect(size).toBeLessThan(16 * MEGABYTE);
  for (let step = 0; step < 49; step++) loaded.session.submit('undo');
  expect(loaded.type('undo')).toMatchObject({ ok: true, turn: 50, items: ids });
  expect(loaded.type('undo').ok).toBe(false);
});

test('the order of things in a room and in hand survives a save', () => {
  const game = gameOf(roomWith(['a1', 'b1', 'c1', 'd1', 'e1', 'f1']));
  game.type('take e1', 'take c1', 'take f1', 'take a1', 'take b1', 'drop f1', 'drop a1');
  const { loaded } = reloaded(game);
  expect(loaded.type('look')).toMatchObject({ items: ['d1', 'f1', 'a1'], inventory: ['e1', 'c1', 'b1'] });
  expect(loaded.type('drop c1').items).toEqual(['d1', 'f1', 'a1', 'c1']);
  expect(loaded.type('undo', 'undo', 'undo').inventory).toEqual(['e1', 'c1', 'f1', 'a1', 'b1']);
});
