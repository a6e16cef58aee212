/** The words for an exit that are not directions. */

import { getOrCreate } from '../../collections.js';
import { factsOf } from '../../rules/draft.js';
import { exitTowards, knownDestination, listedExits } from '../../rules/exits.js';
import { plainWords } from '../../text/words.js';
import { type ExitName, isDirection } from '../../world/directions.js';
import { type Exit, roomOf, type Scenario } from '../../world/scenario.js';
import type { State } from '../../world/state.js';
import { contains } from '../../world/table.js';
import type { Scenery } from '../../world/things.js';
import { listenersOfVerb } from '../cues.js';
import { meanings } from './names.js';
import type { Token } from './tokens.js';

/** The names of exits, in any room, that some words could mean. */
export const waysCalled = ({ namedWays }: Scenario, words: string) => namedWays.get(plainWords(words)) ?? [];

/** The exit with a name of its own that some words mean: one that is in this room, or that an event waits for. */
export function exitNamed(scenario: Scenario, state: State, words: string): ExitName | undefined {
  if (scenario.namedWays.size === 0) return undefined;
  const { exits, refusals } = roomOf(scenario, state.room);
  const isMeant = (name?: ExitName) =>
    name !== undefined && !isDirection(name) && plainWords(name) === plainWords(words);
  const exit = exits.find(({ direction }) => isMeant(direction));
  const present = exit && exitTowards(factsOf(scenario, state), exit.direction);
  return (
    (present ?? refusals.find(({ direction }) => isMeant(direction)))?.direction ??
    listenersOfVerb(scenario, 'go').find(({ cue }) => isMeant(cue.direction))?.cue.direction
  );
}

// A pronoun knows its thing by identity, so each is made once.
const outsides = new WeakMap<Exit, Scenery>();

/**
 * The place that an exit leads to, as a thing that can be opened or entered from here: "unlock shed".
 * The player must have been there, unless the words `areMentioned` in this room.
 */
export function placeBeyond(
  scenario: Scenario,
  state: State,
  tokens: readonly Token[],
  areMentioned: boolean,
): Scenery | undefined {
  const isKnown = (exit: Exit) =>
    knownDestination(state, state.room, exit) !== undefined && !contains(state.progress.unseen, exit.to[0]);
  const exits = listedExits(factsOf(scenario, state), state.room).filter(
    (exit) => !exit.transporter && (areMentioned || isKnown(exit)),
  );
  const [room, another] = meanings(tokens, [...new Set(exits.map(({ to }) => roomOf(scenario, to[0])))]);
  const exit = another ? undefined : exits.find(({ to }) => to[0] === room?.id);
  if (!room || !exit) return undefined;
  const { direction } = exit;
  return (
    roomOf(scenario, state.room).scenery.find((each) => each.door && each.door.id === exit.door) ??
    getOrCreate(outsides, exit, () => ({
      kind: 'scenery',
      room: state.room,
      id: `;${direction}`,
      name: room.name,
      aliases: [],
      description: [{ texts: [`To see more of it, go ${direction}.`] }],
      exit: direction,
      isImplied: true,
    }))
  );
}
