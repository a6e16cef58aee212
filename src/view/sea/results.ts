// How a voyage ended, as plain data.

import { finishingOrder } from '../../sailing/commentary.js';
import { sailedOut } from '../../sailing/fleet.js';
import { MEDALS, medalFor } from '../../sailing/medals.js';
import { logSummary } from '../../sailing/snapshot.js';
import { ordinal } from '../../sailing/standings.js';
import type { VoyageOutcome } from '../../sailing/voyage.js';
import { capitalise } from '../../text/english.js';
import type { Bar, Readout, Toned } from './readouts.js';
import { length, type Scene, type SeasonTable, seconds } from './scene.js';

const BANNERS: Readonly<Record<VoyageOutcome, Toned>> = {
  sailing: { text: 'UNDER WAY', tone: 'strong' },
  arrived: { text: 'ARRIVED', tone: 'news' },
  capsized: { text: 'CAPSIZED', tone: 'danger' },
  sunk: { text: 'SUNK', tone: 'danger' },
  abandoned: { text: 'ABANDONED', tone: 'caution' },
};

/** The medal that was won, or else the outcome. */
export function banner({ voyage: { outcome, assisted, tick }, medals }: Scene): Toned {
  const medal = outcome === 'arrived' && !assisted && medalFor(medals, tick);
  return medal ? { text: medal.toUpperCase(), tone: medal } : BANNERS[outcome];
}

function margin(ticks: number, other: number | undefined, name: string): Toned[] {
  if (other === undefined) return [];
  if (ticks === other) return [{ text: `Level with ${name}.` }];
  const text = `${seconds(Math.abs(ticks - other))} s ${ticks < other ? 'under' : 'over'} ${name}.`;
  return [{ text, tone: ticks < other ? 'news' : undefined }];
}

/** How an arrival compares, or how far a wreck got. */
export function verdicts({ course, voyage, par, best, ghost, isRace, season }: Scene): Toned[] {
  const { outcome, tick, assisted, mark } = voyage;
  if (outcome !== 'arrived')
    return course.marks.length > 0 ? [{ text: `Marks passed: ${mark} of ${course.marks.length}` }] : [];
  const margins = [...margin(tick, par, 'par'), ...margin(tick, ghost?.ticks, 'ghost')];
  if (assisted) {
    const cost = `, so no ${season ? 'medal or points' : 'medal or best time'}`;
    return [...margins, { text: `The autopilot helped${isRace ? cost : ''}.`, tone: 'faint' }];
  }
  if (!isRace) return margins;
  const isBest = !best || tick < best.ticks;
  return isBest
    ? [...margins, { text: 'A new best time!', tone: 'title' }]
    : [...margins, ...margin(tick, best.ticks, 'best')];
}

/** The player's time beside the next medal up, par and their best. */
export function timeBars(scene: Scene): Bar[] {
  const { voyage, par, best, medals } = scene;
  const medal = MEDALS.findLast((each) => medals && medals[each] < voyage.tick) ?? 'gold';
  const times = [
    { label: 'You', ticks: voyage.tick, tone: banner(scene).tone },
    ...(medals ? [{ label: capitalise(medal), ticks: medals[medal], tone: medal }] : []),
    ...(par === undefined ? [] : [{ label: 'Par', ticks: par, tone: 'wind' } as const]),
    ...(best ? [{ label: 'Best', ticks: best.ticks, tone: 'ghost' } as const] : []),
  ];
  const longest = Math.max(1, ...times.map(({ ticks }) => ticks));
  return times.map(({ label, ticks, tone }) => ({
    label,
    tone,
    share: ticks / longest,
    figure: seconds(ticks),
  }));
}

export function logFigures({ course, voyage }: Scene): Readout[] {
  const { covered, straight, seconds: time } = logSummary(course, voyage);
  const knots = time > 0 ? (covered / time) * (3600 / 1852) : 0;
  return [
    { label: 'Covered', figure: length(covered) },
    { label: 'From start', figure: length(straight) },
    { label: 'Average', figure: `${knots.toFixed(1)} kn` },
  ];
}

export interface ResultTable {
  readonly title: string;
  readonly rows: readonly {
    readonly place: string;
    readonly name: string;
    readonly figure: string;
    readonly isOwn: boolean;
  }[];
}

function seasonStandings({ season, sailed, races, rows }: SeasonTable): ResultTable {
  return {
    title: sailed === races ? `Season ${season}: final` : `Season ${season}: ${sailed} of ${races}`,
    rows: rows.map(({ name, rival, points }, index) => ({
      place: ordinal(index + 1),
      name,
      figure: String(points),
      isOwn: !rival,
    })),
  };
}

/** The order of finishing, and in a season the points. */
export function resultTables({ course, voyage, season, isPractice }: Scene): ResultTable[] {
  if (!voyage.rivals || voyage.outcome === 'abandoned') return [];
  const rows = finishingOrder(course, sailedOut(course, voyage)).map(({ place, name, rival, result }) => ({
    place: place ? ordinal(place) : '',
    name,
    figure: result,
    isOwn: !rival,
  }));
  return [
    { title: isPractice ? 'Practice, not scored' : 'Result', rows },
    ...(season ? [seasonStandings(season)] : []),
  ];
}
