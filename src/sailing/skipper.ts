// A rival's skipper. It sees what a player sees (the chart, the wind, the forecast and the other boats), and gives
// the orders that a player could. It routes as the autopilot does, but looks up only now and then, and it bets.

import { noise } from '../random.js';
import { helmFor, isNextTickSafe, obey, safely, shareNear } from './autopilot/helm.js';
import { aimFrom } from './autopilot/route.js';
import { capsizes, FULL_SAIL, SAIL_STEP, safeSail, safeWind } from './boat.js';
import type { Course, Temperament } from './course.js';
import { forecast, handlingOf, position, type RivalBoat, type Voyage } from './voyage.js';
import { type GustForecast, knotsWith, lastGustEnd, oddsWithin, windAt, worstWind } from './wind.js';

interface Habits {
  /** The least chance of staying upright on which it will bet, when it leads and when it trails. */
  readonly odds: readonly [leading: number, trailing: number];
  /** The share of such bets that it takes. */
  readonly nerve: number;
  /** Ticks before a gust at which it reefs. */
  readonly reefsAt: number;
  /** Ticks that it usually takes to shake out the reef after a gust. */
  readonly hoistsAfter: number;
  /** The most ticks for which it may leave helm and sail alone, though the wind shifts or drops. */
  readonly attention: number;
  /** It tacks when the present board is less than this share of the way to go. */
  readonly tacksAt: number;
  /** It looks up at every shift. */
  readonly watchesShifts?: true;
}

const HABITS: Readonly<Record<Temperament, Habits>> = {
  timid: { odds: [1, 1], nerve: 0, reefsAt: 25, hoistsAfter: 8, attention: 12, tacksAt: 0 },
  steady: { odds: [1, 0.8], nerve: 0.4, reefsAt: 14, hoistsAfter: 14, attention: 18, tacksAt: 0.1 },
  'shift-hunter': {
    odds: [1, 0.8],
    nerve: 0.3,
    reefsAt: 14,
    hoistsAfter: 22,
    attention: 30,
    tacksAt: 0.4,
    watchesShifts: true,
  },
  bold: { odds: [0.8, 0.75], nerve: 0.7, reefsAt: 10, hoistsAfter: 24, attention: 22, tacksAt: 0.1 },
  reckless: { odds: [0.6, 0.5], nerve: 0.5, reefsAt: 5, hoistsAfter: 34, attention: 28, tacksAt: 0 },
};

/** Ticks after which any skipper notices that the boat has stopped. */
const STALL = 6;

/** Each skipper's whims are streams of the seed that the wind does not use. */
const WHIMS = { first: 100, nerve: 0, attention: 1, form: 2, hoist: 3, each: 4 };

interface Skipper {
  readonly temperament: Temperament;
  /** Its place in the fleet's list. */
  readonly index: number;
  /** Asked only when a gust is announced. */
  isLeading(): boolean;
}

function whim({ index }: Skipper, seed: number, kind: number, moment: number): number {
  return noise(seed, WHIMS.first + WHIMS.each * index + kind, moment);
}

/** A skipper's usual delay, as it is at one moment of one race. Everybody has good days and bad ones. */
function delay(skipper: Skipper, seed: number, usual: number, kind: number, moment: number): number {
  const form = 0.4 + 1.2 * whim(skipper, seed, WHIMS.form, 0);
  return Math.ceil(usual * form * 2 * whim(skipper, seed, kind, moment));
}

/** The sail for the announced gust. A bet that has been made stands until the gust is over. */
function sailForGust(course: Course, voyage: Voyage, skipper: Skipper, gust: GustForecast): number {
  const handling = handlingOf(course, voyage);
  const { odds, nerve } = HABITS[skipper.temperament];
  const safe = safeSail(gust.high, handling);
  const daring = safe + SAIL_STEP;
  if (daring > FULL_SAIL || whim(skipper, voyage.seed, WHIMS.nerve, voyage.tick + gust.endsIn) >= nerve)
    return safe;
  const { within, of } = oddsWithin(gust, safeWind(daring, handling));
  const chance = within / of;
  if (chance < odds[1]) return safe;
  const isSettled = gust.startsIn === 0;
  const bets = isSettled ? voyage.sail >= daring : chance >= odds[0] || !skipper.isLeading();
  return bets ? daring : safe;
}

function sailWanted(course: Course, voyage: Voyage, skipper: Skipper): number {
  const share = shareNear(course, voyage);
  const knots = knotsWith(share, windAt(course, voyage.seed, voyage.tick).knots);
  const most = safeSail(knots, handlingOf(course, voyage));
  const gust = forecast(course, voyage, share);
  const { reefsAt, hoistsAfter } = HABITS[skipper.temperament];
  if (gust)
    return gust.startsIn > reefsAt ? most : Math.min(most, sailForGust(course, voyage, skipper, gust));
  const ended = lastGustEnd(course, voyage.tick);
  const isSlow =
    ended !== undefined &&
    voyage.sail > 0 &&
    voyage.tick < ended + delay(skipper, voyage.seed, hoistsAfter, WHIMS.hoist, ended);
  return isSlow ? Math.min(most, voyage.sail) : most;
}

/** The boat once its skipper has given this tick's orders. */
export function command(course: Course, rival: RivalBoat, skipper: Skipper): RivalBoat {
  const { voyage } = rival;
  const { attention, tacksAt, watchesShifts } = HABITS[skipper.temperament];
  const sail = sailWanted(course, voyage, skipper);
  const { seed, tick } = voyage;
  const hasShifted = () =>
    tick > 0 && windAt(course, seed, tick).from !== windAt(course, seed, tick - 1).from;
  const isStalled = voyage.speed === 0 && voyage.sail > 0 && tick - voyage.log.latest.tick === STALL;
  const isRoused = isStalled || (watchesShifts && hasShifted());
  // Unless it is betting, its sail must stand the worst of the gust wherever the next tick takes it.
  const worst = worstWind(course, voyage, 1);
  const mayCapsize = capsizes(sail, knotsWith(shareNear(course, voyage), worst), handlingOf(course, voyage));
  const isSafe = (boat: Voyage) =>
    isNextTickSafe(course, boat, mayCapsize ? windAt(course, seed, tick).knots : worst);
  if (tick < rival.nextLook && !isRoused && voyage.sail <= sail && isSafe(voyage)) return rival;

  const aim = aimFrom(course, voyage.mark, position(voyage), rival.aim)?.waypoint;
  const setting = aim
    ? helmFor(course, voyage, aim.at, sail, tacksAt)
    : { ...voyage, sail: 0, ticks: attention };
  const lapse = Math.ceil(attention / 2) + delay(skipper, seed, attention / 2, WHIMS.attention, tick);
  return {
    voyage: obey(course, voyage, safely(course, voyage, setting, isSafe)).voyage,
    aim: aim && { at: aim.at, ticks: aim.ticks },
    nextLook: voyage.tick + Math.min(setting.ticks, lapse),
  };
}
