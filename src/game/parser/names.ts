import { fold, wordsOf } from '../../text/words.js';
import type { Token } from './tokens.js';

/** A thing or a room. */
export interface Nameable {
  readonly id: string;
  readonly name: string;
  readonly aliases?: readonly string[];
}

const ARTICLES = new Set(['the', 'a', 'an', 'some', 'my', 'your', 'this', 'that']);
/** Words that belong to a verb, and can stray into its object: "fish the boot out". */
const IGNORABLE = new Set([...ARTICLES, 'out', 'up', 'down', 'off', 'over', 'away']);
const UNTELLING = new Set([...IGNORABLE, 'of', 'and', 'in', 'on', 'to', 'with', 'at', 'for']);

interface Vocabulary {
  readonly id: string;
  /** Whole names with their words run together, so that any way of joining them matches. */
  readonly names: ReadonlySet<string>;
  readonly words: ReadonlySet<string>;
}

const vocabularies = new WeakMap<Nameable, Vocabulary>();

function withoutArticle(words: readonly string[]): readonly string[] {
  return words.length > 1 && ARTICLES.has(words[0] ?? '') ? words.slice(1) : words;
}

function vocabularyOf(named: Nameable): Vocabulary {
  let vocabulary = vocabularies.get(named);
  if (!vocabulary) {
    const names = [named.name, ...(named.aliases ?? [])].map((name) => withoutArticle(wordsOf(name)));
    vocabulary = {
      id: fold(named.id),
      names: new Set([...names, wordsOf(named.id)].map((words) => words.join(''))),
      words: new Set(names.flat()),
    };
    vocabularies.set(named, vocabulary);
  }
  return vocabulary;
}

export function phraseWords(tokens: readonly Token[]): readonly string[] {
  const words: string[] = [];
  for (const { word } of tokens) words.push(...wordsOf(word));
  return withoutArticle(words);
}

export const isTelling = (word: string) => !UNTELLING.has(word);

export function tellingWords(named: Nameable): string[] {
  return [...vocabularyOf(named).words].filter(isTelling);
}

export function knowsWord(named: Nameable, word: string): boolean {
  const { words } = vocabularyOf(named);
  return words.has(word) || words.has(`${word}s`) || (word.endsWith('s') && words.has(word.slice(0, -1)));
}

interface Phrase {
  readonly typed: string;
  readonly folded: string;
  readonly words: readonly string[];
  readonly joined: string;
}

// The grammar hands back the same tokens for a command that it has met before.
const phrases = new WeakMap<readonly Token[], Phrase>();

function phraseOf(tokens: readonly Token[]): Phrase {
  let phrase = phrases.get(tokens);
  if (!phrase) {
    const words = phraseWords(tokens);
    const typed = tokens.map((token) => token.typed).join(' ');
    phrase = { typed, folded: fold(typed), words, joined: words.join('') };
    phrases.set(tokens, phrase);
  }
  return phrase;
}

const EXACT = 4;

/** From `EXACT` for an id to the letter, through one in any case and a whole name, to 1 for telling words. */
function closeness({ typed, folded, words, joined }: Phrase, candidate: Nameable): number {
  const { id, names } = vocabularyOf(candidate);
  if (id === folded) return candidate.id === typed ? EXACT : 3;
  if (joined && names.has(joined)) return 2;
  return Number(
    words.some(isTelling) && words.every((word) => IGNORABLE.has(word) || knowsWord(candidate, word)),
  );
}

/** The candidates that a phrase could mean: the closest of those that `suit` the verb, or else of them all. */
export function meanings<T extends Nameable>(
  tokens: readonly Token[],
  candidates: readonly T[],
  suits?: (candidate: T) => boolean,
): T[] {
  const phrase = phraseOf(tokens);
  let best: T[] = [];
  let bestScore = 1;
  for (const candidate of candidates) {
    const fit = closeness(phrase, candidate);
    const score = fit > 0 && suits?.(candidate) ? fit + EXACT : fit;
    if (score > bestScore) [best, bestScore] = [[], score];
    if (score === bestScore) best.push(candidate);
  }
  return best;
}

/** Whether a phrase ends in the plural of a word that these things have, as "keys" does. */
export function isPlural(tokens: readonly Token[], things: readonly Nameable[]): boolean {
  const last = phraseWords(tokens).at(-1) ?? '';
  return last.endsWith('s') && things.every((thing) => vocabularyOf(thing).words.has(last.slice(0, -1)));
}
