import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { compareTranscript, writeTranscript } from '../../session/transcripts/format.js';
import { playCommands } from '../../session/transcripts/play.js';
import { count } from '../../text/english.js';
import { printable } from '../../text/printable.js';
import { EXIT, Failure } from '../failure.js';
import { withFile } from '../files/read.js';
import { replaceFile } from '../files/write.js';
import { EXTENSION, Games, type TestCase, type TestOptions, testCaseAt } from './cases.js';
import { coverageReport } from './coverage.js';
import { diffReport } from './diff.js';

const say = (text: string) => process.stdout.write(`${printable(text)}\n`);

function filesAt(path: string): string[] {
  if (!withFile(path, () => statSync(path).isDirectory())) return [path];
  const names = withFile(path, () => readdirSync(path)).filter((name) => name.endsWith(EXTENSION));
  if (names.length === 0) throw new Failure(`${path}: there is no ${EXTENSION} file in this folder`);
  return names.sort().map((name) => join(path, name));
}

/** Says whether the transcript now agrees with the game. */
function run({ path, header, commands, game, older, isFromScript }: TestCase, update = false): boolean {
  const replies = playCommands(game.scenario, header.seed, commands);
  const changes = older && !isFromScript ? compareTranscript(older, replies) : [];
  if (changes.length > 0 && !update) {
    process.stdout.write(diffReport(printable(path), changes));
    return false;
  }
  if (isFromScript || changes.length > 0)
    withFile(path, () => replaceFile(path, writeTranscript(header, commands, replies, older)));
  const played = replies.slice(1);
  if (isFromScript) {
    const refusals = played.flat().filter(({ ok }) => !ok).length;
    say(`wrote    ${path} (${count(played.length, 'command')}, ${refusals} refused)`);
  } else if (changes.length > 0) {
    say(`updated  ${path} (${count(changes.length, 'difference')})`);
  } else say(`ok       ${path}`);
  const unplayed = commands.length - played.length;
  if (unplayed > 0) say(`         ${count(unplayed, 'command')} after "quit" kept, but not played`);
  return true;
}

/** A file that cannot be used is reported, and the others are still run. */
export async function test(paths: readonly string[], options: TestOptions): Promise<void> {
  const games = new Games();
  const cases: TestCase[] = [];
  const problems = new Set<string>();
  let differing = 0;
  for (const path of paths.flatMap(filesAt)) {
    try {
      const testCase = await testCaseAt(path, games, options);
      if (!run(testCase, options.update)) differing += 1;
      cases.push(testCase);
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      problems.add(error.message);
    }
  }
  if (options.coverage) for (const line of coverageReport(cases)) say(line);
  if (differing > 0) {
    say(
      `The game differs from ${differing} of ${count(cases.length, 'transcript')}. If it is right, accept it with --update.`,
    );
  }
  for (const problem of problems) process.stderr.write(`${printable(problem)}\n`);
  process.exitCode = problems.size > 0 ? EXIT.invalid : differing > 0 ? EXIT.fault : EXIT.fine;
}
