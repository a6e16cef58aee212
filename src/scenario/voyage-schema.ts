import * as z from 'zod';
import { atEdge, chartLines, LEGEND, type Sea, terrainAt } from '../sailing/chart.js';
import { type Course, EDGE, MOST_RIVALS, RULES, SITUATIONS, TEMPERAMENTS } from '../sailing/course.js';
import { distance, type Point } from '../sailing/geometry.js';
import { MAX_WIND, SHIFT_STEP } from '../sailing/wind.js';
import { JOINING_WORDS, wordsOf } from '../text/words.js';
import { crossCheck, type Partly } from './cross-check.js';
import type { KeyPath, Problem } from './mapping.js';
import { code, integer, oneLine } from './values.js';

const SMALLEST_SEA = 10;
const LARGEST_SEA = 1_000_000;
const LARGEST_CHART = 200;
const MOST_MARKS = 20;
const MOST_TIPS = 100;
const WIDEST_SHIFT = 90;
const MOST_FEATURES = 12;
const FASTEST_STREAM = 6;
const LONGEST_BOAT_NAME = 16;

const side = z.number().min(SMALLEST_SEA).max(LARGEST_SEA);
export const point = z.tuple([z.number(), z.number()]);
const bearing = integer.min(0).max(360);
const knots = integer.min(0).max(MAX_WIND);

const climate = z.strictObject({
  from: bearing.default(0).describe('Where the wind comes from, in degrees clockwise from north.'),
  knots: knots.default(10).describe('Its strength at the start. It lulls by up to a fifth between gusts.'),
  steady: z.boolean().default(false).describe('Holds the wind fixed: no gusts, lulls or shifts.'),
  gusts: knots
    .optional()
    .describe('Knots in the strongest gust. By default half as much again as `knots`, and at least 6 more.'),
  shifts: integer
    .min(0)
    .max(WIDEST_SHIFT)
    .multipleOf(SHIFT_STEP)
    .default(15)
    .describe('Degrees that the wind may stray to either side, in fives.'),
});

const mark = z.strictObject({
  name: z.string().optional().describe('What reports call it, such as "the bell buoy".'),
  at: point.describe('Where it floats: [x, y] in metres.'),
});

const tip = z.strictObject({
  leg: integer
    .min(1)
    .optional()
    .describe('Only on this leg: 1 leads to the first mark, the last to the finish.'),
  when: z.enum(SITUATIONS).optional().describe('Only in this situation.'),
  say: z.string().describe('What the coach says.'),
});

const stream = z.strictObject({
  from: point.describe('Where it begins: [x, y] in metres.'),
  to: point.describe('Where it flows to.'),
  width: z.number().min(5).max(LARGEST_SEA).default(30).describe('Metres across.'),
  knots: integer.min(1).max(FASTEST_STREAM).default(2).describe('How fast it carries a boat under sail.'),
});

const patch = z.strictObject({
  at: point.describe('Where its middle is at the start: [x, y] in metres.'),
  radius: z.number().min(10).max(LARGEST_SEA).default(30).describe('In metres.'),
  strength: z.number().min(0.2).max(2).describe('The wind in it as a share of that outside: 0.5 is half.'),
  drift: z.number().min(0).max(FASTEST_STREAM).default(1).describe('Knots at which it moves downwind.'),
});

const rival = z.strictObject({
  name: oneLine
    .max(LONGEST_BOAT_NAME)
    .describe('The name of the boat. Its first letter marks it on the chart.'),
  temperament: z.enum(TEMPERAMENTS).describe('How its skipper sails.'),
});

