import { list } from '../../text/english.js';
import { quote } from '../../text/printable.js';
import { closest, didYouMean } from '../../text/spelling.js';
import { fold, wordsOf } from '../../text/words.js';
import { DIRECTIONS } from '../../world/directions.js';
import { bareName } from '../../world/things.js';
import { isTelling, knowsWord, meanings, type Nameable, phraseWords, tellingWords } from './names.js';
import { type Token, typedText } from './tokens.js';

/** Why a command was not understood. Each is worded only from what the player can see. */
export interface Puzzlement {
  readonly reason: string;
  /** The words at fault, which `oops` or the answer to a question replaces. */
  readonly culprit?: readonly Token[];
  /** Present when the reason is the question "which?". */
  readonly choices?: readonly Nameable[];
  /** It comes of a reading that the player hardly meant, so any other reason is better. */
  readonly isFarFetched?: boolean;
}

function strangeToken(tokens: readonly Token[], candidates: readonly Nameable[]): Token | undefined {
  const isKnown = (word: string) => !isTelling(word) || candidates.some((each) => knowsWord(each, word));
  return tokens.find(({ word }) => !wordsOf(word).every(isKnown));
}

function suggestion(word: string, candidates: readonly Nameable[]): string {
  const spellings = (each: Nameable) => [...tellingWords(each), wordsOf(each.name).join('')];
  const guess = closest(wordsOf(word).join(''), candidates.flatMap(spellings));
  const meant = candidates.find((each) => guess !== undefined && spellings(each).includes(guess));
  if (!meant || guess === undefined) return '';
  const inName = wordsOf(meant.name).join('').includes(guess);
  return ` Did you mean "${inName ? bareName(meant) : guess}"?`;
}

export function unseenThing(
  command: string,
  tokens: readonly Token[],
  reach: readonly Nameable[],
  scene: () => string,
): Puzzlement {
  const strange = strangeToken(tokens, reach);
  const culprit = strange ? [strange] : tokens;
  const phrase = quote(typedText(command, tokens).replace(/^(?:the|an?) /i, ''));
  const described = new Set(wordsOf(scene()));
  const words = phraseWords(tokens).filter(isTelling);
  const [known] =
    words.length > 2 && strange !== tokens[0]
      ? meanings(tokens.slice(0, strange && tokens.indexOf(strange)), reach)
      : [];
  if (known)
    return { reason: `I understood as far as ${quote(known.name)}. Try it in fewer words.`, culprit };
  if (
    words.length > 0 &&
    words.length <= 2 &&
    words.every((word) => described.has(word) || described.has(`${word}s`))
  ) {
    return { reason: `That is only part of the scene: you need do nothing about ${phrase}.`, culprit };
  }
  return {
    reason: `You see no ${phrase} here.${strange ? suggestion(strange.word, reach) : ''}`,
    culprit,
    isFarFetched: words.length === 0,
  };
}

export function unknownRoom(
  command: string,
  tokens: readonly Token[],
  visited: readonly Nameable[],
): Puzzlement {
  const strange = strangeToken(tokens, visited);
  const guess = strange ? suggestion(strange.word, visited) : '';
  return {
    reason: `You know no way or place called ${quote(typedText(command, tokens))}.${guess}`,
    culprit: strange ? [strange] : tokens,
  };
}

export function unknownDirection(command: string, tokens: readonly Token[]): Puzzlement {
  const typed = typedText(command, tokens);
  const guess = didYouMean(fold(typed), DIRECTIONS);
  const reason = `${quote(typed)} is not a direction.${guess || ' Try north, southwest, up, in and so on.'}`;
  return { reason, culprit: tokens, isFarFetched: !guess };
}

export function whichOf<T extends Nameable>(
  tokens: readonly Token[],
  choices: readonly T[],
  naming: (choice: T) => string,
): Puzzlement {
  return { reason: `Which do you mean, ${list(choices.map(naming), 'or')}?`, culprit: tokens, choices };
}
