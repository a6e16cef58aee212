import { draw } from '../random.js';
import { type Direction, OPPOSITE } from '../world/directions.js';
import { guardOf, isPlain } from '../world/exits.js';
import { type Passage, passage } from '../world/passage.js';
import { type Exit, roomOf, type Scenario } from '../world/scenario.js';
import { changed, type State } from '../world/state.js';
import { contains } from '../world/table.js';
import { type Character, The } from '../world/things.js';
import { moved, placeOf } from '../world/whereabouts.js';

/** A wanderer moves on one turn in this many, which leaves time for a word with them. */
const PATIENCE = 3;

const FROM: Partial<Record<Direction, string>> = { up: 'above', down: 'below', in: 'inside', out: 'outside' };

/** The exits that a wanderer might take next. */
export function strolls(scenario: Scenario, state: State, wanderer: Character): Exit[] {
  const room = placeOf(state, wanderer);
  if (room === null || contains(state.progress.followers, wanderer.id)) return [];
  return roomOf(scenario, room).exits.filter(
    (exit) =>
      isPlain(exit) &&
      exit.to[0] !== room &&
      (wanderer.roams?.includes(exit.to[0]) ?? true) &&
      !guardOf(scenario, state, room, exit),
  );
}

function sighting(state: State, wanderer: Character, exit: Exit): string | undefined {
  if (placeOf(state, wanderer) === state.room) return `${The(wanderer)} goes ${exit.direction}.`;
  const from = OPPOSITE[exit.direction];
  return exit.to[0] === state.room
    ? `${The(wanderer)} arrives from ${FROM[from] ?? `the ${from}`}.`
    : undefined;
}

export function wander(scenario: Scenario, before: State): { state: State; passages: Passage[] } {
  let state = before;
  let { random } = before;
  const passages: Passage[] = [];
  for (const wanderer of scenario.wanderers) {
    const exits = strolls(scenario, state, wanderer);
    if (exits.length === 0) continue;
    const [choice, next] = draw(random, exits.length * PATIENCE);
    random = next;
    const exit = exits[choice];
    if (!exit) continue;
    passages.push(...passage('prose', sighting(state, wanderer, exit)));
    state = moved(scenario, state, wanderer, exit.to[0]);
  }
  return { state: random === before.random ? state : changed(state, { random }), passages };
}
