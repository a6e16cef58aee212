import type { Id } from '../../world/rules.js';
import type { State } from '../../world/state.js';
import { contains, entries, type Table } from '../../world/table.js';
import type { Step } from '../history.js';
import type { Session } from '../session.js';
import { FORMAT, KEPT_STEPS, VERSION } from './format.js';
import { difference } from './merge-patch.js';

const objects = new WeakMap<object, object>();

function asObject(table: Table<unknown>): object {
  if (!table) return {};
  const object = objects.get(table) ?? Object.fromEntries(entries(table));
  objects.set(table, object);
  return object;
}

function trailOf({ trail, trailLength }: State): Id[] {
  const rooms: Id[] = [];
  for (let step = trail; step && rooms.length < trailLength; step = step.earlier) rooms.push(step.room);
  return rooms;
}

function flatten(state: State): object {
  const { status, turn, random, room, facing, stepsLeft, crossing, progress } = state;
  const placements = entries(state.placements);
  const arrivals = entries(state.contents).map(
    ([place, ids]) => [place, ids.filter((id) => contains(state.placements, id))] as const,
  );
  return {
    status,
    turn,
    random,
    room,
    facing,
    trail: trailOf(state),
    stepsLeft: stepsLeft ?? undefined,
    moved: Object.fromEntries(arrivals.filter(([, ids]) => ids.length > 0)),
    sides: Object.fromEntries(placements.flatMap(([id, { side }]) => (side ? [[id, side]] : []))),
    removed: Object.fromEntries(
      placements.flatMap(([id, { place }]) => (place === null ? [[id, true]] : [])),
    ),
    crossing: crossing ?? undefined,
    visited: asObject(progress.visited),
    discovered: asObject(progress.discovered),
    unlocked: asObject(progress.unlocked),
    wounds: asObject(progress.wounds),
    charges: asObject(progress.charges),
    lines: asObject(progress.lines),
    followers: asObject(progress.followers),
    flags: asObject(progress.flags),
    fired: asObject(progress.fired),
    questsDone: asObject(progress.questsDone),
    boost: progress.boost,
    forced: progress.forced ?? undefined,
  };
}

// A step is written once, however many autosaves it appears in.
const written = new WeakMap<Step, { readonly from: State; readonly json: string }>();

function stepsJson(present: State, steps: readonly Step[]): string {
  let from = present;
  const lines = steps
    .slice(-KEPT_STEPS)
    .reverse()
    .map((step) => {
      let entry = written.get(step);
      if (entry?.from !== from) {
        entry = {
          from,
          json: JSON.stringify({
            command: step.command,
            patch: difference(flatten(from), flatten(step.state)),
          }),
        };
        written.set(step, entry);
      }
      from = step.state;
      return entry.json;
    });
  return `[${lines.join(',\n')}]`;
}

export function writeSave({ scenario, seed, history: { present, past, future } }: Session): string {
  const header = JSON.stringify({ format: FORMAT, version: VERSION, scenario: scenario.id, seed }).slice(
    0,
    -1,
  );
  const game = JSON.stringify(flatten(present));
  return `${header},\n"game":${game},\n"undo":${stepsJson(present, past)},\n"redo":${stepsJson(present, future)}}\n`;
}
