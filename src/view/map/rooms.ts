import { abridged, fitted } from '../../text/fit.js';
import { widthOf } from '../../text/width.js';
import { SIDES } from '../../world/directions.js';
import type { Style } from '../canvas.js';
import type { Tone } from '../row.js';
import type { DrawingContext } from './corridors.js';
import { type GridPoint, type Rectangle, STEPS, stepped, xy } from './grid.js';
import type { PlacedRoom } from './layout.js';
import type { StyledGlyph } from './legend.js';
import type { Sizes } from './spacing.js';
import { type Charset, glyphTowards } from './symbols.js';

/** A way of drawing rooms. `marker` is the player's, and is empty for every other room. */
export interface RoomStyle extends Pick<Sizes, 'least' | 'gap'> {
  /** The width that would show all of it. */
  widthOf(placed: PlacedRoom, marker: string, charset: Charset): number;
  heightOf(placed: PlacedRoom, marker: string, width: number): number;
  draw(context: DrawingContext, placed: PlacedRoom, marker: string, box: Rectangle): void;
}

const STAIRS = ['up', 'down', 'in', 'out'] as const;

function stairsOf({ ways }: PlacedRoom) {
  return STAIRS.flatMap((stair) =>
    ways.filter((way) => way.direction === stair).map((way) => ({ stair, way })),
  );
}

const wallStyle = (marker: string): Style<Tone> => ({ tone: marker ? 'player' : 'faint' });
const nameStyle = (marker: string): Style<Tone> => (marker ? { tone: 'player' } : {});

const titleOf = ({ name }: PlacedRoom, marker: string) => `${marker && `${marker} `}${name}`;

/** `[Cellar▲]`: one row for each room. Only the player's own says where its stairs go, space allowing. */
export function compact(gap: Sizes['gap']): RoomStyle {
  const stairsWidth = (placed: PlacedRoom, marker: string, { unicode }: Charset) => {
    const marks = stairsOf(placed).length * (marker ? 2 : 1);
    return marks > 0 && !unicode ? marks + 1 : marks;
  };
  const shortName = ({ name }: PlacedRoom) => name.replace(/^the (?=.)/i, '');
  return {
    least: { x: 7, y: 1 },
    gap,
    widthOf: (placed, marker, charset) =>
      2 + marker.length + widthOf(shortName(placed)) + stairsWidth(placed, marker, charset),
    heightOf: () => 1,
    draw({ canvas, legend, charset }, placed, marker, { x, y, width }) {
      const space = width - 2 - marker.length;
      const isBrief = widthOf(shortName(placed)) + stairsWidth(placed, marker, charset) > space;
      const marks = stairsOf(placed)
        .flatMap(({ stair, way }): StyledGlyph[] =>
          marker && !isBrief ? [legend.mark(stair), legend.stub(placed, way)] : [legend.mark(stair)],
        )
        .slice(0, space);
      const room = Math.max(0, space - stairsWidth(placed, isBrief ? '' : marker, charset));
      const name = marker + abridged(shortName(placed), room, charset.ellipsis);
      const indent = (room + marker.length - widthOf(name)) >> 1;
      canvas.writeClipped(x, y, `[${' '.repeat(width - 2)}]`, wallStyle(marker));
      canvas.writeClipped(x + 1 + indent, y, name, nameStyle(marker));
      for (const [index, mark] of marks.entries())
        canvas.put(x + width - 1 - marks.length + index, y, ...mark);
    },
  };
}

function drawWalls(
  { canvas, charset, spacing }: DrawingContext,
  placed: PlacedRoom,
  marker: string,
  { x, y, width, height }: Rectangle,
) {
  const [walls, doorways] = marker
    ? [charset.playersWalls, charset.playersDoorways]
    : [charset.walls, charset.doorways];
  const style = wallStyle(marker);
  const sideOf = (at: number, size: number) => (at === 0 ? -1 : Number(at === size - 1));
  for (let row = 0; row < height; row++) {
    for (let column = 0; column < width; column++) {
      const wall = glyphTowards(walls, { x: sideOf(column, width), y: sideOf(row, height) });
      canvas.put(x + column, y + row, wall, style);
    }
  }
  for (const side of SIDES.filter((each) => placed.ways.some(({ direction }) => direction === each))) {
    const doorway = stepped(spacing.portOf(placed, side), side, -1);
    canvas.put(...xy(doorway), glyphTowards(doorways, STEPS[side]), style);
  }
}

/** Rooms with walls, and a name of up to `lines` lines. Stairs are let into the top and bottom walls. */
export function boxed(lines: number): RoomStyle {
  return {
    least: { x: 9, y: 3 },
    gap: 3,
    widthOf: (placed, marker) => 4 + widthOf(titleOf(placed, marker)),
    heightOf: (placed, marker, width) => 2 + fitted(titleOf(placed, marker), width - 2, lines, '').length,
    draw(context, placed, marker, box) {
      const { canvas, legend, charset } = context;
      const { x, y, width, height } = box;
      drawWalls(context, placed, marker, box);
      const title = titleOf(placed, marker);
      const name = fitted(title, width - 2, lines, charset.ellipsis);
      if (name.join('').replaceAll(' ', '') !== title.replaceAll(' ', '')) legend.shortened.add(placed.name);
      for (const [row, line] of name.entries()) {
        canvas.writeClipped(x + ((width - widthOf(line)) >> 1), y + 1 + row, line, nameStyle(marker));
      }
      for (const { stair, way } of stairsOf(placed)) {
        const at: GridPoint = {
          x: stair === 'up' || stair === 'down' ? x + 1 : x + width - 3,
          y: stair === 'up' || stair === 'in' ? y : y + height - 1,
        };
        const tip = stepped(at, 'east');
        canvas.put(...xy(at), ...legend.mark(stair));
        if (canvas.shows(xy(tip))) canvas.put(...xy(tip), ...legend.stub(placed, way));
      }
    },
  };
}
