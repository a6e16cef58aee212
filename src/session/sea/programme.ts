import { MAX_SEED } from '../../random.js';
import { inSeconds } from '../../sailing/boat.js';
import { medalsText } from '../../sailing/commentary.js';
import type { Course, Rules } from '../../sailing/course.js';
import { generateCourse } from '../../sailing/generator.js';
import { bearingTo, distance } from '../../sailing/geometry.js';
import { fixAt } from '../../sailing/log.js';
import { medalTimes } from '../../sailing/medals.js';
import { position, type Voyage } from '../../sailing/voyage.js';
import { hasWater } from '../../sailing/water.js';
import { strongestGust } from '../../sailing/wind.js';
import { type Listing, listingText, SERIES_BLURBS } from '../../view/sea/listing.js';
import type { BestRun, SeasonTable } from '../../view/sea/scene.js';
import { type Passage, passage } from '../../world/passage.js';
import { raceOf } from '../../world/race.js';
import { courseOf, indexScenario, type Scenario, type ScenarioData } from '../../world/scenario.js';
import type { PlayerStorage } from '../storage.js';
import { BestTimes } from './best-times.js';
import { progressText, Seasons, seasonCourse, seasonRace, tableText } from './season.js';

/** The races that are generated rather than written. */
export const SERIES = ['season', 'daily', 'random'] as const;
type Series = (typeof SERIES)[number];

export const isSeries = (name?: string): name is Series => SERIES.some((each) => each === name);

/** Random courses get seeds that are short enough to tell a friend. */
export const SHORT_SEEDS = 100_000;

/** The seed of a day's course, as in 20270314. Days are counted in UTC, so that everybody has the same one. */
export const dailySeed = (isoTime: string): number => Number(isoTime.slice(0, 10).replaceAll('-', ''));

export interface ProgrammeSettings {
  /** The written courses on offer, by name. It is called once, when they are first wanted. */
  courses(): readonly (readonly [name: string, data: ScenarioData])[];
  readonly storage: Pick<PlayerStorage, 'bestTimes'>;
  /** From `dailySeed`. */
  readonly today: number;
  /** The seed of the first random course to be offered. */
  readonly luck: number;
  /** Overrides each written course's own. A generated one is a loop, which only a standard boat can sail. */
  readonly rules?: Rules;
}

/** A game that is one voyage, ready for a session. */
export interface Race {
  /** As `next` knows it. A course from a file has none. */
  readonly name?: string;
  readonly scenario: Scenario;
  readonly course: Course;
  readonly seed: number;
}

export function raceFrom(data: ScenarioData, seed?: number, name?: string): Race {
  const scenario = indexScenario(data);
  const course = courseOf(scenario, data.race?.voyage ?? '');
  return { name, scenario, course, seed: seed ?? data.race?.seed ?? 0 };
}

/** What there is to sail, what is being sailed, and what comes next. One serves one session. */
export class Programme {
  current?: Race;
  /** A friend's run, and the race that it belongs to. */
  friend?: { readonly race: Race; readonly run: BestRun };
  private readonly seasons: Seasons;
  /** The seed of the random course that is on offer. */
  private luck: number;
  private written?: readonly Race[];
  /** The latest of each series, since making one takes a moment. */
  private readonly generated = new Map<Series, Race>();

  constructor(private readonly settings: ProgrammeSettings) {
    this.seasons = new Seasons(settings.storage.bestTimes('seasons'));
    this.luck = settings.luck;
  }

  get names(): string[] {
    return [...this.courses.flatMap(({ name }) => name ?? []), ...SERIES];
  }

  /** The written courses, with the player's records on this seed or else each course's own. */
  listings(seed?: number): Listing[] {
    return this.courses.map((race) => this.listingOf({ ...race, seed: seed ?? race.seed }));
  }

  /** A line about each of `names`. */
  menu(seed?: number): string[] {
    return [
      ...this.listings(seed).map(listingText),
      ...SERIES.map((name) => `${name}: ${this.blurbOf(name)}`),
    ];
  }

  /** What a series is, or for a season that is under way, how it stands. */
  blurbOf(series: Series): string {
    const table = series === 'season' && this.seasons.table(seasonRace(this.seasons.nextSeed()).season);
    return table && table.sailed > 0 ? progressText(table) : SERIES_BLURBS[series];
  }

  listingOf({ name = '', course, seed }: Race): Listing {
    const best = new BestTimes(course, this.settings.storage).best(seed);
    return { name, course, best: best?.ticks, medal: best?.medal };
  }

  /** Without a seed: a course's own, the random one on offer, today's, or the next race of the season. */
  race(name: string, seed?: number): Race | undefined {
    if (isSeries(name)) return this.generate(name, this.seedOf(name, seed));
    const race = this.courses.find((each) => each.name === name);
    return race && { ...race, seed: seed ?? race.seed };
  }

  /** The current race with another seed, which for a generated one is another course. */
  reseeded(seed: number | undefined): Race | undefined {
    const { current } = this;
    if (!current || seed === undefined) return current;
    this.current = isSeries(current.name) ? this.race(current.name, seed) : { ...current, seed };
    return this.current;
  }

  /** The season's next race, another random course, or the next in the list. */
  following(): Race | undefined {
    const { name, seed = 0 } = this.current ?? {};
    if (name === 'season') return this.race(name, seasonRace(seed).season);
    if (name === 'random') return this.race(name, (seed + 1) % (MAX_SEED + 1));
    const { names } = this;
    return this.race(names[names.indexOf(name ?? '') + 1] ?? 'random');
  }

