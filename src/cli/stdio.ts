// Node's stand-ins for the standard streams in a worker know nothing of terminals, and hold output back while
// the worker is busy. Here the main thread does each thing at once, so the program need not know where it runs.
import { Readable } from 'node:stream';
import { isatty, WriteStream } from 'node:tty';
import { parentPort, workerData } from 'node:worker_threads';
import { CELL, type Notice, type WorkerRequest } from './messages.js';

const shared: Int32Array = workerData;

function awaitLastRequest(): void {
  // The notification for one request can arrive during the next, so waking proves nothing.
  while (Atomics.load(shared, CELL.isServing) === 1) Atomics.wait(shared, CELL.isServing, 1);
}

/** The worker goes on meanwhile, but never gets more than one request ahead. */
function post(message: WorkerRequest): void {
  awaitLastRequest();
  Atomics.store(shared, CELL.isServing, 1);
  parentPort?.postMessage(message);
}

export function request(message: WorkerRequest): void {
  post(message);
  awaitLastRequest();
}

class Input extends Readable {
  readonly isTTY = isatty(0);

  override _read(): void {
    request({ kind: 'read' });
  }

  setRawMode(isOn: boolean): void {
    request({ kind: 'raw-mode', isOn });
  }
}

/** Node goes on sending its own messages to these two, so they are adapted rather than replaced. */
function connectOutput(stream: 'stdout' | 'stderr', descriptor: number, send: typeof request): void {
  const size = (cell: number) => ({ get: () => Atomics.load(shared, cell) || undefined });
  Object.defineProperties(process[stream], { columns: size(CELL.columns), rows: size(CELL.rows) });
  process[stream].isTTY = isatty(descriptor);
  // Early Node 20 asks these of any stream that says it is a terminal.
  const { hasColors, getColorDepth } = WriteStream.prototype;
  Object.assign(process[stream], { hasColors, getColorDepth });
  process[stream]._writev = undefined;
  process[stream]._write = (text: string, _encoding, done) => {
    send({ kind: 'write', stream, text });
    done();
  };
}

export function setResetCodes(codes: string): void {
  request({ kind: 'reset-codes', codes });
}

export function setPlayer(pid: number | undefined): void {
  request({ kind: 'player', pid });
}

/** Gives the worker's `process` its standard streams, and the main thread's news. */
export function connectStdio(): void {
  const input = new Input();
  Object.defineProperty(process, 'stdin', { value: input });
  connectOutput('stdout', 1, post);
  connectOutput('stderr', 2, request);
  process.on('exit', awaitLastRequest);
  parentPort?.on('message', (notice: Notice) => {
    switch (notice.kind) {
      case 'input':
        return input.push(notice.bytes);
      case 'input-error':
        return input.destroy(new Error(notice.cause));
      case 'resize':
        return process.stdout.emit('resize');
      case 'suspend':
        return process.emit('SIGTSTP');
      case 'stop':
        return process.exit();
      default:
        return notice satisfies never;
    }
  });
}
