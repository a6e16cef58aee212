import { DIRECTIONS, type Direction } from '../../world/directions.js';

/** Trizbort's ports, clockwise. Every other one is one of our eight points of the compass. */
const PORTS = 'n nne ne ene e ese se sse s ssw sw wsw w wnw nw nnw'.split(' ');
const COMPASS = DIRECTIONS.slice(0, PORTS.length / 2);
const OFF_THE_COMPASS = DIRECTIONS.slice(COMPASS.length);

const LABELS = new Map<string, Direction>([
  ...DIRECTIONS.map((direction) => [direction, direction] as const),
  ...COMPASS.map((direction, index) => [PORTS[2 * index] ?? '', direction] as const),
  ['u', 'up'],
  ['upstairs', 'up'],
  ['d', 'down'],
  ['dn', 'down'],
  ['downstairs', 'down'],
  ['inside', 'in'],
  ['enter', 'in'],
  ['outside', 'out'],
  ['exit', 'out'],
]);

/** The direction that a label or a port names exactly, if it does. */
export function directionNamed(text: string): Direction | undefined {
  return LABELS.get(text.toLowerCase().replace(/[\s().-]/g, ''));
}

/** Every direction, the nearest to a port first. Of two as near, that of the wall which the port is on. */
export function directionsNear(port: string): Direction[] {
  const at = Math.max(0, PORTS.indexOf(port.toLowerCase()));
  const remoteness = (direction: Direction) => {
    const index = COMPASS.indexOf(direction);
    const turn = Math.abs(2 * index - at);
    return 2 * Math.min(turn, PORTS.length - turn) + (index % 2);
  };
  return [...COMPASS.toSorted((a, b) => remoteness(a) - remoteness(b)), ...OFF_THE_COMPASS];
}
