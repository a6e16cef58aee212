import type { Course, Rival } from '../../sailing/course.js';
import { sailedOut } from '../../sailing/fleet.js';
import { generateCourse, generateFleet } from '../../sailing/generator.js';
import { isOut, ordinal, type Standing, standings } from '../../sailing/standings.js';
import type { Voyage } from '../../sailing/voyage.js';
import { count, list } from '../../text/english.js';
import type { SeasonTable } from '../../view/sea/scene.js';
import { type Passage, passage } from '../../world/passage.js';
import { SaveError, type Store, setAside, tryStorage } from '../storage.js';
import { fieldsOf } from './best-times.js';

const FORMAT = 1;
const RACES = 5;
/** By place. A boat that does not finish gets none. */
const POINTS = [10, 7, 5, 3, 2, 1];
/** A race's seed is its season's number and this much for each race before it, so a recording names both. */
const RACE_STRIDE = 100_000_000;

/** The places in one race: the player's, then each rival's. 0 is a boat that did not finish, or had help. */
type Places = readonly number[];

const pointsFor = (place = 0) => POINTS[place - 1] ?? 0;

export function seasonRace(seed: number): { season: number; race: number } {
  return { season: seed % RACE_STRIDE, race: Math.floor(seed / RACE_STRIDE) % RACES };
}

export function seasonCourse(seed: number): Course {
  const { season, race } = seasonRace(seed);
  return generateCourse(seed, `Race ${race + 1} of ${RACES} in season ${season}.`, generateFleet(season));
}

function readRaces(text: string, fleet: readonly Rival[]): Places[] | undefined {
  const { format, races } = fieldsOf(text);
  const isPlace = (place: unknown) =>
    Number.isInteger(place) && Number(place) >= 0 && Number(place) <= fleet.length + 1;
  const isRace = (places: unknown) =>
    Array.isArray(places) && places.length === fleet.length + 1 && places.every(isPlace);
  return format === FORMAT && Array.isArray(races) && races.length <= RACES && races.every(isRace)
    ? races
    : undefined;
}

/** The player's seasons, each stored under its number. */
export class Seasons {
  /** What went wrong in keeping the latest result. */
  warning?: string;
  /** Results that the store would not take still count until the game ends. */
  private readonly unwritten = new Map<number, string>();

  constructor(private readonly store: Store) {}

  /** The seed of the next race to be sailed, in this season or, once that is over, a later one. */
  nextSeed(from = 1): number {
    let season = from;
    while (this.races(season).length === RACES) season = (season + 1) % RACE_STRIDE;
    return season + this.races(season).length * RACE_STRIDE;
  }

  /** Ties go to whoever did better in the latest race that parts them. */
  table(season: number): SeasonTable {
    const races = this.races(season);
    const rows = [undefined, ...generateFleet(season)].map((rival, boat) => {
      const scores = races.map((places) => pointsFor(places[boat]));
      return {
        name: rival?.name ?? 'You',
        rival,
        scores,
        points: scores.reduce((sum, each) => sum + each, 0),
      };
    });
    const countback = (a: readonly number[], b: readonly number[]) =>
      b.map((score, race) => score - (a[race] ?? 0)).findLast((margin) => margin !== 0) ?? 0;
    rows.sort((a, b) => b.points - a.points || countback(a.scores, b.scores));
    return { season, sailed: races.length, races: RACES, rows };
  }

  /** Scores a race that has ended. Only the first result counts, so that a bet is a real one. */
  enter(course: Course, voyage: Voyage): Passage[] {
    const { season, race } = seasonRace(voyage.seed);
    const races = this.races(season);
    this.warning = undefined;
    if (voyage.outcome === 'abandoned') return passage('prose', 'An abandoned race is not scored.');
    if (race !== races.length || !voyage.rivals)
      return passage('prose', 'That was practice: the season counts each race once, and in order.');
    const { own, rivals } = standings(course, sailedOut(course, voyage));
    const placeOf = ({ boat, place }: Standing) => (isOut(boat) ? 0 : place);
    const ownPlace = voyage.assisted ? 0 : placeOf(own);
    const places = [ownPlace, ...rivals.map(placeOf)];
    const score = `You score ${count(pointsFor(ownPlace), 'point')}`;
    this.warning = this.keep(season, [...races, places]);
    return [
      ...passage('news', voyage.assisted ? `${score}, since the autopilot helped.` : `${score}.`),
      ...passage('prose', tableText(this.table(season))),
      ...passage('warning', this.warning),
    ];
  }

  private races(season: number): Places[] {
    const text = this.unwritten.get(season) ?? tryStorage(() => this.store.read(`season-${season}`));
    return (typeof text === 'string' && readRaces(text, generateFleet(season))) || [];
  }

  /** Gives a warning if anything went wrong. */
  private keep(season: number, races: readonly Places[]): string | undefined {
    const name = `season-${season}`;
    const text = `${JSON.stringify({ format: FORMAT, races })}\n`;
    const result = tryStorage(() => {
      const older = this.store.read(name);
      const isDamaged = older !== undefined && !readRaces(older, generateFleet(season));
      const newName = isDamaged ? setAside(this.store, name) : undefined;
      this.store.write(name, text);
      return (
        newName && `The season's record was damaged, so it began again. The old one is kept as ${newName}.`
      );
    });
    if (result instanceof SaveError) this.unwritten.set(season, text);
    else this.unwritten.delete(season);
    return result instanceof SaveError ? `The season could not be kept: ${result.message}.` : result;
  }
}

export function tableText({ season, sailed, races, rows }: SeasonTable): string {
  if (sailed === 0)
    return `Season ${season} is ${races} races. Places score ${list(POINTS.slice(0, rows.length).map(String))}, or nothing if the autopilot helps.`;
  const places = rows.map(({ name, points }, index) => `${ordinal(index + 1)} ${name} ${points}`).join(', ');
  if (sailed < races) return `Season ${season}, after ${sailed} of ${races} races: ${places}.`;
  return `Season ${season} is over, and ${rows[0]?.rival ? `${rows[0].name} takes` : 'you take'} it! ${places}.`;
}

export function progressText({ sailed, races, rows }: SeasonTable): string {
  const place = rows.findIndex(({ rival }) => !rival) + 1;
  return `You lie ${ordinal(place)} of ${rows.length}, with ${count(races - sailed, 'race')} to go.`;
}
