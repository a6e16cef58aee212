import { openGame } from '../../game/opening.js';
import { idInReach } from '../../game/parser/naming.js';
import { commandMeaning, phrase } from '../../game/parser/phrase.js';
import { NEW_CHALLENGE } from '../../game/parser/reserved.js';
import type { Action } from '../../game/verb.js';
import { factsOf } from '../../rules/draft.js';
import { isDone } from '../../rules/quests.js';
import type { Scenario } from '../../world/scenario.js';
import type { State } from '../../world/state.js';
import type { Event, Quest } from '../../world/story.js';
import type { Transition } from '../model/model.js';
import { type Departure, isSameLandfall, type Landfall, TURNED_BACK, type Voyages } from '../voyages.js';

/** A game as it was really played, from its last move back to its first. */
export interface Script {
  readonly state: State;
  readonly last?: Move;
  readonly length: number;
  /** Only before the first move, in a game that has just been opened. */
  readonly seed?: number;
}

export interface Move {
  readonly before: Script;
  readonly transition: Transition;
  readonly after: State;
  readonly events: readonly Event[];
  /** The `alea` that came first, to send a transporter the right way. */
  readonly rigging?: Action;
  /** A voyage, which may only have been presumed to end so. */
  readonly voyage?: Departure & Landfall;
  /** The names of the places that it calls at. */
  readonly callsAt: readonly string[];
}

export const startingAt = (state: State): Script => ({ state, length: 0 });

/** Where luck decides, a script is looked for on this many seeds. */
export const SEEDS = 64;

export function openingOn(scenario: Scenario, seed: number, isChallenge = false): Script {
  return { ...startingAt(openGame(scenario, seed, isChallenge).state), seed };
}

export const seedOf = (script: Script) => prefixesOf(script)[0]?.seed ?? 0;

export function movesOf(script: Script): Move[] {
  const moves: Move[] = [];
  for (let move = script.last; move; move = move.before.last) moves.push(move);
  return moves.reverse();
}

/** The script after each of its moves, and before the first. */
export function prefixesOf(script: Script): Script[] {
  return [...movesOf(script).map(({ before }) => before), script];
}

export function questsDoneBy(scenario: Scenario, { before, after }: Move): Quest[] {
  if (after.progress.questsDone === before.state.progress.questsDone) return [];
  const [was, is] = [factsOf(scenario, before.state), factsOf(scenario, after)];
  return scenario.quests.filter((quest) => isDone(is, quest) && !isDone(was, quest));
}

/** What is typed at sea in a move. */
export const ordersOf = ({ voyage }: Move) => voyage?.orders ?? [];

/** Nothing, if the scenario has taken every wording of it for something else. */
export function wordingOf(scenario: Scenario, { transition, before: { state } }: Move, nameOf = idInReach) {
  return commandMeaning(scenario, state, transition.action, (thing) => nameOf(scenario, state, thing));
}

export function isTypeable(scenario: Scenario, moves: readonly Move[]): boolean {
  const canRig = ({ rigging, before }: Move) => !rigging || commandMeaning(scenario, before.state, rigging);
  return moves.every((move) => canRig(move) && wordingOf(scenario, move) !== undefined);
}

export function commandsOf(scenario: Scenario, script: Script): string[] {
  return movesOf(script).flatMap((move) => [
    ...(move.rigging ? [phrase(move.rigging)] : []),
    wordingOf(scenario, move) ?? phrase(move.transition.action),
    ...ordersOf(move),
  ]);
}

/** Its commands, after the lines that start its game if that is not the usual one. */
export function linesOf(scenario: Scenario, script: Script): string[] {
  const seed = seedOf(script);
  return [
    ...(seed === 0 ? [] : [`seed ${seed}`]),
    ...(script.state.stepsLeft === null ? [] : [NEW_CHALLENGE]),
    ...commandsOf(scenario, script),
  ];
}

export const endsAsPresumed = ({ voyage, transition }: Move, voyages: Voyages) =>
  !voyage ||
  isSameLandfall(voyage, TURNED_BACK) ||
  isSameLandfall(voyage, voyages.landfall(voyage, transition));

/** Searches presume fair winds. This sails the voyages of a script, and a search that is run again knows how they end. */
export const isSeaworthy = (script: Script, voyages: Voyages) =>
  movesOf(script).every((move) => endsAsPresumed(move, voyages));
