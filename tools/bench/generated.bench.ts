import { generatedGame } from './generated-game.js';
import { median, note, report } from './report.js';
import { megabytes, timedCheck } from './timed-check.js';

const GAMES = 100;
/** Another hundred games, to show that the prover is not tuned to these. */
const FIRST = Number(process.env.FIRST_GAME ?? 0);

const results = Array.from({ length: GAMES }, (_, index) => {
  const { game, slip } = generatedGame(FIRST + index);
  const { findings, seconds } = timedCheck(game);
  const { winnable, deadEndFree } = findings;
  const isWrong = winnable === false || deadEndFree === !!slip;
  const isDecided = winnable !== null && deadEndFree !== null;
  if (isWrong || !isDecided)
    note(`game ${FIRST + index} (${slip ?? 'fair'}): winnable ${winnable}, deadEndFree ${deadEndFree}`);
  return { isWrong, isDecided, seconds };
});
const decided = results.filter(({ isDecided }) => isDecided).map(({ seconds }) => seconds);
const wrong = results.filter(({ isWrong }) => isWrong).length;
report(
  `${GAMES} generated games, half with a slip`,
  `${decided.length} decided, ${wrong} wrongly`,
  `median ${median(decided).toFixed(1)} s, slowest ${Math.max(...decided).toFixed(1)} s, ${megabytes().toFixed(0)} MB`,
  '95 in 30 s each, none wrongly',
  decided.length >= 95 && wrong === 0,
);
