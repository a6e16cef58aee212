import wrapAnsi from 'wrap-ansi';
import { strongestGust } from '../sailing/wind.js';
import { BestTimes } from '../session/sea/best-times.js';
import { courseFacts, type Listing } from '../view/sea/listing.js';
import { dataFolder } from './files/data-folder.js';
import { bundled, bundledNames, DEFAULT_SCENARIO } from './library.js';
import type { SailOptions } from './play/options.js';

const WIDTH = 79;

/** The bundled courses, from the gentlest wind to the fiercest. Of two alike, the one that coaches comes first. */
export function listedCourses({ rules, seed }: SailOptions = {}): Listing[] {
  const listings = bundledNames('course').flatMap((name) => {
    const { voyages, race } = bundled('course', name);
    return voyages.map(([, own]) => {
      const course = { ...own, rules: rules ?? own.rules };
      return { name, course, best: new BestTimes(course, dataFolder()).best(seed ?? race?.seed ?? 0)?.ticks };
    });
  });
  return listings.sort(
    ({ course: one }, { course: other }) =>
      strongestGust(one.wind) - strongestGust(other.wind) || other.coaching.length - one.coaching.length,
  );
}

function section(heading: string, entries: readonly (readonly [name: string, ...lines: string[]])[]): string {
  const indent = 4 + Math.max(...entries.map(([name]) => name.length));
  const rows = entries.flatMap(([name, ...lines]) =>
    wrapAnsi(lines.join('\n'), WIDTH - indent)
      .split('\n')
      .map((line, row) => (row === 0 ? `  ${name}` : '').padEnd(indent) + line),
  );
  return [heading, ...rows].join('\n');
}

export function printList(): void {
  const courses = listedCourses().map((listing) => {
    const { name, course } = listing;
    return [name, `${course.title} (${courseFacts(listing).join(', ')})`, course.description ?? ''] as const;
  });
  const scenarios = bundledNames('scenario').map((name) => {
    const { title = name, rooms } = bundled('scenario', name);
    return [
      name,
      `${title} (${rooms.length} rooms${name === DEFAULT_SCENARIO ? ', the default' : ''})`,
    ] as const;
  });
  const sections = [
    section('Courses: zuul sail <name>', courses),
    section('Scenarios: zuul <name>', scenarios),
  ];
  process.stdout.write(`${sections.join('\n\n')}\n`);
}
