import { showsUnicode } from '../text/locale.js';
import { asDot } from '../view/map/dot.js';
import { printWorld } from '../view/map/world-map.js';
import { indexScenario } from '../world/scenario.js';
import { Failure } from './failure.js';
import { find } from './library.js';

export interface MapOptions {
  readonly format: 'text' | 'dot';
}

/** Away from a terminal the page is fixed, so that a saved map is the same on every machine. */
const FILE_PAGE = { width: 100, unicode: false };

export async function printWorldMap(name: string, { format }: MapOptions): Promise<void> {
  const scenario = indexScenario(await find(name, 'scenario'));
  if (scenario.race) throw new Failure(`${name}: it is a course, and has no rooms to map`);
  const { isTTY, columns } = process.stdout;
  const page = isTTY && columns ? { width: columns - 1, unicode: showsUnicode(process.env) } : FILE_PAGE;
  process.stdout.write(format === 'dot' ? asDot(scenario) : printWorld(scenario, page));
}
