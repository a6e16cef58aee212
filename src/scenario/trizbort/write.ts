import { Document, isMap, isScalar } from 'yaml';
import { DIRECTIONS } from '../../world/directions.js';
import type { DraftItem, DraftRoom } from './draft.js';

const LINE_WIDTH = 110;
const LONGEST_INLINE = 64;

interface Draft {
  readonly title: string;
  readonly intro: string;
  readonly start: DraftRoom;
  readonly rooms: readonly DraftRoom[];
  readonly items: readonly DraftItem[];
}

/** A scenario file as an author would lay it out. Maps keep the order of ids such as 101. */
export function writeScenario({ title, intro, start, rooms, items }: Draft): string {
  const document = new Document();
  const inline = (value: object) =>
    document.createNode(value, { flow: JSON.stringify(value).length <= LONGEST_INLINE });
  const prose = (text: string) =>
    text
      .split('\n')
      .map((line) => line.trim())
      .join('\n') || undefined;
  const unlessEmpty = (entries: readonly (readonly [string, unknown])[]) =>
    entries.length > 0 ? new Map(entries) : undefined;
  const itemIds = new Set(items.map(({ id }) => id));

  const written = ({ name, description, exits, doors }: DraftRoom) => {
    const ways = DIRECTIONS.filter((way) => exits.has(way)).map((way) => [way, exits.get(way)?.id]);
    const scenery = doors.map((door) => {
      let id = `${door.exit}-door`;
      while (itemIds.has(id)) id += 'way';
      return [id, { ...door, description: prose(door.description ?? '') }] as const;
    });
    return {
      name,
      description: prose(description),
      exits: ways.length > 0 ? inline(Object.fromEntries(ways)) : undefined,
      scenery: unlessEmpty(scenery),
    };
  };

  document.contents = document.createNode({
    format: 1,
    title,
    intro: prose(intro),
    start: start.id,
    rooms: new Map(rooms.map((room) => [room.id, written(room)])),
    items: unlessEmpty(items.map(({ id, name, room }) => [id, inline({ name, in: room.id })])),
  });
  for (const { key, value } of isMap(document.contents) ? document.contents.items : []) {
    if (isScalar(key) && isMap(value)) key.spaceBefore = true;
  }
  return document.toString({ lineWidth: LINE_WIDTH });
}
