import type { Id } from '../../world/rules.js';
import type { Row } from '../row.js';
import { Canvas, type Rectangle } from './canvas.js';
import { drawCorridor, drawStubs } from './corridors.js';
import { Key } from './key.js';
import type { Layout, Plot } from './layout.js';
import type { Scale } from './rooms.js';
import { Spacing } from './spacing.js';
import type { Survey } from './survey.js';
import type { Pen } from './symbols.js';

const WIDEST_ROOM = 22;
/** The player's room may be wider than the others, by the marker and a space. */
const PLAYERS_EXTRA = 3;

export interface Style {
  readonly scale: Scale;
  readonly pen: Pen;
  readonly player: { readonly room: Id; readonly marker: string };
}

const markerOf = ({ player }: Style, { id }: Plot) => (id === player.room ? player.marker : '');

/** Spaces a layout with rooms as wide as their names want and `fits` allows, or else as narrow as they come. */
export function spaced(layout: Layout, style: Style, fits: (spacing: Spacing) => boolean): Spacing {
  const { scale, pen } = style;
  const wanted = new Map(
    [...layout.plots.values()].map((plot) => [plot, scale.widthOf(plot, markerOf(style, plot), pen)]),
  );
  const upTo = (widest: number) =>
    new Spacing(layout, {
      least: scale.least,
      gap: scale.gap,
      widthOf: (plot) =>
        Math.min(wanted.get(plot) ?? 0, widest + (markerOf(style, plot) ? PLAYERS_EXTRA : 0)),
      heightOf: (plot, width) => scale.heightOf(plot, markerOf(style, plot), width),
    });
  let [low, high] = [scale.least.x, WIDEST_ROOM];
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if (fits(upTo(middle))) low = middle;
    else high = middle - 1;
  }
  return upTo(low);
}

export interface Drawing {
  readonly rows: Row[];
  readonly key: Key;
}

/** The part of a layout that shows through a window. */
export function draw(
  survey: Survey,
  layout: Layout,
  spacing: Spacing,
  style: Style,
  window: Rectangle,
): Drawing {
  const { pen, scale } = style;
  const easel = { layout, spacing, pen, canvas: new Canvas(window), key: new Key(survey, pen) };
  for (const corridor of layout.corridors) drawCorridor(easel, corridor);
  for (const plot of layout.plots.values()) {
    const box = spacing.boxOf(plot);
    drawStubs(easel, plot);
    if (easel.canvas.shows(box, box.width, box.height)) scale.draw(easel, plot, markerOf(style, plot), box);
  }
  return { rows: easel.canvas.rows(), key: easel.key };
}
