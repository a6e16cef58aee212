import { CORE_VERBS } from '../game/verbs/index.js';
import { quote } from '../text/printable.js';
import { wordsOf } from '../text/words.js';
import { arrival, killing } from '../world/rules.js';
import { PLAYER } from '../world/things.js';
import { field } from './declared.js';
import { type Path, unmarked } from './yaml-data.js';

export interface Clash {
  readonly path: Path;
  readonly message: string;
}

const keysAt = (value: unknown) => (typeof value === 'object' && value !== null ? Object.keys(value) : []);

function thingClashes(file: unknown): Clash[] {
  const clashes: Clash[] = [];
  const sectionOf = new Map<string, string>();
  const claim = (path: Path, key: string, section?: string) => {
    const first = sectionOf.get(key);
    if (first)
      clashes.push({ path, message: `the id ${quote(unmarked(key))} is already used under "${first}"` });
    else if (section) sectionOf.set(key, section);
  };
  for (const section of ['items', 'monsters', 'characters']) {
    for (const key of keysAt(field(file, section))) claim([section, key], key, section);
  }
  const rooms = field(file, 'rooms');
  for (const room of keysAt(rooms)) {
    for (const key of keysAt(field(field(rooms, room), 'scenery')))
      claim(['rooms', room, 'scenery', key], key);
  }
  return clashes;
}

function verbClashes(file: unknown): Clash[] {
  const taken = new Set([...CORE_VERBS.map(({ name }) => name), arrival('').verb, killing('').verb]);
  return keysAt(field(file, 'verbs')).flatMap((key) => {
    const path = ['verbs', key];
    if (wordsOf(unmarked(key)).length === 0) return [{ path, message: 'a verb must be a word' }];
    return taken.has(key)
      ? [{ path, message: `${quote(key)} is built in, and needs no entry under "verbs"` }]
      : [];
  });
}

function questClashes(file: unknown): Clash[] {
  const quests = field(file, 'quests');
  const earlier = new Set<unknown>();
  const all = Array.isArray(quests) ? quests : [];
  const declared = new Set(all.map((quest) => field(quest, 'id')));
  return all.flatMap((quest, index) => {
    const id = field(quest, 'id');
    const clashes: Clash[] = [];
    if (id !== undefined && earlier.has(id))
      clashes.push({ path: ['quests', index, 'id'], message: 'another quest has this id' });
    if ([field(quest, 'after') ?? []].flat().some((other) => declared.has(other) && !earlier.has(other))) {
      clashes.push({
        path: ['quests', index, 'after'],
        message: '"after" can only name quests listed above this one',
      });
    }
    earlier.add(id);
    return clashes;
  });
}

/** Names that are used twice, or are not the author's to use. The file need not be valid otherwise. */
export function clashesIn(file: unknown): Clash[] {
  const reserved = keysAt(field(file, 'rooms')).includes(PLAYER)
    ? [{ path: ['rooms', PLAYER], message: `a room cannot have the id "${PLAYER}", which means "carried"` }]
    : [];
  return [...reserved, ...thingClashes(file), ...verbClashes(file), ...questClashes(file)];
}
