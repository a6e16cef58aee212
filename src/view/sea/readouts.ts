// What the live sea says, as plain data. The terminal and the browser each lay it out in their own way.

import { advice, coaching, endingText, type SailingAdvice } from '../../sailing/advice.js';
import { FULL_SAIL, TICKS_PER_SECOND } from '../../sailing/boat.js';
import { chartOf } from '../../sailing/chart.js';
import { betText, isBetting, loadText } from '../../sailing/commentary.js';
import type { Course, Temperament } from '../../sailing/course.js';
import { logEntries } from '../../sailing/log.js';
import { nextTarget, sailRisk, strain } from '../../sailing/lookout.js';
import { MEDALS, medalFor } from '../../sailing/medals.js';
import { logSummary } from '../../sailing/snapshot.js';
import { isOut, leadOf, standings } from '../../sailing/standings.js';
import { forecast, type Voyage, windNow } from '../../sailing/voyage.js';
import { strongestGust } from '../../sailing/wind.js';
import { capitalise } from '../../text/english.js';
import { pauseOffers } from './controls.js';
import type { SeaTone } from './palette.js';
import { degrees, length, type Scene, seconds } from './scene.js';

export interface Toned {
  readonly text: string;
  readonly tone?: SeaTone;
}

export interface Readout {
  readonly label: string;
  readonly figure: string;
  readonly tone?: SeaTone;
}

export interface Bar extends Readout {
  /** From 0 to 1. */
  readonly share: number;
}

const ADVICE_TONES = { danger: 'danger', warning: 'caution', calm: undefined } as const;
const PILOTED = 'The autopilot has the helm. F finishes at once; any helm key takes it back.';

function headline({ course, voyage, card }: Scene): SailingAdvice {
  const ending = endingText(course, voyage);
  if (ending) return { text: ending, tone: voyage.outcome === 'arrived' ? 'calm' : 'danger' };
  if (card !== 'briefing') return advice(course, voyage);
  const marks = course.marks.length > 0 ? ', pass each numbered mark in turn,' : '';
  return { text: `Hoist sail${marks} and make for the green square.`, tone: 'calm' };
}

/** The two lines under the chart: what to do now, and then a notice, the coach, or the odds of a bet. */
export function messages(scene: Scene): readonly [Toned, Toned] {
  const { course, voyage, notice, isPiloted } = scene;
  const isSailing = voyage.outcome === 'sailing';
  const { text, tone } = headline(scene);
  const load = loadText(course, voyage);
  const first: Toned = {
    text: tone === 'danger' && isSailing ? `! ${text}` : text,
    tone: ADVICE_TONES[tone] ?? 'strong',
  };
  if (notice) return [first, { text: notice.text, tone: ADVICE_TONES[notice.tone] }];
  if (scene.card === 'briefing' && load) return [first, { text: load, tone: 'caution' }];
  if (isPiloted) return [first, { text: PILOTED }];
  const tip = isSailing && coaching(course, voyage);
  return [first, tip ? { text: tip, tone: 'news' } : { text: (isSailing && betText(course, voyage)) || '' }];
}

export function pauseText(scene: Scene): string {
  const offers = pauseOffers(scene).map(([, key, does]) => `${key} ${does}`);
  return `${offers.join(', ')}.`;
}

/** In a race, the best medal that the clock has not yet passed, and otherwise par. */
export function timeToBeat({ voyage, medals, par }: Scene): Toned | undefined {
  const medal = medalFor(medals, voyage.tick);
  if (medals && medal) return { text: `${capitalise(medal)} ${seconds(medals[medal])}`, tone: medal };
  return par === undefined ? undefined : { text: `Par ${seconds(par)}`, tone: 'faint' };
}

/** Before a race: its medals, the player's best, and a friend's ghost. */
export function timesToBeat({ medals, best, ghost }: Scene): Readout[] {
  const times = [
    ...MEDALS.map((medal) => ({ label: capitalise(medal), ticks: medals?.[medal], tone: medal })),
    { label: 'Your best', ticks: best?.ticks },
    { label: 'Ghost', ticks: ghost?.ticks },
  ];
  return times.flatMap(({ ticks, ...time }) =>
    ticks === undefined ? [] : [{ ...time, figure: `${seconds(ticks)} s` }],
  );
}

interface Entrant {
  readonly name: string;
  /** Among the course's rivals. The player has neither this nor a temperament. */
  readonly index?: number;
  readonly temperament?: Temperament;
  readonly points?: number;
}

/** Who is in a race. Once a season is under way that includes the player, and goes by points. */
export function entrants({ course, season }: Scene): Entrant[] {
  const rivals = course.rivals.map((rival, index) => ({ ...rival, index }));
  if (!season?.sailed) return rivals;
  return season.rows.map(({ name, points }) => ({
    ...rivals.find((each) => each.name === name),
    name,
    points,
  }));
}

