import type { Checked } from '../text/fault.js';
import type { Scenario } from '../world/scenario.js';
import { Replay } from './replay.js';
import { type SaveStore, slotOf } from './saves/store.js';
import { type Reply, Session } from './session.js';
import { type Transcript, transcribe } from './transcript.js';

/** Saves that last for one run, so that a transcript is repeatable and never meets a player's own. */
function scratchSaves(): SaveStore {
  const saves = new Map<string, { name: string; text: string }>();
  const keyOf = (name: string) => slotOf(name).toLowerCase();
  return {
    names: () =>
      [...saves.values()]
        .map(({ name }) => name)
        .filter((name) => !/[/\\]/.test(name))
        .reverse(),
    read: (name) => saves.get(keyOf(name))?.text,
    write(name, text) {
      saves.delete(keyOf(name));
      saves.set(keyOf(name), { name: slotOf(name), text });
    },
  };
}

/** The opening, then the replies to each command. Nothing answers a command that comes after `quit`. */
export function perform(scenario: Scenario, seed: number, commands: readonly string[]): Reply[][] {
  const session = new Session(scenario, { seed, saves: scratchSaves() });
  const replies = [[session.opening]];
  for (const command of commands) {
    replies.push(session.submit(command));
    if (replies.at(-1)?.some(({ quit }) => quit)) break;
  }
  return replies;
}

/** Plays a script to learn its seed and the commands that really run, with each chain taken apart. */
export function rehearse(
  scenario: Scenario,
  script: string,
  chooseSeed: (scriptSeed: number | undefined) => number,
): Checked<{ seed: number; commands: string[] }> {
  const commands: string[] = [];
  let seed = 0;
  const replay = new Replay({
    begin(scriptSeed) {
      seed = chooseSeed(scriptSeed);
      return new Session(scenario, { seed, saves: scratchSaves() });
    },
    show: ({ input }) => input !== null && commands.push(input),
  });
  for (const line of script.split('\n')) {
    const stop = replay.feed(line);
    if (stop?.cause === 'quit') break;
    if (stop) return { faults: [stop.fault] };
  }
  replay.open();
  return { value: { seed, commands } };
}

export interface Difference {
  readonly line: number;
  readonly before: readonly string[];
  readonly after: readonly string[];
}

/** Editors strip spaces from the ends of lines and blank lines from the ends of files, so neither counts. */
function comparable(lines: readonly string[]): string[] {
  const trimmed = lines.map((line) => line.trimEnd().normalize('NFC'));
  return trimmed.slice(0, trimmed.findLastIndex(Boolean) + 1);
}

export function differences({ exchanges }: Transcript, replies: readonly (readonly Reply[])[]): Difference[] {
  return exchanges
    .map(({ line, lines }, index) => ({
      line,
      before: comparable(lines),
      after: comparable(transcribe(replies[index] ?? []).split('\n')),
    }))
    .filter(({ before, after }) => before.join('\n') !== after.join('\n'));
}
