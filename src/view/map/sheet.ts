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
const MOST_NAMED = 200;
/** Room for the stubs on the outside. */
const MARGIN = 2;
const NARROWEST_COLUMN = 14;

/** How many columns of rooms a page holds. */
export function columnsOn({ width }: Page): number {
  return Math.max(1, Math.floor((width - 2 * MARGIN) / NARROWEST_COLUMN));
}

/** The whole of a layout as lines of text, with its origin in the middle of the page or else flush left. */
export function print(
  survey: Survey,
  layout: Layout,
  { width, unicode }: Page,
  player: Style['player'],
  centred: boolean,
): { lines: string[]; key: Key } {
  const { west, east, north, south } = layout.extent;
  const style = { scale: boxed(2), pen: penFor(unicode), player };
  const leftOf = ({ columns }: Spacing) => (centred ? -((width - 1) >> 1) : columns.start(west) - MARGIN);
  const spacing = spaced(
    layout,
    style,
    (tried) =>
      tried.columns.start(west) - MARGIN >= leftOf(tried) &&
      tried.columns.end(east) + MARGIN <= leftOf(tried) + width,
  );
  const y = spacing.rows.start(north) - 1;
  const window = { x: leftOf(spacing), y, width, height: spacing.rows.end(south) + 1 - y };
  const { rows, key } = draw(survey, layout, spacing, style, window);
  return {
    lines: rows.map(textOf).filter((line, index) => line || (index > 0 && index < rows.length - 1)),
    key,
  };
}

/** The names of the visited rooms that are not among those shown, as many as anyone would read. */
export function elsewhere(survey: Survey, state: State, shown: { has(room: Id): boolean }): string[] {
  const others = keys(state.progress.visited).filter((room) => !shown.has(room));
  const names = others.slice(0, MOST_NAMED).map(survey.nameOf);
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
  const { lines, key } = print(survey, layout, page, { room: state.room, marker }, true);
  return [
    ...lines,
    '',
    ...legend([key], pen, `${marker} you, facing ${state.facing}`, page.width),
    ...footnotes(key, page.width),
    ...roll('Elsewhere', elsewhere(survey, state, layout.plots), page.width),
  ].join('\n');
}
