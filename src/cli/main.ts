import { CommanderError } from 'commander';
import { printable } from '../text/printable.js';
import { causeOf, codeOf, EXIT, Failure } from './failure.js';
import { runCommand } from './program.js';

const EXIT_ON_SIGNAL = { SIGHUP: 129, SIGINT: EXIT.interrupted, SIGTERM: 143 };

/** Ends the program. The message comes after the `exit` handlers, which put the terminal back. */
function fail(error: unknown): never {
  if (error instanceof CommanderError) process.exit(error.exitCode === 0 ? EXIT.fine : EXIT.invalid);
  const { message, exitCode } =
    error instanceof Failure
      ? error
      : new Failure(`zuul has hit a bug, and must stop: ${causeOf(error)}`, EXIT.crashed);
  process.on('exit', () => process.stderr.write(`${printable(message)}\n`));
  process.exit(exitCode);
}

for (const [signal, code] of Object.entries(EXIT_ON_SIGNAL)) process.on(signal, () => process.exit(code));
process.on('uncaughtException', fail);
process.stdout.on('error', (error) => {
  // Whoever was reading has had enough (`| head`), or has closed the window.
  if (['EPIPE', 'EIO'].includes(codeOf(error))) process.exit(EXIT.fine);
  fail(new Failure(`standard output: ${causeOf(error)}`));
});

runCommand(process.argv.slice(2)).catch(fail);
