import * as z from 'zod';
import { quote } from '../text/printable.js';
import { DIRECTIONS, SIDES } from '../world/directions.js';
import type { Character, Item, Monster, Movable } from '../world/things.js';
import { idCheck, together } from './cross-check.js';
import { THING_KINDS } from './declared.js';
import { entriesOf } from './mapping.js';
import { integer, oneLine, oneOrMany, type Vocabulary } from './vocabulary.js';

export const LARGEST_NUMBER = 1_000_000_000;

const DEFAULT_WEIGHT = 1;

/** What would end a command, or begin a comment. */
const UNTYPEABLE = /[;,]|(?:^| )(?:#|then(?: |$))/i;

/** Each id must be one that a command could name, and that no thing of an earlier kind has. */
export function thingIdCheck({ declared }: Vocabulary, kind: (typeof THING_KINDS)[number]) {
  const earlierKinds = THING_KINDS.slice(0, THING_KINDS.indexOf(kind));
  return idCheck((id) => {
    if (UNTYPEABLE.test(id))
      return `a command could not name ${quote(id)}: leave ";", ",", "#" and the word "then" out of an id`;
    const owner = earlierKinds.find((each) => declared[each].has(id));
    return owner && `the id ${quote(id)} is already used under "${owner}s"`;
  });
}

export const nameFor = (id: string) => id.replaceAll('-', ' ').trim() || id;

export function naming({ prose }: Vocabulary) {
  return {
    name: oneLine
      .optional()
      .describe('By default the id, with spaces for hyphens. A capital makes it a proper name.'),
    aliases: oneOrMany(oneLine).default([]).describe('Other names that the player may use.'),
    description: prose.default([]).describe('Shown by "examine".'),
  };
}

type Entry = { readonly name?: string; readonly in?: string };

function byId<Value extends Entry>(
  words: Vocabulary,
  kind: Movable['kind'],
  entry: z.ZodType<Value, object>,
) {
  return z.record(z.string(), entry.prefault({})).check(thingIdCheck(words, kind)).default({});
}

/** Things that know their id, name and home. */
function listed<Value extends Entry>(entries: Record<string, Value>) {
  return entriesOf(entries).map(([id, { name = nameFor(id), in: home, ...rest }]) => ({
    ...rest,
    id,
    name,
    home: home ?? null,
  }));
}

export function itemsSchema(words: Vocabulary) {
  const amount = z.number().min(0).max(LARGEST_NUMBER);
  const refusal = words.prose.refine(
    ([first]) => !/^(?:yes|no|true|false)$/.test(first?.text ?? ''),
    'write "fixed" as true or false without quotes, or as the words of the refusal',
  );
  const item = z.strictObject({
    ...naming(words),
    in: words.id.place.optional().describe('A room, or "player". Without it, the item waits for an event.'),
    side: z.enum(SIDES).optional().describe('The side of its room that it lies on; by default the middle.'),
    weight: z
      .number()
      .min(-LARGEST_NUMBER)
      .max(LARGEST_NUMBER)
      .default(DEFAULT_WEIGHT)
      .describe('Negative weights help the player to carry more.'),
    droppable: z.boolean().default(true).describe('Whether the player can put it down.'),
    fixed: z
      .union([z.boolean(), refusal])
      .default(false)
      .describe('It cannot be taken: true, or the refusal.'),
    beamer: z
      .boolean()
      .default(false)
      .describe('Using it remembers a room, and using it again returns there.'),
    edible: z.boolean().optional().describe('It can be eaten. By default, only if it has a boost.'),
    boost: amount.default(0).describe('What eating it adds to the weight limit.'),
    damage: integer
      .min(0)
      .max(LARGEST_NUMBER)
      .default(0)
      .describe('The health that an attack takes while it is carried.'),
  });
  return byId(words, 'item', item);
}

export function monstersSchema(words: Vocabulary) {
  const monster = z.strictObject({
    ...naming(words),
    in: words.id.room.optional().describe('Its room. Without one, it waits for an event.'),
    health: integer.min(1).max(LARGEST_NUMBER).default(1).describe('How much damage kills it.'),
    guards: oneOrMany(z.enum(DIRECTIONS)).default([]).describe('The exits that it blocks while it lives.'),
  });
  return byId(words, 'monster', monster);
}

export function charactersSchema(words: Vocabulary) {
  const { id, prose } = words;
  const topic = z.strictObject({
    about: oneOrMany(oneLine).describe('The subjects that it answers.'),
    say: prose.describe('The answer.'),
  });
  const character = z
    .strictObject({
      ...naming(words),
      in: id.room.optional().describe('Their room. Without one, they wait for an event.'),
      says: z
        .union([z.string().transform((text) => [[{ text }]]), z.array(prose)])
        .default([])
        .describe('Lines for "talk", in turn.'),
      topics: z.array(topic).default([]).describe('Answers to "ask … about …".'),
      declines: prose.default([]).describe('The reply to a gift that no event answers.'),
      moves: z.enum(['wander', 'follow']).optional().describe('A follower comes along once talked to.'),
      roams: z.array(id.room).optional().describe('The only rooms that a wanderer walks into.'),
    })
    .refine(
      ({ roams, moves }) => !roams || (moves && moves !== 'follow'),
      together('"roams" needs "moves: wander"', 'roams'),
    );
  return byId(words, 'character', character);
}

export interface ThingSections {
  readonly items: z.output<ReturnType<typeof itemsSchema>>;
  readonly monsters: z.output<ReturnType<typeof monstersSchema>>;
  readonly characters: z.output<ReturnType<typeof charactersSchema>>;
}

export function thingsFrom({ items, monsters, characters }: ThingSections): Movable[] {
  return [
    ...listed(items).map(
      ({ fixed, edible, ...rest }): Item => ({
        ...rest,
        kind: 'item',
        edible: edible ?? rest.boost > 0,
        fixed: fixed === true ? [] : fixed || undefined,
      }),
    ),
    ...listed(monsters).map((each): Monster => ({ ...each, kind: 'monster' })),
    ...listed(characters).map((each): Character => ({ ...each, kind: 'character' })),
  ];
}
