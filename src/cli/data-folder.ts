import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import envPaths from 'env-paths';
import { printable } from '../text/printable.js';
import { codeOf } from './failure.js';

/** Where saves, autosaves and best times live. */
export function dataPath(...parts: string[]): string {
  return join(process.env.ZUUL_HOME || envPaths('zuul', { suffix: '' }).data, ...parts);
}

/** The JSON files of a folder, without their extension and the newest first. */
export function jsonNames(folder: string): string[] {
  try {
    const changed = (file: string) => statSync(join(folder, file), { throwIfNoEntry: false })?.mtimeMs ?? 0;
    return readdirSync(folder)
      .filter((file) => file.endsWith('.json') && file === printable(file))
      .map((file) => ({ name: file.slice(0, -'.json'.length), time: changed(file) }))
      .sort((a, b) => b.time - a.time)
      .map(({ name }) => name);
  } catch (error) {
    if (codeOf(error) === 'ENOENT') return [];
    throw error;
  }
}
