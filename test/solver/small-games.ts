import { Session } from '../../src/session/session.js';
import { scenarioOf } from '../support/game.js';
import { textOf } from './typist.js';

/** A game that starts in `hall`, and has one quest. */
export const game = (parts, goal = 'flag: done') =>
  scenarioOf(`start: hall\n${parts}\nquests: [{ title: Win, done: { ${goal} } }]`);
export const on = (cue, more = '') =>
  `events: { deed: { on: ${cue}, ${more} say: Done., do: { set: done } } }`;

export function said(scenario, ...commands) {
  const session = new Session(scenario, { seed: 0 });
  return commands.map((command) => textOf(session.submit(command)[0]));
}
