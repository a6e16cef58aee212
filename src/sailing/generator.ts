// Courses made from a seed. Only `noise` and exact arithmetic decide them, so everybody gets the same one.

import { type Dice, diceFrom, noise } from '../random.js';
import { TICKS_PER_SECOND } from './boat.js';
import { HIGH_LAND } from './chart.js';
import type { Course, Patch, Rival, Stream, Temperament } from './course.js';
import { bearingTo, compass, distance, type Point, partWay, travel } from './geometry.js';
import { medalTimes } from './medals.js';
import { SHIFT_STEP } from './wind.js';

const SIZE: Point = [280, 180];
const MIDDLE: Point = [SIZE[0] / 2, SIZE[1] / 2];
const CELL: Point = [5, 10];
/** Seconds that the autopilot may take. */
const PAR = { least: 60, most: 180 };
/** Ticks by which gold must beat any run without a bet. */
const LEAST_BET = 5;
/** Metres of open water around the start and each mark. */
const SEA_ROOM = 26;
/** Streams of the seed that neither wind nor skippers use. Each attempt at a course takes the next. */
const STREAMS = { fleet: 999, course: 1000 };

/** In each, the gusts straddle a sail's limit. */
const CLIMATES = [
  { knots: 8, gusts: 12, words: 'Light airs' },
  { knots: 9, gusts: 14, words: 'A gentle breeze' },
  { knots: 10, gusts: 15, words: 'A fresh breeze' },
  { knots: 10, gusts: 16, words: 'A blustery wind' },
  { knots: 17, gusts: 22, words: 'Half a gale' },
] as const;

const NAMES = {
  owners: [
    'Gannet',
    'Herring',
    'Curlew',
    'Lantern',
    'Parson',
    'Kettle',
    'Smuggler',
    'Otter',
    'Tinker',
    'Mackerel',
    'Bishop',
    'Puffin',
    'Crab',
    'Pedlar',
  ],
  waters: ['Sound', 'Roads', 'Reach', 'Bight', 'Firth', 'Haven', 'Deeps', 'Pool', 'Narrows', 'Bay'],
  prizes: ['Cup', 'Plate', 'Dash', 'Chase', 'Pennant', 'Scramble', 'Trophy'],
  marks: [
    'the can buoy',
    'the whistle buoy',
    'the old perch',
    'the lobster pot',
    'the tide pole',
    'the spar buoy',
    'the barrel',
    'the beacon',
  ],
} as const;

/** No two temperaments share an initial, which is what marks a boat on the chart. */
const BOATS: Readonly<Record<Temperament, readonly string[]>> = {
  timid: ['Patience', 'Mother Hen', 'Perhaps', 'Mind How You Go'],
  steady: ['Old Faithful', 'Tortoise', 'Tuesday', 'Oatcake'],
  'shift-hunter': ['Weathercock', 'Ferret', 'Whisker', 'Fine Print'],
  bold: ['Gumption', 'Long Shot', 'Gauntlet', 'Lionheart'],
  reckless: ['Hotspur', 'Jackpot', 'Harum Scarum', 'Just Watch'],
};

function diceFor(seed: number, stream: number): Dice {
  let thrown = 0;
  return diceFrom((bound) => Math.floor(noise(seed, stream, thrown++) * bound));
}

/** Always one timid boat, one that hunts shifts and one that is reckless, and up to two more. */
export function generateFleet(seed: number): Rival[] {
  const dice = diceFor(seed, STREAMS.fleet);
  const temperaments: Temperament[] = ['timid', 'shift-hunter', 'reckless'];
  if (dice.chance(85)) temperaments.push('bold');
  if (dice.chance(50)) temperaments.push('steady');
  return temperaments.map((temperament) => ({ name: dice.pick(BOATS[temperament]), temperament }));
}

const onChart = ([x, y]: Point): Point => [
  Math.max(0, Math.min(SIZE[0], Math.round(x))),
  Math.max(0, Math.min(SIZE[1], Math.round(y))),
];

/** The start, the marks and the finish, in a loop round the middle of the sea. */
function layCircuit(dice: Dice): Point[] {
  const legs = dice.between(3, 4);
  const [first, turn, sweep] = [dice.between(0, 359), dice.pick([-1, 1]), dice.between(280, 325)];
  return Array.from({ length: legs + 1 }, (_, index) => {
    const bearing = first + turn * Math.round((sweep * index) / legs) + dice.between(-10, 10);
    const [east, north] = travel([0, 0], bearing, dice.between(80, 100) / 100);
    return onChart([MIDDLE[0] + east * 112, MIDDLE[1] + north * 60]);
  });
}

interface Island {
  readonly at: Point;
  readonly radius: number;
  readonly isHigh: boolean;
}

