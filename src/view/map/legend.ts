import { flow } from '../../text/fit.js';
import type { Direction } from '../../world/directions.js';
import type { Style } from '../canvas.js';
import type { Tone } from '../row.js';
import type { PlacedRoom } from './layout.js';
import type { RoomGraph, Way } from './room-graph.js';
import { arrowOf, type Charset, glyphOf, MARKS, type Meaning, withDoors } from './symbols.js';

// Without the letters that are marks, or look like digits.
const LABELS = '123456789abcdefghijkmnpqrstuwyz';
const SHARED_LABEL = '&';

export type StyledGlyph = readonly [glyph: string, style: Style<Tone>];

/** Hands out the marks and labels of one drawing, and remembers them so that they can be explained. */
export class Legend {
  readonly used = new Set<Meaning>();
  readonly arrows = new Set<string>();
  /** The names that did not fit their rooms. */
  readonly shortened = new Set<string>();
  private readonly labels = new Map<string, string>();

  constructor(
    private readonly graph: RoomGraph,
    private readonly charset: Charset,
  ) {}

  mark(meaning: Meaning): StyledGlyph {
    this.used.add(meaning);
    return [glyphOf(this.charset, meaning), { tone: MARKS[meaning].tone }];
  }

  oneWay(direction: Direction): StyledGlyph {
    const arrow = arrowOf(this.charset, direction);
    this.arrows.add(arrow);
    return [arrow, { tone: 'warning' }];
  }

  /** How a way ends when no corridor shows where it leads. */
  stub(from: PlacedRoom, { direction, to, doors }: Way): StyledGlyph {
    if (to === undefined) return this.mark(doors[0] ?? 'unexplored');
    const note = withDoors(this.graph.nameOf(to), doors);
    const label = this.labels.get(note) ?? LABELS[this.labels.size];
    if (label) this.labels.set(note, label);
    else this.labels.set(`${direction} from ${from.name}: ${note}`, SHARED_LABEL);
    return [label ?? SHARED_LABEL, { tone: 'strong' }];
  }

  /** "1 Cellar", for each label. */
  notes(): string[] {
    return [...this.labels].map(([note, label]) => `${label} ${note}`);
  }
}

const GAP = '   ';

/** "# locked", for each of these marks. */
export function explained(used: ReadonlySet<Meaning>, charset: Charset): string[] {
  return (Object.keys(MARKS) as Meaning[])
    .filter((meaning) => used.has(meaning))
    .map((meaning) => `${glyphOf(charset, meaning)} ${MARKS[meaning].legend}`);
}

/** What the symbols in these drawings mean, and no others. */
export function legendLines(
  legends: readonly Legend[],
  charset: Charset,
  player: string,
  width: number,
): string[] {
  const marks = explained(new Set(legends.flatMap((legend) => [...legend.used])), charset);
  const arrows = new Set(legends.flatMap((legend) => [...legend.arrows]));
  return flow(
    [player, ...marks, ...(arrows.size > 0 ? [`${[...arrows].join(' ')} one way`] : [])],
    width,
    GAP,
  );
}

/** "Title: a, b, c.", or nothing where there is nothing to list. */
export function namedList(title: string, names: readonly string[], width: number): string[] {
  const items = names.map((name, index) => name + (index < names.length - 1 ? ',' : '.'));
  return items.length > 0 ? flow([`${title}:`, ...items], width) : [];
}

/** What one drawing had no room to say. */
export function footnotes(legend: Legend, width: number): string[] {
  return [...flow(legend.notes(), width, GAP), ...namedList('In full', [...legend.shortened], width)];
}