  /** The standings, while the current race is one of a season's. */
  get table(): SeasonTable | undefined {
    const { name, seed = 0 } = this.current ?? {};
    return name === 'season' ? this.seasons.table(seasonRace(seed).season) : undefined;
  }

  /** Whether the current race is one of a season's that will not be scored. */
  get isPractice(): boolean {
    const { table, current } = this;
    return table !== undefined && table.sailed !== seasonRace(current?.seed ?? 0).race;
  }

  /** What went wrong in keeping the latest result, if anything did. */
  get warning(): string | undefined {
    return this.table && this.seasons.warning;
  }

  get ghost(): BestRun | undefined {
    const { current, friend } = this;
    return friend?.race.course === current?.course && friend?.race.seed === current?.seed
      ? friend?.run
      : undefined;
  }

  /** The times that the current race's medals ask for. */
  get medals(): string | undefined {
    const times = this.current && medalTimes(this.current.course, this.current.seed);
    return times && medalsText(times);
  }

  /** What is added to a race's briefing. Medals take a moment to work out, so a script must ask for them. */
  greeting(isAttended = false): Passage[] {
    const { table, ghost, friend, current } = this;
    const isStranded = friend && !ghost && friend.race.name === current?.name;
    return [
      ...passage('prose', isAttended ? this.medals : ''),
      ...passage('prose', table && tableText(table)),
      ...passage('prose', ghost && `The ghost's time is ${inSeconds(ghost.ticks)} s.`),
      ...passage(
        'warning',
        isStranded ? `The ghost sailed seed ${friend.race.seed}, so it is not in this race.` : '',
      ),
    ].map((each) => ({ ...each, part: 'briefing' }));
  }

  /** What is added to the reply to an order. One that ends the voyage has it scored. */
  remarks(before: Voyage, voyage: Voyage): Passage[] {
    if (before.outcome !== 'sailing') return [];
    if (voyage.outcome !== 'sailing') return this.conclude(voyage);
    return voyage.tick > before.tick ? this.sighting(voyage) : [];
  }

  /** Where the ghost is, for a player who cannot see it. */
  private sighting(voyage: Voyage): Passage[] {
    const { ghost } = this;
    const at = ghost && fixAt(ghost.track, voyage.tick)?.at;
    if (!ghost || !at) return [];
    if (voyage.tick >= ghost.ticks) return passage('prose', 'The ghost has finished.');
    const here = position(voyage);
    return passage(
      'prose',
      `The ghost bears ${bearingTo(here, at)}°, ${Math.round(distance(here, at))} m off.`,
    );
  }

  private conclude(voyage: Voyage): Passage[] {
    const { current, ghost } = this;
    if (current?.name === 'random' && current.seed === this.luck) this.luck += 1;
    const margin = ghost && voyage.outcome === 'arrived' ? voyage.tick - ghost.ticks : undefined;
    return [
      ...passage('news', margin === undefined ? '' : ghostVerdict(margin)),
      ...(current?.name === 'season' ? this.seasons.enter(current.course, voyage) : []),
      {
        kind: 'prose',
        text: 'Type "next" for the next race, "courses" to choose one, or "retry".',
        part: 'briefing',
      },
    ];
  }

  /** Plain water first, from the gentlest wind to the fiercest. Of two alike, the one that coaches comes first. */
  private get courses(): readonly Race[] {
    this.written ??= this.settings
      .courses()
      .map(([name, data]) => this.ruled(raceFrom(data, undefined, name)))
      .sort(
        ({ course: one }, { course: other }) =>
          Number(hasWater(one)) - Number(hasWater(other)) ||
          strongestGust(one.wind) - strongestGust(other.wind) ||
          other.coaching.length - one.coaching.length,
      );
    return this.written;
  }

  private ruled(race: Race): Race {
    const { rules = race.course.rules } = this.settings;
    if (rules === race.course.rules) return race;
    const course = { ...race.course, rules };
    const voyages = new Map([...race.scenario.voyages.keys()].map((id) => [id, course]));
    return { ...race, course, scenario: { ...race.scenario, voyages } };
  }

  private seedOf(series: Series, asked: number | undefined): number {
    if (series !== 'season') return asked ?? (series === 'daily' ? this.settings.today : this.luck);
    const isOneRace = asked !== undefined && seasonRace(asked).season !== asked;
    return isOneRace ? asked : this.seasons.nextSeed(asked);
  }

  private generate(series: Series, seed: number): Race {
    const kept = this.generated.get(series);
    if (kept?.seed === seed) return kept;
    const words = series === 'daily' ? `The daily course, seed ${seed}.` : `Random course, seed ${seed}.`;
    const course = series === 'season' ? seasonCourse(seed) : generateCourse(seed, words);
    const id = `${series === 'season' ? series : 'random'} ${seed}`;
    const race = raceFrom(raceOf(id, course, seed), seed, series);
    this.generated.set(series, race);
    return race;
  }
}

function ghostVerdict(margin: number): string {
  if (margin === 0) return 'A dead heat with the ghost.';
  return `${margin < 0 ? 'You beat the ghost' : 'The ghost beats you'} by ${inSeconds(Math.abs(margin))} s.`;
}
