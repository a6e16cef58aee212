import type { Id } from '../../world/rules.js';
import type { Scenario } from '../../world/scenario.js';
import type { State } from '../../world/state.js';
import { differences, type Table } from '../../world/table.js';
import type { History, Step } from '../history.js';
import { FORMAT, KEPT_STEPS, TABLES, VERSION } from './format.js';

export interface GameToSave {
  readonly scenario: Scenario;
  readonly seed: number;
  readonly history: History;
}

// An autosave follows every turn, and differs little from the last. So the JSON is put together by hand,
// from pieces that are each written once.
const branchesWritten = new WeakMap<object, string>();
const stepsWritten = new WeakMap<Step, { readonly from: State; readonly json: string }>();

function trailOf({ trail, trailLength }: State): Id[] {
  const rooms: Id[] = [];
  for (let step = trail; step && rooms.length < trailLength; step = step.earlier) rooms.push(step.room);
  return rooms;
}

function fieldsOf(state: State): Record<string, unknown> {
  const { status, turn, random, room, facing, stepsLeft, crossing } = state;
  const { boost, forced } = state.progress;
  return { status, turn, random, room, facing, trail: trailOf(state), stepsLeft, crossing, boost, forced };
}

function tableOf(state: State, name: (typeof TABLES)[number]): Table<unknown> {
  return name === 'placements' || name === 'contents' ? state[name] : state.progress[name];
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
  const tables = TABLES.map((name) => member(name, `{${entriesJson(tableOf(state, name))}}`));
  return `{${[...fields, ...tables].join()}}`;
}

function patchBetween(from: State, to: State): object {
  const before = fieldsOf(from);
  const fields = Object.entries(fieldsOf(to)).filter(
    ([key, value]) => JSON.stringify(value) !== JSON.stringify(before[key]),
  );
  const tables = TABLES.flatMap((name) => {
    const changes = differences(tableOf(from, name), tableOf(to, name));
    return changes.length > 0 ? [[name, Object.fromEntries(changes)]] : [];
  });
  return Object.fromEntries([...fields, ...tables]);
}

/** The nearest step first, each as a patch to the state before it in the list. */
function stepsJson(present: State, steps: readonly Step[]): string {
  const nearestFirst = steps.slice(-KEPT_STEPS).reverse();
  const lines = nearestFirst.map((step, at) => {
    const from = nearestFirst[at - 1]?.state ?? present;
    let written = stepsWritten.get(step);
    if (written?.from !== from) {
      written = {
        from,
        json: JSON.stringify({ command: step.command, patch: patchBetween(from, step.state) }),
      };
      stepsWritten.set(step, written);
    }
    return written.json;
  });
  return `[${lines.join(',\n')}]`;
}

export function writeSave({ scenario, seed, history: { present, past, future } }: GameToSave): string {
  const header = JSON.stringify({ format: FORMAT, version: VERSION, scenario: scenario.id, seed }).slice(
    0,
    -1,
  );
  return `${header},\n"game":${gameJson(present)},\n"undo":${stepsJson(present, past)},\n"redo":${stepsJson(present, future)}}\n`;
}
