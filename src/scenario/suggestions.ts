import { DIRECTION_WORDS } from '../game/parser/compass.js';
import { closest } from '../text/spelling.js';

/** What authors call some keys before they have learnt them. */
const SYNONYMS = new Map([
  ['location', ['in', 'at']],
  ['room', ['in', 'to', 'at']],
  ['destination', ['to']],
  ['target', ['to']],
  ['hp', ['health']],
  ['name', ['title']],
  ['title', ['name']],
  ['text', ['say', 'description']],
  ['if', ['when']],
  ['condition', ['when', 'done']],
  ['effects', ['do']],
  ['then', ['do']],
  ['and', ['all']],
  ['or', ['any']],
  ['npcs', ['characters']],
  ['objects', ['items']],
  ['yes', ['true']],
  ['no', ['false']],
]);

const squashed = (text: string) => text.toLowerCase().replace(/[\s_-]/g, '');

/** The key, id or choice that an author most likely meant. */
export function meaningOf(typed: string, options: Iterable<string>): string | undefined {
  const known = [...options];
  const plain = squashed(typed.replace(/^(?:an?|the) /i, ''));
  const alike = [DIRECTION_WORDS.get(plain), ...(SYNONYMS.get(plain) ?? [])];
  const sharesStem = (option: string) =>
    plain.length > 2 && option.length > 2 && (option.startsWith(plain) || option.endsWith(`-${plain}`));
  return (
    known.find((option) => squashed(option) === plain) ??
    alike.find((option) => option !== undefined && known.includes(option)) ??
    closest(typed, known) ??
    known.find(sharesStem)
  );
}

/** A complaint, followed by a suggestion if there is one. */
export function suggesting(complaint: string, meaning: string | undefined): string {
  return meaning === undefined ? complaint : `${complaint}. Did you mean "${meaning}"?`;
}
