import { type Policy, par } from './autopilot.js';
import type { Course } from './course.js';
import { forecastAt, PUFF, windAt, worstWind } from './wind.js';

export const MEDALS = ['gold', 'silver', 'bronze'] as const;
export type Medal = (typeof MEDALS)[number];

/** The slowest time, in ticks, that earns each medal in one wind, the autopilot's own, and the best known without a bet. */
export type MedalTimes = Readonly<Record<Medal | 'par' | 'withoutBets', number>>;

const OVER_PAR = { silver: 1.1, bronze: 1.35 };
/** The share of what the winning bets save that gold asks for. The rest is room for a human hand on the helm. */
const GOLD_SHARE = 0.3;

/** Ticks of par beyond which no more runs are sailed to set gold, since the player is kept waiting for them. */
const LONGEST_TRIAL = 36_000;

/** Reefs at the last possible moment, and never bets. */
export const FAULTLESS: Policy = { windFor: (course, voyage) => worstWind(course, voyage, 1) };

/** Takes every bet that would be won, and no other. It reads the hidden wind, so it only ever sets the bar. */
export const LUCKY: Policy = {
  windFor(course, { seed, tick }) {
    const gust = forecastAt(course, seed, tick);
    if (!gust || gust.startsIn > 1) return windAt(course, seed, tick).knots;
    let peak = 0;
    for (let at = tick + gust.endsIn - 1; forecastAt(course, seed, at)?.startsIn === 0; at -= PUFF)
      peak = Math.max(peak, windAt(course, seed, at).knots);
    return peak;
  },
};

const known = new WeakMap<Course, { readonly seed: number; readonly times?: MedalTimes }>();

/**
 * Gold lies between the best run without a bet and a run that wins its bets, so it needs nerve or a better route,
 * and a run that earns it is known. Where no bet gains anything, it is the best of those runs.
 */
export function medalTimes(course: Course, seed: number): MedalTimes | undefined {
  const kept = known.get(course);
  const times = kept?.seed === seed ? kept.times : measure(course, seed);
  known.set(course, { seed, times });
  return times;
}

function measure(course: Course, seed: number): MedalTimes | undefined {
  const usual = par(course, seed);
  if (usual === undefined) return undefined;
  const bestOf = (policy: Policy, time: number) =>
    course.wind.steady || usual > LONGEST_TRIAL ? time : Math.min(time, par(course, seed, policy) ?? time);
  const safe = bestOf(FAULTLESS, usual);
  const lucky = bestOf(LUCKY, safe);
  return {
    par: usual,
    withoutBets: safe,
    gold: safe - Math.ceil((safe - lucky) * GOLD_SHARE),
    silver: Math.ceil(usual * OVER_PAR.silver),
    bronze: Math.ceil(usual * OVER_PAR.bronze),
  };
}

export function medalFor(times: MedalTimes | undefined, ticks: number): Medal | undefined {
  return times && MEDALS.find((medal) => ticks <= times[medal]);
}
