import { quote } from '../../text/printable.js';
import { wordsOf } from '../../text/words.js';
import { attribute, childrenOf, type DraftItem, type DraftRoom, Ids, isSet, type Remarks } from './draft.js';
import type { Element } from './xml.js';

export function readRooms(elements: readonly Element[], remarks: Remarks): DraftRoom[] {
  const ids = new Ids('room');
  return elements.map((source, index) => {
    const given = remarks.asName(attribute(source, 'name'), source);
    const name = given || `Room ${index + 1}`;
    const subtitle = attribute(source, 'subtitle');
    if (!given) remarks.add(source, `a room has no name, so it is called ${quote(name)}`);
    if (subtitle) remarks.add(source, `${quote(name)}: its subtitle ${quote(subtitle)} is left out`);
    if (isSet(source, 'isDark')) remarks.add(source, `${quote(name)} is dark, which is left out`);
    if (isSet(source, 'isEndRoom'))
      remarks.add(source, `${quote(name)} is an end room: add a quest to end the game there`);
    return {
      id: ids.from(name),
      name,
      description: attribute(source, 'description'),
      source,
      exits: new Map(),
      doors: [],
    };
  });
}

/** A bar ends each line of a room's list, unless a backslash comes before it. */
export function objectLines({ text }: Element): string[] {
  return text.split(/(?<!\\)\||\n/).filter((line) => line.trim());
}

export function readItems(rooms: readonly DraftRoom[], remarks: Remarks): DraftItem[] {
  const ids = new Ids('thing');
  const itemsIn = (room: DraftRoom, list: Element) => {
    const lines = objectLines(list);
    const margin = lines[0]?.search(/\S/) ?? 0;
    return lines.flatMap((line): DraftItem[] => {
      const properties = /\[[^[\]]*\]$/.exec(line.trim())?.[0] ?? '';
      const name = remarks.asName(
        line
          .trim()
          .slice(0, -properties.length || undefined)
          .replaceAll('\\|', '|'),
        list,
      );
      const remark = (message: string) =>
        remarks.add(list, `${quote(room.name)}: the object ${quote(line.trim())} ${message}`);
      if (wordsOf(name).length === 0) {
        remark('has no word to call it by, so it is left out');
        return [];
      }
      if (properties) remark('becomes an ordinary item, without the properties in its brackets');
      if (line.search(/\S/) > margin) remark('is listed inside another, but lies loose in the room');
      return [{ id: ids.from(name), name, room }];
    });
  };
  return rooms.flatMap((room) => childrenOf(room.source, 'objects').flatMap((list) => itemsIn(room, list)));
}
