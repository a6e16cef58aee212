/** Moves and their consequences in plain words, with names where a script has ids. */
import { phrase } from '../game/parser/phrase.js';
import type { Action } from '../game/verb.js';
import { list } from '../text/english.js';
import { isDone } from '../world/conditions.js';
import type { Condition } from '../world/rules.js';
import { roomOf } from '../world/scenario.js';
import type { State } from '../world/state.js';
import { bareName, isPortable, type Thing, the } from '../world/things.js';
import type { Puzzle } from './puzzle.js';
import { commandsOf, type Script } from './script.js';

/** A command as a player would type it. */
export function spoken(action: Action): string {
  const named = <Named extends Thing>(thing: Named | undefined) => thing && { ...thing, id: bareName(thing) };
  return phrase({ ...action, thing: named(action.thing), tool: named(action.tool) }).replace(
    /^talk /,
    'talk to ',
  );
}

function losses({ relaxation, scenario, things }: Puzzle, before: State, after: State): string[] {
  const unfinished = scenario.quests.filter((quest) => !isDone(after, quest));
  const factFor = (condition: Condition) => relaxation.condition(condition);
  const items = things.filter(isPortable).map((item) => [the(item), factFor({ has: item.id })] as const);
  const quests = unfinished.map(({ title, done }) => [`"${title}"`, factFor(done)] as const);
  const [was, is] = [before, after].map((state) => relaxation.network.derive(state, () => 1, Math.max));
  const [gone = [], failed = []] = [items, quests].map((pairs) =>
    pairs.flatMap(([name, fact]) =>
      was?.costOf(fact) !== Infinity && is?.costOf(fact) === Infinity ? name : [],
    ),
  );
  const few = (names: string[]) =>
    list(names.length > 4 ? [...names.slice(0, 3), `${names.length - 3} more`] : names);
  return [
    ...(gone.length > 0 ? [`${few(gone)} can never be had again`] : []),
    ...(failed.length > 0 ? [`${few(failed)} can no longer be done`] : []),
  ];
}

/** Says what the last move of a dead end's script did. */
export function fatalStep(puzzle: Puzzle, script: Script): string {
  if (!script.last) return 'The game is a dead end from its very start.';
  const { action, before, after, voyage } = script.last;
  const [from, to] = [before.state, after].map(({ room }) => roomOf(puzzle.original, room).name);
  const where = before.state.room === after.room ? `in ${from}` : `from ${from} to ${to}`;
  const number = commandsOf(script).length - (voyage ? 1 : 0);
  const harm = losses(puzzle, before.state, after).join(', and ') || 'no way to win is left';
  return `The fatal step is move ${number}, "${spoken(action)}", ${where}. After it, ${harm}.`;
}
