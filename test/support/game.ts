import { readFileSync } from 'node:fs';
import { stringify } from 'yaml';
import { readScenario } from '../../src/scenario/read.js';
import { asJson } from '../../src/session/formats.js';
import { Session } from '../../src/session/session.js';
import { indexScenario } from '../../src/world/scenario.js';

/** A scenario from YAML text, or from an object of the same shape. */
export function scenarioOf(source) {
  const result = readScenario(typeof source === 'string' ? source : stringify(source));
  if ('faults' in result) throw new Error(JSON.stringify(result.faults, null, 2));
  return indexScenario(result.value);
}

export const scenarioAt = (path) => scenarioOf(readFileSync(path, 'utf8'));

export function memoryStore(files = new Map()) {
  return {
    files,
    names: () => [...files.keys()],
    read: (name) => files.get(name),
    write: (name, text) => void files.set(name, text),
  };
}

/** A game to type at. `type` plays each line, and gives the last reply as `--json` would show it. */
export function gameOf(scenario, settings = {}) {
  const session = new Session(scenario, { seed: 0, saves: memoryStore(), ...settings });
  const view = (reply) => JSON.parse(asJson(reply, scenario));
  const replies = (...lines) => lines.flatMap((line) => session.submit(line)).map(view);
  return { session, opening: view(session.opening), replies, type: (...lines) => replies(...lines).at(-1) };
}
