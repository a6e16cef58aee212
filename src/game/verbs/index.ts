import type { OwnVerb } from '../../world/scenario.js';
import type { Verb } from '../verb.js';
import { alea } from './alea.js';
import { charge, fire } from './beamer.js';
import { drop, listInventory, take } from './carry.js';
import { eat } from './eat.js';
import { FACING_VERBS } from './face.js';
import { attack, heal } from './fight.js';
import { GESTURES, ownVerb } from './gestures.js';
import { back, board, enter, forward, go, leave } from './go.js';
import { goTo } from './go-to.js';
import { examine, exits, GLANCES, look } from './look.js';
import { open } from './open.js';
import { quests, score } from './quests.js';
import { SEA_VERBS } from './sea.js';
import { ask, give, talk } from './talk.js';
import { use } from './use.js';
import { wait } from './wait.js';

/** The verbs that work the world. Where two phrasings fit equally well, the earlier verb wins. */
export const CORE_VERBS: readonly Verb[] = [
  go,
  back,
  forward,
  ...FACING_VERBS,
  take,
  board,
  enter,
  goTo,
  leave,
  wait,
  examine,
  look,
  ...GLANCES,
  exits,
  drop,
  listInventory,
  use,
  open,
  eat,
  charge,
  fire,
  talk,
  ask,
  give,
  attack,
  heal,
  ...SEA_VERBS,
  quests,
  score,
  alea,
];

export function verbsOf(own: readonly OwnVerb[]): Verb[] {
  const gestures = GESTURES.filter(({ name }) => !own.some(({ id }) => id === name));
  return [...CORE_VERBS, ...own.map(ownVerb), ...gestures];
}
