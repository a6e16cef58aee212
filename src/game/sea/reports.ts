import { advice, coaching, endingText, gustText, type SailingAdvice } from '../../sailing/advice.js';
import { TICKS_PER_SECOND } from '../../sailing/boat.js';
import type { Course } from '../../sailing/course.js';
import { type LogEntry, logEntries } from '../../sailing/log.js';
import { hoistRisk, markName, threat } from '../../sailing/lookout.js';
import { forecast, logSummary, type Voyage, windNow } from '../../sailing/voyage.js';
import { count, list } from '../../text/english.js';
import { type Passage, passage } from '../../world/passage.js';
import { directions, lookAhead, lookAround } from './navigation.js';

const sentences = (...parts: (string | false | undefined)[]) =>
  passage('prose', parts.filter(Boolean).join(' '));

const markNames = (course: Course) => course.marks.map((_, index) => markName(course, index));

function boatText({ heading, sail, speed }: Voyage): string {
  const way = speed === 0 ? 'stopped' : `${count(Math.abs(speed), 'knot')}${speed < 0 ? ' backwards' : ''}`;
  return `Heading ${heading}°, ${sail === 0 ? 'no sail' : `${sail} m² of sail`}, ${way}.`;
}

/** The advice, where it is pressing or there is sail to spare. */
function pressingAdvice(course: Course, voyage: Voyage, spareSail: boolean): SailingAdvice | undefined {
  const given = advice(course, voyage);
  return given.tone !== 'calm' || (spareSail && hoistRisk(course, voyage) === 'safe') ? given : undefined;
}

const advicePassage = (given?: SailingAdvice) =>
  passage(given?.tone === 'calm' ? 'prose' : 'warning', given?.text);

/** The coach speaks up only with something new to say. */
function coach(course: Course, voyage: Voyage, before?: Voyage): Passage[] {
  const tip = coaching(course, voyage);
  return before && tip === coaching(course, before) ? [] : passage('news', tip);
}

/** The answer to an order, in which no time has passed. */
export function acknowledge(course: Course, voyage: Voyage, before: Voyage): Passage[] {
  if (voyage.outcome !== 'sailing') return report(course, voyage);
  return [
    ...sentences(
      boatText(voyage),
      voyage.speed !== 0 && !threat(course, voyage) && lookAhead(course, voyage),
    ),
    ...advicePassage(pressingAdvice(course, voyage, false)),
    ...coach(course, voyage, before),
  ];
}

/** All that is needed to sail on by, or how the voyage ended. */
export function report(course: Course, voyage: Voyage, before?: Voyage): Passage[] {
  const ending = endingText(course, voyage);
  if (ending) {
    const kind = voyage.outcome === 'arrived' ? 'news' : 'warning';
    return [
      { kind, text: ending, part: 'outcome' },
      { kind: 'prose', text: summaryText(course, voyage), part: 'figures' },
    ];
  }
  const wind = windNow(course, voyage);
  const gust = forecast(course, voyage);
  const advised = pressingAdvice(course, voyage, true);
  const gustIsNews = gust && !advised?.tellsOfGust;
  const rounded = markNames(course).slice(before?.mark ?? voyage.mark, voyage.mark);
  return [
    ...passage('news', rounded.length > 0 ? `You round ${list(rounded)}.` : ''),
    ...sentences(
      `${logSummary(course, voyage).seconds} s.`,
      boatText(voyage),
      `Wind ${count(wind.knots, 'knot')} from ${wind.from}°.`,
      gustIsNews && `${gustText(gust)}.`,
    ),
    ...sentences(directions(course, voyage), !threat(course, voyage) && lookAhead(course, voyage)),
    ...advicePassage(advised),
    ...coach(course, voyage, before),
  ];
}

export function fullReport(course: Course, voyage: Voyage): Passage[] {
  return [
    ...report(course, voyage),
    ...sentences(voyage.outcome === 'sailing' && lookAround(course, voyage)),
  ];
}

/** What the player is told on setting sail. */
export function briefing(course: Course, voyage: Voyage): Passage[] {
  const marks = list(markNames(course));
  return [
    ...passage('heading', course.title ?? 'At sea'),
    ...sentences(
      course.description,
      marks && `Round ${marks}, then make for the finish.`,
      course.rules === 'classic' && 'Classic rules: she sails downwind, or backwards when facing the wind.',
    ),
    ...report(course, voyage),
    ...passage('prose', 'Orders: sail up, sail down, steer 90, tack, wait 5, look, autopilot, abandon.'),
  ].map((each) => ({ ...each, part: 'briefing' }));
}

const MOST_LOG_ENTRIES = 500;

function summaryText(course: Course, voyage: Voyage): string {
  const { covered, straight, seconds } = logSummary(course, voyage);
  return `Covered ${covered} m in ${seconds} s; now ${straight} m from the start in a straight line.`;
}

function entryText({ tick, heading, speed }: LogEntry): string {
  return `${(tick / TICKS_PER_SECOND).toFixed(1)} s: heading ${heading}°, ${count(speed, 'knot')}`;
}

export function logbook(course: Course, voyage: Voyage): string[] {
  const entries = logEntries(voyage.log);
  const omitted =
    entries.length > MOST_LOG_ENTRIES ? [`The last ${MOST_LOG_ENTRIES} of ${entries.length} entries:`] : [];
  return [...omitted, ...entries.slice(-MOST_LOG_ENTRIES).map(entryText), summaryText(course, voyage)];
}
