import type { Id } from '../../world/rules.js';
import type { Scenario } from '../../world/scenario.js';
import type { State } from '../../world/state.js';
import { keys } from '../../world/table.js';
import { textOf } from '../row.js';
import { draw, type Style, spaced } from './drawing.js';
import type { Key } from './key.js';
import { Layout } from './layout.js';
import { footnotes, legend, roll } from './legend.js';
import { boxed } from './rooms.js';
import type { Spacing } from './spacing.js';
import { knownWorld, type Survey } from './survey.js';
import { penFor, playerMark } from './symbols.js';

export interface Page {
  readonly width: number;
  readonly unicode: boolean;
}

const ROWS_EACH_WAY = 4;
const LINES_IN_A_NAME = 3;
const SLACK_FOR_NAMES = 6;
const MOST_NAMED = 200;
/** Room for the stubs on the outside. */
const MARGIN = 2;
const NARROWEST_COLUMN = 14;

/** How many columns of rooms a page holds. */
export function columnsOn({ width }: Page): number {
  return Math.max(1, Math.floor((width - 2 * MARGIN) / NARROWEST_COLUMN));
}

/**
 * The whole of a layout as lines of text. Its origin is in the middle of the page, or as many as `slack`
 * characters off it to make room. Without a slack, it is flush left.
 */
export function print(
  survey: Survey,
  layout: Layout,
  { width, unicode }: Page,
  player: Style['player'],
  slack?: number,
): { lines: string[]; key: Key } {
  const { west, east, north, south } = layout.extent;
  const style = { scale: boxed(LINES_IN_A_NAME), pen: penFor(unicode), player };
  const centred = -((width - 1) >> 1);
  // Where the page's left edge may be, for all of the layout to be on it.
  const latest = ({ columns }: Spacing) => columns.start(west) - MARGIN;
  const earliest = ({ columns }: Spacing) => columns.end(east) + MARGIN - width;
  const leftOf = (tried: Spacing) =>
    slack === undefined ? latest(tried) : Math.min(latest(tried), Math.max(earliest(tried), centred));
  const spacing = spaced(
    layout,
    style,
    (tried) => earliest(tried) <= latest(tried) && Math.abs(leftOf(tried) - centred) <= (slack ?? Infinity),
  );
  const y = spacing.rows.start(north) - 1;
  const window = { x: leftOf(spacing), y, width, height: spacing.rows.end(south) + 1 - y };
  const { rows, key } = draw(survey, layout, spacing, style, window);
  const lines = rows.map(textOf).filter((line, index) => line || (index > 0 && index < rows.length - 1));
  return { lines, key };
}

/** The names of the visited rooms that are not among those shown, as many as anyone would read. */
export function elsewhere(survey: Survey, state: State, shown: { has(room: Id): boolean }): string[] {
  const others = keys(state.progress.visited).filter((room) => !shown.has(room));
  const names = others.slice(0, MOST_NAMED).map(survey.nameOf).sort();
  return others.length > MOST_NAMED ? [...names, `and ${others.length - MOST_NAMED} more`] : names;
}

/** What `map` prints: the rooms around the player, a legend, and the names of the rest. */
export function printMap(scenario: Scenario, state: State, page: Page): string {
  const survey = knownWorld(scenario, state);
  const pen = penFor(page.unicode);
  const across = (columnsOn(page) - 1) >> 1;
  const layout = new Layout(
    survey,
    state.room,
    (_, { x, y }) => Math.abs(x) <= across && Math.abs(y) <= ROWS_EACH_WAY,
  );
  const marker = playerMark(pen, state.facing);
  const printed = (slack: number) => print(survey, layout, page, { room: state.room, marker }, slack);
  const exact = printed(0);
  const { lines, key } = exact.key.shortened.size > 0 ? printed(SLACK_FOR_NAMES) : exact;
  return [
    ...lines,
    '',
    ...legend([key], pen, `${marker} you, facing ${state.facing}`, page.width),
    ...footnotes(key, page.width),
    ...roll('Elsewhere', elsewhere(survey, state, layout.plots), page.width),
  ].join('\n');
}
