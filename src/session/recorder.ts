import { TICKS_PER_SECOND } from '../sailing/boat.js';
import { isAtSea } from '../world/state.js';
import type { Session } from './session.js';

export const ONE_TICK = `wait ${1 / TICKS_PER_SECOND}`;
const LONGEST_RUN = 60 * TICKS_PER_SECOND;

/**
 * Writes a session as a script that replays it. The live view's ticks arrive one by one, and are written
 * as one `wait`, so call the returned function at the end to write the last of them.
 */
export function record(session: Session, write: (text: string) => void): () => void {
  let ticks = 0;
  const flush = () => {
    if (ticks > 0) write(`wait ${ticks / TICKS_PER_SECOND}\n`);
    ticks = 0;
  };
  write(`seed ${session.seed}\n`);
  session.watch(({ ok, replay, state }) => {
    const ticked = ok && replay === ONE_TICK;
    if (ticked) ticks += 1;
    if (!ticked || !isAtSea(state) || ticks === LONGEST_RUN) flush();
    if (!ticked && replay) write(`${replay}\n`);
  });
  return flush;
}
