import type { Action, Phrased } from '../verb.js';
import { isSlot, partsOf, type Role, usualWords } from './grammar.js';

/** The usual way to type an action, naming things by id, which is never ambiguous. */
export function phrase({ verb, thing, tool, direction, room, text }: Action<Phrased>): string {
  const filled: Record<Role, string | undefined> = {
    thing: thing?.id,
    tool: tool?.id,
    room: room?.id,
    direction,
    text,
  };
  const wanted = Object.values(filled).filter((value) => value !== undefined).length;
  const parts = verb.phrasings.map(partsOf).find((each) => {
    const slots = each.filter(isSlot);
    return slots.length === wanted && slots.every(({ role }) => filled[role] !== undefined);
  });
  if (!parts) throw new Error(`no phrasing of "${verb.name}" fits`);
  return parts.flatMap((part) => (isSlot(part) ? filled[part.role] : usualWords(part))).join(' ');
}
