import type { Action, Phrased } from '../verb.js';
import { isSlot, partsOf, type Role, usualWords } from './grammar.js';

/** An author's verb may be one of the parser's own words. After a "please", a command is taken as it stands. */
const MISTAKEN_FOR_FOLLOW_UP = /^(?:again$|g$|oops\b|please )/;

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
  const command = parts.flatMap((part) => (isSlot(part) ? filled[part.role] : usualWords(part))).join(' ');
  return MISTAKEN_FOR_FOLLOW_UP.test(command) ? `please ${command}` : command;
}
