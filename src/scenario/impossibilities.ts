import { each, type Flaw, field } from './mapping.js';
import { voyageFaults } from './voyage-faults.js';
import { voyageSchema } from './voyage-schema.js';

const { shape } = voyageSchema;
const NOWHERE: [number, number] = [0, 0];
const BLANK = voyageSchema.parse({ start: NOWHERE, finish: NOWHERE });

const legOf = (tip: unknown) => shape.coaching.unwrap().element.shape.leg.safeParse(field(tip, 'leg')).data;

/**
 * What makes a voyage impossible, judged from whichever of its parts are well formed. Stand-ins take the place
 * of the others, and whatever is found against a stand-in is dropped.
 */
export function impossibilitiesIn(voyage: unknown): Flaw[] {
  const pointIn = (holder: unknown, key: string) => shape.start.safeParse(field(holder, key)).data;
  const size = shape.size.safeParse(field(voyage, 'size')).data;
  const marks = each(field(voyage, 'marks')).map((mark) => pointIn(mark, 'at'));
  const [knots, gusts, steady] = ['knots', 'gusts', 'steady'].map((key) => field(field(voyage, 'wind'), key));
  const faults = voyageFaults({
    ...BLANK,
    size: size ?? BLANK.size,
    start: pointIn(voyage, 'start') ?? NOWHERE,
    finish: pointIn(voyage, 'finish') ?? NOWHERE,
    marks: marks.map((at = NOWHERE) => ({ at })),
    chart: shape.chart.safeParse(field(voyage, 'chart')).data,
    wind: shape.wind.safeParse({ knots, gusts, steady }).data ?? BLANK.wind,
    coaching: each(field(voyage, 'coaching')).map((tip) => ({ say: '', leg: legOf(tip) })),
  });
  return faults.filter(({ path: [key, index] }) => {
    if (key === 'start' || key === 'finish') return size && pointIn(voyage, key);
    return key !== 'marks' || (size && marks[Number(index)]);
  });
}
