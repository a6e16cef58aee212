import { indexScenario, type ScenarioData } from '../../world/scenario.js';
import { isScripted, type PlayOptions } from './options.js';
import { checkRecording } from './recording.js';
import { runScript } from './script.js';

const STANDARD_INPUT = 0;

/** Plays a scenario from a script, or at the terminal. */
export async function playScenario(data: ScenarioData, options: PlayOptions): Promise<void> {
  const { file = '-', record } = options;
  if (record !== undefined) checkRecording(record, file === '-' ? STANDARD_INPUT : file);
  const scenario = indexScenario(data);
  if (isScripted(options)) return runScript(scenario, options);
  const { runTerminal } = await import('./terminal.js');
  return runTerminal(scenario, options);
}
