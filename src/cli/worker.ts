// The program proper, which main.ts runs in a worker thread.
import { CommanderError } from 'commander';
import { asFailure, EXIT } from './failure.js';
import { runCommand } from './program.js';
import { connectStdio, request } from './stdio.js';

function fail(error: unknown): never {
  if (error instanceof CommanderError) process.exit(error.exitCode === 0 ? EXIT.fine : EXIT.invalid);
  const { message, exitCode } = asFailure(error);
  request({ kind: 'fail', message, exitCode });
  process.exit(exitCode);
}

connectStdio();
process.on('uncaughtException', fail);
runCommand(process.argv.slice(2)).then(() => process.exit(), fail);
