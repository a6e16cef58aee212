import { emitKeypressEvents, type Interface, type Key as Keypress } from 'node:readline';

/** A key as `node:readline` names it: `left`, `return`, `escape`, `f1`, `a`, `paste-start`. */
export interface Key extends Keypress {
  /** What it would type, if anything. */
  readonly text: string | undefined;
}

/** A press of the left button, counted from 0 at the top left of the window. */
export interface Click {
  readonly column: number;
  readonly row: number;
}

/** How long a lone Escape waits to see whether it begins another key. */
const ESCAPE_PATIENCE_MS = 50;
const MOUSE_REPORT = '\x1b[<';

/** Decodes keys and SGR mouse reports. ink's own `useInput` loses keys that arrive together. */
export function readInput(stream: NodeJS.ReadableStream, deliver: (input: Key | Click) => void): void {
  // readline knows nothing of the mouse, and spells out the rest of a report as if it were typed.
  let report: string | undefined;
  emitKeypressEvents(stream, { escapeCodeTimeout: ESCAPE_PATIENCE_MS } as unknown as Interface);
  stream.on('keypress', (text: string | undefined, key: Keypress) => {
    if (key.sequence === MOUSE_REPORT) {
      report = '';
    } else if (report === undefined || !text || !/^[\d;Mm]$/.test(text)) {
      report = undefined;
      deliver({ ...key, text });
    } else if (/[Mm]/.test(text)) {
      const [button, x = 1, y = 1] = report.split(';').map(Number);
      report = undefined;
      if (text === 'M' && button === 0) deliver({ column: x - 1, row: y - 1 });
    } else {
      report += text;
    }
  });
}
