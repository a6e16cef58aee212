import { Session } from '../../src/session/session.js';
import type { Scenario } from '../../src/world/scenario.js';
import { checked } from './grid-world.js';
import { median, milliseconds, report } from './report.js';

const [SMALL, LARGE] = [4000, 40_000];
const ROUNDS = 5;

const numbered = (size: number, make: (n: number) => object) =>
  Object.fromEntries(Array.from({ length: size }, (_, n) => [`n${n}`, make(n)]));

const inOneRoom = (rest: object) => checked(JSON.stringify({ start: 'hall', rooms: { hall: {} }, ...rest }));

const pile = (share: number) => (size: number) =>
  inOneRoom({ carry: share * size, items: numbered(size, () => ({ in: 'hall' })) });

/** Each event waits on the one below it in the file, so a round of them fires only one. */
const chain = (once: boolean) => (size: number) =>
  inOneRoom({
    events: numbered(size, (n) => ({
      ...(n === size - 1 ? { on: 'jump' } : { when: { flag: `f${n + 1}` } }),
      do: once ? { set: `f${n}` } : [{ set: `f${n}` }, ...(n === size - 1 ? [] : [{ clear: `f${n + 1}` }])],
      once,
    })),
  });

/** Times the last command, in a new game. */
function time(scenario: Scenario, commands: readonly string[]): number {
  const session = new Session(scenario, { seed: 0 });
  const times = commands.map((command) => {
    return milliseconds(() => {
      if (!session.submit(command)[0]?.ok) throw new Error(`"${command}" was refused`);
    });
  });
  return times.at(-1) ?? Number.NaN;
}

function compare(make: (size: number) => Scenario, jobs: Record<string, readonly string[]>): void {
  const [small, large] = [make(SMALL), make(LARGE)];
  for (const [name, commands] of Object.entries(jobs)) {
    const rounds = Array.from(
      { length: ROUNDS },
      () => [time(large, commands), time(small, commands)] as const,
    );
    const [long, short] = [median(rounds.map(([ms]) => ms)), median(rounds.map(([, ms]) => ms))];
    const figure = `${long.toFixed(0)} ms, ${(long / short).toFixed(1)}x`;
    report(`40,000 ${name}`, figure, `4,000 take ${short.toFixed(0)} ms`, '11x', long <= 11 * short);
  }
}

compare(pile(1), {
  'things in "take all"': ['take all'],
  'things in "drop all"': ['take all', 'drop all'],
  'things in "examine all"': ['examine all'],
});
compare(pile(0.5), { 'things in "take all", half of them too many': ['take all'] });
compare(chain(true), { 'once-only events chained in reverse': ['jump'] });
compare(chain(false), { 'repeating events chained in reverse': ['jump'] });
