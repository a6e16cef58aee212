import type { Action, Phrased } from '../game/verb.js';
import { type Passage, passage } from '../world/passage.js';
import type { Session } from './session.js';

/** A command about the game rather than in it, such as `undo` or `save`. */
export interface Command extends Phrased {
  run(session: Session, action: Action<Phrased>): Response;
}

export interface Response {
  readonly ok: boolean;
  readonly passages: readonly Passage[];
  readonly quit?: boolean;
  /** What a script must say to do the same, if not the command itself. */
  readonly replay?: string | null;
  /** For whoever runs a script, rather than for its output. */
  readonly caveat?: string;
}

export function answered(text: string, ...more: readonly Passage[]): Response {
  return { ok: true, passages: [...passage('prose', text), ...more] };
}

export function declined(reason: string): Response {
  return { ok: false, passages: passage('warning', reason) };
}
