import type { Fault } from '../text/fault.js';
import { quote } from '../text/printable.js';
import { plainText } from '../world/passage.js';
import { commandIn, LONGEST_LINE, parseSeed, SEED_RULE } from './script.js';
import type { Reply, Session } from './session.js';

/** Why a script stopped before its end. */
export type Stop =
  { readonly cause: 'quit' } | { readonly cause: 'refused' | 'invalid'; readonly fault: Fault };

interface ReplayOptions {
  /** Makes the session, given the seed that the script asks for, if it asks. */
  begin(seed: number | undefined): Session;
  show(reply: Reply, session: Session): void;
  /** Hears of a command that may leave the script playing a different game from the one that it was made in. */
  warn?(fault: Fault): void;
  readonly strict?: boolean;
}

/** Plays a script a line at a time, so that it can be fed as it arrives. */
export class Replay {
  private session?: Session;
  private line = 0;
  private hasBegun = false;

  constructor(private readonly options: ReplayOptions) {}

  /** Shows the opening, unless it has been shown. It is put off in case the script names a seed. */
  open(): Session {
    return this.session ?? this.reseed(undefined);
  }

  feed(line: string): Stop | undefined {
    this.line += 1;
    if (line.length > LONGEST_LINE) return this.overflow(0);
    const command = commandIn(line);
    if (!command) return undefined;
    const seedText = this.hasBegun ? undefined : /^seed (.*)/i.exec(command)?.[1];
    this.hasBegun = true;
    if (seedText !== undefined) {
      const seed = parseSeed(seedText);
      if (seed === undefined) return this.stop('invalid', line, `${SEED_RULE}, not ${quote(seedText)}`);
      this.reseed(seed);
      return undefined;
    }
    const session = this.open();
    for (const reply of session.submit(command)) {
      this.options.show(reply, session);
      if (reply.quit) return { cause: 'quit' };
      if (!reply.ok && this.options.strict) {
        return this.stop(
          'refused',
          line,
          `${quote(reply.input ?? '')} was refused: ${plainText(reply.passages).replaceAll('\n', ' ')}`,
        );
      }
      if (reply.caveat) this.options.warn?.(this.faultAt(line, reply.caveat));
    }
    return undefined;
  }

  /** The stop for a line that is too long: by default the next one, which has not even ended. */
  overflow(linesAhead = 1): Stop {
    this.line += linesAhead;
    return this.stop('invalid', '', `this line is longer than ${LONGEST_LINE} characters`);
  }

  private reseed(seed: number | undefined): Session {
    const shown = this.session && plainText(this.session.opening.passages);
    this.session = this.options.begin(seed);
    if (plainText(this.session.opening.passages) !== shown)
      this.options.show(this.session.opening, this.session);
    return this.session;
  }

  private stop(cause: 'refused' | 'invalid', line: string, message: string): Stop {
    return { cause, fault: this.faultAt(line, message) };
  }

  private faultAt(line: string, message: string): Fault {
    return { line: this.line, column: Math.max(0, line.search(/[^\s>]/)) + 1, message };
  }
}
