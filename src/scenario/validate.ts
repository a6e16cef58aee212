import * as z from 'zod';
import { list } from '../text/english.js';
import type { Checked, Fault } from '../text/fault.js';
import { quote } from '../text/printable.js';
import { didYouMean } from '../text/spelling.js';
import { type Path, unmarked, type YamlData } from './yaml-data.js';

const MOST_FAULTS = 200;

type Issue = z.core.$ZodIssue;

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

const isWrongType = (issue: Issue): issue is z.core.$ZodIssueInvalidType =>
  issue.code === 'invalid_type' && issue.path.length === 0;

/** Of a union's alternatives, only the one of the value's own type has anything useful to say. */
function flatten(issues: readonly Issue[], prefix: Path = []): Issue[] {
  return issues.flatMap((issue): Issue[] => {
    const path = [...prefix, ...issue.path];
    if (issue.code !== 'invalid_union') return [{ ...issue, path }];
    const alternatives = issue.errors.map((errors) => flatten(errors));
    const fitting = alternatives.find((errors) => !errors.some(isWrongType));
    return flatten(fitting ?? alternatives[0] ?? [], path);
  });
}

function subject(path: Path): string {
  const key = path.findLast((part) => typeof part === 'string');
  if (key === undefined) return 'the file';
  return `${typeof path.at(-1) === 'number' ? 'each entry of ' : ''}${quote(unmarked(key))}`;
}

function shown(input: unknown): string {
  if (typeof input === 'string') return quote(input);
  return typeof input === 'object' ? (Array.isArray(input) ? 'a list' : 'keys and values') : String(input);
}

function explain(issue: Issue): string {
  const what = subject(issue.path);
  if (issue.code === 'custom') {
    const known: Iterable<string> = issue.params?.known ?? [];
    const guess = didYouMean(String(issue.params?.typed ?? issue.input), known);
    return guess ? `${issue.message}.${guess}` : issue.message;
  }
  if (issue.input === undefined) return issue.path.length > 0 ? `${what} is missing` : 'the file is empty';
  if (issue.code === 'invalid_type') {
    return `${what} must be ${TYPE_NAMES[issue.expected] ?? issue.expected}, not ${shown(issue.input)}`;
  }
  if (issue.code === 'invalid_value') {
    const values = issue.values.map(String);
    return `${what} must be ${list(values, 'or')}, not ${shown(issue.input)}.${didYouMean(String(issue.input), values)}`;
  }
  if (issue.code !== 'too_small' && issue.code !== 'too_big') return `${what}: ${issue.message}`;
  const bound = issue.code === 'too_small' ? `at least ${issue.minimum}` : `at most ${issue.maximum}`;
  if (issue.origin === 'string') return `${what} must be ${bound} characters long`;
  return issue.origin === 'array' ? `${what} must have ${bound} in its list` : `${what} must be ${bound}`;
}

function adviceOn(key: string, known: readonly string[]): string {
  const completion = known.find((each) => each.startsWith(key.toLowerCase()));
  return (
    didYouMean(key, known) || didYouMean(completion ?? '', known) || ` The keys here are ${list(known)}.`
  );
}

function faultsOf(data: YamlData, issue: Issue): Fault[] {
  if (issue.code !== 'unrecognized_keys') {
    return [data.faultAt(issue.path, explain(issue))];
  }
  return issue.keys.slice(0, MOST_FAULTS).map((key) => {
    const name = unmarked(key);
    return data.faultAt(
      [...issue.path, key],
      `unknown key ${quote(name)}.${adviceOn(name, issue.message.split(' '))}`,
      true,
    );
  });
}

// An issue does not keep its schema, so the keys that were allowed travel as its message.
const listKnownKeys: z.core.$ZodErrorMap = (issue) =>
  issue.code === 'unrecognized_keys' && issue.inst instanceof z.ZodObject
    ? Object.keys(issue.inst.shape).join(' ')
    : undefined;

/** Checks data against a schema, and locates every fault, in the order of the file. */
export function validate<Value>(
  data: YamlData,
  schemaFor: (value: unknown) => z.ZodType<Value>,
): Checked<Value> {
  const result = schemaFor(data.value).safeParse(data.value, { error: listKnownKeys, reportInput: true });
  if (result.success && data.faults.length === 0) return { value: result.data };
  const issues = flatten(result.error?.issues ?? []);
  const wantingText = issues.filter((issue) => issue.code === 'invalid_type' && issue.expected === 'string');
  if (wantingText.filter(({ path }) => data.rereadAsText(path)).length > 0) return validate(data, schemaFor);

  const faults = [...data.faults, ...issues.slice(0, MOST_FAULTS).flatMap((issue) => faultsOf(data, issue))];
  const shownFaults = faults.sort((a, b) => a.line - b.line || a.column - b.column).slice(0, MOST_FAULTS);
  if (faults.length <= MOST_FAULTS && issues.length <= MOST_FAULTS) return { faults: shownFaults };
  return {
    faults: [...shownFaults, data.faultAt([], `there are more errors; these are the first ${MOST_FAULTS}`)],
  };
}
