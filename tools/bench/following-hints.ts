import { Session } from '../../src/session/session.js';
import { checked } from './grid-world.js';
import { milliseconds } from './report.js';
import { isOrderAtSea, spelledOut } from './spelled-out.js';

/** Plays a game by doing only what its hints say, until it ends or they say no more. */
export function followHints(game: object, mostHints = 5000) {
  // A player has no other game's garbage to collect.
  globalThis.gc?.();
  const session = new Session(checked(JSON.stringify(game)), { seed: 0 });
  const times: number[] = [];
  let hint = '';
  const ask = () => {
    const passages = session.submit('hint')[0]?.passages ?? [];
    hint = passages.map((each) => ('text' in each ? each.text : '')).join(' ');
  };
  while (session.state.status === 'playing' && times.length < mostHints) {
    times.push(milliseconds(ask));
    if (hint.includes('Ask again')) continue;
    const commands = spelledOut(hint);
    if (commands.length === 0) break;
    for (const [index, command] of commands.entries()) {
      session.submit(command);
      if (session.state.crossing && !isOrderAtSea(commands[index + 1])) session.submit('autopilot');
    }
  }
  return { isWon: session.state.status === 'won', slowest: Math.max(...times), lastHint: hint };
}