/** Headlands round the edge, and islands of a few overlapping rounds inside. */
function raiseLand(dice: Dice): Island[] {
  const headlands = dice.several(9, 14, () => {
    const [east, north] = travel([0, 0], dice.between(0, 359), 1);
    const out = 1.12 / Math.max(Math.abs(east), Math.abs(north));
    const at: Point = [MIDDLE[0] * (1 + east * out), MIDDLE[1] * (1 + north * out)];
    return { at, radius: dice.between(24, 44), isHigh: false };
  });
  const islands = dice.several(1, 3, (index) => {
    const heart: Point = [MIDDLE[0] + dice.between(-60, 60), MIDDLE[1] + dice.between(-25, 25)];
    const isHigh = index === 0 && dice.chance(60);
    return dice.several(2, 4, () => ({
      at: travel(heart, dice.between(0, 359), dice.between(4, 14)),
      radius: dice.between(9, index === 0 ? 21 : 12),
      isHigh,
    }));
  });
  return [...islands.flat(), ...headlands];
}

function drawChart(dice: Dice, circuit: readonly Point[]): string {
  const land = raiseLand(dice);
  const [columns, rows] = [SIZE[0] / CELL[0], SIZE[1] / CELL[1]];
  const rocks = new Set(dice.several(4, 9, () => dice.between(0, columns * rows - 1)));
  const symbolAt = (column: number, row: number) => {
    const here: Point = [(column + 0.5) * CELL[0], SIZE[1] - (row + 0.5) * CELL[1]];
    if (circuit.some((place) => distance(here, place) < SEA_ROOM)) return '.';
    const under = land.filter(({ at, radius }) => distance(here, at) < radius);
    if (under.some(({ at, radius, isHigh }) => isHigh && distance(here, at) < radius - 4)) return HIGH_LAND;
    if (under.length > 0) return '#';
    return rocks.has(row * columns + column) ? '^' : '.';
  };
  return Array.from({ length: rows }, (_, row) =>
    Array.from({ length: columns }, (_, column) => symbolAt(column, row)).join(''),
  ).join('\n');
}

type Leg = readonly [from: Point, to: Point];

/** Foul along the straight way, or fair to one side of it: either is a reason to leave the line. */
function layStream(dice: Dice, [from, to]: Leg): Stream {
  const isFair = dice.chance(50);
  const aside = isFair ? dice.pick([-1, 1]) * dice.between(18, 26) : dice.between(-6, 6);
  const end = (share: number) => onChart(travel(partWay(from, to, share), bearingTo(from, to) + 90, aside));
  const [near, far] = [end(0.15), end(0.85)];
  return {
    from: isFair ? near : far,
    to: isFair ? far : near,
    width: dice.between(22, 32),
    knots: dice.between(2, 3),
  };
}

function layPatch(dice: Dice, [from, to]: Leg, windFrom: number, isStronger: boolean): Patch {
  const at = onChart(travel(partWay(from, to, 0.5), windFrom, dice.between(10, 45)));
  return { at, radius: dice.between(22, 32), strength: isStronger ? 1.3 : 0.5, drift: 1 };
}

function draft(dice: Dice, rivals: readonly Rival[]): Course {
  const circuit = layCircuit(dice);
  const [start = MIDDLE, ...marks] = circuit;
  const finish = marks.pop() ?? MIDDLE;
  const firstLeg = dice.between(0, marks.length);
  const leg = (offset: number): Leg => {
    const index = (firstLeg + offset) % (marks.length + 1);
    return [circuit[index] ?? start, circuit[index + 1] ?? finish];
  };
  const { knots, gusts, words } = dice.pick(CLIMATES);
  const from = compass(dice.between(0, 71) * SHIFT_STEP);
  const chart = drawChart(dice, circuit);
  // More wind is a gift only where there is sail to spare for it.
  const patches = dice.several(0, 2, (index) =>
    layPatch(dice, leg(index + 1), from, knots < 10 && index === 0),
  );
  const firstName = dice.between(0, NAMES.marks.length - 1);
  const more = [patches.length > 0 && ' The wind is patchy.', chart.includes(HIGH_LAND) && ' Mind the lee.'];
  return {
    title: `The ${dice.pick(NAMES.owners)} ${dice.pick(NAMES.waters)} ${dice.pick(NAMES.prizes)}`,
    description: `${words}, with a tide running.${more.filter(Boolean).join('')}`,
    rules: 'standard',
    size: SIZE,
    start,
    finish,
    heading: bearingTo(start, marks[0] ?? finish),
    wind: { from, knots, gusts, steady: false, shifts: dice.between(2, 4) * SHIFT_STEP },
    chart,
    marks: marks.map((at, index) => ({ at, name: NAMES.marks[(firstName + index) % NAMES.marks.length] })),
    coaching: [],
    streams: dice.several(1, 2, (index) => layStream(dice, leg(2 * index))),
    patches,
    rivals,
    shadows: true,
  };
}

/**
 * A course to be sailed with the same seed. Drafts are sailed until one takes the autopilot one to three minutes, and
 * has a bet to be won. `words` go before its description.
 */
export function generateCourse(seed: number, words: string, rivals = generateFleet(seed)): Course {
  for (let attempt = 0; ; attempt++) {
    const drafted = draft(diceFor(seed, STREAMS.course + attempt), rivals);
    const course = { ...drafted, description: `${words} ${drafted.description}` };
    const times = medalTimes(course, seed);
    const seconds = (times?.par ?? 0) / TICKS_PER_SECOND;
    if (times && seconds >= PAR.least && seconds <= PAR.most && times.gold + LEAST_BET <= times.withoutBets)
      return course;
  }
}
