import { existsSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { type Run, race, run, scratchFile, ZUUL } from './processes.js';
import { note, report } from './report.js';

const ZUUL_LOOP = [
  'take plant',
  'go south',
  'drop plant',
  'look',
  'take plant',
  'go north',
  'drop plant',
  'look',
];
// The same round, between the well house and the road outside it.
const ADVENT_LOOP = ['take keys', 'west', 'drop keys', 'look', 'take keys', 'east', 'drop keys', 'look'];

const looped = (loop: readonly string[], commands: number) =>
  `${loop.join('\n')}\n`.repeat(commands / loop.length);

function zuul(scenario: string, script: string, ...flags: string[]): Run {
  const file = scratchFile(`${scenario}-${script.length}.txt`, script);
  return { command: [process.execPath, ...flags, ZUUL, scenario, '--strict', '--file', file] };
}

function throughput(): void {
  const commands = 200_000;
  const perSecond = (ms = 0) => `${Math.round((commands / ms) * 1000).toLocaleString('en')} a second`;
  const ours = zuul('classic', looped(ZUUL_LOOP, commands));
  const [story] = race(3, zuul('zuul', looped(ZUUL_LOOP, commands)));
  note(`The same round in the adventure, with its events and quests: ${perSecond(story)}`);
  const folders = [...(process.env.PATH ?? '').split(delimiter), '/usr/games'];
  const advent = folders.map((folder) => join(folder, 'advent')).find(existsSync);
  if (!advent) {
    note(
      `200,000 commands: ${perSecond(race(5, ours)[0])}. Open Adventure is not installed, so it is skipped.`,
    );
    return;
  }
  const input = scratchFile('advent.txt', `no\neast\n${looped(ADVENT_LOOP, commands)}`);
  const [mine = 0, theirs = 0] = race(5, ours, { command: [advent], input });
  report(
    '200,000 commands',
    perSecond(mine),
    `Open Adventure ${perSecond(theirs)}`,
    'as many',
    mine <= theirs,
  );
}

function startUp(): void {
  const commands = readFileSync('scenarios/scripts/explore.txt', 'utf8').match(/^[a-z].*/gim) ?? [];
  const [mine = 0, bare = 0] = race(41, zuul('zuul', commands.slice(0, 10).join('\n')), {
    command: [process.execPath, '-e', '0'],
  });
  const figure = `${mine.toFixed(0)} ms, ${(mine / bare).toFixed(2)}x`;
  report('a ten-line script', figure, `node -e 0 ${bare.toFixed(0)} ms`, '5x', mine <= 5 * bare);
}

function longGame(): void {
  const spy = scratchFile(
    'peak.cjs',
    "if (require('worker_threads').isMainThread) process.on('exit', () => console.error(process.resourceUsage().maxRSS));",
  );
  const scripts = { 'the same round': ZUUL_LOOP, 'every one an undo step': ['take plant', 'drop plant'] };
  for (const [kind, loop] of Object.entries(scripts)) {
    const peak = (commands: number) => Number(run(zuul('classic', looped(loop, commands), '-r', spy))) / 1024;
    const megabytes = peak(1_000_000);
    const baseline = `100,000 take ${peak(100_000).toFixed(0)} MB`;
    report(`1,000,000 commands, ${kind}`, `${megabytes.toFixed(0)} MB`, baseline, '500 MB', megabytes < 500);
  }
  const [long = 0, short = 0] = race(
    3,
    zuul('classic', looped(ZUUL_LOOP, 1_000_000)),
    zuul('classic', looped(ZUUL_LOOP, 100_000)),
  );
  const figure = `${long.toFixed(0)} ms, ${(long / short).toFixed(1)}x`;
  report('1,000,000 commands', figure, `100,000 take ${short.toFixed(0)} ms`, '11x', long <= 11 * short);
}

throughput();
startUp();
longGame();
