import { chmodSync, readdirSync, readFileSync, renameSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratch } from '../support/cli.js';
import { scenarioOf, sittingOf } from '../support/game.js';

const TOWER = scenarioOf({
  id: 'tower',
  start: 'foot',
  rooms: { foot: { exits: { up: 'top' } }, top: {} },
  quests: [{ title: 'Climb', done: { at: 'top' } }],
});

let home;
beforeEach(() => {
  home = scratch();
});
const folder = () => join(home, 'autosaves/tower');
const sitDown = () => sittingOf(TOWER, { home });

function backdate(name, days) {
  const then = Date.now() / 1000 - days * 24 * 60 * 60;
  utimesSync(join(folder(), name), then, then);
}

test('beyond the newest ten, a game goes once it is won or has lain for 90 days, unless it is in use', () => {
  const games = [
    ['open in another window', 400, 'wait'],
    ['damaged', 300, 'wait. quit'],
    ['read-only', 200, 'wait. quit'],
    ['abandoned', 91, 'wait. quit'],
    ['unfinished', 89, 'wait. quit'],
    ['won', 20, 'up. quit'],
    ...Array.from({ length: 10 }, () => ['among the newest', 10, 'up. quit']),
  ];
  const sittings = games.map(sitDown);
  const files = games.map(([, , line], index) => {
    sittings[index].type(line);
    return `autosave-${index + 1}.json`;
  });
  writeFileSync(join(folder(), files[1]), '{"format":"zuul-sa');
  chmodSync(join(folder(), files[2]), 0o444);
  for (const [index, [, days]] of games.entries()) backdate(files[index], days);

  sitDown();
  const left = readdirSync(folder());
  expect(games.filter((_, index) => !left.includes(files[index])).map(([kind]) => kind)).toEqual([
    'abandoned',
    'won',
  ]);
  expect(left.filter((name) => !name.endsWith('.json'))).toEqual(['autosave-1.lock']);
});

test('an only game is kept however old it is', () => {
  sitDown().type('wait. quit');
  backdate('autosave-1.json', 5000);
  expect(sitDown().type('continue')).toMatchObject({ ok: true, turn: 1 });
});

test('when the folder is lost during play, "new" and "quit" still work, and say that the game is not kept', () => {
  const game = sitDown();
  game.type('wait');
  // This stops root too, as a read-only folder would not.
  renameSync(folder(), `${folder()}-moved`);
  writeFileSync(folder(), 'in the way');
  const replies = game.replies('wait', 'new', 'wait', 'quit');
  expect(replies.map(({ ok, text }) => [ok, text.includes('not being autosaved')])).toEqual([
    [true, true],
    [true, false],
    [true, false],
    [true, true],
  ]);
  expect(replies[1].text).not.toContain('is kept');
  expect(readFileSync(folder(), 'utf8')).toBe('in the way');
});

test('"saves" lists the newest thirty autosaves, and counts the rest', () => {
  for (let game = 0; game < 33; game++) sitDown().type('wait. quit');
  backdate('autosave-7.json', -1);
  const lines = sitDown().type('saves').text.split('\n');
  expect([lines.length, lines[0], lines.at(-1)]).toEqual([31, 'autosave-7: foot, turn 1', 'and 3 older']);
});
