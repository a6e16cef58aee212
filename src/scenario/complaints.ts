import * as z from 'zod';
import { DIRECTION_WORDS } from '../game/parser/tokens.js';
import { list } from '../text/english.js';
import { quote } from '../text/printable.js';
import { closest } from '../text/spelling.js';
import { DIRECTIONS } from '../world/directions.js';
import { bareName } from '../world/things.js';
import { type KeyPath, unmarked } from './mapping.js';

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
  const plain = squashed(bareName({ name: typed.toLowerCase() }));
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
function suggesting(complaint: string, meaning: string | undefined): string {
  return meaning === undefined ? complaint : `${complaint}. Did you mean "${meaning}"?`;
}

type Issue = z.core.$ZodIssue;

/** One of zod's issues, at its full path, with every type that would have done where it is the wrong type. */
export type Complaint = Issue & { readonly types?: readonly string[] };

const TYPE_NAMES: Readonly<Record<string, string>> = {
  string: 'text',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
  array: 'a list',
  tuple: 'a list',
  object: 'keys and values',
  record: 'keys and values',
};

const isMisfit = ({ code, path, input }: Complaint) =>
  path.length === 0 && (code === 'invalid_type' || (code === 'invalid_value' && typeof input === 'object'));

/** Of a union's alternatives, only the one of the value's own type has anything useful to say. */
export function complaintsOf(issues: readonly Issue[], prefix: KeyPath = []): Complaint[] {
  return issues.flatMap((issue): Complaint[] => {
    // An issue that zod has not finished with may have no path yet.
    const path = [...prefix, ...(issue.path ?? [])];
    if (issue.code === 'invalid_type') return [{ ...issue, path, types: [issue.expected] }];
    if (issue.code === 'unrecognized_keys') return issue.keys.map((key) => ({ ...issue, path, keys: [key] }));
    if (issue.code !== 'invalid_union') return [{ ...issue, path }];
    const alternatives = issue.errors.map((errors) => complaintsOf(errors));
    const fitting = alternatives.find((complaints) => !complaints.some(isMisfit));
    if (fitting) return fitting.map((each) => ({ ...each, path: [...path, ...each.path] }));
    const misfits = alternatives.flat();
    const types = misfits.flatMap((misfit) => misfit.types ?? []);
    return misfits.slice(0, 1).map((misfit) => ({ ...misfit, path, types }));
  });
}

/** Whether it is about a key, and not the value under it. */
export const isAtKey = (complaint: Complaint): boolean =>
  complaint.code === 'unrecognized_keys' || (complaint.code === 'custom' && complaint.params?.atKey === true);

/** An issue does not keep its schema, so the keys that were allowed travel as its message. */
export const listKnownKeys: z.core.$ZodErrorMap = (issue) =>
  issue.code === 'unrecognized_keys' && issue.inst instanceof z.ZodObject
    ? Object.keys(issue.inst.shape).join(' ')
    : undefined;

export const knownKeys = ({ message }: Complaint) => message.split(' ').filter((key) => key !== '$schema');

function subject(path: KeyPath): string {
  const key = path.findLast((part) => typeof part === 'string');
  if (key === undefined) return 'the file';
  return `${typeof path.at(-1) === 'number' ? 'each entry of ' : ''}${quote(unmarked(key))}`;
}

function shown(input: unknown): string {
  if (typeof input === 'string') return quote(input);
  return typeof input === 'object' ? (Array.isArray(input) ? 'a list' : 'keys and values') : String(input);
}

function unknownKey(key: string, known: readonly string[]): string {
  const complaint = `unknown key ${quote(key)}`;
  if (/:\S/.test(key)) return `${complaint}. Put a space after the colon`;
  if (known.includes('exits') && DIRECTIONS.some((direction) => direction === key)) {
    return `${complaint}. It belongs under "exits"`;
  }
  if (known.includes('exits') && /^(?:item|monster|character)s$/.test(key)) {
    return `${complaint}. They go at the top level of the file, each with "in" to name its room`;
  }
  const meaning = meaningOf(key, known);
  return meaning ? suggesting(complaint, meaning) : `${complaint}. The keys here are ${list(known)}`;
}

function wrongType(what: string, types: readonly string[], input: unknown): string {
  const wanted = [...new Set(types.map((type) => TYPE_NAMES[type] ?? type))];
  const complaint = `${what} must be ${list(wanted, 'or')}, not ${shown(input)}`;
  if (typeof input !== 'string') return complaint;
  if (/^(?:-?\d+(?:\.\d+)?|true|false)$/.test(input)) return `${complaint}. Write it without quotes`;
  return suggesting(complaint, types.includes('boolean') ? meaningOf(input, ['true', 'false']) : undefined);
}

function outOfRange(what: string, issue: z.core.$ZodIssueTooSmall | z.core.$ZodIssueTooBig): string {
  const isSmall = issue.code === 'too_small';
  const bound = isSmall ? `at least ${issue.minimum}` : `at most ${issue.maximum}`;
  if (issue.origin !== 'string' && issue.origin !== 'array')
    return `${what} must be ${bound}, not ${issue.input}`;
  if (isSmall && issue.minimum === 1) return `${what} is empty`;
  return `${what} must have ${bound} ${issue.origin === 'string' ? 'characters' : 'entries'}`;
}

/** A complaint in an author's words. */
export function explain(complaint: Complaint): string {
  const { path, input } = complaint;
  const what = subject(path);
  if (complaint.code === 'unrecognized_keys')
    return unknownKey(unmarked(complaint.keys.join()), knownKeys(complaint));
  if (complaint.code === 'custom') {
    const { typed = input, known = [] } = complaint.params ?? {};
    return suggesting(complaint.message, meaningOf(String(typeof typed === 'object' ? '' : typed), known));
  }
  if (input === undefined) {
    if (path.length === 0) return 'the file is empty';
    return typeof path.at(-1) === 'number'
      ? `${subject(path.slice(0, -1))} has an empty entry`
      : `${what} is missing`;
  }
  switch (complaint.code) {
    case 'invalid_type':
      return wrongType(what, complaint.types ?? [], input);
    case 'invalid_value': {
      const values = complaint.values.map(String);
      const meaning = typeof input === 'string' ? meaningOf(input, values) : undefined;
      if (meaning) return suggesting(`${what} cannot be ${shown(input)}`, meaning);
      return `${what} must be ${list(values, 'or')}, not ${shown(input)}`;
    }
    case 'too_small':
    case 'too_big':
      return outOfRange(what, complaint);
    case 'not_multiple_of':
      return `${what} must be a multiple of ${complaint.divisor}`;
    default:
      return `${what}: ${complaint.message}`;
  }
}
