import type { Course } from '../../sailing/course.js';
import { SIDES } from '../../world/directions.js';
import type { Room, ScenarioData } from '../../world/scenario.js';
import type { Event, Prose } from '../../world/story.js';
import type { Movable } from '../../world/things.js';

/** The keys that lead to something in its scenario's file. */
export type Keys = readonly (string | number)[];

/** A copy of a scenario with every piece of its author's prose rewritten. */
export function rewriteProse(
  data: ScenarioData,
  rewrite: (text: string, keys: Keys) => string,
): ScenarioData {
  const prose = (sentences: Prose, ...keys: Keys): Prose =>
    sentences.map((sentence) => ({ ...sentence, text: sentence.text && rewrite(sentence.text, keys) }));
  const hints = (texts: readonly string[], ...keys: Keys) =>
    texts.map((text) => rewrite(text, [...keys, 'hints']));
  const described = <Part extends { description: Prose }>(part: Part, ...keys: Keys): Part => ({
    ...part,
    description: prose(part.description, ...keys, 'description'),
  });

  function room({ sides, exits, scenery, ...rest }: Room): Room {
    const keys = ['rooms', rest.id];
    const walls = SIDES.flatMap((side) =>
      sides[side] ? [[side, described(sides[side], ...keys, 'sides', side)]] : [],
    );
    return {
      ...described(rest, ...keys),
      sides: Object.fromEntries(walls),
      exits: exits.map((exit) => ({
        ...exit,
        say: prose(exit.say, ...keys, 'exits', exit.direction, 'say'),
        blocked: exit.blocked && prose(exit.blocked, ...keys, 'exits', exit.direction, 'blocked'),
      })),
      scenery: scenery.map((each) => described(each, ...keys, 'scenery', each.id)),
    };
  }

  function thing(original: Movable): Movable {
    const keys = [`${original.kind}s`, original.id];
    const each = described(original, ...keys);
    if (each.kind === 'monster') return each;
    if (each.kind === 'item') return { ...each, fixed: each.fixed && prose(each.fixed, ...keys, 'fixed') };
    return {
      ...each,
      says: each.says.map((line, index) => prose(line, ...keys, 'says', index)),
      topics: each.topics.map((topic, index) => ({
        ...topic,
        say: prose(topic.say, ...keys, 'topics', index, 'say'),
      })),
      declines: prose(each.declines, ...keys, 'declines'),
    };
  }

  function event(each: Event): Event {
    const keys = ['events', each.id];
    return {
      ...each,
      say: prose(each.say, ...keys, 'say'),
      hints: hints(each.hints, ...keys),
      effects: each.effects.map((effect) =>
        effect.kind === 'lose' ? { ...effect, text: rewrite(effect.text, [...keys, 'do']) } : effect,
      ),
    };
  }

  const voyage = (course: Course, ...keys: Keys): Course => ({
    ...course,
    description: course.description && rewrite(course.description, [...keys, 'description']),
    coaching: course.coaching.map((tip, index) => ({
      ...tip,
      say: rewrite(tip.say, [...keys, 'coaching', index, 'say']),
    })),
  });

  return {
    ...data,
    intro: prose(data.intro, 'intro'),
    ending: prose(data.ending, 'ending'),
    rooms: data.rooms.map(room),
    things: data.things.map(thing),
    verbs: data.verbs.map((verb) => ({ ...verb, reply: prose(verb.reply, 'verbs', verb.id, 'reply') })),
    events: data.events.map(event),
    quests: data.quests.map((quest, index) => ({ ...quest, hints: hints(quest.hints, 'quests', index) })),
    voyages: data.voyages.map(([id, course]) => [
      id,
      data.race ? voyage(course) : voyage(course, 'voyages', id),
    ]),
  };
}
