import { roomOf, type Scenario } from '../../world/scenario.js';
import type { Layout } from './layout.js';
import { footnotes, legend, roll } from './legend.js';
import { flow } from './lettering.js';
import { piecesOf } from './pieces.js';
import { columnsOn, type Page, print } from './sheet.js';
import { type Survey, wholeWorld } from './survey.js';
import { glyphOf, type Pen, penFor, playerMark } from './symbols.js';

const ROWS_IN_A_PIECE = 12;

function transporters(scenario: Scenario, survey: Survey, layout: Layout, pen: Pen, width: number): string[] {
  return [...layout.plots.values()].flatMap(({ id, name }) =>
    roomOf(scenario, id)
      .exits.filter((exit) => exit.transporter)
      .flatMap(({ direction, to }) =>
        roll(
          `${glyphOf(pen, 'transporter')} ${direction} from ${name} to any of`,
          to.map(survey.nameOf),
          width,
        ),
      ),
  );
}

/** A whole world as text, secrets and all. */
export function atlas(scenario: Scenario, page: Page): string {
  const { width } = page;
  const survey = wholeWorld(scenario);
  const pen = penFor(page.unicode);
  const start = { room: scenario.start, marker: playerMark(pen) };
  const pieces = piecesOf(scenario, survey, { x: columnsOn(page), y: ROWS_IN_A_PIECE });
  const printed = pieces.map(({ caption, layout }) => {
    const { lines, key } = print(survey, layout, page, start);
    const heading = pieces.length > 1 ? flow([`${caption}:`], width) : [];
    const notes = [...footnotes(key, width), ...transporters(scenario, survey, layout, pen, width)];
    return { key, lines: [...heading, ...lines, ...notes] };
  });
  const keys = printed.map(({ key }) => key);
  const blocks = [
    flow([scenario.title ?? ''], width),
    ...printed.map(({ lines }) => lines),
    legend(keys, pen, `${start.marker} start`, width),
  ];
  return `${blocks
    .map((lines) => lines.join('\n'))
    .filter(Boolean)
    .join('\n\n')}\n`;
}
