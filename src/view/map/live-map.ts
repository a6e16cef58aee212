import { cut, flow } from '../../text/fit.js';
import type { Scenario } from '../../world/scenario.js';
import type { State } from '../../world/state.js';
import type { Row } from '../row.js';
import { drawLayout, spaced } from './drawing.js';
import { STEPS } from './grid.js';
import { MapLayout, stubsOf } from './layout.js';
import { explained, type Legend } from './legend.js';
import { knownWorld } from './room-graph.js';
import { boxed, compact, type RoomStyle } from './rooms.js';
import type { Spacing } from './spacing.js';
import { type Charset, charsetFor, playerMark } from './symbols.js';

export interface MapWindow {
  readonly width: number;
  readonly height: number;
  readonly unicode: boolean;
}

/** About how wide a room with a readable name is, with its gap. */
const COMFORTABLE_COLUMN = 15;
/** The columns that an exit takes when it leads to no room on the map. */
const STUB = 2;

function roomStyleFor({ width, height }: MapWindow): RoomStyle {
  if (width >= 40 && height >= 13) return boxed(height >= 17 ? 2 : 1);
  return compact(width >= 44 ? 3 : 1);
}

/**
 * Explains the labels, nearest first, in the blank rows at the foot and a few more if the map can spare them.
 * The marks are explained in what room that leaves, and the commonest comes last.
 */
function withNotes(rows: Row[], legend: Legend, { width, height }: MapWindow, charset: Charset): Row[] {
  const blank = height - 1 - rows.findLastIndex((row) => row.length > 0);
  const linesOf = (notes: string[]) =>
    flow(
      notes.map((note) => cut(note, width, charset.ellipsis)),
      width,
      '  ',
    );
  const labels = linesOf(legend.notes()).slice(0, Math.max(blank, Math.floor(height / 7)));
  const room = Math.max(blank, labels.length);
  const lines = linesOf([...legend.notes(), ...explained(legend.used, charset).reverse()]).slice(0, room);
  return [...rows.slice(0, height - lines.length), ...lines.map((text): Row => [{ text, tone: 'faint' }])];
}

/**
 * The left edge of a window that holds the columns near the player, or undefined if none does. It slides to
 * spare their names, but only while its middle stays in the player's room.
 */
function leftEdge(layout: MapLayout, { columns }: Spacing, gap: number, width: number): number | undefined {
  const inFull = Math.max(1, Math.floor((width / COMFORTABLE_COLUMN - 1) / 2));
  const west = Math.max(-inFull, layout.extent.west);
  const east = Math.min(inFull, layout.extent.east);
  const stubs = [...layout.rooms.values()].filter(({ x }) => x === 0).flatMap(stubsOf);
  const margin = (column: number, side: number) =>
    column === 0 && stubs.some(({ direction }) => STEPS[direction].x === side) ? STUB : gap >> 1;
  const half = (width - 1) >> 1;
  const least = Math.max(columns.end(east) + margin(east, 1) - width, columns.start(0) - half);
  const most = Math.min(columns.start(west) - margin(west, -1), columns.end(0) - 1 - half);
  return least <= most ? Math.max(least, Math.min(-half, most)) : undefined;
}

/**
 * The live map: exactly `height` rows of at most `width` cells, centred on the player.
 * It lays out only the rooms that could show, so its cost does not grow with the world.
 */
export function drawMap(scenario: Scenario, state: State, options: MapWindow): Row[] {
  const { width, height } = options;
  if (width < 1 || height < 1) return [];
  const graph = knownWorld(scenario, state);
  const roomStyle = roomStyleFor(options);
  const charset = charsetFor(options.unicode);
  const style = {
    roomStyle,
    charset,
    player: { room: state.room, marker: playerMark(charset, state.facing) },
  };

  // One ring further than the window, so that corridors run off its edge.
  const across = Math.floor((width + roomStyle.least.x) / 2 / (roomStyle.least.x + roomStyle.gap)) + 1;
  const down = Math.floor((height + roomStyle.least.y) / 2 / (roomStyle.least.y + 1)) + 1;
  const layout = new MapLayout(
    graph,
    state.room,
    (_, { x, y }) => Math.abs(x) <= across && Math.abs(y) <= down,
  );

  const edgeFor = (spacing: Spacing) => leftEdge(layout, spacing, roomStyle.gap, width);
  const spacing = spaced(layout, style, (tried) => edgeFor(tried) !== undefined);
  const window = { x: edgeFor(spacing) ?? -((width - 1) >> 1), y: -((height - 1) >> 1), width, height };
  const { rows, legend } = drawLayout(graph, layout, spacing, style, window);
  return withNotes(rows, legend, options, charset);
}
