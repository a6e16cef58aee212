import { isAbsolute, relative } from 'node:path';
import { finderIn } from '../../scenario/finder.js';
import { Coverage } from '../../session/transcripts/coverage.js';
import { count } from '../../text/english.js';
import { quote } from '../../text/printable.js';
import { textOf, withFile } from '../files/read.js';
import { LARGEST_SCENARIO_MB } from '../library.js';
import type { Game, TestCase } from './cases.js';

function reportOn({ source, data }: Game, cases: readonly TestCase[]): string[] {
  const coverage = new Coverage(data);
  for (const { header, commands } of cases) coverage.play(header.seed, commands);
  const { unvisited, unshown, pieces } = coverage;

  const find = finderIn(withFile(source, () => textOf(source, LARGEST_SCENARIO_MB)));
  const gaps = [
    ...unvisited.map((id) => find(`never visited: the room ${quote(id)}`, ['rooms', id])),
    ...unshown.map(({ keys, text }) => find(`never shown: ${quote(text)}`, keys, text)),
  ].sort((a, b) => a.line - b.line || a.column - b.column);

  const nearby = relative('.', source);
  const file = isAbsolute(source) && nearby.startsWith('..') ? source : nearby;
  const rooms = `${data.rooms.length - unvisited.length} of ${count(data.rooms.length, 'room')}`;
  const prose = `${pieces.length - unshown.length} of ${count(pieces.length, 'piece')} of prose`;
  return [
    '',
    ...gaps.map(({ line, column, message }) => `${file}:${line}:${column}: ${message}`),
    `${file}: reached ${rooms} and ${prose}.`,
  ];
}

/** For each scenario, what none of its transcripts reached, and where that is written. */
export function coverageReport(cases: readonly TestCase[]): string[] {
  const games = new Set(cases.map(({ game }) => game));
  return [...games].flatMap((game) =>
    reportOn(
      game,
      cases.filter((each) => each.game === game),
    ),
  );
}
