import * as z from 'zod';
import { DIRECTION_WORDS } from '../game/parser/tokens.js';
import { quote } from '../text/printable.js';
import { JOINING_WORDS, wordsOf } from '../text/words.js';
import { DIRECTIONS, type Direction, type Side } from '../world/directions.js';
import type { Exit, Room } from '../world/scenario.js';
import type { Prose } from '../world/story.js';
import { PLAYER, type Scenery } from '../world/things.js';
import { crossCheck, idCheck, together } from './cross-check.js';
import { entriesOf, marked } from './mapping.js';
import { plainProse } from './prose-schema.js';
import { holding, holdingCheck, nameFor, naming, thingIdCheck, withHolding } from './thing-schema.js';
import { code, oneLine } from './values.js';
import { CIRCULAR_LIGHT, isFreeOfDark, type Vocabulary } from './vocabulary.js';

const bySide = <Value>(value: Value) =>
  ({ north: value, east: value, south: value, west: value }) satisfies Record<Side, Value>;

const byDirection = <Value>(value: Value) =>
  ({
    ...bySide(value),
    northeast: value,
    southeast: value,
    southwest: value,
    northwest: value,
    up: value,
    down: value,
    in: value,
    out: value,
  }) satisfies Record<Direction, Value>;

type Way =
  | { readonly kind: 'exit'; readonly exit: Omit<Exit, 'direction'> }
  | { readonly kind: 'refusal'; readonly blocked: Prose };

const onlyRefuses = (otherKeys: object) =>
  Object.values(otherKeys).every((value) => !value || (Array.isArray(value) && value.length === 0));

