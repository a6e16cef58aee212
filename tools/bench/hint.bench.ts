import { adventure } from './adventure.js';
import { followHints } from './following-hints.js';
import { generatedGame } from './generated-game.js';
import { EXCESSES, removals } from './odd-worlds.js';
import { note, report } from './report.js';

function measure(name: string, games: readonly object[]): void {
  const results = games.map((game) => followHints(game));
  for (const [index, { isWon, lastHint }] of results.entries())
    if (!isWon) note(`game ${index} was not won. Its last hint: ${lastHint}`);
  const won = results.filter(({ isWon }) => isWon).length;
  const slowest = Math.max(...results.map((result) => result.slowest));
  report(
    `Slowest hint in ${name}`,
    `${slowest.toFixed(0)} ms`,
    `following them won ${won} of ${games.length}`,
    '1 s, all won',
    slowest < 1000 && won === games.length,
  );
}

measure('the adventure', [adventure()]);
measure(
  '100 generated games',
  Array.from({ length: 100 }, (_, number) => generatedGame(number).game),
);
measure('a quest to move 125 things', [removals(125)]);

const excesses = Object.entries(EXCESSES).map(([name, game]) => ({ name, ...followHints(game(), 50) }));
const worst = excesses.reduce((a, b) => (b.slowest > a.slowest ? b : a));
report(
  `Slowest of 50 hints in each of ${excesses.length} games with a great many of one thing`,
  `${worst.slowest.toFixed(0)} ms`,
  `with ${worst.name}`,
  '1 s',
  worst.slowest < 1000,
);
