import { autopilot, autopilotTo } from '../../sailing/autopilot.js';
import { TICKS_PER_SECOND } from '../../sailing/boat.js';
import { medalVerdict } from '../../sailing/commentary.js';
import { placesLeft } from '../../sailing/lookout.js';
import { medalTimes } from '../../sailing/medals.js';
import type { Voyage } from '../../sailing/voyage.js';
import { list } from '../../text/english.js';
import { type Passage, passage } from '../../world/passage.js';
import { namedAmong } from '../sea/navigation.js';
import { fullReport, logbook, report } from '../sea/reports.js';
import { type SeaContext, seaVerb } from '../sea/sea-verb.js';
import { waitForAlert, waitOut } from '../sea/waiting.js';
import { informed, refused, type Verb } from '../verb.js';
import { ORDERS } from './sea-orders.js';

/** A day, in seconds. */
const LONGEST_WAIT = 86_400;

/** Seconds to the nearest tenth, as in `5`, `.5` or `2.5 seconds`. */
function ticksIn(text: string): number | undefined {
  const seconds = Number(/^(\d+(?:\.\d*)?|\.\d+) ?(?:s|secs?|seconds?)?$/i.exec(text)?.[1]);
  return seconds <= LONGEST_WAIT ? Math.round(seconds * TICKS_PER_SECOND) : undefined;
}

function againstPar({ course, racing }: SeaContext, { outcome, seed, tick, assisted }: Voyage): Passage[] {
  const times = racing && outcome === 'arrived' ? medalTimes(course, seed) : undefined;
  if (!times) return [];
  return [
    ...passage('prose', `Par is ${times.par / TICKS_PER_SECOND} s.`),
    ...passage('news', assisted ? '' : medalVerdict(times, tick)),
  ];
}

const wait = seaVerb({
  name: 'wait',
  phrasings: ['wait|z [for] <seconds>', 'wait|z'],
  help: {
    summary:
      'Sail on for some seconds, to a tenth. Typed at a terminal, it stops early when you ought to act.',
    examples: ['wait 10', 'wait 0.5'],
  },
  perform(sea, { text = '1', attended }) {
    const { course, voyage: before } = sea;
    const ticks = ticksIn(text);
    if (!ticks) return refused(`Wait from 0.1 to ${LONGEST_WAIT} seconds, as in "wait 5".`);
    const { voyage, reason } = attended
      ? waitForAlert(course, before, ticks)
      : { voyage: waitOut(course, before, ticks) };
    const told = [...report(course, voyage, before), ...againstPar(sea, voyage)];
    if (!reason) return sea.sailOn(voyage, told);
    const waited = (voyage.tick - before.tick) / TICKS_PER_SECOND;
    const why = passage('warning', `You stop waiting after ${waited} s: ${reason}.`);
    return { ...sea.sailOn(voyage, [...why, ...told]), replay: `wait ${waited}`, interrupted: true };
  },
});

const NO_WAY = 'The autopilot finds no way to the finish from here, and hands back the helm.';

const handOver = seaVerb({
  name: 'autopilot',
  phrasings: ['autopilot|auto|auto-pilot [on]', 'auto pilot', 'use|engage [the] autopilot'],
  help: {
    summary:
      'Let the boat sail itself to the finish. Such a run sets no best time. It can also call at a place.',
    examples: ['autopilot', 'autopilot to the wreck'],
  },
  perform({ course, voyage: before, sailOn }) {
    const voyage = autopilot(course, before);
    if (voyage === before) return refused(`${NO_WAY} You can sail on, or "abandon".`);
    const told = report(course, voyage, before);
    if (voyage.outcome === 'sailing')
      return { ...sailOn(voyage, [...passage('warning', NO_WAY), ...told]), interrupted: true };
    return sailOn(voyage, [...passage('prose', 'The autopilot takes the helm.'), ...told]);
  },
});

const callAt = seaVerb({
  name: 'autopilot',
  phrasings: ['autopilot|auto to|for <place>', 'visit <place>', 'call at <place>'],
  perform({ course, voyage: before, sailOn }, { text = '' }) {
    const places = placesLeft(course, before);
    const place = namedAmong(places, text);
    const passed = namedAmong(course.places ?? [], text);
    if (!place && passed) return informed(`You have called at ${passed.name} already.`);
    if (!place) {
      const others = list(
        places.map(({ name }) => name),
        'or',
      );
      return refused(
        `${others ? `It can call at ${others}` : 'There is nowhere to call at'}. "autopilot" alone sails to the finish.`,
      );
    }
    const voyage = autopilotTo(course, before, place.index);
    const noWay = `The autopilot finds no way to ${place.name} from here.`;
    if (voyage === before) return refused(noWay);
    const isLost = voyage.outcome === 'sailing' && !voyage.visited?.includes(place.index);
    const words = isLost
      ? passage('warning', noWay)
      : passage('prose', `The autopilot makes for ${place.name}.`);
    return { ...sailOn(voyage, [...words, ...report(course, voyage, before)]), interrupted: isLost };
  },
});

/** The live view gives the autopilot's orders one by one, and says this first so that saves and records know. */
const engaged = seaVerb({
  name: 'autopilot',
  phrasings: ['autopilot engaged'],
  perform: ({ voyage, sailOn }) =>
    sailOn({ ...voyage, assisted: true }, passage('prose', 'The autopilot has a hand in this voyage.')),
});

const log = seaVerb({
  name: 'log',
  phrasings: ['log|logbook', 'show|read|examine|x [the] log|logbook'],
  help: { summary: 'Show every change of heading and speed, and the distance covered.', examples: ['log'] },
  perform: ({ course, voyage }) => informed(logbook(course, voyage).join('\n')),
});

export const lookAtSea = seaVerb({
  name: 'look',
  phrasings: [
    'look|l [around|ahead]',
    'look|l|examine|x|check [at] [the] sea|wind|weather|chart|compass|boat|sail|land|mark|finish',
    'report|wind|forecast|position|bearing|where',
    'where am|is <place>',
  ],
  help: { summary: 'Report the boat, the wind, the next mark and the land all round.', examples: ['look'] },
  perform: ({ course, voyage }) => informed(fullReport(course, voyage)),
});

export const SEA_VERBS: readonly Verb[] = [...ORDERS, wait, handOver, callAt, engaged, log, lookAtSea];
