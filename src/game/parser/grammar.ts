import { getOrCreate, memoized } from '../../collections.js';
import { fold, spelledWords, spelling } from '../../text/words.js';
import type { Direction } from '../../world/directions.js';
import type { Synonyms } from '../../world/scenario.js';
import type { Phrased } from '../verb.js';
import { DIRECTION_WORDS, type Token, tokenise } from './tokens.js';

export type Role = 'thing' | 'tool' | 'direction' | 'room' | 'source' | 'subject' | 'text';

const ROLES = new Map<string, Role>([
  ['thing', 'thing'],
  ['someone', 'thing'],
  ['monster', 'thing'],
  ['door', 'thing'],
  ['item', 'tool'],
  ['direction', 'direction'],
  ['exit', 'direction'],
  ['room', 'room'],
  ['holder', 'source'],
  ['known', 'subject'],
]);

/** The words in braces that give the same sense as another. */
const SENSES = new Map(
  Object.entries({
    in: ['into', 'inside'],
    on: ['onto', 'upon', 'over', 'across', 'start'],
    off: ['stop', 'deactivate'],
    at: ['to'],
    under: ['beneath'],
    up: ['lift', 'raise', 'ascend'],
    down: ['lower', 'descend'],
    right: ['clockwise'],
    left: ['anticlockwise', 'counterclockwise'],
  }).flatMap(([sense, words]) => words.map((word) => [word, sense])),
);

export const senseOf = (word: string) => SENSES.get(word) ?? word;

export interface PhraseSlot {
  readonly kind: 'slot';
  readonly role: Role;
  readonly label: string;
}

interface Literal {
  readonly kind: 'literal';
  readonly words: readonly string[];
  readonly optional: boolean;
  /** Whichever is typed gives the command its sense. */
  readonly isTelling: boolean;
  /** The same words with their accents, if they have any. */
  readonly spellings?: readonly string[];
}

export type Part = PhraseSlot | Literal;

interface Phrasing<V extends Phrased> {
  readonly verb: V;
  readonly parts: readonly Part[];
  readonly sense?: string;
}

/** One way to read a command. */
export interface Reading<V extends Phrased> {
  readonly verb: V;
  readonly phrasing: Phrasing<V>;
  readonly fills: readonly { readonly slot: PhraseSlot; readonly tokens: readonly Token[] }[];
  /** How many of the typed words are the phrasing's own. */
  readonly literals: number;
  /** How many of those have other accents. */
  readonly misspelt: number;
  readonly sense?: string;
  /** The slot that the command stopped short of, and the words that would lead up to it. */
  readonly missing?: { readonly slot: PhraseSlot; readonly lead: readonly string[] };
}

export const isSlot = (part: Part) => part.kind === 'slot';

export const givesSense = (part: Part): part is Literal & { isTelling: true } =>
  !isSlot(part) && part.isTelling;

function partOf(text: string): Part {
  const label = text.slice(1, -1);
  if (text.startsWith('<')) return { kind: 'slot', role: ROLES.get(label) ?? 'text', label };
  const optional = text.startsWith('[');
  const isInBraces = text.startsWith('{');
  const spellings = (optional || isInBraces ? label : text).split('|');
  const words = spellings.map(fold);
  const hasAccents = words.some((word, index) => word !== spellings[index]);
  return {
    kind: 'literal',
    words,
    optional,
    isTelling: isInBraces,
    spellings: hasAccents ? spellings : undefined,
  };
}

const parsedPhrasings = new Map<string, readonly Part[]>();

export function partsOf(phrasing: string): readonly Part[] {
  return getOrCreate(parsedPhrasings, phrasing, () => phrasing.split(' ').map(partOf));
}

export function sensesIn({ phrasings }: Phrased): string[] {
  const words = phrasings
    .flatMap(partsOf)
    .filter(givesSense)
    .flatMap((part) => part.words);
  return [...new Set(words.map(senseOf))];
}

/** The words that a literal part adds to a command written out in full. */
export function usualWords(part: Part): readonly string[] {
  return isSlot(part) || part.optional ? [] : (part.spellings ?? part.words).slice(0, 1);
}