function objectionToExitName(name: string): string | undefined {
  const words = wordsOf(name);
  if (DIRECTION_WORDS.has(words.join('-'))) return `${quote(name)} is a direction, and belongs under "exits"`;
  const isTypeable =
    words.length > 0 && !/[.;,#"]/.test(name) && !words.some((word) => JOINING_WORDS.includes(word));
  return isTypeable ? undefined : 'the name of an exit must be words, without punctuation, "and" or "then"';
}

function exitSchema({ id, condition, prose }: Vocabulary) {
  const inFull = z
    .strictObject({
      to: id.room.optional().describe('The room that it leads to.'),
      random: z.array(id.room).min(1).optional().describe('A transporter: it leads to any one of these.'),
      door: id.door.optional().describe('It goes through this door, as the way back should too.'),
      key: id.item.optional().describe('It is locked unless the player carries this item.'),
      staysOpen: z.boolean().default(false).describe('Once unlocked, it needs its key no more.'),
      hidden: z.boolean().default(false).describe('It works, but is not listed or mapped until used.'),
      trap: z.boolean().default(false).describe('A trap door: "back" cannot retrace it.'),
      voyage: id.voyage.optional().describe('It is crossed by sailing this voyage.'),
      when: condition.optional().describe('It is only there, or only open, while this holds.'),
      blocked: prose
        .optional()
        .describe(
          'Refuses in these words while "when" fails, and is still listed. Alone, it always refuses.',
        ),
      say: prose.default([]).describe('Shown on going through.'),
    })
    .refine(
      ({ to, random, blocked, ...rest }) => to !== undefined || random || (blocked && onlyRefuses(rest)),
      together('an exit needs "to" or "random"'),
    )
    .refine(
      ({ to, random }) => to === undefined || !random,
      together('an exit has "to" or "random", not both'),
    )
    .refine(
      ({ random, voyage }) => !random || !voyage,
      together('a voyage needs "to", not "random"', 'voyage'),
    )
    .refine(
      ({ door, key, staysOpen }) => door === undefined || (key === undefined && !staysOpen),
      together('the lock of an exit with a "door" is that door\'s: put "key" under "doors"', 'door'),
    )
    .refine(
      ({ to, random, when, blocked }) => when || !blocked || (to === undefined && !random),
      together('"blocked" needs a "when"', 'blocked'),
    );
  const plain = { staysOpen: false, hidden: false, trap: false, say: [] };
  return z
    .union([
      id.room.transform((to): Way => ({ kind: 'exit', exit: { ...plain, to: [to], transporter: false } })),
      inFull.transform(({ to, random = [], ...rest }): Way => {
        const [first = to, ...others] = random;
        if (first === undefined) return { kind: 'refusal', blocked: rest.blocked ?? [] };
        return { kind: 'exit', exit: { ...rest, to: [first, ...others], transporter: random.length > 0 } };
      }),
    ])
    .meta({ id: 'exit' });
}

function scenerySchema(words: Vocabulary) {
  const known = [...DIRECTIONS, ...words.declared.exitNames];
  const inFull = z
    .strictObject({
      ...naming(words),
      when: words.condition.optional().describe('It is only there while this holds.'),
      exit: code
        .refine((name) => known.includes(name), {
          error: ({ input }) => `"exit" cannot be ${quote(String(input))}`,
          params: { known },
        })
        .optional()
        .describe('The exit that it is the door, stair or boat of.'),
      ...holding(words),
    })
    .check(holdingCheck)
    .refine(({ holds, when }) => !holds || isFreeOfDark(when), {
      message: CIRCULAR_LIGHT,
      path: ['when'],
      when: ({ issues }) => issues.length === 0,
    });
  return z.union([
    plainProse.transform((description): z.output<typeof inFull> => ({ aliases: [], description })),
    inFull,
  ]);
}

export function roomsSchema(words: Vocabulary) {
  const description = words.prose.default([]);
  const picture = words.picture.default([]);
  const wall = z.strictObject({
    description: description.describe('Shown by "look", in place of a word on the exit that way.'),
    picture: picture.describe('ASCII art for this side.'),
  });
  const exit = exitSchema(words);
  const room = z
    .strictObject({
      name: oneLine.optional().describe('By default the id, with spaces for hyphens.'),
      description: description.describe('Shown on arriving, and by "look".'),
      picture: picture.describe('ASCII art, for the sides that have none of their own.'),
      music: words.music.optional().describe("Plays here, in place of the quest's."),
      sides: z
        .strictObject(bySide(wall.optional()))
        .default({})
        .describe('What the player sees when facing each way.'),
      exits: z
        .strictObject(byDirection(exit.optional()))
        .default({})
        .describe('The ways out. Each is one way.'),
      namedExits: z
        .record(z.string(), exit)
        .check(idCheck(objectionToExitName))
        .default({})
        .describe('Ways out that go by a name, such as "crawl", in place of a direction.'),
      dark: words.lighting.optional().describe('It is dark unless there is a light: true, or a condition.'),
      scenery: z
        .record(z.string(), scenerySchema(words))
        .check(thingIdCheck(words, 'scenery'))
        .default({})
        .describe('What can be examined here, by id.'),
    })
    .check(
      crossCheck(function* ({ exits, namedExits, scenery }) {
        const ways: Record<string, unknown> = { ...exits, ...namedExits };
        for (const [key, thing] of Object.entries(scenery ?? {})) {
          if (thing?.exit && exits !== null && namedExits !== null && ways[marked(thing.exit)] === undefined)
            yield { path: ['scenery', key, 'exit'], message: `this room has no exit ${thing.exit}` };
        }
      }),
    );
  const notPlayer = idCheck((id) =>
    id === PLAYER ? `a room cannot have the id "${id}", which means "carried"` : undefined,
  );
  return z
    .record(z.string(), room.prefault({}))
    .check(notPlayer)
    .transform((rooms) =>
      entriesOf(rooms).map(([id, { name, exits, namedExits, scenery, ...rest }]): Room => {
        const ways = [
          ...DIRECTIONS.map((direction) => [direction, exits[direction]] as const),
          ...entriesOf(namedExits),
        ];
        return {
          ...rest,
          id,
          name: name ?? nameFor(id),
          exits: ways.flatMap(([direction, way]) => (way?.kind === 'exit' ? { ...way.exit, direction } : [])),
          refusals: ways.flatMap(([direction, way]) =>
            way?.kind === 'refusal' ? { direction, blocked: way.blocked } : [],
          ),
          scenery: entriesOf(scenery).map(
            ([part, each]): Scenery => ({
              ...withHolding(each),
              kind: 'scenery',
              room: id,
              id: part,
              name: each.name ?? nameFor(part),
            }),
          ),
        };
      }),
    );
}
