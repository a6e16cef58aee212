import type { Scenario } from '../../world/scenario.js';
import type { State } from '../../world/state.js';
import type { Id } from '../../world/story.js';
import { differences, including, keys, type Table } from '../../world/table.js';
import type { History, HistoryStep } from '../history.js';
import { SaveError } from '../storage.js';
import { FORMAT, KEPT_STEPS, LARGEST_SAVE_MB, TABLES, VERSION } from './format.js';

// An autosave follows every turn, and differs little from the last. So the JSON is put together by hand,
// from pieces that are each written once.
const branchesWritten = new WeakMap<object, string>();
const stepsWritten = new WeakMap<HistoryStep, { readonly from: State; readonly json: string }>();

function trailOf({ trail, trailLength }: State): Id[] {
  const rooms: Id[] = [];
  for (let step = trail; step && rooms.length < trailLength; step = step.earlier) rooms.push(step.room);
  return rooms;
}

function fieldsOf(state: State): Record<string, unknown> {
  const { status, turn, random, room, facing, stepsLeft, crossing } = state;
  const { boost, forced, question, questionRoom } = state.progress;
  return {
    status,
    turn,
    random,
    room,
    facing,
    trail: trailOf(state),
    stepsLeft,
    crossing,
    boost,
    forced,
    question,
    questionRoom,
  };
}

function tableNamed(
  { placements, sightings, progress }: State,
  name: (typeof TABLES)[number],
): Table<unknown> {
  switch (name) {
    case 'placements':
      return placements;
    case 'sightings':
      return sightings;
    // Each placement has its order of arrival, so a move never rewrites all that shares its place.
    case 'contents':
      return null;
    case 'followers':
      return keys(progress.waiting).reduce((all, id) => including(all, id), progress.companions);
    default:
      return progress[name];
  }
}

const member = (key: string, json: string) => `${JSON.stringify(key)}:${json}`;

function entriesJson(table: Table<unknown>): string {
  if (!table) return '';
  let json = branchesWritten.get(table);
  if (json === undefined) {
    const { key, value, left, right } = table;
    json = [entriesJson(left), member(key, JSON.stringify(value)), entriesJson(right)].filter(Boolean).join();
    branchesWritten.set(table, json);
  }
  return json;
}

function gameJson(state: State): string {
  const fields = Object.entries(fieldsOf(state)).map(([key, value]) => member(key, JSON.stringify(value)));
  const tables = TABLES.map((name) => member(name, `{${entriesJson(tableNamed(state, name))}}`));
  return `{${[...fields, ...tables].join()}}`;
}

function patchBetween(from: State, to: State): object {
  const before = fieldsOf(from);
  const fields = Object.entries(fieldsOf(to)).filter(
    ([key, value]) => JSON.stringify(value) !== JSON.stringify(before[key]),
  );
  const tables = TABLES.flatMap((name) => {
    const changes = differences(tableNamed(from, name), tableNamed(to, name));
    return changes.length > 0 ? [[name, Object.fromEntries(changes)]] : [];
  });
  return Object.fromEntries([...fields, ...tables]);
}

/** The nearest step first, each as a patch to the state before it in the list. */
function* stepsJson(present: State, steps: readonly HistoryStep[]): Generator<string> {
  let from = present;
  for (const step of steps.slice(-KEPT_STEPS).reverse()) {
    let written = stepsWritten.get(step);
    if (written?.from !== from) {
      written = {
        from,
        json: JSON.stringify({ command: step.command, patch: patchBetween(from, step.state) }),
      };
      stepsWritten.set(step, written);
    }
    yield written.json;
    from = step.state;
  }
}

/** A character takes one to three bytes, so few saves need measuring. */
function fits(text: string): boolean {
  const most = LARGEST_SAVE_MB * 2 ** 20;
  return text.length * 3 <= most || (text.length <= most && new TextEncoder().encode(text).length <= most);
}

export interface GameToSave {
  readonly scenario: Scenario;
  readonly seed: number;
  readonly history: History;
  readonly isDebugged?: boolean;
}

/** A save that can be loaded: where all its steps would make it too large, the furthest are left out. */
export function writeSave({ scenario, seed, history, isDebugged }: GameToSave): string {
  const { present, past, future } = history;
  const debug = isDebugged || undefined;
  const header = JSON.stringify({
    format: FORMAT,
    version: VERSION,
    scenario: scenario.id,
    seed,
    debug,
  }).slice(0, -1);
  const game = gameJson(present);
  const [undo, redo] = [[...stepsJson(present, past)], [...stepsJson(present, future)]];
  const keeping = (steps: number) => {
    const listed = (all: string[]) => `[${all.slice(0, steps).join(',\n')}]`;
    return `${header},\n"game":${game},\n"undo":${listed(undo)},\n"redo":${listed(redo)}}\n`;
  };
  for (let steps = KEPT_STEPS; ; steps = Math.floor(steps / 2)) {
    const text = keeping(steps);
    if (fits(text)) return text;
    if (steps === 0)
      throw new SaveError(`a save can be at most ${LARGEST_SAVE_MB} MB, and this game is larger`);
  }
}
