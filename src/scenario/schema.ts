import * as z from 'zod';
import { MAX_SEED } from '../random.js';
import { raceOf } from '../world/race.js';
import type { ScenarioData } from '../world/scenario.js';
import { declaredIn } from './declared.js';
import { entriesOf } from './mapping.js';
import { roomsSchema } from './room-schema.js';
import { eventsSchema, questsSchema, verbsSchema } from './story-schema.js';
import { charactersSchema, itemsSchema, LARGEST_NUMBER, monstersSchema } from './thing-schema.js';
import { art, line, vocabulary } from './vocabulary.js';
import { voyageSchema } from './voyage-schema.js';

const header = {
  $schema: z.string().optional().describe('Lets an editor find this schema. zuul ignores it.'),
  format: z
    .int()
    .refine((format) => format === 1, 'this version of zuul reads format 1 only')
    .meta({ const: 1 })
    .optional()
    .describe('The version of the file format: 1.'),
  id: line.optional().describe('A lasting name, which saves belong to. By default the title.'),
};

/** Saves belong to it, so it does not change with the kind of space in a title. */
const lastingId = (name?: string) => name?.replace(/\s+/g, ' ');

export const DEFAULT_CARRY = 1000;

/** The schema for one scenario file: references are checked against what that file declares. */
export function scenarioSchema(file?: unknown): z.ZodType<ScenarioData> {
  const declared = declaredIn(file);
  const words = vocabulary(declared);
  return z
    .strictObject({
      ...header,
      title: line.optional().describe('The name of the game.'),
      intro: words.prose.default([]).describe('Opens the game.'),
      ending: words.prose.default([]).describe('Closes a win.'),
      pictures: z
        .strictObject({
          title: art.optional().describe('Shown above the title.'),
          ending: art.optional().describe('Shown on winning.'),
        })
        .default({})
        .describe('ASCII art for the opening and the win.'),
      start: words.id.room.describe('The first room.'),
      carry: z
        .number()
        .min(0)
        .max(LARGEST_NUMBER)
        .default(DEFAULT_CARRY)
        .describe('The most that the player can carry.'),
      challenge: z
        .int()
        .min(1)
        .max(LARGEST_NUMBER)
        .optional()
        .describe('The steps allowed in "new challenge".'),
      rooms: roomsSchema(words).describe('The rooms, by id.'),
      items: itemsSchema(words).describe('Things to take and use, by id.'),
      monsters: monstersSchema(words).describe('Things to fight, by id. They never strike back.'),
      characters: charactersSchema(words).describe('People and animals to talk to, by id.'),
      verbs: verbsSchema(words).describe('Verbs of your own, for events to answer.'),
      events: eventsSchema(words, declared).describe(
        'Of the events that could answer a command, the first does.',
      ),
      quests: questsSchema(words).describe('The game is won when all are done.'),
      voyages: z
        .record(z.string(), voyageSchema)
        .default({})
        .describe('Crossings by boat, by id, for exits to name.'),
    })
    .transform(({ $schema, format, id, items, monsters, characters, voyages, ...rest }): ScenarioData => {
      const things = [...items, ...monsters, ...characters];
      return {
        ...rest,
        id: lastingId(id ?? rest.title) ?? `untitled ${rest.start}`,
        things,
        voyages: entriesOf(voyages),
      };
    });
}

export function courseSchema(): z.ZodType<ScenarioData> {
  return voyageSchema
    .extend({
      ...header,
      seed: z.int().min(0).max(MAX_SEED).default(0).describe('The wind that it has by default.'),
    })
    .transform(({ $schema, format, id, seed, ...course }) =>
      raceOf(lastingId(id ?? course.title) ?? 'untitled', course, seed),
    );
}
