import { decodeNarrow, wideEncodingOf } from './decode.js';

const LINE_FEED = 10;
const CARRIAGE_RETURN = 13;

function joined(first: Uint8Array, second: Uint8Array): Uint8Array {
  const bytes = new Uint8Array(first.length + second.length);
  bytes.set(first);
  bytes.set(second, first.length);
  return bytes;
}

/** Cuts a stream of bytes into lines as they arrive, whatever their encoding and line ends. */
export class LineReader {
  private undecoded: Uint8Array = new Uint8Array();
  private wide?: InstanceType<typeof TextDecoder> | null;
  private unfinished = '';
  private afterReturn = false;

  /** Roughly how long the line that has not yet ended is. */
  get backlog(): number {
    return this.unfinished.length + this.undecoded.length / 4;
  }

  /** The lines that this chunk completes. Without a chunk, the stream has ended. */
  read(chunk?: Uint8Array): string[] {
    let text = this.decode(chunk);
    if (text) {
      if (this.afterReturn && text.startsWith('\n')) text = text.slice(1);
      this.afterReturn = text.endsWith('\r');
    }
    const lines = (this.unfinished + text).split(/\r\n|\r|\n/);
    this.unfinished = chunk ? (lines.pop() ?? '') : '';
    return lines;
  }

  private decode(chunk?: Uint8Array): string {
    const bytes = chunk ? joined(this.undecoded, chunk) : this.undecoded;
    if (this.wide === undefined && bytes.length >= 2) {
      const encoding = wideEncodingOf(bytes);
      this.wide = encoding ? new TextDecoder(encoding) : null;
    }
    // Narrow text is decoded by whole lines, so that no character is cut in two.
    const lastLineEnd = Math.max(bytes.lastIndexOf(LINE_FEED), bytes.lastIndexOf(CARRIAGE_RETURN));
    const usable = this.wide || !chunk ? bytes.length : this.wide === null ? lastLineEnd + 1 : 0;
    this.undecoded = bytes.subarray(usable);
    const ready = bytes.subarray(0, usable);
    return this.wide ? this.wide.decode(ready, { stream: chunk !== undefined }) : decodeNarrow(ready);
  }
}
