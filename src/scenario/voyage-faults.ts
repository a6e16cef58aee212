import { atEdge, chartLines, LEGEND, terrainAt } from '../sailing/chart.js';
import { type Course, EDGE } from '../sailing/course.js';
import type { Point } from '../sailing/geometry.js';

const LARGEST_CHART = 200;

interface VoyageFault {
  readonly path: (string | number)[];
  readonly message: string;
}

/** What makes a well-formed course impossible. Paths are relative to the voyage. */
export function voyageFaults(course: Course): VoyageFault[] {
  const inChart = chartFaults(course.chart ?? '');
  const legible = inChart.length === 0 ? course : { ...course, chart: undefined };
  return [
    ...inChart,
    ...placeFaults(legible, ['start'], 'the start', course.start),
    ...placeFaults(legible, ['finish'], 'the finish', course.finish),
    ...course.marks.flatMap(({ at }, index) =>
      placeFaults(legible, ['marks', index, 'at'], `mark ${index + 1}`, at),
    ),
    ...windFaults(course),
    ...coachingFaults(course),
  ];
}

function chartFaults(chart: string): VoyageFault[] {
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
    message: `the chart has ${JSON.stringify(symbol)} in ${where}: draw land with #, rocks with ^ and water with .`,
  }));
}

function placeFaults(course: Course, path: VoyageFault['path'], name: string, point: Point): VoyageFault[] {
  const [x, y] = point;
  const [width, height] = course.size;
  const fault = (cause: string) => [{ path, message: `${name}, at [${x}, ${y}], ${cause}` }];
  if (x < 0 || y < 0 || x > width || y > height)
    return fault(`is off the chart, which is ${width} by ${height} m`);
  const terrain = terrainAt(course, point);
  if (terrain !== 'water') return fault(terrain === 'land' ? 'is on land' : 'is on a rock');
  if (path[0] === 'start' && atEdge(course, point)) {
    return fault(`is within ${EDGE} m of the sea's edge, where a boat sinks`);
  }
  return [];
}

function windFaults({ wind: { knots, gusts, steady } }: Course): VoyageFault[] {
  if (gusts === undefined) return [];
  const fault = (message: string) => [{ path: ['wind', 'gusts'], message }];
  if (steady) return fault('a steady wind has no gusts: remove "gusts" or "steady"');
  return gusts > knots ? [] : fault(`gusts must be stronger than the wind's own ${knots} knots`);
}

function coachingFaults({ coaching, marks }: Course): VoyageFault[] {
  const legs = marks.length + 1;
  return coaching.flatMap(({ leg = 1 }, index) =>
    leg > legs
      ? [{ path: ['coaching', index, 'leg'], message: `there is no leg ${leg}: the last is ${legs}` }]
      : [],
  );
}
