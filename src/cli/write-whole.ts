import {
  closeSync,
  existsSync,
  fsyncSync,
  mkdirSync,
  openSync,
  realpathSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { dirname } from 'node:path';

/**
 * Replaces a file with all of the text or leaves it as it was, even if the process is killed.
 * A `durable` write also waits for the disk, to survive a power cut.
 *
 * write-file-atomic does not serve here: it ignores a short write, so a full disk would leave half a save.
 */
export function writeWhole(path: string, text: string, { durable = true } = {}): void {
  const target = existsSync(path) ? realpathSync(path) : path;
  const draft = `${target}.${process.pid}.tmp`;
  mkdirSync(dirname(target), { recursive: true });
  const file = openSync(draft, 'w');
  try {
    try {
      writeFileSync(file, text);
      if (durable) fsyncSync(file);
    } finally {
      closeSync(file);
    }
    renameSync(draft, target);
  } catch (error) {
    rmSync(draft, { force: true });
    throw error;
  }
}
