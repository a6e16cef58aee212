import type { Id } from '../../world/story.js';
import { Canvas } from '../canvas.js';
import { type Row, type Tone, trimEnd } from '../row.js';
import { drawCorridor, drawStubs } from './corridors.js';
import { type Rectangle, xy } from './grid.js';
import type { MapLayout, PlacedRoom } from './layout.js';
import { Legend } from './legend.js';
import type { RoomGraph } from './room-graph.js';
import type { RoomStyle } from './rooms.js';
import { Spacing } from './spacing.js';
import type { Charset } from './symbols.js';

const WIDEST_ROOM = 22;
/** The player's room may be wider than the others, by the marker and a space. */
const PLAYERS_EXTRA = 3;

export interface MapStyle {
  readonly roomStyle: RoomStyle;
  readonly charset: Charset;
  readonly player: { readonly room: Id; readonly marker: string };
}

const markerOf = ({ player }: MapStyle, { id }: PlacedRoom) => (id === player.room ? player.marker : '');

/** Spaces a layout with rooms as wide as their names want and `fits` allows, or else as narrow as they come. */
export function spaced(layout: MapLayout, style: MapStyle, fits: (spacing: Spacing) => boolean): Spacing {
  const { roomStyle, charset } = style;
  const wanted = new Map(
    [...layout.rooms.values()].map((placed) => [
      placed,
      roomStyle.widthOf(placed, markerOf(style, placed), charset),
    ]),
  );
  const upTo = (widest: number) =>
    new Spacing(layout, {
      least: roomStyle.least,
      gap: roomStyle.gap,
      widthOf: (placed) =>
        Math.min(wanted.get(placed) ?? 0, widest + (markerOf(style, placed) ? PLAYERS_EXTRA : 0)),
      heightOf: (placed, width) => roomStyle.heightOf(placed, markerOf(style, placed), width),
    });
  let [low, high] = [roomStyle.least.x, WIDEST_ROOM];
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if (fits(upTo(middle))) low = middle;
    else high = middle - 1;
  }
  return upTo(low);
}

export interface Drawing {
  readonly rows: Row[];
  readonly legend: Legend;
}

/** The part of a layout that shows through a window. */
export function drawLayout(
  graph: RoomGraph,
  layout: MapLayout,
  spacing: Spacing,
  style: MapStyle,
  window: Rectangle,
): Drawing {
  const { charset, roomStyle } = style;
  // The charset is ASCII already where it must be, and names stay as they were written.
  const canvas = new Canvas<Tone>(window.width, window.height, true, xy(window));
  const context = { layout, spacing, charset, canvas, legend: new Legend(graph, charset) };
  for (const corridor of layout.corridors) drawCorridor(context, corridor);
  for (const placed of layout.rooms.values()) {
    const box = spacing.boxOf(placed);
    drawStubs(context, placed);
    if (canvas.shows(xy(box), box.width, box.height))
      roomStyle.draw(context, placed, markerOf(style, placed), box);
  }
  return { rows: canvas.rows().map(trimEnd), legend: context.legend };
}
