import { factsOf } from '../../rules/draft.js';
import { thingsInReach } from '../../rules/reach.js';
import type { Scenario } from '../../world/scenario.js';
import { isAtSea, type State } from '../../world/state.js';
import { isCreature, type Thing } from '../../world/things.js';
import { choiceIn, choiceMeant, commandFor } from '../questions.js';
import type { Action, Phrased } from '../verb.js';
import { type Lexicon, lexiconOf, splitChain } from './chain.js';
import { type Parsed, unclear } from './failure.js';
import { type Exchange, inFull } from './follow-up.js';
import { type Grammar, MOST_WORDS } from './grammar.js';
import { interpret } from './interpret.js';
import { type Mentions, Nouns } from './nouns.js';
import { NEW_CHALLENGE } from './reserved.js';
import { exitNamed, waysCalled } from './ways.js';

export function isUsable({ where }: Phrased, scenario: Scenario, state: State): boolean {
  return where === 'anywhere' || (where === 'afloat') === (isAtSea(state) || scenario.race !== undefined);
}

/** The command that a line stands for, if it answers a question in the story or names an exit of this room. */
function promptedBy(scenario: Scenario, state: State, typed: string): string | undefined {
  if (isAtSea(state) || typed === NEW_CHALLENGE) return undefined;
  const choice = state.progress.question !== null && choiceMeant(factsOf(scenario, state), typed);
  if (choice) return commandFor(choice);
  return exitNamed(scenario, state, typed) === undefined ? undefined : `go ${typed}`;
}

/** Whether there is any question or room in which it might. */
export function mayBePrompted(scenario: Scenario, typed: string): boolean {
  return (
    [...scenario.questions.values()].some(({ event }) => choiceIn(event.choices ?? [], typed)) ||
    waysCalled(scenario, typed).length > 0
  );
}

/** Turns what the player types into actions, and remembers enough of the conversation to follow it. */
export class Parser<V extends Phrased> {
  private readonly lexicon: Lexicon;
  private mentions: Mentions = { latest: [] };
  private last?: Exchange;

  constructor(
    private readonly scenario: Scenario,
    readonly grammar: Grammar<V>,
  ) {
    this.lexicon = lexiconOf(scenario, grammar);
  }

  /** The last command in full, with `again`, `oops` or an answer filled in. */
  get understood(): string {
    return this.last?.command ?? '';
  }

  split(line: string): string[] {
    return splitChain(line, this.lexicon);
  }

  parse(state: State, typed: string): Parsed<Action<V>[]> {
    const { scenario, grammar } = this;
    const { tokens } = grammar.analyse(typed);
    const [first] = tokens;
    if (!first) return unclear('Type a command, or "help" to see some.');
    if (tokens.length > MOST_WORDS) return unclear(`A command can have at most ${MOST_WORDS} words.`);
    const hasVerb = grammar.startingWith(first.word).length > 0;
    const line = { typed, tokens, hasVerb, isDirection: () => grammar.directionOf(tokens) !== undefined };
    const full = inFull(line, this.last, () => thingsInReach(scenario, state));
    if (full.kind !== 'parsed') return full;
    const command = promptedBy(scenario, state, full.value) ?? full.value;
    const nouns = new Nouns(scenario, state, command, this.mentions);
    const result = interpret(
      { grammar, nouns, isUsable: (verb) => isUsable(verb, scenario, state) },
      command,
    );
    this.last =
      result.kind === 'parsed'
        ? { command, understood: command }
        : { command, failure: result, understood: this.last?.understood };
    if (result.kind === 'parsed') this.remember(result.value);
    return result;
  }

  private remember(actions: readonly Action<V>[]): void {
    const latest: Thing[] = [];
    for (const { thing } of actions) if (thing) latest.push(thing);
    if (latest.length === 0) return;
    const named = [actions[0]?.tool, ...latest];
    this.mentions = {
      latest,
      object: named.findLast((thing) => thing && !isCreature(thing)) ?? this.mentions.object,
      creature: named.findLast((thing) => thing && isCreature(thing)) ?? this.mentions.creature,
    };
  }
}
