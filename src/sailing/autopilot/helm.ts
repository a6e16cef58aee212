import { boatSpeed, KNOT_TICK, SAIL_STEP } from '../boat.js';
import { hazardBetween } from '../chart.js';
import type { Course } from '../course.js';
import { angleBetween, type Point, travel } from '../geometry.js';
import { position, type Voyage, windNow } from '../voyage.js';
import { type Board, boards, type Polar, polarOf, ticksBetween } from './polar.js';

/** A heading and sail that are safe to hold for some ticks, as long as the wind holds too. */
export interface Setting {
  readonly heading: number;
  readonly sail: number;
  readonly ticks: number;
}

/** Metres kept between the bow and the shore, where there is room. */
const BERTH = 2;
/** A wind shift is worth a tack when it leaves less than this share of the way on the present board. */
const HEADED = 0.3;
/** Looks to take on the way to an aim, since a better one may come in sight. */
const LOOKS = 8;

/** How to sail for a place in sight under at most this sail. With no way to gain on it, the sail comes down. */
export function helmFor(course: Course, voyage: Voyage, aim: Point, sail: number, shifted: boolean): Setting {
  const here = position(voyage);
  const polar = polarOf(course.rules, sail, windNow(course, voyage));
  const options = boards(polar, here, aim);
  const total = ticksBetween(polar, here, aim);
  const turn = ({ heading }: Board) => angleBetween(heading, voyage.heading);
  const headed = ({ ticks }: Board) => Number(shifted && ticks < HEADED * total);
  options.sort((a, b) => headed(a) - headed(b) || turn(a) - turn(b));

  for (const berth of [BERTH, 0]) {
    for (const { heading, bearing, east, north, ticks: most } of options) {
      for (let ticks = Math.floor(Math.min(most, 1 + total / LOOKS)); ticks >= 1; ticks >>= 1) {
        const end: Point = [here[0] + east * ticks, here[1] + north * ticks];
        const foul =
          hazardBetween(course, here, travel(end, bearing, berth)) ?? hazardBetween(course, end, aim);
        if (!foul) return { heading, sail, ticks };
      }
    }
  }
  const creeping = options.length > 0 ? creep(course, voyage, aim, sail, polar) : undefined;
  return creeping ?? { heading: voyage.heading, sail: 0, ticks: 1 };
}

/** In a tight spot, the single tick on any heading and under any sail that gains most, even out of sight of the aim. */
function creep(course: Course, voyage: Voyage, aim: Point, most: number, polar: Polar): Setting | undefined {
  const here = position(voyage);
  const wind = windNow(course, voyage);
  let soonest = ticksBetween(polar, here, aim);
  let best: Setting | undefined;
  for (let sail = most; sail > 0 && !best; sail -= SAIL_STEP) {
    for (let heading = 0; heading < 360; heading++) {
      const end = travel(here, heading, boatSpeed(course.rules, sail, heading, wind) * KNOT_TICK);
      const remaining = ticksBetween(polar, end, aim);
      if (remaining >= soonest || hazardBetween(course, here, end)) continue;
      soonest = remaining;
      best = { heading, sail, ticks: 1 };
    }
  }
  return best;
}
