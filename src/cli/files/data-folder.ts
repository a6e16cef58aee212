import { createHash } from 'node:crypto';
import { readFileSync, statSync, unlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { AutosaveStore, PlayerStorage } from '../../session/storage.js';
import { codeOf } from '../failure.js';
import { isPortableName } from './names.js';
import { Folder, onDisk, SaveFolder, usualDataFolder } from './save-folder.js';
import { bestEffort, checkWritable, ensureFolder, isRunning } from './write.js';

const MS_PER_DAY = 24 * 60 * 60 * 1000;

/** A lock is a file that holds the id of a process, and lapses when that process ends. */
class AutosaveFolder extends Folder implements AutosaveStore {
  daysSinceWritten(name: string): number {
    return onDisk(() => (Date.now() - statSync(this.pathOf(name)).mtimeMs) / MS_PER_DAY);
  }

  remove(name: string): void {
    onDisk(() => {
      checkWritable(this.pathOf(name));
      unlinkSync(this.pathOf(name));
    });
  }

  lock(name: string): boolean {
    const path = this.lockPath(name);
    const create = () => {
      try {
        writeFileSync(path, String(process.pid), { flag: 'wx' });
        return true;
      } catch (error) {
        if (codeOf(error) === 'EEXIST') return false;
        throw error;
      }
    };
    return onDisk(() => {
      ensureFolder(this.folder);
      if (create()) return true;
      // An empty lock is one that its owner is still writing.
      const owner = statSync(path).isFile() ? Number(readFileSync(path, 'utf8')) : 0;
      if (!owner || isRunning(owner)) return false;
      unlinkSync(path);
      return create();
    });
  }

  unlock(name: string): void {
    bestEffort(() => unlinkSync(this.lockPath(name)));
  }

  private lockPath(name: string): string {
    return join(this.folder, `${name}.lock`);
  }
}

/** A player's saves, autosaves and best times, as files. */
export function dataFolder(root = usualDataFolder()): PlayerStorage {
  return {
    saves: new SaveFolder(root, 'player'),
    autosaves(scenarioId) {
      const escaped = scenarioId.replace(/[^a-z0-9-]/g, (symbol) => `_${symbol.charCodeAt(0).toString(16)}`);
      const needsGuard = process.platform === 'win32' && !isPortableName(escaped);
      return new AutosaveFolder(join(root, 'autosaves', needsGuard ? `_${escaped}` : escaped.slice(0, 200)));
    },
    bestTimes(layout) {
      const digest = createHash('sha256').update(layout).digest('hex').slice(0, 16);
      return new Folder(join(root, 'best-times'), `${digest}-`);
    },
  };
}
