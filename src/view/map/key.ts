import type { Direction } from '../../world/directions.js';
import type { Tone } from '../row.js';
import type { Plot } from './layout.js';
import type { Survey, Way } from './survey.js';
import { arrowOf, glyphOf, MARKS, type Meaning, type Pen, withDoors } from './symbols.js';

// Without the letters that are marks, or look like digits.
const LABELS = '123456789abcdefghijkmnpqrstuwyz';
const SHARED_LABEL = '&';

export type Ink = readonly [cell: string, tone: Tone];

/** Hands out the marks and labels of one drawing, and remembers them so that they can be explained. */
export class Key {
  readonly used = new Set<Meaning>();
  readonly arrows = new Set<string>();
  /** The names that did not fit their rooms. */
  readonly shortened = new Set<string>();
  private readonly labels = new Map<string, string>();

  constructor(
    private readonly survey: Survey,
    private readonly pen: Pen,
  ) {}

  mark(meaning: Meaning): Ink {
    this.used.add(meaning);
    return [glyphOf(this.pen, meaning), MARKS[meaning].tone];
  }

  oneWay(direction: Direction): Ink {
    const arrow = arrowOf(this.pen, direction);
    this.arrows.add(arrow);
    return [arrow, 'warning'];
  }

  /** How a way ends when no corridor shows where it leads. */
  stub(from: Plot, { direction, to, doors }: Way): Ink {
    if (to === undefined) return this.mark(doors[0] ?? 'unexplored');
    const note = withDoors(this.survey.nameOf(to), doors);
    const label = this.labels.get(note) ?? LABELS[this.labels.size];
    if (label) this.labels.set(note, label);
    else this.labels.set(`${direction} from ${from.name}: ${note}`, SHARED_LABEL);
    return [label ?? SHARED_LABEL, 'strong'];
  }

  /** "1 Cellar", for each label. */
  notes(): string[] {
    return [...this.labels].map(([note, label]) => `${label} ${note}`);
  }
}
