import type { Course } from '../../sailing/course.js';
import { strongestGust } from '../../sailing/wind.js';
import { seconds } from './scene.js';

/** A course on offer. */
export interface Listing {
  readonly name: string;
  readonly course: Course;
  /** The player's best time, in ticks. */
  readonly best?: number;
}

export function courseFacts({ course: { wind, rules }, best }: Listing): string[] {
  return [
    `wind ${wind.steady ? wind.knots : `${wind.knots} to ${strongestGust(wind)}`} knots`,
    ...(rules === 'classic' ? ['classic rules'] : []),
    ...(best === undefined ? [] : [`best ${seconds(best)} s`]),
  ];
}
