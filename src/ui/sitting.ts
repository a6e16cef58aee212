import type { BestTimes } from '../session/helm/helm.js';
import type { Reply, Session } from '../session/session.js';
import type { Passage } from '../world/passage.js';

/** What a front end is given to play. It reads from `session`, and sends every command through `submit`. */
export interface Sitting {
  readonly session: Session;
  readonly opening: readonly Passage[];
  /** A race has these. */
  readonly bestTimes?: BestTimes;
  submit(line: string): Reply[];
}
