import * as z from 'zod';
import { MAX_SEED } from '../random.js';
import { mapProse } from '../world/prose.js';
import { raceOf } from '../world/race.js';
import type { ScenarioData } from '../world/scenario.js';
import { crossCheck } from './cross-check.js';
import { declaredIn } from './declared.js';
import { eventsSchema, responseKeys } from './event-schema.js';
import { entriesOf } from './mapping.js';
import { soundtrackOf, tunesSchema } from './music-schema.js';
import { DEFAULT_CARRY, placingProblems } from './placing.js';
import { roomsSchema } from './room-schema.js';
import { countersSchema, deadEndsSchema, questsSchema, synonymsSchema, verbsSchema } from './story-schema.js';
import {
  charactersSchema,
  doorsSchema,
  itemsSchema,
  LARGEST_NUMBER,
  monstersSchema,
  thingsFrom,
} from './thing-schema.js';
import { art, integer, oneLine } from './values.js';
import { vocabulary } from './vocabulary.js';
import { voyageSchema } from './voyage-schema.js';
import { storyCourseOf, storyVoyageSchema } from './voyage-story-schema.js';

const header = {
  $schema: z.string().optional().describe('Lets an editor find this schema. zuul ignores it.'),
  format: integer
    .refine((format) => format === 1, 'this version of zuul reads format 1 only')
    .meta({ const: 1 })
    .optional()
    .describe('The version of the file format: 1.'),
  id: oneLine.optional().describe('A lasting name, which saves belong to. By default the title.'),
};

/** Saves belong to it, so it does not change with the kind of space in a title. */
const lastingId = (name?: string) => name?.replace(/\s+/g, ' ');

const IFID = /^[A-Z0-9-]{8,63}$/;

/** A sentence that varies keeps its place in a save under its keys, which outlast any rewording. */
const withSentenceIds = (data: ScenarioData) =>
  mapProse(data, (prose, keys) =>
    prose.map((sentence, index) =>
      sentence.varies
        ? { ...sentence, varies: { ...sentence.varies, id: [...keys, index].join('/') } }
        : sentence,
    ),
  );

/** The schema for one scenario file: references are checked against what that file declares. */
export function scenarioSchema(file?: unknown): z.ZodType<ScenarioData> {
  const words = vocabulary(declaredIn(file));
  const response = responseKeys(words);
  return z
    .strictObject({
      ...header,
      title: oneLine.optional().describe('The name of the game.'),
      author: oneLine.optional().describe('Who wrote it.'),
      ifid: z
        .string()
        .trim()
        .toUpperCase()
        .refine(
          (ifid) => IFID.test(ifid),
          'an IFID is 8 to 63 letters, digits and hyphens. "zuul new" makes one',
        )
        .optional()
        .describe("The game's id under the Treaty of Babel."),
      about: words.prose.default([]).describe('Shown by "about".'),
      intro: words.prose.default([]).describe('Opens the game.'),
      ending: words.prose.default([]).describe('Closes a win, unless an event brings an ending of its own.'),
      amusing: words.prose.default([]).describe('Shown by "amusing", after a win.'),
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
      figures: z
        .boolean()
        .optional()
        .describe('false: the prose gives no figures for health, weight or the length of a crossing.'),
      challenge: integer
        .min(1)
        .max(LARGEST_NUMBER)
        .optional()
        .describe('The steps allowed in "new challenge".'),
      rooms: roomsSchema(words).describe('The rooms, by id.'),
      items: itemsSchema(words).describe('Things to take and use, by id.'),
      monsters: monstersSchema(words).describe('Things to fight, by id. They never strike back.'),
      characters: charactersSchema(words, response).describe('People and animals to talk to, by id.'),
      doors: doorsSchema(words).describe(
        'Doors that are one thing from both sides, by id, for exits to name.',
      ),
      counters: countersSchema.describe('Whole numbers that events can add to and test, by id.'),
      synonyms: synonymsSchema.describe('More words for built-in verbs and directions, by the usual word.'),
      verbs: verbsSchema(words).describe('Verbs of your own, for events to answer.'),
      events: eventsSchema(words, response).describe(
        'Of the events that could answer a command, the first does.',
      ),
      quests: questsSchema(words).describe('The game is won when all are done that are not optional.'),
      deadEnds: deadEndsSchema(words).describe(
        'Dead ends that are meant to be there, by id. They do not fail "check".',
      ),
      voyages: z
        .record(z.string(), storyVoyageSchema(words))
        .default({})
        .describe('Crossings by boat, by id, for exits to name.'),
      tunes: tunesSchema,
      music: words.music.optional().describe('Plays when no voyage, room or quest has a tune.'),
      endingMusic: words.music.optional().describe('Plays once the game is won.'),
    })
    .check(crossCheck(placingProblems))
    .transform((file): ScenarioData => {
      const {
        $schema,
        format,
        id,
        items,
        monsters,
        characters,
        voyages,
        tunes,
        music,
        endingMusic,
        ...rest
      } = file;
      return withSentenceIds({
        ...rest,
        id: lastingId(id ?? rest.title) ?? `untitled ${rest.start}`,
        things: thingsFrom({ items, monsters, characters }),
        voyages: entriesOf(voyages).map(([id, voyage]) => [id, storyCourseOf(voyage)]),
        soundtrack: soundtrackOf(file),
      });
    });
}

export function courseSchema(file?: unknown): z.ZodType<ScenarioData> {
  return voyageSchema
    .extend({
      ...header,
      seed: integer.min(0).max(MAX_SEED).default(0).describe('The wind that it has by default.'),
      tunes: tunesSchema,
      music: vocabulary(declaredIn(file)).id.tune.optional().describe('The tune that plays.'),
    })
    .transform(({ $schema, format, id, seed, tunes, music, ...course }) => ({
      ...raceOf(lastingId(id ?? course.title) ?? 'untitled', course, seed),
      soundtrack: soundtrackOf({ tunes, music: music === undefined ? undefined : [{ tune: music }] }),
    }));
}
