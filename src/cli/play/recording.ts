import { type BigIntStats, fstatSync, openSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { isRecording, record } from '../../session/recorder.js';
import type { Session } from '../../session/session.js';
import { MEGABYTE, withFile } from '../files/read.js';
import { checkWritable, replaceFile } from '../files/write.js';

const LARGEST_REPLACED_MB = 64;

/** By its path, or by the number of a standard stream. */
const statOf = (file: string | number) =>
  typeof file === 'number'
    ? fstatSync(file, { bigint: true })
    : statSync(file, { bigint: true, throwIfNoEntry: false });

function isSameFile(stats: BigIntStats, other: string | number): boolean {
  const { dev, ino } = statOf(other) ?? {};
  return stats.ino !== 0n && stats.dev === dev && stats.ino === ino;
}

const standardStream = (stats: BigIntStats) =>
  [process.stdout, process.stderr].find((_, index) => isSameFile(stats, index + 1));

/** Refuses a path at which a recording would destroy anything but an earlier one. `script` is being played. */
export function checkRecording(path: string, script: string | number): void {
  withFile(path, () => {
    const stats = statOf(path);
    if (!stats || stats.isCharacterDevice()) return;
    if (!stats.isSocket() && isSameFile(stats, script))
      throw new Error('recording would overwrite a file that is being played');
    if (stats.isFIFO() || standardStream(stats)) return;
    checkWritable(path);
    if (stats.size > LARGEST_REPLACED_MB * MEGABYTE)
      throw new Error(`--record replaces no file larger than ${LARGEST_REPLACED_MB} MB`);
    if (stats.size > 0 && !isRecording(readFileSync(path, 'utf8')))
      throw new Error(
        '--record would overwrite this file, which is not marked as an earlier recording. Delete it, or give another path',
      );
  });
}

function open(path: string): (text: string) => void {
  const stats = statOf(path);
  // Opening /dev/stdout afresh would empty a file that the shell is appending to.
  const stream = stats && standardStream(stats);
  if (stream) return (text) => stream.write(text);
  // A new file takes the old one's place, so that whoever is reading that (`cat old | zuul`) gets all of it.
  if (stats?.isFile() && stats.size > 0) replaceFile(path, '', { durable: false });
  const file = openSync(path, 'a');
  return (text) => writeFileSync(file, text);
}

/** Records the session that was last given to the returned function. The file is not touched before the first. */
export function recordTo(path: string): (session: Session) => void {
  let write: ((text: string) => void) | undefined;
  let finish = () => {};
  process.on('exit', () => finish());
  return (session) => {
    const append = write ?? withFile(path, () => open(path));
    write = append;
    finish = record(session, (text) => withFile(path, () => append(text)));
  };
}
