import type { Point } from './geometry.js';

export const RULES = ['standard', 'classic'] as const;
export type Rules = (typeof RULES)[number];

/** The boat sinks this many metres from the sea's edge. */
export const EDGE = 3;
/** The boat has reached a mark, or the finish, this many metres from it. */
export const REACH = 10;

/** The wind that a voyage starts with and wanders around. */
export interface Climate {
  readonly from: number;
  readonly knots: number;
  readonly steady: boolean;
  /** Knots in the strongest gust; when absent, it follows from `knots`. */
  readonly gusts?: number;
  /** Degrees that the wind may stray to either side of `from`. */
  readonly shifts: number;
}

interface Mark {
  readonly name?: string;
  readonly at: Point;
}

export const SITUATIONS = ['no-sail', 'no-go', 'upwind', 'gust', 'reef', 'hoist', 'land'] as const;
export type Situation = (typeof SITUATIONS)[number];

/** A line of coaching. It fits on its leg (counted from 1) and in its situation; either may be left open. */
interface Tip {
  readonly leg?: number;
  readonly when?: Situation;
  readonly say: string;
}

/** Everything about a voyage that its author decides. */
export interface Course {
  readonly title?: string;
  readonly description?: string;
  readonly rules: Rules;
  readonly size: Point;
  readonly start: Point;
  readonly finish: Point;
  readonly heading: number;
  readonly wind: Climate;
  /** Lines of text, north at the top, stretched over the whole sea. */
  readonly chart?: string;
  readonly marks: readonly Mark[];
  readonly coaching: readonly Tip[];
}

/** Where a boat that has rounded this many marks must go next. */
export function waypoint(course: Course, rounded: number): Point {
  return course.marks[rounded]?.at ?? course.finish;
}
