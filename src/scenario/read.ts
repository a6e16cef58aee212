import type { Checked } from '../text/fault.js';
import type { ScenarioData } from '../world/scenario.js';
import { clashesIn } from './clashes.js';
import { field } from './declared.js';
import { courseSchema, scenarioSchema } from './schema.js';
import { validate } from './validate.js';
import { YamlData } from './yaml-data.js';
import { parseYaml } from './yaml-syntax.js';

/** Reads a scenario, or a course, which is one voyage made into a scenario of its own. */
export function readScenario(text: string): Checked<ScenarioData> {
  const syntax = parseYaml(text);
  if ('faults' in syntax) return syntax;
  const data = new YamlData(syntax.value);
  if (data.value === undefined && data.faults.length > 0) return { faults: data.faults };
  const isCourse =
    field(data.value, 'rooms') === undefined &&
    ['finish', 'wind', 'size'].some((key) => field(data.value, key));
  if (isCourse) return validate(data, courseSchema);
  for (const { path, message } of clashesIn(data.value)) data.faults.push(data.faultAt(path, message, true));
  return validate(data, scenarioSchema);
}
