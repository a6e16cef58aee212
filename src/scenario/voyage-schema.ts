import * as z from 'zod';
import { type Course, RULES, SITUATIONS } from '../sailing/course.js';
import { MAX_WIND, SHIFT_STEP } from '../sailing/wind.js';
import { code } from './vocabulary.js';

const SMALLEST_SEA = 10;
const LARGEST_SEA = 1_000_000;
const MOST_MARKS = 20;
const MOST_TIPS = 100;
const WIDEST_SHIFT = 90;

const side = z.number().min(SMALLEST_SEA).max(LARGEST_SEA);
const point = z.tuple([z.number(), z.number()]);
const bearing = z.int().min(0).max(360);
const knots = z.int().min(0).max(MAX_WIND);

const climate = z.strictObject({
  from: bearing.default(0).describe('Where the wind comes from, in degrees clockwise from north.'),
  knots: knots.default(10).describe('Its strength at the start. It lulls by up to a fifth between gusts.'),
  steady: z.boolean().default(false).describe('Holds the wind fixed: no gusts, lulls or shifts.'),
  gusts: knots
    .optional()
    .describe('Knots in the strongest gust. By default half as much again as `knots`, and at least 6 more.'),
  shifts: z
    .int()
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
  leg: z
    .int()
    .min(1)
    .optional()
    .describe('Only on this leg: 1 leads to the first mark, the last to the finish.'),
  when: z.enum(SITUATIONS).optional().describe('Only in this situation.'),
  say: z.string().describe('What the coach says.'),
});

export const voyageSchema = z.strictObject({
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
      'Lines of text stretched over the sea, north at the top: # land, ^ rock, and . ~ or space water.',
    ),
  marks: z.array(mark).max(MOST_MARKS).default([]).describe('Buoys to pass within 10 m of, in order.'),
  coaching: z
    .array(tip)
    .max(MOST_TIPS)
    .default([])
    .describe('Advice under way. The first that fits is shown.'),
}) satisfies z.ZodType<Course>;
