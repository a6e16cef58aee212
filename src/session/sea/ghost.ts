import { track } from '../../sailing/log.js';
import type { Voyage } from '../../sailing/voyage.js';
import { quote } from '../../text/printable.js';
import type { BestRun } from '../../view/sea/scene.js';
import { courseLine, recordedCourse } from '../recorder.js';
import { Replay } from '../replay.js';
import { commandIn, parseSeed } from '../script.js';
import { Session } from '../session.js';
import { MemoryStore } from '../storage.js';
import { isSeries, type Programme, type Race } from './programme.js';

export const LARGEST_GHOST_MB = 1;

const linesOf = (text: string) => text.split(/\r\n?|\n/);

/** The seed that a script names for itself. */
export function recordedSeed(text: string): number | undefined {
  const first = linesOf(text).map(commandIn).find(Boolean) ?? '';
  return parseSeed(/^seed (.*)/i.exec(first)?.[1] ?? '');
}

/** The race that a recording was made on, or failing that one of the same title. */
export function raceRecordedIn(text: string, programme: Programme): Race | undefined {
  const theirs = recordedCourse(text);
  if (!theirs) return undefined;
  let namesake: Race | undefined;
  // The daily course and a season's first race are also random courses, and a ghost race is safer unscored.
  for (const name of [...programme.names.filter((each) => !isSeries(each)), 'random', 'season']) {
    const race = programme.race(name, recordedSeed(text));
    const ours = race && recordedCourse(courseLine(race.scenario));
    if (ours?.digest === theirs.digest) return race;
    if (ours?.title === theirs.title) namesake ??= race;
  }
  return namesake;
}

/** The voyages that a script sails to their end, up to where it goes on to another race. */
function voyagesIn(text: string, { scenario, seed }: Race): Voyage[] {
  const ended: Voyage[] = [];
  const replay = new Replay({
    begin: () => new Session(scenario, { seed, saves: new MemoryStore() }),
    show: (reply) => reply.ended && ended.push(reply.ended.voyage),
  });
  for (const line of linesOf(text)) {
    if (/^next\b/i.test(commandIn(line)) || replay.feed(line)) break;
  }
  return ended;
}

interface Refusal {
  readonly kind: 'refused';
  readonly refusal: string;
  /** The seed that it was recorded with, where that may be all that is wrong. */
  readonly seed?: number;
}

/** The fastest run in a recording, or else why it cannot be raced. */
export function readGhost(
  text: string,
  race: Race,
): { readonly kind: 'run'; readonly run: BestRun } | Refusal {
  const seed = recordedSeed(text) ?? race.seed;
  const [theirs, ours] = [recordedCourse(text), recordedCourse(courseLine(race.scenario))];
  const isElsewhere = theirs !== undefined && theirs.digest !== ours?.digest;
  if (seed !== race.seed && (!isElsewhere || isSeries(race.name)))
    return {
      kind: 'refused',
      refusal: `it was recorded with seed ${seed}, and this race has seed ${race.seed}`,
      seed,
    };
  if (isElsewhere && theirs.title === ours?.title)
    return {
      kind: 'refused',
      refusal: 'it was recorded on another version of this course, or under other rules',
    };
  if (isElsewhere)
    return { kind: 'refused', refusal: `it was recorded on another course, ${quote(theirs.title)}` };
  const [best] = voyagesIn(text, race)
    .filter(({ outcome }) => outcome === 'arrived')
    .sort((a, b) => a.tick - b.tick);
  if (best) return { kind: 'run', run: { ticks: best.tick, track: track(race.course, best) } };
  return {
    kind: 'refused',
    refusal: theirs
      ? 'its boat never reaches the finish'
      : 'it is no recording of a finished run on this course',
  };
}
