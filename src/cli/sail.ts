import type { Rules } from '../sailing/course.js';
import { list } from '../text/english.js';
import { raceOf } from '../world/race.js';
import type { ScenarioData } from '../world/scenario.js';
import { Failure } from './failure.js';
import { bundledNames, find } from './library.js';
import { play } from './play.js';
import type { PlayOptions } from './play-options.js';

export interface SailOptions extends PlayOptions {
  readonly rules?: Rules;
  readonly voyage?: string;
}

function raceIn(data: ScenarioData, name: string, { voyage, rules }: SailOptions): ScenarioData {
  const chosen = data.voyages.find(([id]) => voyage === undefined || id === voyage);
  if (!chosen) {
    const ids = data.voyages.map(([id]) => id);
    throw new Failure(
      ids.length > 0 ? `${name}: its voyages are ${list(ids)}` : `${name}: it has no voyage to sail`,
    );
  }
  const [id, course] = chosen;
  return raceOf(
    data.race ? id : `${data.id} ${id}`,
    { ...course, rules: rules ?? course.rules },
    data.race?.seed ?? 0,
  );
}

export async function sail(name: string | undefined, options: SailOptions): Promise<void> {
  if (name === undefined) throw new Failure(`Name a course: ${list(bundledNames('course'), 'or')}.`);
  await play(raceIn(await find(name, 'course'), name, options), name, options);
}
