import { CORE_VERBS } from '../game/verbs/index.js';
import { quote } from '../text/printable.js';
import { wordsOf } from '../text/words.js';
import { DIRECTIONS } from '../world/directions.js';
import { weightOf } from '../world/load.js';
import { arrival, killing } from '../world/rules.js';
import { PLAYER } from '../world/things.js';
import { impossibilitiesIn } from './impossibilities.js';
import { each, type Flaw, field, marked, members, type Path } from './mapping.js';
import { DEFAULT_CARRY } from './schema.js';
import { DEFAULT_WEIGHT } from './thing-schema.js';

/** What would end a command, or begin a comment. */
const UNTYPEABLE = /[;,]|(?:^| )(?:#|then(?: |$))/i;

/** The entries of a section of the file, each with its path. */
function entries(holder: unknown, section: string, prefix: Path = []) {
  return members(field(holder, section)).map(([id, value]) => ({
    id,
    value,
    path: [...prefix, section, marked(id)],
  }));
}

function* idClashes(file: unknown): Generator<Flaw> {
  const rooms = entries(file, 'rooms');
  const movables = ['items', 'monsters', 'characters'].flatMap((section) => entries(file, section));
  const scenery = rooms.flatMap(({ value, path }) => entries(value, 'scenery', path));
  const owners = new Map(movables.toReversed().map(({ id, path }) => [id, path]));
  for (const { id, path } of [...movables, ...scenery]) {
    const owner = owners.get(id) ?? path;
    if (UNTYPEABLE.test(id)) {
      const message = `a command could not name ${quote(id)}: leave ";", ",", "#" and the word "then" out of an id`;
      yield { path, atKey: true, message };
    }
    if (owner !== path)
      yield { path, atKey: true, message: `the id ${quote(id)} is already used under "${String(owner[0])}"` };
  }
  for (const { id, path } of rooms) {
    if (id === PLAYER)
      yield { path, atKey: true, message: `a room cannot have the id "${id}", which means "carried"` };
  }
}

function* doorClashes(file: unknown): Generator<Flaw> {
  for (const room of entries(file, 'rooms')) {
    for (const { value, path } of entries(room.value, 'scenery', room.path)) {
      const direction = DIRECTIONS.find((each) => each === field(value, 'exit'));
      if (direction && field(field(room.value, 'exits'), direction) === undefined) {
        yield { path: [...path, 'exit'], message: `this room has no exit ${direction}` };
      }
    }
  }
}

function* verbClashes(file: unknown): Generator<Flaw> {
  const taken = new Set([...CORE_VERBS.map(({ name }) => name), arrival('').verb, killing('').verb]);
  const isWordless = (name: unknown) => typeof name === 'string' && wordsOf(name).length === 0;
  for (const { id, value, path } of entries(file, 'verbs')) {
    const flaw = (message: string) => ({ path, message, atKey: true });
    if (taken.has(id)) yield flaw(`${quote(id)} is built in, and cannot be a verb of your own`);
    if ([id, ...each(field(value, 'aliases'))].some(isWordless))
      yield flaw('a verb and its aliases must be words');
  }
}

function* questClashes(file: unknown): Generator<Flaw> {
  const quests = each(field(file, 'quests'));
  const declared = new Set(quests.map((quest) => field(quest, 'id')));
  const earlier = new Set<unknown>();
  for (const [index, quest] of quests.entries()) {
    const id = field(quest, 'id');
    if (id !== undefined && earlier.has(id))
      yield { path: ['quests', index, 'id'], message: 'another quest has this id' };
    if (each(field(quest, 'after')).some((other) => declared.has(other) && !earlier.has(other))) {
      yield {
        path: ['quests', index, 'after'],
        message: '"after" can only name quests listed above this one',
      };
    }
    earlier.add(id);
  }
}

function* loadClashes(file: unknown): Generator<Flaw> {
  const limit = field(file, 'carry') ?? DEFAULT_CARRY;
  const carried = entries(file, 'items').filter(({ value }) => field(value, 'in') === PLAYER);
  const weights = carried.map(({ value }) => field(value, 'weight') ?? DEFAULT_WEIGHT);
  if (typeof limit !== 'number' || limit < 0 || !weights.every((weight) => typeof weight === 'number'))
    return;
  const load = weightOf(weights.map((weight) => ({ weight })));
  const path = field(file, 'carry') === undefined ? ['items'] : ['carry'];
  if (load > limit)
    yield { path, message: `the player starts with a load of ${load}, over the limit of ${limit}` };
}

function* voyageClashes(file: unknown): Generator<Flaw> {
  for (const { value, path } of entries(file, 'voyages')) {
    for (const flaw of impossibilitiesIn(value)) yield { ...flaw, path: [...path, ...flaw.path] };
  }
}

/** Parts of a scenario that are each well formed, but do not go together. The rest of it need not be valid. */
export function clashesIn(file: unknown): Flaw[] {
  const checks = [idClashes, doorClashes, verbClashes, questClashes, loadClashes, voyageClashes];
  return checks.flatMap((check) => [...check(file)]);
}
