import { SIDES } from '../../world/directions.js';
import type { Rectangle } from './canvas.js';
import type { Easel } from './corridors.js';
import { type Point, STEPS, stepped } from './grid.js';
import type { Ink } from './key.js';
import type { Plot } from './layout.js';
import { abridged, fitted, widthOf } from './lettering.js';
import type { Sizes } from './spacing.js';
import { type Pen, towards } from './symbols.js';

/** A way of drawing rooms. `marker` is the player's, and is empty for every other room. */
export interface Scale extends Pick<Sizes, 'least' | 'gap'> {
  /** The width that would show all of it. */
  widthOf(plot: Plot, marker: string, pen: Pen): number;
  heightOf(plot: Plot, marker: string, width: number): number;
  draw(easel: Easel, plot: Plot, marker: string, box: Rectangle): void;
}

const STAIRS = ['up', 'down', 'in', 'out'] as const;

function stairsOf({ ways }: Plot) {
  return STAIRS.flatMap((stair) =>
    ways.filter((way) => way.direction === stair).map((way) => ({ stair, way })),
  );
}

const titleOf = ({ name }: Plot, marker: string) => `${marker && `${marker} `}${name}`;

/** `[Cellar▲]`: one row for each room. Only the player's own says where its stairs go, space allowing. */
export function compact(gap: Sizes['gap']): Scale {
  const stairsWidth = (plot: Plot, marker: string, { unicode }: Pen) => {
    const marks = stairsOf(plot).length * (marker ? 2 : 1);
    return marks > 0 && !unicode ? marks + 1 : marks;
  };
  const shortName = ({ name }: Plot) => name.replace(/^the (?=.)/i, '');
  return {
    least: { x: 7, y: 1 },
    gap,
    widthOf: (plot, marker, pen) =>
      2 + marker.length + widthOf(shortName(plot)) + stairsWidth(plot, marker, pen),
    heightOf: () => 1,
    draw({ canvas, key, pen }, plot, marker, { x, y, width }) {
      const space = width - 2 - marker.length;
      const isBrief = widthOf(shortName(plot)) + stairsWidth(plot, marker, pen) > space;
      const marks = stairsOf(plot)
        .flatMap(({ stair, way }): Ink[] =>
          marker && !isBrief ? [key.mark(stair), key.stub(plot, way)] : [key.mark(stair)],
        )
        .slice(0, space);
      const room = Math.max(0, space - stairsWidth(plot, isBrief ? '' : marker, pen));
      const name = marker + abridged(shortName(plot), room, pen.ellipsis);
      const indent = (room + marker.length - widthOf(name)) >> 1;
      canvas.write({ x, y }, `[${' '.repeat(width - 2)}]`, marker ? 'player' : 'faint');
      canvas.write({ x: x + 1 + indent, y }, name, marker ? 'player' : undefined);
      for (const [index, ink] of marks.entries())
        canvas.put({ x: x + width - 1 - marks.length + index, y }, ...ink);
    },
  };
}

function drawWalls(
  { canvas, pen, spacing }: Easel,
  plot: Plot,
  marker: string,
  { x, y, width, height }: Rectangle,
) {
  const [walls, doorways] = marker ? [pen.playersWalls, pen.playersDoorways] : [pen.walls, pen.doorways];
  const tone = marker ? 'player' : 'faint';
  const sideOf = (at: number, size: number) => (at === 0 ? -1 : Number(at === size - 1));
  for (let row = 0; row < height; row++) {
    for (let column = 0; column < width; column++) {
      const wall = towards(walls, { x: sideOf(column, width), y: sideOf(row, height) });
      canvas.put({ x: x + column, y: y + row }, wall, tone);
    }
  }
  for (const side of SIDES.filter((each) => plot.ways.some(({ direction }) => direction === each))) {
    canvas.put(stepped(spacing.portOf(plot, side), side, -1), towards(doorways, STEPS[side]), tone);
  }
}

/** Rooms with walls, and a name of up to `lines` lines. Stairs are let into the top and bottom walls. */
export function boxed(lines: number): Scale {
  return {
    least: { x: 9, y: 3 },
    gap: 3,
    widthOf: (plot, marker) => 4 + widthOf(titleOf(plot, marker)),
    heightOf: (plot, marker, width) => 2 + fitted(titleOf(plot, marker), width - 2, lines, '').length,
    draw(easel, plot, marker, box) {
      const { canvas, key, pen } = easel;
      const { x, y, width, height } = box;
      drawWalls(easel, plot, marker, box);
      const title = titleOf(plot, marker);
      const name = fitted(title, width - 2, lines, pen.ellipsis);
      if (name.join('').replaceAll(' ', '') !== title.replaceAll(' ', '')) key.shortened.add(plot.name);
      for (const [row, line] of name.entries()) {
        canvas.write(
          { x: x + ((width - widthOf(line)) >> 1), y: y + 1 + row },
          line,
          marker ? 'player' : undefined,
        );
      }
      for (const { stair, way } of stairsOf(plot)) {
        const at: Point = {
          x: stair === 'up' || stair === 'down' ? x + 1 : x + width - 3,
          y: stair === 'up' || stair === 'in' ? y : y + height - 1,
        };
        const tip = stepped(at, 'east');
        canvas.put(at, ...key.mark(stair));
        if (canvas.shows(tip)) canvas.put(tip, ...key.stub(plot, way));
      }
    },
  };
}
