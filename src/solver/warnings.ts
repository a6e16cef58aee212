/** What looks like a mistake, though it may not spoil the game. Each is certain, but the list may be incomplete. */
import type { Event } from '../world/rules.js';
import { roomOf } from '../world/scenario.js';
import { initialState } from '../world/state.js';
import { isPortable } from '../world/things.js';
import type { Puzzle } from './puzzle.js';
import { Relaxation } from './relaxed/relaxation.js';
import { doorwaysOf } from './retrace.js';

export function warningsFor({ original, scenario: pared, seas }: Puzzle): string[] {
  const things = [...original.things.values()];
  const relaxation = new Relaxation({ ...original, rooms: pared.rooms }, things);
  const items = things.filter(isPortable).map(({ id }) => [id, relaxation.condition({ has: id })] as const);
  const possible = relaxation.network.derive(initialState(original, 0), () => 1, Math.max);
  const neverFires = (event: Event) => possible.costOf(relaxation.firing(event)) === Infinity;
  const doorways = doorwaysOf(original);
  const oneWay = doorways.filter(
    ({ room, exit }) =>
      !exit.trap &&
      !exit.transporter &&
      !roomOf(original, exit.to[0]).exits.some(({ to }) => to.includes(room)),
  );
  return [
    ...[...original.rooms.keys()]
      .filter((room) => possible.costOf(relaxation.at(room)) === Infinity)
      .map((room) => `room "${room}" is unreachable`),
    ...items
      .filter(([, held]) => possible.costOf(held) === Infinity)
      .map(([id]) => `item "${id}" is unobtainable`),
    ...original.events.filter(neverFires).map(({ id }) => `event "${id}" never fires`),
    ...oneWay.map(
      ({ room, exit }) => `exit ${exit.direction} from "${room}" to "${exit.to[0]}" has no way back`,
    ),
    ...new Set(
      doorways
        .filter(({ exit }) => !seas.isPassable(exit))
        .map(({ exit }) => `voyage "${exit.voyage}" is impassable: the autopilot cannot sail it on seed 0`),
    ),
  ];
}
