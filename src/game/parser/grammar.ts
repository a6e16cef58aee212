import type { Phrased } from '../verb.js';
import { DIRECTION_WORDS, type Token, tokenise } from './tokens.js';

export type Role = 'thing' | 'tool' | 'direction' | 'room' | 'text';

const ROLES = new Map<string, Role>([
  ['thing', 'thing'],
  ['someone', 'thing'],
  ['monster', 'thing'],
  ['door', 'thing'],
  ['item', 'tool'],
  ['direction', 'direction'],
  ['room', 'room'],
]);

export interface PhraseSlot {
  readonly kind: 'slot';
  readonly role: Role;
  readonly label: string;
}

interface Literal {
  readonly kind: 'literal';
  readonly words: readonly string[];
  readonly optional: boolean;
}

export type Part = PhraseSlot | Literal;

interface Phrasing<V extends Phrased> {
  readonly verb: V;
  readonly parts: readonly Part[];
}

/** One way to read a command. */
export interface Reading<V extends Phrased> {
  readonly verb: V;
  readonly phrasing: Phrasing<V>;
  readonly fills: readonly { readonly slot: PhraseSlot; readonly tokens: readonly Token[] }[];
  /** How many of the typed words are the phrasing's own. */
  readonly literals: number;
  /** The slot that the command stopped short of, and the words that would lead up to it. */
  readonly missing?: { readonly slot: PhraseSlot; readonly lead: readonly string[] };
}

export const isSlot = (part: Part) => part.kind === 'slot';

function partOf(text: string): Part {
  const label = text.slice(1, -1);
  if (text.startsWith('<')) return { kind: 'slot', role: ROLES.get(label) ?? 'text', label };
  const optional = text.startsWith('[');
  return { kind: 'literal', words: (optional ? label : text).split('|'), optional };
}

export function partsOf(phrasing: string): Part[] {
  return phrasing.split(' ').map(partOf);
}

/** The words that a literal part adds to a command written out in full. */
export function usualWords(part: Part): readonly string[] {
  return isSlot(part) || part.optional ? [] : part.words.slice(0, 1);
}

function readingsOf<V extends Phrased>(
  phrasing: Phrasing<V>,
  tokens: readonly Token[],
  found: Reading<V>[],
): void {
  const { verb, parts } = phrasing;
  const visit = (index: number, at: number, fills: Reading<V>['fills'], literals: number): void => {
    const part = parts[index];
    const token = tokens[at];
    if (!token) {
      const lead: string[] = [];
      for (const rest of parts.slice(index)) {
        if (isSlot(rest))
          return void found.push({ verb, phrasing, fills, literals, missing: { slot: rest, lead } });
        lead.push(...usualWords(rest));
      }
      if (lead.length === 0) found.push({ verb, phrasing, fills, literals, missing: undefined });
    } else if (part && isSlot(part)) {
      const shortest = index === parts.length - 1 ? tokens.length : at + 1;
      // A name is taken at its longest, unless another slot follows at once and needs words of its own.
      const isModest = parts.slice(index + 1, index + 2).some(isSlot);
      for (let longer = 0; shortest + longer <= tokens.length; longer++) {
        const end = isModest ? shortest + longer : tokens.length - longer;
        visit(index + 1, end, [...fills, { slot: part, tokens: tokens.slice(at, end) }], literals);
      }
    } else if (part) {
      if (part.words.includes(token.word)) visit(index + 1, at + 1, fills, literals + 1);
      if (part.optional) visit(index + 1, at, fills, literals);
    }
  };
  visit(0, 0, [], 0);
}

const takesText = ({ fills }: Reading<Phrased>) => fills.some(({ slot }) => slot.role === 'text');

// Free text fits anything, so it yields to a reading that names things, as in "load cannon".
function byLikelihood(a: Reading<Phrased>, b: Reading<Phrased>): number {
  return (
    Number(a.missing !== undefined) - Number(b.missing !== undefined) ||
    b.literals - a.literals ||
    Number(takesText(a)) - Number(takesText(b))
  );
}

interface Analysis<V extends Phrased> {
  readonly tokens: readonly Token[];
  /** Every way to read them, the likeliest first. */
  readonly readings: readonly Reading<V>[];
}

export const MOST_WORDS = 200;
const COMMANDS_REMEMBERED = 1000;

/** The phrasings of a set of commands, ready to be matched. It knows nothing of the world. */
export class Grammar<V extends Phrased> {
  private readonly byFirstWord = new Map<string, Phrasing<V>[]>();
  private readonly recent = new Map<string, Analysis<V>>();

  constructor(readonly verbs: readonly V[]) {
    for (const verb of verbs) {
      for (const parts of verb.phrasings.map(partsOf)) {
        const [first] = parts;
        for (const word of first && !isSlot(first) ? first.words : DIRECTION_WORDS.keys()) {
          const phrasings = this.byFirstWord.get(word) ?? [];
          phrasings.push({ verb, parts });
          this.byFirstWord.set(word, phrasings);
        }
      }
    }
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
  analyse(command: string): Analysis<V> {
    let analysis = this.recent.get(command);
    if (!analysis) {
      const tokens = tokenise(command);
      analysis = { tokens, readings: this.read(tokens) };
      if (this.recent.size === COMMANDS_REMEMBERED) this.recent.clear();
      this.recent.set(command, analysis);
    }
    return analysis;
  }

  /** Every way to read these words, the likeliest first. There is none for too many words. */
  read(tokens: readonly Token[]): Reading<V>[] {
    if (tokens.length > MOST_WORDS) return [];
    const found: Reading<V>[] = [];
    for (const phrasing of this.startingWith(tokens[0]?.word ?? '')) readingsOf(phrasing, tokens, found);
    return found.sort(byLikelihood);
  }
}
