import { capitalise } from '../../text/english.js';
import type { Id } from '../../world/rules.js';
import type { Scenario } from '../../world/scenario.js';
import type { Point } from './grid.js';
import { Layout, type Limit } from './layout.js';
import type { Survey } from './survey.js';

export interface Piece {
  /** How it is reached: "Up from Hall". */
  readonly caption: string;
  /** The room of an earlier piece that leads to it. */
  readonly from?: Id;
  readonly layout: Layout;
}

/** Cuts a world into pieces of at most `size` rooms across and down, with each room in exactly one. */
export function piecesOf(scenario: Scenario, survey: Survey, size: Point): Piece[] {
  const pieces: Piece[] = [];
  const drawn = new Set<Id>();
  const limit: Limit = (room, { x, y }, { extent }) =>
    !drawn.has(room) &&
    Math.max(extent.east, x) - Math.min(extent.west, x) < size.x &&
    Math.max(extent.south, y) - Math.min(extent.north, y) < size.y;

  for (const first of [scenario.start, ...scenario.rooms.keys()]) {
    const waiting: { room: Id; caption: string; from?: Id }[] = [
      { room: first, caption: first === scenario.start ? 'The start' : 'Apart' },
    ];
    for (const { room, caption, from } of waiting) {
      if (drawn.has(room)) continue;
      const layout = new Layout(survey, room, limit);
      pieces.push({ caption, from, layout });
      for (const { id, name, ways } of layout.plots.values()) {
        drawn.add(id);
        for (const { to, direction } of ways) {
          if (to !== undefined)
            waiting.push({ room: to, from: id, caption: `${capitalise(direction)} from ${name}` });
        }
      }
    }
  }
  return pieces;
}