function readingsOf<V extends Phrased>(
  phrasing: Phrasing<V>,
  tokens: readonly Token[],
  found: Reading<V>[],
): void {
  const { verb, parts } = phrasing;
  const visit = (index: number, at: number, read: Omit<Reading<V>, 'verb' | 'phrasing'>): void => {
    const part = parts[index];
    const token = tokens[at];
    if (!token) {
      const lead: string[] = [];
      for (const rest of parts.slice(index)) {
        if (isSlot(rest)) return void found.push({ ...read, verb, phrasing, missing: { slot: rest, lead } });
        lead.push(...usualWords(rest));
      }
      if (lead.length === 0) found.push({ ...read, verb, phrasing, missing: undefined });
    } else if (part && isSlot(part)) {
      const shortest = index === parts.length - 1 ? tokens.length : at + 1;
      // A name is taken at its longest, unless another slot follows at once and needs words of its own.
      const isModest = parts.slice(index + 1, index + 2).some(isSlot);
      for (let longer = 0; shortest + longer <= tokens.length; longer++) {
        const end = isModest ? shortest + longer : tokens.length - longer;
        visit(index + 1, end, {
          ...read,
          fills: [...read.fills, { slot: part, tokens: tokens.slice(at, end) }],
        });
      }
    } else if (part) {
      if (part.words.includes(token.word)) {
        const isMisspelt = !(part.spellings ?? part.words).includes(spelling(token.typed));
        visit(index + 1, at + 1, {
          fills: read.fills,
          literals: read.literals + 1,
          misspelt: read.misspelt + Number(isMisspelt),
          sense: part.isTelling ? senseOf(token.word) : read.sense,
        });
      }
      if (part.optional) visit(index + 1, at, read);
    }
  };
  visit(0, 0, { fills: [], literals: 0, misspelt: 0, sense: phrasing.sense });
}

const takesAnyText = ({ verb, fills }: Reading<Phrased>) =>
  !verb.heeds && fills.some(({ slot }) => slot.role === 'text');

// Free text fits anything, so it yields to a reading that names things, as in "load cannon".
function byLikelihood(a: Reading<Phrased>, b: Reading<Phrased>): number {
  return (
    Number(a.missing !== undefined) - Number(b.missing !== undefined) ||
    Number(b.verb.comesFirst ?? false) - Number(a.verb.comesFirst ?? false) ||
    b.literals - a.literals ||
    a.misspelt - b.misspelt ||
    Number(takesAnyText(a)) - Number(takesAnyText(b))
  );
}

interface Analysis<V extends Phrased> {
  readonly tokens: readonly Token[];
  /** Every way to read them, the likeliest first. */
  readonly readings: readonly Reading<V>[];
}

export const MOST_WORDS = 200;
const CHARACTERS_REMEMBERED = 20_000;

/** The phrasings of a set of commands, ready to be matched. It knows nothing of the world. */
export class Grammar<V extends Phrased> {
  private readonly byFirstWord = new Map<string, Phrasing<V>[]>();
  private readonly directions = new Map(DIRECTION_WORDS);

  constructor(
    readonly verbs: readonly V[],
    synonyms: readonly Synonyms[] = [],
  ) {
    for (const { word, others } of synonyms) {
      const direction = DIRECTION_WORDS.get(word);
      if (direction)
        for (const other of others) this.directions.set(fold(spelledWords(other).join('-')), direction);
    }
    for (const verb of verbs) for (const parts of verb.phrasings.map(partsOf)) this.add({ verb, parts });
    for (const { word, others } of synonyms) {
      if (!DIRECTION_WORDS.has(word)) for (const other of others) this.addSynonym(word, other);
    }
  }

  private add(phrasing: Phrasing<V>): void {
    const [first] = phrasing.parts;
    const directions = () => [...this.directions.keys()].flatMap((name) => [name, name.replace(/-.*/, '')]);
    for (const word of first && !isSlot(first) ? first.words : new Set(directions()))
      getOrCreate(this.byFirstWord, word, () => []).push(phrasing);
  }

  /** The new words open every phrasing that the old one does, and give it the same sense. */
  private addSynonym(word: string, other: string): void {
    const opening = partsOf(spelledWords(other).join(' '));
    for (const {
      verb,
      parts: [first, ...rest],
      sense,
    } of [...this.startingWith(word)]) {
      if (first && !isSlot(first))
        this.add({ verb, parts: [...opening, ...rest], sense: first.isTelling ? senseOf(word) : sense });
    }
  }

  directionOf(tokens: readonly Token[]): Direction | undefined {
    const words = tokens.length === 1 ? tokens[0]?.word : tokens.map(({ word }) => word).join('-');
    return this.directions.get(words?.replace('_', '-') ?? '');
  }

  startingWith(word: string): readonly Phrasing<V>[] {
    return this.byFirstWord.get(word) ?? [];
  }

  /** The words that a command may start with, secrets aside. */
  firstWords(usable: (verb: V) => boolean): string[] {
    return [...this.byFirstWord]
      .filter(([, phrasings]) => phrasings.some(({ verb }) => !verb.secret && usable(verb)))
      .map(([word]) => word);
  }

  /** Players and scripts repeat themselves, so recent answers are kept. */
  readonly analyse = memoized(CHARACTERS_REMEMBERED, (command): Analysis<V> => {
    const tokens = tokenise(command);
    return { tokens, readings: this.read(tokens) };
  });

  /** Every way to read these words, the likeliest first. There is none for too many words. */
  read(tokens: readonly Token[]): Reading<V>[] {
    if (tokens.length > MOST_WORDS) return [];
    const found: Reading<V>[] = [];
    for (const phrasing of this.startingWith(tokens[0]?.word ?? '')) readingsOf(phrasing, tokens, found);
    return found.sort(byLikelihood);
  }
}
