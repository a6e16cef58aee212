import { openSync, statSync, writeFileSync } from 'node:fs';
import { record } from '../session/recorder.js';
import type { Session } from '../session/session.js';
import { Failure } from './failure.js';
import { withFile } from './files.js';

function identity(path: string): string | undefined {
  const stats = statSync(path, { throwIfNoEntry: false, bigint: true });
  return stats?.isFile() ? `${stats.dev} ${stats.ino}` : undefined;
}

/** Refuses a recording that would overwrite one of the files being played. */
export function checkRecording(path: string | undefined, ...inputs: (string | undefined)[]): void {
  const target = path === undefined ? undefined : withFile(path, () => identity(path));
  if (
    target &&
    inputs.some((input) => input !== undefined && withFile(input, () => identity(input)) === target)
  ) {
    throw new Failure(`${path}: recording would overwrite a file that is being played`);
  }
}

export function recordTo(path: string, session: Session): void {
  const file = withFile(path, () => openSync(path, 'w'));
  process.on(
    'exit',
    record(session, (text) => withFile(path, () => writeFileSync(file, text))),
  );
}