export function markReadout({ course, voyage }: Scene): Readout {
  const { bearing, metres } = nextTarget(course, voyage);
  const label = voyage.mark < course.marks.length ? 'Mark' : 'Finish';
  return { label, figure: `${degrees(bearing)} ${length(metres)}` };
}

/** What the helm is keeping to, if anything. */
export function helmMode({ hold }: Voyage): string | undefined {
  if (hold === undefined) return undefined;
  return hold === 'upwind' ? 'BEAT' : 'HOLD';
}

/** Knots at the capsize limit, which no boat exceeds and stays afloat. */
const TOP_SPEED = 10;

export function instrumentBars({ course, voyage }: Scene): readonly Bar[] {
  const { sail, speed, shadowed } = voyage;
  const { knots } = windNow(course, voyage);
  const mostWind = Math.max(20, strongestGust(course.wind));
  const tone = speed < 0 || shadowed ? 'caution' : 'news';
  return [
    { label: 'Sail', share: sail / FULL_SAIL, figure: `${sail} m²`, tone: 'strong' },
    { label: 'Speed', share: Math.abs(speed) / TOP_SPEED, figure: `${speed} kn`, tone },
    { label: 'Wind', share: knots / mostWind, figure: `${knots} kn`, tone: 'wind' },
  ];
}

const RISKS = {
  safe: { text: 'none', tone: 'news' },
  gamble: { text: 'a gamble', tone: 'caution' },
  doomed: { text: 'REEF!', tone: 'danger' },
  fatal: { text: 'REEF!', tone: 'danger' },
} as const;

/** The share of the capsize gauge that lies before the limit. */
export const GAUGE_LIMIT = 0.75;

/** The verdict on the sail, with the loads that `strain` gives. */
export function capsizeRisk({ course, voyage }: Scene) {
  return { ...RISKS[sailRisk(course, voyage)], ...strain(course, voyage) };
}

/** A gust's range and timing, as two short lines. */
export function gustLines({ course, voyage }: Scene): string[] {
  const gust = forecast(course, voyage);
  if (!gust) return [];
  const wait = Math.ceil((gust.startsIn || gust.endsIn) / TICKS_PER_SECOND);
  return [`Gust ${gust.low}–${gust.high}`, `${gust.startsIn > 0 ? 'in' : 'for'} ${wait} s`];
}

/** The log's figures in a line, with the time or without. */
export function logLines({ course, voyage }: Scene): readonly [full: string, short: string] {
  const { covered, straight } = logSummary(course, voyage);
  const short = `${length(covered)} covered, ${length(straight)} from start`;
  return [`Log: ${short}, ${seconds(voyage.tick)} s`, short];
}

/** The headings, and then the latest entries of the log. */
export function logRows({ voyage }: Scene, most: number): (readonly [string, string, string])[] {
  const entries = logEntries(voyage.log)
    .filter(({ tick }, index, all) => tick !== all[index + 1]?.tick)
    .slice(-most)
    .map(({ tick, heading, speed }) => [`${seconds(tick)} s`, degrees(heading), `${speed} kn`] as const);
  return [['Time', 'Heading', 'Speed'], ...entries];
}

export const TEMPERAMENT_WORDS: Readonly<Record<Temperament, string>> = {
  timid: 'timid',
  steady: 'steady',
  'shift-hunter': 'shifty',
  bold: 'bold',
  reckless: 'wild',
};

/** The fleet in its present order. `figure` is a rival's gap to the player, or what has become of it. */
export function leaderboard({ course, voyage }: Scene) {
  const table = standings(course, voyage);
  const rivals = table.rivals.map((standing, index) => {
    const { rival, place, boat } = standing;
    const lead = leadOf(table, standing);
    const gap = lead === undefined ? '' : `${lead > 0 ? '+' : '-'}${Math.abs(lead).toFixed(1)}`;
    return {
      place,
      index,
      name: rival.name,
      figure: isOut(boat) ? 'out' : gap,
      isBetting: isBetting(course, boat),
    };
  });
  const own = { place: table.own.place, index: undefined, name: 'You', figure: '', isBetting: false };
  return rivals.length > 0 ? [own, ...rivals].sort((a, b) => a.place - b.place) : [];
}

export type WaterKind = 'stream' | 'fresh' | 'calm';

/** The kinds of water that a course has, and what to call them. */
export function waterLegend(course: Course): (readonly [WaterKind, string])[] {
  const { streams, patches } = course;
  const hasCalm = patches.some(({ strength }) => strength < 1) || chartOf(course).highLand.size > 0;
  const kinds = [
    [streams.length > 0, 'stream', 'tide'],
    [patches.some(({ strength }) => strength > 1), 'fresh', 'more wind'],
    [hasCalm, 'calm', 'less wind'],
  ] as const;
  return kinds.flatMap(([isThere, kind, name]) => (isThere ? [[kind, name] as const] : []));
}
