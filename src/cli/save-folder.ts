import { statSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { type AutosaveShelf, SaveError, type SaveStore, slotOf } from '../session/saves/store.js';
import { dataPath, jsonNames } from './data-folder.js';
import { causeOf } from './failure.js';
import { textOf } from './files.js';
import { writeWhole } from './write-whole.js';

const LARGEST_SAVE_MB = 16;

// Windows cannot hold these, and a save should be able to move there.
const UNPORTABLE = /[<>:"|?*\ufffd]|^(?:con|prn|aux|nul|com\d|lpt\d)$|^\.+$/i;

export function onDisk<Result>(work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw error instanceof SaveError ? error : new SaveError(causeOf(error));
  }
}

export function readSaveFile(path: string): string | undefined {
  return onDisk(() => {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (stats && !stats.isFile()) throw new SaveError('that is not a file');
    return stats && textOf(path, LARGEST_SAVE_MB);
  });
}

function pathOf(name: string): string {
  if (/^~[/\\]/.test(name)) return join(homedir(), name.slice(2));
  if (/[/\\]/.test(name)) return name;
  const slot = slotOf(name);
  if (UNPORTABLE.test(slot)) throw new SaveError('that cannot be the name of a file');
  const existing = jsonNames(dataPath('saves'));
  const sameButForCase = existing.find((each) => each.normalize().toLowerCase() === slot.toLowerCase());
  return dataPath('saves', `${existing.includes(slot) ? slot : (sameButForCase ?? slot)}.json`);
}

export function saveFolder(autosaves?: AutosaveShelf): SaveStore {
  return {
    names: () => onDisk(() => jsonNames(dataPath('saves'))),
    read: (name) => onDisk(() => readSaveFile(pathOf(name))),
    write: (name, text) => onDisk(() => writeWhole(pathOf(name), text)),
    autosaves,
  };
}
