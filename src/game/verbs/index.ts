import { getOrCreate } from '../../collections.js';
import type { OwnVerb, Scenario } from '../../world/scenario.js';
import type { Cue } from '../../world/story.js';
import type { Verb } from '../verb.js';
import { ABOUT_VERBS } from './about.js';
import { alea } from './alea.js';
import { charge, fire } from './beamer.js';
import { drop, listInventory, remove, take } from './carry.js';
import { eat } from './eat.js';
import { FACING_VERBS } from './face.js';
import { attack, heal } from './fight.js';
import { GESTURES } from './gestures.js';
import { back, board, boardings, enter, enterBoat, forward, go, goByName, goInside, leave } from './go.js';
import { goTo, SEEKING_VERBS } from './go-to.js';
import { examine, exits, GLANCES, look } from './look.js';
import { close, open } from './open.js';
import { ownVerb } from './own.js';
import { hang, put, putAs, putOnFloor, slide } from './put.js';
import { quests, score } from './quests.js';
import { SEA_VERBS } from './sea.js';
import { answer, ask, askAnyone, give, present, talk, topics } from './talk.js';
import { interact, retrieve, use } from './use.js';
import { wait, waitFor } from './wait.js';
import { wear } from './wear.js';
import { awaiting, isNumber, WORD_VERBS, withWordsForThings } from './words.js';

/** The verbs that keep their meaning in every game. Where two phrasings fit equally well, the earlier verb wins. */
const CORE_VERBS: readonly Verb[] = [
  go,
  goByName,
  back,
  forward,
  ...FACING_VERBS,
  take,
  board,
  enterBoat,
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
  put,
  retrieve,
  open,
  eat,
  charge,
  fire,
  talk,
  ask,
  give,
  present,
  attack,
  heal,
  ...SEA_VERBS,
  quests,
  score,
  alea,
];

/** The verbs that give way to an author's own. */
const OTHER_VERBS: readonly Verb[] = [
  wear,
  remove,
  close,
  ...SEEKING_VERBS,
  goInside,
  waitFor,
  ...GESTURES,
  ...WORD_VERBS,
  slide,
  interact,
  askAnyone,
  putOnFloor,
  hang,
  topics,
  answer,
  ...ABOUT_VERBS,
];

/** Authors had the use of these names before the game did, and keep it. */
const SHARED_NAMES = ['put', 'retrieve', 'hold', 'beat'];

/** The names that an author's verb cannot have. */
export const RESERVED_VERBS: ReadonlySet<string> = new Set(
  CORE_VERBS.map(({ name }) => name).filter((name) => !SHARED_NAMES.includes(name)),
);

/** The game's verbs and an author's. */
export function verbsWith(own: readonly OwnVerb[]): Verb[] {
  const inherited = own.map(({ id }) =>
    OTHER_VERBS.find((verb) => verb.name === id && verb.events && verb !== slide),
  );
  return [
    ...CORE_VERBS.flatMap((verb) => (verb === board ? boardings(own) : verb)),
    ...own.flatMap(({ id, aliases }) => (id === put.name ? putAs(aliases) : [])),
    ...own.map((verb, index) => ownVerb(verb, inherited[index])),
    ...OTHER_VERBS.filter((verb) => !inherited.includes(verb)),
  ];
}

/**
 * A verb takes words if some event waits for it to. Words that are awaited come before any other reading.
 * Others are taken only where they could not be a slip, so that no error tells the right ones from the wrong.
 */
function withLiterals(scenario: Scenario, verbs: readonly Verb[]): Verb[] {
  const wanting = verbs.filter(
    ({ name, events }) =>
      events && scenario.listenersByVerb.get(name)?.some(({ cue }) => cue.words !== undefined),
  );
  const guesses = wanting.flatMap((verb): Verb[] => {
    const worded = withWordsForThings(verb);
    if (!worded) return [];
    const isOwn = scenario.verbs.some(({ id }) => id === verb.name);
    return [isOwn ? { ...worded, reply: verb.reply } : { ...worded, heeds: isNumber }];
  });
  return [...wanting.map((verb) => awaiting(withWordsForThings(verb) ?? verb)), ...verbs, ...guesses];
}

const known = new WeakMap<Scenario, readonly Verb[]>();

export function verbsOf(scenario: Scenario): readonly Verb[] {
  return getOrCreate(known, scenario, () => withLiterals(scenario, verbsWith(scenario.verbs)));
}

/** The verb that a cue's command is played with. There is none for what only happens, such as an arrival. */
export function verbFor(scenario: Scenario, cue: Cue, fits = (_: Verb) => true): Verb | undefined {
  const wantsWords = cue.words !== undefined;
  return verbsOf(scenario).find(
    (verb) => verb.name === cue.verb && verb.events && (wantsWords || !verb.heeds) && fits(verb),
  );
}
