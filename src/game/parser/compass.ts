import { DIRECTIONS, type Direction } from '../../world/directions.js';
import type { Token } from './tokens.js';

const OTHER_NAMES: Readonly<Record<Direction, readonly string[]>> = {
  north: ['n'],
  northeast: ['ne', 'north-east'],
  east: ['e'],
  southeast: ['se', 'south-east'],
  south: ['s'],
  southwest: ['sw', 'south-west'],
  west: ['w'],
  northwest: ['nw', 'north-west'],
  up: ['u', 'upstairs', 'upwards'],
  down: ['d', 'downstairs', 'downwards'],
  in: ['inside'],
  out: ['outside'],
};

export const DIRECTION_WORDS: ReadonlyMap<string, Direction> = new Map(
  DIRECTIONS.flatMap((direction) =>
    [direction, ...OTHER_NAMES[direction]].map((word) => [word, direction] as const),
  ),
);

export function directionOf(tokens: readonly Token[]): Direction | undefined {
  const [first, second] = tokens;
  if (!first || tokens.length > 2) return undefined;
  return DIRECTION_WORDS.get(second ? `${first.word}-${second.word}` : first.word.replace('_', '-'));
}