export const voyageSchema = z
  .strictObject({
    title: z.string().optional().describe('The name of the voyage.'),
    description: z.string().optional().describe('Shown on setting sail.'),
    rules: z.enum(RULES).default('standard').describe('How the angle to the wind sets the speed.'),
    size: z.tuple([side, side]).default([240, 120]).describe('The sea: [width, height] in metres.'),
    start: point.describe('Where the boat starts: [x, y] in metres east and north of the south-west corner.'),
    finish: point.describe('The boat arrives within 10 m of this [x, y], once it has rounded every mark.'),
    heading: bearing.default(0).describe('Where the boat points at first, in degrees clockwise from north.'),
    wind: climate.prefault({}).describe('The wind that the voyage starts with and wanders around.'),
    chart: code
      .optional()
      .describe(
        'Lines of text stretched over the sea, north at the top: # land, M high land, ^ rock, and . ~ or space water.',
      ),
    marks: z.array(mark).max(MOST_MARKS).default([]).describe('Buoys to pass within 10 m of, in order.'),
    coaching: z
      .array(tip)
      .max(MOST_TIPS)
      .default([])
      .describe('Advice under way. The first that fits is shown.'),
    streams: z
      .array(stream)
      .max(MOST_FEATURES)
      .default([])
      .describe('Tidal streams. Where two overlap, the first runs.'),
    patches: z
      .array(patch)
      .max(MOST_FEATURES)
      .default([])
      .describe('Drifting patches of stronger or weaker wind.'),
    rivals: z.array(rival).max(MOST_RIVALS).default([]).describe('Boats to race against.'),
    shadows: z.boolean().default(true).describe('Whether a boat takes the wind from those in its lee.'),
  })
  .check(crossCheck(voyageProblems)) satisfies z.ZodType<Course>;

type Draft = NonNullable<Partly<Course>>;

const isPoint = (point?: Partly<Point>): point is Point =>
  typeof point?.[0] === 'number' && typeof point[1] === 'number';

type Sketch = Pick<Draft, 'size' | 'chart' | 'marks'>;

function seaOf({ size, chart }: Sketch): Sea | undefined {
  const isDrawn = chart && chartProblems(chart).length === 0;
  return isPoint(size) ? { size, chart: isDrawn ? chart : undefined } : undefined;
}

/** For the `places` of a story's voyage. */
export function siteProblems(course: Sketch, places: Draft['places']): Problem[] {
  const sea = seaOf(course);
  const afloat = (places ?? []).flatMap((place, index) =>
    sea && isPoint(place?.at)
      ? placeProblems(sea, ['places', index, 'at'], `place ${index + 1}`, place.at)
      : [],
  );
  const nameless = (places ?? []).flatMap((place, index) =>
    place?.name && !tellingWords(place.name)
      ? [{ path: ['places', index, 'name'], message: 'an order could not name this place: give it a noun' }]
      : [],
  );
  return [...afloat, ...nameless, ...namesakes('places', 'place', places)];
}

/** What makes a course impossible, as far as its well-formed parts show. */
function voyageProblems(course: Draft): Problem[] {
  const { start, finish, marks } = course;
  const sea = seaOf(course);
  const placed = (path: KeyPath, name: string, point?: Partly<Point>) =>
    sea && isPoint(point) ? placeProblems(sea, path, name, point) : [];
  return [
    ...chartProblems(course.chart ?? ''),
    ...placed(['start'], 'the start', start),
    ...placed(['finish'], 'the finish', finish),
    ...(marks ?? []).flatMap((mark, index) => placed(['marks', index, 'at'], `mark ${index + 1}`, mark?.at)),
    ...waterProblems(course),
    ...namesakes('rivals', 'rival', course.rivals),
    ...windProblems(course),
    ...legProblems(course, 'coaching', course.coaching),
  ];
}

function chartProblems(chart: string): Problem[] {
  const lines = chartLines(chart);
  if (lines.length > LARGEST_CHART || lines.some((line) => line.length > LARGEST_CHART)) {
    return [
      {
        path: ['chart'],
        message: `a chart has at most ${LARGEST_CHART} lines of ${LARGEST_CHART} characters`,
      },
    ];
  }
  const unknown = new Map<string, string>();
  lines.forEach((line, row) => {
    [...line].forEach((symbol, column) => {
      if (!LEGEND.has(symbol) && !unknown.has(symbol))
        unknown.set(symbol, `row ${row + 1}, column ${column + 1}`);
    });
  });
  return [...unknown].map(([symbol, where]) => ({
    path: ['chart'],
    message: `the chart has ${JSON.stringify(symbol)} in ${where}: draw land with #, high land with M, rocks with ^ and water with .`,
  }));
}

