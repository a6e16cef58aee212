import { indexScenario, type ScenarioData } from '../world/scenario.js';
import { isScripted, type PlayOptions } from './play-options.js';
import { checkRecording } from './recording.js';
import { runScript } from './run-script.js';

/** Plays a scenario that was named `source` on the command line, from a script or at the terminal. */
export async function play(data: ScenarioData, source: string, options: PlayOptions): Promise<void> {
  checkRecording(options.record, source, options.file);
  const scenario = indexScenario(data);
  if (isScripted(options)) return runScript(scenario, options);
  const { runTerminal } = await import('./run-terminal.js');
  return runTerminal(scenario, options);
}
