import wrapAnsi from 'wrap-ansi';
import { SERIES } from '../session/sea/programme.js';
import { courseFacts } from '../view/sea/listing.js';
import { bundled, bundledNames, DEFAULT_SCENARIO } from './library.js';
import { bundledProgramme } from './play/programme.js';

const WIDTH = 79;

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
  const programme = bundledProgramme(false);
  const courses = programme.listings().map((listing) => {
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
    section('Courses: zuul sail <name>', [
      ...courses,
      ...SERIES.map((name) => [name, programme.blurbOf(name)] as const),
    ]),
    section('Scenarios: zuul <name>', scenarios),
  ];
  process.stdout.write(`${sections.join('\n\n')}\n`);
}
