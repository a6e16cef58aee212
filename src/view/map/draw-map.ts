import type { Scenario } from '../../world/scenario.js';
import type { State } from '../../world/state.js';
import type { Row } from '../row.js';
import { draw, spaced } from './drawing.js';
import { Layout } from './layout.js';
import { cut, flow } from './lettering.js';
import { boxed, compact, type Scale } from './rooms.js';
import { knownWorld } from './survey.js';
import { penFor, playerMark } from './symbols.js';

export interface MapOptions {
  readonly width: number;
  readonly height: number;
  readonly unicode: boolean;
}

/** About how wide a room with a readable name is, with its gap. */
const COMFORTABLE_COLUMN = 15;

function scaleFor({ width, height }: MapOptions): Scale {
  if (width >= 40 && height >= 13) return boxed(height >= 17 ? 2 : 1);
  return compact(width >= 44 ? 3 : 1);
}

/** Explains the labels, nearest first, in the blank rows at the foot and a few more if the map can spare them. */
function withNotes(rows: Row[], notes: string[], { width, height }: MapOptions, ellipsis: string): Row[] {
  const blank = height - 1 - rows.findLastIndex((row) => row.length > 0);
  const items = notes.map((note) => cut(note, width, ellipsis));
  const lines = flow(items, width, '  ').slice(0, Math.max(blank, Math.floor(height / 7)));
  return [...rows.slice(0, height - lines.length), ...lines.map((text): Row => [{ text, tone: 'faint' }])];
}

/**
 * The live map: exactly `height` rows of at most `width` cells, centred on the player.
 * It lays out only the rooms that could show, so its cost does not grow with the world.
 */
export function drawMap(scenario: Scenario, state: State, options: MapOptions): Row[] {
  const { width, height } = options;
  if (width < 1 || height < 1) return [];
  const survey = knownWorld(scenario, state);
  const scale = scaleFor(options);
  const pen = penFor(options.unicode);
  const style = { scale, pen, player: { room: state.room, marker: playerMark(pen, state.facing) } };
  const window = { x: -((width - 1) >> 1), y: -((height - 1) >> 1), width, height };

  // One ring further than the window, so that corridors run off its edge.
  const across = Math.floor((width + scale.least.x) / 2 / (scale.least.x + scale.gap)) + 1;
  const down = Math.floor((height + scale.least.y) / 2 / (scale.least.y + 1)) + 1;
  const layout = new Layout(
    survey,
    state.room,
    (_, { x, y }) => Math.abs(x) <= across && Math.abs(y) <= down,
  );

  const inFull = Math.max(1, Math.floor((width / COMFORTABLE_COLUMN - 1) / 2));
  const margin = scale.gap >> 1;
  const spacing = spaced(
    layout,
    style,
    ({ columns }) =>
      columns.start(Math.max(-inFull, layout.extent.west)) - margin >= window.x &&
      columns.end(Math.min(inFull, layout.extent.east)) + margin <= window.x + width,
  );
  const { rows, key } = draw(survey, layout, spacing, style, window);
  return withNotes(rows, key.notes(), options, pen.ellipsis);
}
