import type { Checked, Fault } from '../text/fault.js';
import type { ScenarioData } from '../world/scenario.js';
import { field } from './mapping.js';
import { courseSchema, scenarioSchema } from './schema.js';
import { inOrder, validate } from './validate.js';
import { LimitExceeded, YamlData } from './yaml-data.js';
import { parseYaml, type Syntax } from './yaml-syntax.js';

const isCourse = (file: unknown) =>
  field(file, 'rooms') === undefined &&
  (['finish', 'wind', 'size'].some((key) => field(file, key)) || Array.isArray(field(file, 'start')));

function interpret(syntax: Syntax): { value?: ScenarioData; faults: Fault[] } {
  try {
    const data = new YamlData(syntax);
    const { value, faults } = validate(data, isCourse(data.value) ? courseSchema : scenarioSchema);
    return { value, faults: [...data.faults, ...faults] };
  } catch (error) {
    if (error instanceof LimitExceeded) return { faults: [error.fault] };
    throw error;
  }
}

/** Reads a scenario, or a course, which is one voyage made into a scenario of its own. */
export function readScenario(text: string): Checked<ScenarioData> {
  const syntax = parseYaml(text);
  if ('faults' in syntax) return { faults: inOrder(syntax.faults) };
  const { slips } = syntax.value;
  const { value, faults } = interpret(syntax.value);
  if (value && slips.length === 0 && faults.length === 0) return { value };
  const guessedAt = new Set(slips.map(({ line }) => line));
  return { faults: inOrder([...slips, ...faults.filter(({ line }) => !guessedAt.has(line))]) };
}
