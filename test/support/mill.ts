import fc from 'fast-check';
import { gameOf, scenarioAt } from './game.js';

export const MILL_FILE = 'test/fixtures/mill.yaml';
export const MILL = scenarioAt(MILL_FILE);

/** A game of the mill, with these lines already played. */
export function mill(...lines) {
  const game = gameOf(MILL);
  for (const reply of game.replies(...lines)) {
    if (!reply.ok) throw new Error(`"${reply.input}" was refused: ${reply.text}`);
  }
  return game;
}

const MOVES = ['n', 's', 'e', 'w', 'u', 'd', 'out', 'back', 'turn left', 'go to yard', 'go to hall'];
const DEEDS = [
  ...['iron key', 'brass key', 'bun', 'whistle', 'balloon', 'all'].flatMap((thing) => [
    `take ${thing}`,
    `drop ${thing}`,
  ]),
  ...[
    'eat bun',
    'use whistle',
    'attack rat',
    'heal rat',
    'talk',
    'pull pump',
    'give bun',
    'unlock north',
    'wait',
    'look',
  ],
  ...['alea loft', 'alea'],
];
const ORDERS = ['sail up', 'left 20', 'wait 30', 'abandon'];

/** Commands that wander all over the mill. */
export const millCommands = (minLength = 0) =>
  fc.array(fc.constantFrom(...MOVES, ...MOVES, ...DEEDS, ...ORDERS), {
    minLength,
    maxLength: 120,
    size: 'max',
  });