function problemAt(path: KeyPath, name: string, [x, y]: Point, cause: string): Problem[] {
  return [{ path, message: `${name}, at [${x}, ${y}], ${cause}` }];
}

function offChart([width, height]: Point, path: KeyPath, name: string, point: Point): Problem[] {
  const [x, y] = point;
  const isOn = x >= 0 && y >= 0 && x <= width && y <= height;
  return isOn ? [] : problemAt(path, name, point, `is off the chart, which is ${width} by ${height} m`);
}

function waterProblems({ size, streams, patches }: Draft): Problem[] {
  const placed = (path: KeyPath, name: string, point?: Partly<Point>) =>
    isPoint(size) && isPoint(point) ? offChart(size, path, name, point) : [];
  const inStreams = (streams ?? []).flatMap((stream, index) => {
    const { from, to } = stream ?? {};
    const path = ['streams', index, 'to'];
    const name = `the end of stream ${index + 1}`;
    if (isPoint(from) && isPoint(to) && distance(from, to) === 0)
      return problemAt(path, name, to, 'is where it begins, so it flows nowhere');
    return [...placed(['streams', index, 'from'], `stream ${index + 1}`, from), ...placed(path, name, to)];
  });
  const inPatches = (patches ?? []).flatMap((patch, index) =>
    placed(['patches', index, 'at'], `patch ${index + 1}`, patch?.at),
  );
  return [...inStreams, ...inPatches];
}

const tellingWords = (name: string) =>
  wordsOf(name)
    .filter((word) => word !== 'the' && !JOINING_WORDS.includes(word))
    .join(' ');

function namesakes(
  key: string,
  noun: string,
  entries: Partly<readonly { name: string }[]> | undefined,
): Problem[] {
  const names = (entries ?? []).map((entry) => entry?.name && tellingWords(entry.name));
  return names.flatMap((name, index) =>
    name && names.indexOf(name) < index
      ? [{ path: [key, index, 'name'], message: `another ${noun} has this name` }]
      : [],
  );
}

function placeProblems(sea: Sea, path: KeyPath, name: string, point: Point): Problem[] {
  const outside = offChart(sea.size, path, name, point);
  if (outside.length > 0) return outside;
  const problem = (cause: string) => problemAt(path, name, point, cause);
  const terrain = terrainAt(sea, point);
  if (terrain !== 'water') return problem(terrain === 'land' ? 'is on land' : 'is on a rock');
  if (path[0] === 'start' && atEdge(sea, point)) {
    return problem(`is within ${EDGE} m of the sea's edge, where a boat sinks`);
  }
  return [];
}

function windProblems({ wind }: Draft): Problem[] {
  const { knots, gusts, steady } = wind ?? {};
  if (typeof gusts !== 'number' || typeof knots !== 'number') return [];
  const problem = (message: string) => [{ path: ['wind', 'gusts'], message }];
  if (steady) return problem('a steady wind has no gusts: remove "gusts" or "steady"');
  return gusts > knots ? [] : problem(`gusts must be stronger than the wind's own ${knots} knots`);
}

export function legProblems(
  { marks }: Sketch,
  key: string,
  entries: Partly<readonly { leg?: number }[]> | undefined,
): Problem[] {
  if (!marks || !entries) return [];
  const legs = marks.length + 1;
  return entries.flatMap((entry, index) =>
    entry?.leg && entry.leg > legs
      ? [{ path: [key, index, 'leg'], message: `there is no leg ${entry.leg}: the last is ${legs}` }]
      : [],
  );
}
