import { existsSync, readdirSync, renameSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, join } from 'node:path';
import envPaths from 'env-paths';
import { LARGEST_SAVE_MB } from '../../session/saves/format.js';
import { isPath, SaveError, type Store, slotOf } from '../../session/storage.js';
import { printable } from '../../text/printable.js';
import { causeOf, codeOf } from '../failure.js';
import { isHidden, isPortableName } from './names.js';
import { textOf } from './read.js';
import { checkWritable, replaceFile, sweep } from './write.js';

const EXTENSION = '.json';
/** What zuul 1.0 called its temporary files. Outside the data folder, such a name could be anybody's. */
const OLD_TEMPORARY = /\.json\.(\d+)\.tmp$/;

export const usualDataFolder = () => process.env.ZUUL_HOME || envPaths('zuul', { suffix: '' }).data;

export function onDisk<Result>(work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw error instanceof SaveError ? error : new SaveError(causeOf(error));
  }
}

/** The JSON files of a folder whose names begin with a prefix. */
export class Folder implements Store {
  constructor(
    protected readonly folder: string,
    private readonly prefix = '',
  ) {}

  names(): string[] {
    const changed = (file: string) => {
      try {
        return statSync(join(this.folder, file)).mtimeMs;
      } catch {
        return 0;
      }
    };
    return this.files()
      .map((file) => ({ name: file.slice(this.prefix.length, -EXTENSION.length), time: changed(file) }))
      .sort((a, b) => b.time - a.time)
      .map(({ name }) => name);
  }

  read(name: string): string | undefined {
    return onDisk(() => {
      const path = this.pathOf(name);
      const stats = statSync(path, { throwIfNoEntry: false });
      if (stats && !stats.isFile()) throw new SaveError('that is not a file');
      return stats && textOf(path, LARGEST_SAVE_MB);
    });
  }

  write(name: string, text: string, options?: { readonly durable: boolean }): void {
    sweep(this.folder, OLD_TEMPORARY);
    onDisk(() => replaceFile(this.pathOf(name), text, options));
  }

  rename(name: string, newName: string): void {
    onDisk(() => {
      checkWritable(this.pathOf(name));
      renameSync(this.pathOf(name), this.pathOf(newName));
    });
  }

  protected pathOf(name: string): string {
    return join(this.folder, this.prefix + name + EXTENSION);
  }

  protected files(): string[] {
    try {
      return readdirSync(this.folder).filter(
        (file) => file.startsWith(this.prefix) && file.endsWith(EXTENSION) && file === printable(file),
      );
    } catch (error) {
      if (codeOf(error) === 'ENOENT') return [];
      throw new SaveError(causeOf(error));
    }
  }
}

/** A name is a slot, in any case, or else a path to anywhere. */
export class SaveFolder extends Folder {
  constructor(
    private readonly dataFolder: string,
    private readonly user: 'player' | 'script',
  ) {
    super(join(dataFolder, 'saves'));
  }

  override write(name: string, text: string): void {
    // A stranger's script could otherwise plant a file that a shell or an editor reads when it starts.
    const trusted = [this.dataFolder, homedir(), '.'];
    if (this.user === 'script' && isPath(name) && onDisk(() => isHidden(this.pathOf(name), trusted)))
      throw new SaveError('a script may not write a hidden file, or into a hidden folder');
    super.write(name, text);
  }

  protected override pathOf(name: string): string {
    if (isPath(name)) {
      if (process.platform === 'win32') checkPortable(basename(name));
      return /^~[/\\]/.test(name) ? join(homedir(), name.slice(2)) : name;
    }
    const slot = slotOf(name);
    // Windows says that a device exists in every folder.
    if (process.platform === 'win32') checkPortable(slot);
    if (existsSync(super.pathOf(slot))) return super.pathOf(slot);
    const wanted = (slot + EXTENSION).toLowerCase();
    const sameButForCase = this.files().find((file) => file.normalize().toLowerCase() === wanted);
    if (sameButForCase) return join(this.folder, sameButForCase);
    checkPortable(slot);
    return super.pathOf(slot);
  }
}

function checkPortable(name: string): void {
  if (!isPortableName(name)) throw new SaveError('that cannot be the name of a file');
}
