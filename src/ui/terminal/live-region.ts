import { CURSOR, down, ERASE_FROM_LINE, ERASE_LINE, toColumn, WRAPPING } from './codes.js';

/** What to show. No line may be wider than the window, and `live` no taller. */
export interface Frame {
  /** Lines that go above the live ones, and stay in the scrollback for good. */
  readonly lasting?: readonly string[];
  /** Lines that the next frame replaces. */
  readonly live: readonly string[];
  /** The cursor's column in the first live line. Without one it is hidden. */
  readonly cursor?: number;
}

/**
 * The lines at the foot of the output that are redrawn. The cursor always rests in the first of them, so
 * however a resize rewraps the others, erasing downwards from it removes them all and nothing else.
 */
export class LiveRegion {
  private shown: readonly string[] = [];
  private column = 0;

  /** The codes that change what is shown into this frame. */
  update({ lasting = [], live, cursor }: Frame): string {
    const isSameShape = lasting.length === 0 && live.length === this.shown.length;
    const above = isSameShape ? '' : ERASE_FROM_LINE + lasting.map((line) => `${line}\r\n`).join('');
    const body = isSameShape
      ? live.map((line, row) => (line === this.shown[row] ? '' : ERASE_LINE + line)).join(down(1))
      : live.join('\r\n');
    this.shown = live;
    this.column = cursor ?? 0;
    const rest = down(-Math.max(0, live.length - 1)) + toColumn(this.column);
    // The window may have narrowed before the news has come, and a wrapped line would throw the count out.
    const unwrapped = WRAPPING.off + body + WRAPPING.on;
    return CURSOR.off + above + unwrapped + rest + (cursor === undefined ? '' : CURSOR.on);
  }

  /** The codes that remove the live lines from a window that is now this wide. */
  erase(columns: number): string {
    const rowsWrapped = Math.floor(this.column / columns);
    this.shown = [];
    this.column = 0;
    return down(-rowsWrapped) + ERASE_FROM_LINE;
  }
}
