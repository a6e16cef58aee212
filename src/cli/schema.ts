import { jsonSchemaOf } from '../scenario/json-schema.js';

export function printSchema({ course }: { readonly course?: boolean }): void {
  process.stdout.write(`${JSON.stringify(jsonSchemaOf(course ? 'course' : 'scenario'), null, 2)}\n`);
}
