import type { Id } from '../world/rules.js';
import type { OwnVerb } from '../world/scenario.js';
import { entriesOf } from './yaml-data.js';

/** What a file declares, read before it is checked, so that one pass finds bad references and all else. */
export interface Declared {
  readonly room: ReadonlySet<Id>;
  readonly item: ReadonlySet<Id>;
  readonly monster: ReadonlySet<Id>;
  readonly character: ReadonlySet<Id>;
  readonly scenery: ReadonlySet<Id>;
  readonly voyage: ReadonlySet<Id>;
  readonly quest: ReadonlySet<Id>;
  readonly flag: ReadonlySet<Id>;
  readonly verbs: readonly OwnVerb[];
}

const isMapping = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export const field = (value: unknown, key: string): unknown => (isMapping(value) ? value[key] : undefined);

const members = (value: unknown) => (isMapping(value) ? entriesOf(value) : []);
const ids = (value: unknown) => members(value).map(([id]) => id);
const each = (value: unknown): unknown[] => [value].flat();
const texts = (values: readonly unknown[]) => values.filter((value) => typeof value === 'string');

export function declaredIn(file: unknown): Declared {
  const effects = members(field(file, 'events')).flatMap(([, event]) => each(field(event, 'do')));
  return {
    room: new Set(ids(field(file, 'rooms'))),
    item: new Set(ids(field(file, 'items'))),
    monster: new Set(ids(field(file, 'monsters'))),
    character: new Set(ids(field(file, 'characters'))),
    scenery: new Set(members(field(file, 'rooms')).flatMap(([, room]) => ids(field(room, 'scenery')))),
    voyage: new Set(ids(field(file, 'voyages'))),
    quest: new Set(texts(each(field(file, 'quests')).map((quest) => field(quest, 'id')))),
    flag: new Set(texts(effects.map((effect) => field(effect, 'set')))),
    verbs: members(field(file, 'verbs')).map(([id, verb]) => ({
      id,
      aliases: texts(each(field(verb, 'aliases'))),
      reply: [],
    })),
  };
}
