import { quote } from '../../text/printable.js';
import { type DraftRoom, isSet, type Remarks } from './draft.js';

/** The rooms that can be reached from `start`, but for any that are `known`. */
function reach(start: DraftRoom, known?: ReadonlySet<DraftRoom>): Set<DraftRoom> {
  const reached = new Set([start]);
  for (const room of reached)
    for (const next of room.exits.values()) if (!known?.has(next)) reached.add(next);
  return reached;
}

/** The first room, unless it leaves most of the map out of reach and another leads to it and beyond. */
function likeliestStart(rooms: readonly [DraftRoom, ...DraftRoom[]]): DraftRoom {
  let [start] = rooms;
  const searched = reach(start);
  if (2 * searched.size >= rooms.length) return start;
  for (const room of rooms) {
    if (searched.has(room)) continue;
    const beyond = [...reach(room, searched)];
    if (beyond.some(({ exits }) => [...exits.values()].includes(start))) start = room;
    for (const each of beyond) searched.add(each);
  }
  return start;
}

export function startOf(rooms: readonly [DraftRoom, ...DraftRoom[]], remarks: Remarks): DraftRoom {
  const [marked, ...others] = rooms.filter(({ source }) => isSet(source, 'isStartRoom'));
  const start = marked ?? likeliestStart(rooms);
  if (!marked)
    remarks.add(start.source, `no room is marked as the start, so the game starts in ${quote(start.name)}`);
  for (const { source, name } of others) {
    remarks.add(
      source,
      `${quote(name)} is also marked as the start, but the game starts in ${quote(start.name)}`,
    );
  }
  const reached = reach(start);
  for (const { source, name } of rooms.filter((room) => !reached.has(room))) {
    remarks.add(source, `${quote(name)} is imported, but no line leads to it from the start`);
  }
  return start;
}
