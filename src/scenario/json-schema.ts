import * as z from 'zod';
import { courseSchema, scenarioSchema } from './schema.js';

/** The validator's rules as JSON Schema. It cannot know a file's ids, so references go unchecked. */
export function jsonSchemaOf(kind: 'scenario' | 'course'): object {
  const schema = z.toJSONSchema(kind === 'course' ? courseSchema() : scenarioSchema(), {
    // Draft 7 is the one that every editor reads.
    target: 'draft-7',
    io: 'input',
    override({ jsonSchema }) {
      delete jsonSchema.propertyNames;
      // The reader takes 101 for text, and an id with nothing after it for an entry with no keys.
      if (jsonSchema.type === 'string' && !jsonSchema.enum)
        Object.assign(jsonSchema, { type: ['string', 'number'] });
      if (jsonSchema.type === 'object' && 'default' in jsonSchema)
        Object.assign(jsonSchema, { type: ['object', 'null'] });
    },
  });
  return { title: `A zuul ${kind}, format 1`, ...schema };
}
