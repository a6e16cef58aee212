import * as z from 'zod';
import { MAX_SEED } from '../random.js';
import { weightOf } from '../world/load.js';
import { raceOf } from '../world/race.js';
import type { ScenarioData } from '../world/scenario.js';
import { PLAYER } from '../world/things.js';
import { declaredIn } from './declared.js';
import { roomsSchema } from './room-schema.js';
import { eventsSchema, questsSchema, verbsSchema } from './story-schema.js';
import { charactersSchema, itemsSchema, LARGEST_NUMBER, monstersSchema } from './thing-schema.js';
import { line, vocabulary } from './vocabulary.js';
import { voyageFaults } from './voyage-faults.js';
import { voyageSchema } from './voyage-schema.js';
import { entriesOf } from './yaml-data.js';

const header = {
  $schema: z.string().optional().describe('Lets an editor find this schema. zuul ignores it.'),
  format: z
    .int()
    .refine((format) => format === 1, 'this version of zuul reads format 1 only')
    .optional()
    .describe('The version of the file format: 1.'),
  id: line.optional().describe('A lasting name, which saves belong to. By default the title.'),
};

const findImpossibilities = (course: z.output<typeof voyageSchema>, context: z.RefinementCtx) => {
  for (const fault of voyageFaults(course)) context.addIssue({ code: 'custom', ...fault });
};

/** The schema for one scenario file: references are checked against what that file declares. */
export function scenarioSchema(file?: unknown): z.ZodType<ScenarioData> {
  const declared = declaredIn(file);
  const words = vocabulary(declared);
  const picture = z.string().max(20_000).optional();
  return z
    .strictObject({
      ...header,
      title: line.optional(),
      intro: words.prose.default([]).describe('Opens the game.'),
      ending: words.prose.default([]).describe('Closes a win.'),
      pictures: z
        .strictObject({ title: picture, ending: picture })
        .default({})
        .describe('ASCII art for the opening and the win.'),
      start: words.id.room.describe('The first room.'),
      carry: z
        .number()
        .min(0)
        .max(LARGEST_NUMBER)
        .default(1000)
        .describe('The most that the player can carry.'),
      challenge: z
        .int()
        .min(1)
        .max(LARGEST_NUMBER)
        .optional()
        .describe('The steps allowed in "new challenge".'),
      rooms: roomsSchema(words),
      items: itemsSchema(words),
      monsters: monstersSchema(words),
      characters: charactersSchema(words),
      verbs: verbsSchema(words).describe('Verbs of your own, for events to answer.'),
      events: eventsSchema(words, declared).describe(
        'Of the events that could answer a command, the first does.',
      ),
      quests: questsSchema(words).describe('The game is won when all are done.'),
      voyages: z.record(z.string(), voyageSchema.superRefine(findImpossibilities)).default({}),
    })
    .transform(
      ({ $schema, format, id, items, monsters, characters, voyages, ...rest }, context): ScenarioData => {
        const load = weightOf(items.filter(({ home }) => home === PLAYER));
        if (load > rest.carry) {
          context.addIssue({
            code: 'custom',
            path: ['carry'],
            message: `the player starts with a load of ${load}, over the limit of ${rest.carry}`,
          });
        }
        const things = [...items, ...monsters, ...characters];
        return { ...rest, id: id ?? rest.title ?? 'untitled', things, voyages: entriesOf(voyages) };
      },
    );
}

export function courseSchema(): z.ZodType<ScenarioData> {
  return voyageSchema
    .extend({
      ...header,
      seed: z.int().min(0).max(MAX_SEED).default(0).describe('The wind that it has by default.'),
    })
    .superRefine(findImpossibilities)
    .transform(({ $schema, format, id, seed, ...course }) =>
      raceOf(id ?? course.title ?? 'untitled', course, seed),
    );
}
