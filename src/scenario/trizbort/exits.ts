import { quote } from '../../text/printable.js';
import type { Direction } from '../../world/directions.js';
import { attribute, isSet, type Remarks } from './draft.js';
import type { Link } from './lines.js';
import { directionNamed, directionsNear } from './ports.js';

const wishOf = ({ label, port }: Link) => directionNamed(label) ?? directionNamed(port);

function open({ room, to, line }: Link, exit: Direction, remarks: Remarks): void {
  room.exits.set(exit, to);
  if (!isSet(line, 'door')) return;
  const name = remarks.asName(attribute(line, 'name'), line) || `${exit} door`;
  room.doors.push({ name, description: attribute(line, 'description') || undefined, exit });
}

/** A room has one exit in each direction. Links that name one exactly choose first, and the rest take the nearest free. */
export function openExits(links: readonly Link[], remarks: Remarks): void {
  const displaced = links.filter((link) => {
    const wish = wishOf(link);
    if (!wish || link.room.exits.has(wish)) return true;
    open(link, wish, remarks);
    return false;
  });
  for (const link of displaced) {
    const { room, to, port, line } = link;
    const wish = wishOf(link);
    const remark = (message: string) =>
      remarks.add(line, `${quote(room.name)}: the way to ${quote(to.name)} ${message}`);
    const free = directionsNear(port).find((direction) => !room.exits.has(direction));
    if (wish && room.exits.get(wish) === to) remark(`leads ${wish} twice, and is kept once`);
    else if (!free) remark('is left out, because every direction is taken');
    else {
      open(link, free, remarks);
      remark(
        `goes ${free}, because ${wish ? `another goes ${wish}` : `the port ${quote(port)} is not a direction`}`,
      );
    }
  }
}
