// Node hears a signal only between tasks, and in raw mode Ctrl-C is a mere byte. So the program runs in a worker
// (worker.ts), and this thread does nothing that takes time: it serves the standard streams, and stops the
// worker when told to, whatever that is doing.
import { closeSync } from 'node:fs';
import { isatty } from 'node:tty';
import { Worker } from 'node:worker_threads';
import { printable } from '../text/printable.js';
import { asFailure, causeOf, codeOf, EXIT, Failure } from './failure.js';
import { CELL, type Notice, type WorkerRequest } from './messages.js';

const EXIT_ON_SIGNAL = { SIGHUP: 129, SIGINT: 130, SIGQUIT: 131, SIGTERM: 143 } as const;
type Signal = keyof typeof EXIT_ON_SIGNAL;

/** Ctrl-C and Ctrl-\. */
const SIGNAL_KEYS = new Map<number | undefined, Signal>([
  [0x03, 'SIGINT'],
  [0x1c, 'SIGQUIT'],
]);

/** How long the worker has to autosave and leave by itself, and when even ending it is given up. */
const TERMINATE_AFTER_MS = 500;
const KILL_AFTER_MS = 800;

const shared = new Int32Array(new SharedArrayBuffer(Object.keys(CELL).length * Int32Array.BYTES_PER_ELEMENT));
const { stdout, stderr } = process;
const terminals = [0, 1, 2].filter(isatty);
let input: NodeJS.ReadStream | undefined;
let resetCodes = '';
let player: number | undefined;
let ending: Failure | undefined;

shareSize();
const worker = new Worker(new URL('./worker.js', import.meta.url), {
  argv: process.argv.slice(2),
  workerData: shared,
});
const tell = (notice: Notice) => worker.postMessage(notice);
const tellToSuspend = () => tell({ kind: 'suspend' });

function shareSize(): void {
  Atomics.store(shared, CELL.columns, stdout.columns);
  Atomics.store(shared, CELL.rows, stdout.rows);
}

const hasHungUp = (descriptor: number) => terminals.includes(descriptor) && !isatty(descriptor);

/** Standard input is left alone until it is wanted, since it may be meant for another program. */
function openInput(): NodeJS.ReadStream {
  const { stdin } = process;
  const close = (notice: Notice) => (stdin.isRaw || hasHungUp(0) ? stopFor('SIGHUP') : tell(notice));
  stdin.on('data', (bytes: Buffer) => {
    const at = stdin.isRaw ? bytes.findIndex((byte) => SIGNAL_KEYS.has(byte)) : -1;
    const signal = SIGNAL_KEYS.get(bytes[at]);
    tell({ kind: 'input', bytes: signal ? bytes.subarray(0, at) : bytes });
    if (signal) stopFor(signal);
    // Keys are read even while the worker is too busy to ask for them.
    if (!stdin.isRaw) stdin.pause();
  });
  stdin.on('end', () => close({ kind: 'input', bytes: null }));
  stdin.on('error', (error) => close({ kind: 'input-error', cause: causeOf(error) }));
  return stdin;
}

function setRawMode(isOn: boolean): void {
  input ??= openInput();
  input.setRawMode(isOn);
  process.off('SIGTSTP', tellToSuspend);
  if (!isOn) return;
  process.on('SIGTSTP', tellToSuspend);
  // A job that was stopped has not heard of a resize.
  process.emit('SIGWINCH');
}

function serve(request: WorkerRequest, done: () => void): void {
  switch (request.kind) {
    case 'write':
      process[request.stream].write(request.text, done);
      return;
    case 'read':
      input ??= openInput();
      input.resume();
      // After a whole turn of the event loop, whatever was waiting to be read has been sent.
      setImmediate(() => setImmediate(done));
      return;
    case 'raw-mode':
      setRawMode(request.isOn);
      break;
    case 'reset-codes':
      resetCodes = request.codes;
      break;
    case 'player':
      player = request.pid;
      break;
    case 'fail':
      stop(new Failure(request.message, request.exitCode));
      break;
    default:
      request satisfies never;
  }
  done();
}

function stopMusic(): void {
  try {
    if (player) process.kill(player);
  } catch {
    // It has heard the same Ctrl-C, and gone.
  }
}

function tidyUp(): void {
  stopMusic();
  if (input?.isRaw && !hasHungUp(0)) {
    stdout.write(resetCodes);
    setRawMode(false);
  }
  if (ending?.message) stderr.write(`${printable(ending.message)}\n`);
  // The terminal has echoed ^C, and a shell ends that line only for a program that the signal itself killed.
  else if (ending?.exitCode === EXIT_ON_SIGNAL.SIGINT && !resetCodes && isatty(2)) stderr.write('\n');
}

/** The first reason to stop is the one that is reported. */
function stop(failure: Failure): void {
  ending ??= failure;
  tell({ kind: 'stop' });
  setTimeout(() => worker.terminate(), TERMINATE_AFTER_MS);
}

function stopFor(signal: Signal): void {
  stop(new Failure('', EXIT_ON_SIGNAL[signal]));
  // A worker that waits on a pipe cannot be ended, and `process.exit` would wait for it.
  setTimeout(() => {
    tidyUp();
    process.removeAllListeners(signal).kill(process.pid, signal);
  }, KILL_AFTER_MS);
}

worker.on('message', (request: WorkerRequest) =>
  serve(request, () => {
    Atomics.store(shared, CELL.isServing, 0);
    Atomics.notify(shared, CELL.isServing);
  }),
);
worker.on('error', (error) => stop(asFailure(error)));
worker.on('exit', (code) => {
  tidyUp();
  // Node would abort on failing to reset a terminal that has gone.
  for (const descriptor of terminals.filter(hasHungUp)) closeSync(descriptor);
  process.exit(ending?.exitCode ?? code);
});

for (const signal of Object.keys(EXIT_ON_SIGNAL) as Signal[]) process.on(signal, () => stopFor(signal));
process.on('uncaughtException', (error) => stop(asFailure(error)));
stdout.on('resize', () => {
  shareSize();
  tell({ kind: 'resize' });
});
stdout.on('error', (error) => {
  if (hasHungUp(1)) stopFor('SIGHUP');
  // Whoever was reading has had enough, as `head` does.
  else if (codeOf(error) === 'EPIPE') stop(new Failure('', EXIT.fine));
  else stop(new Failure(`standard output: ${causeOf(error)}`));
});
// There is nowhere left to report this.
stderr.on('error', () => {});
