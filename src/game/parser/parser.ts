import { quote } from '../../text/printable.js';
import { didYouMean } from '../../text/spelling.js';
import type { Scenario } from '../../world/scenario.js';
import { isAtSea, type State } from '../../world/state.js';
import { isCreature, type Thing, the } from '../../world/things.js';
import type { Action, Phrased } from '../verb.js';
import { type Lexicon, splitChain } from './chain.js';
import { directionOf } from './compass.js';
import { type Grammar, MOST_WORDS, type Reading } from './grammar.js';
import { lexiconOf } from './lexicon.js';
import { meanings } from './names.js';
import { isPuzzled, type Mentions, Nouns } from './nouns.js';
import type { Puzzlement } from './puzzlement.js';
import { replacing, type Token, typedText } from './tokens.js';
import { isQuestion, understand } from './understand.js';

export function isUsable({ where }: Phrased, scenario: Scenario, state: State): boolean {
  return where === 'anywhere' || (where === 'afloat') === (isAtSea(state) || scenario.race !== undefined);
}

/** Of the ways in which readings of a command fail, a question says most about what the player meant. */
const helpfulness = (puzzlement: Puzzlement) => (puzzlement.choices ? 2 : Number(isQuestion(puzzlement)));

/** Turns what the player types into actions, and remembers enough of the conversation to follow it. */
export class Parser<V extends Phrased> {
  private readonly lexicon: Lexicon;
  private mentions: Mentions = { latest: [] };
  private previous?: string;
  private puzzlement?: Puzzlement;

  constructor(
    private readonly scenario: Scenario,
    readonly grammar: Grammar<V>,
  ) {
    this.lexicon = lexiconOf(scenario, grammar);
  }

  /** The last command in full, with `again`, `oops` or an answer filled in. */
  get understood(): string {
    return this.previous ?? '';
  }

  split(line: string): string[] {
    return splitChain(line, this.lexicon);
  }

  parse(state: State, typed: string): Action<V>[] | Puzzlement {
    const { tokens } = this.grammar.analyse(typed);
    if (tokens.length === 0) return { reason: 'Type a command, or "help" to see some.' };
    if (tokens.length > MOST_WORDS) return { reason: `A command can have at most ${MOST_WORDS} words.` };
    const command = this.inFull(state, typed, tokens);
    if (typeof command !== 'string') return command;
    const result = this.interpret(state, command);
    this.previous = command;
    this.puzzlement = isPuzzled(result) ? result : undefined;
    if (!isPuzzled(result)) this.remember(result);
    return result;
  }

  /** The command that `again`, `oops` or the answer to a question stands for; otherwise what was typed. */
  private inFull(state: State, typed: string, tokens: readonly Token[]): string | Puzzlement {
    const { previous, puzzlement } = this;
    const opener = tokens[0]?.word ?? '';
    if (tokens.length === 1 && (opener === 'again' || opener === 'g')) {
      return previous ?? { reason: 'There is no command to repeat.' };
    }
    if (opener === 'please' && tokens.length > 1) return typedText(typed, tokens.slice(1));
    if (opener === 'oops') {
      if (!previous || !puzzlement?.culprit)
        return { reason: 'There is nothing to correct. To take back a move, "undo".' };
      if (tokens.length === 1) return { reason: 'Give the right word too, as in "oops lamp".' };
      return replacing(previous, puzzlement.culprit, typedText(typed, tokens.slice(1)));
    }
    if (!previous || !puzzlement) return typed;
    if (puzzlement.choices && puzzlement.culprit) {
      if (tokens.length === 1 && (opener === 'both' || opener === 'all')) {
        return replacing(previous, puzzlement.culprit, puzzlement.choices.map(({ id }) => id).join(', '));
      }
      const answer = tokens.filter(({ word }, at) => at === 0 || word !== 'one');
      const [chosen, another] = meanings(answer, puzzlement.choices);
      if (chosen) return replacing(previous, puzzlement.culprit, another ? typed : chosen.id);
    }
    if (!isQuestion(puzzlement)) return typed;
    const { role } = puzzlement.wanting;
    const fits =
      role === 'direction'
        ? directionOf(tokens) !== undefined || /^(?:left|right|around|back)$/.test(opener)
        : role !== 'text' &&
          meanings(tokens, new Nouns(this.scenario, state, typed, this.mentions).reach).length > 0;
    return fits || !this.opensCommand(opener) ? `${puzzlement.command} ${typed}` : typed;
  }

  private opensCommand(word: string): boolean {
    return this.grammar.startingWith(word).length > 0;
  }

  private interpret(state: State, command: string): Action<V>[] | Puzzlement {
    const nouns = new Nouns(this.scenario, state, command, this.mentions);
    const { tokens, readings } = this.grammar.analyse(command);
    let best: Puzzlement | undefined;
    for (const reading of readings) {
      if (!isUsable(reading.verb, this.scenario, state)) continue;
      if (best && reading.missing && helpfulness(best) > 0) continue;
      const result = understand(reading, command, nouns);
      if (!isPuzzled(result)) return result;
      if (!best || helpfulness(result) > helpfulness(best)) best = result;
    }
    return this.misplaced(state, readings, best) ?? best ?? this.unknown(state, command, tokens, nouns.reach);
  }

  private misplaced(
    state: State,
    readings: readonly Reading<V>[],
    best?: Puzzlement,
  ): Puzzlement | undefined {
    const [likeliest] = readings;
    if (!likeliest || isUsable(likeliest.verb, this.scenario, state)) return undefined;
    if (best && (likeliest.fills.length > 0 || likeliest.verb.where === 'afloat')) return undefined;
    return likeliest.verb.where === 'afloat'
      ? { reason: 'That is an order for a boat, and you are not at sea.' }
      : { reason: 'You cannot do that at sea. "help" lists the orders, and "abandon" gives up the voyage.' };
  }

  private unknown(
    state: State,
    command: string,
    tokens: readonly Token[],
    reach: readonly Thing[],
  ): Puzzlement {
    const culprit = tokens.slice(0, 1);
    const opener = culprit[0]?.word ?? '';
    const typed = quote(typedText(command, culprit));
    if (this.grammar.startingWith(opener).some(({ verb }) => !verb.secret)) {
      return { reason: `I understood ${typed}, but not the rest. Try "help ${opener}".` };
    }
    const [thing] = meanings(tokens, reach);
    if (thing)
      return { reason: `What do you want to do with ${the(thing)}? You could examine it, for a start.` };
    const verbs = this.grammar.firstWords((verb) => isUsable(verb, this.scenario, state));
    const advice = didYouMean(opener, verbs) || ' Type "help" for some that I do.';
    return { reason: `I do not know the word ${typed}.${advice}`, culprit };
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
