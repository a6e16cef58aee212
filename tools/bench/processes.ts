import { spawnSync } from 'node:child_process';
import { closeSync, mkdtempSync, openSync, rmSync, writeFileSync } from 'node:fs';
import { devNull, tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { median, milliseconds } from './report.js';

export const ZUUL = resolve('bin/zuul.js');

export const scratch = mkdtempSync(join(tmpdir(), 'zuul-bench-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));
process.env.ZUUL_HOME = scratch;

export function scratchFile(name: string, text: string): string {
  writeFileSync(join(scratch, name), text);
  return join(scratch, name);
}

export interface Run {
  readonly command: readonly [string, ...string[]];
  /** A file for standard input. */
  readonly input?: string;
}

/** Runs a whole process with its output thrown away, and gives what it wrote to standard error. */
export function run({ command: [program, ...args], input = devNull }: Run): string {
  const stdin = openSync(input, 'r');
  const { status, stderr } = spawnSync(program, args, { stdio: [stdin, 'ignore', 'pipe'], encoding: 'utf8' });
  closeSync(stdin);
  if (status !== 0) throw new Error(`${program} exited with ${status}: ${stderr}`);
  return stderr;
}

/** The median milliseconds of each run. They take turns, so that a busy machine slows all alike. */
export function race(rounds: number, ...runs: readonly Run[]): number[] {
  const times = Array.from({ length: rounds }, () => runs.map((each) => milliseconds(() => run(each))));
  return runs.map((_, index) => median(times.map((round) => round[index] ?? Number.NaN)));
}
