import wrapAnsi from 'wrap-ansi';
import { clip, rowWidth } from '../../view/row.js';
import { paint } from '../paint.js';
import type { Paragraph } from './typeset.js';

/** Longer lines than this are tiring to read. */
const LONGEST_MEASURE = 120;

/** A paragraph, or the painted rest of one that a page has cut. */
type Held = Paragraph | string;

function linesOf(held: Held, width: number): string[] {
  const measure = Math.min(width, LONGEST_MEASURE);
  if (typeof held === 'string') return wrapAnsi(held, measure, { hard: true }).split('\n');
  if (held.rigid || rowWidth(held.row) <= measure) return [paint(clip(held.row, width))];
  return linesOf(paint(held.row), width);
}

/** The story that has been told but not yet shown. It lets out no more than the player has had time to read. */
export class Pager {
  /** The lines let out since the player last did anything. */
  unread = 0;
  private held: Held[] = [];
  /** How many of the held paragraphs go out without a pause. */
  private waived = 0;

  get isHolding(): boolean {
    return this.held.length > 0;
  }

  add(paragraphs: readonly Paragraph[]): void {
    for (const paragraph of paragraphs) this.held.push(paragraph);
  }

  turnPage(): void {
    this.unread = 0;
  }

  /** Lets out all that is held now, however long. */
  skip(): void {
    this.waived = this.held.length;
    this.turnPage();
  }

  /** The next lines, while there are at most `height` unread. A page ends between paragraphs if it can. */
  take(width: number, height: number): string[] {
    const lines = this.held.splice(0, this.waived).flatMap((held) => linesOf(held, width));
    this.waived = 0;
    for (let next = this.held[0]; next !== undefined; next = this.held[0]) {
      const wrapped = linesOf(next, width);
      const room = Math.max(0, height - this.unread);
      const isBlank = wrapped.join('') === '';
      // The blank line that ends a reply is not worth a pause.
      if (isBlank && room === 0 && this.held.length === 1) wrapped.pop();
      if (wrapped.length > room && room <= height / 3) break;
      const rest = wrapped.splice(room);
      this.held.splice(0, 1, ...(rest.length > 0 ? [rest.join(' ')] : []));
      lines.push(...wrapped);
      this.unread += wrapped.length;
    }
    return lines;
  }
}
