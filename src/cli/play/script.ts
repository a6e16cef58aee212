import { replyAsJson, replyAsProse } from '../../session/formats.js';
import { Reloader, type Revision } from '../../session/reload.js';
import { Replay, type Stop } from '../../session/replay.js';
import { LONGEST_LINE } from '../../session/script.js';
import { Session } from '../../session/session.js';
import { LineReader } from '../../text/lines.js';
import { printable } from '../../text/printable.js';
import type { Scenario } from '../../world/scenario.js';
import { causeOf, EXIT, Failure, failureIn } from '../failure.js';
import { chunksOf } from '../files/read.js';
import { SaveFolder, usualDataFolder } from '../files/save-folder.js';
import type { PlayOptions } from './options.js';
import { recordTo } from './recording.js';

/** How long the opening waits for a `seed` line. A program at the far end of a pipe may be waiting for it. */
const OPENING_PATIENCE_MS = 50;
const BATCH_LENGTH = 32 * 1024;

async function* linesOf(
  name: string,
  path: string | undefined,
  reader: LineReader,
): AsyncGenerator<string[]> {
  try {
    for await (const chunk of path === undefined ? process.stdin : chunksOf(path)) yield reader.read(chunk);
  } catch (error) {
    throw new Failure(`${name}: ${causeOf(error)}`);
  }
  yield reader.read();
}

export async function runScript(
  scenario: Scenario,
  options: PlayOptions,
  revisions?: AsyncIterable<Revision>,
): Promise<void> {
  const { file = '-' } = options;
  const name = file === '-' ? '<stdin>' : file;
  const path = file === '-' || (file === '/dev/stdin' && process.stdin.isTTY) ? undefined : file;
  let unwritten = '';
  const flush = () =>
    new Promise((resolve) => {
      process.stdout.write(unwritten, () => setImmediate(resolve));
      unwritten = '';
    });

  const saves = new SaveFolder(usualDataFolder(), 'script');
  const record = options.record === undefined ? undefined : recordTo(options.record);
  let reloader: Reloader | undefined;
  const replay = new Replay({
    strict: options.strict,
    begin(scriptSeed) {
      const { plain, debug, programme } = options;
      const race = programme?.reseeded(options.seed ?? scriptSeed);
      const seed = race?.seed ?? options.seed ?? scriptSeed ?? scenario.race?.seed ?? 0;
      const session = new Session(race?.scenario ?? scenario, { seed, plain, debug, saves, programme });
      record?.(session);
      if (revisions) reloader = new Reloader(session);
      return session;
    },
    show(reply) {
      unwritten += options.json ? replyAsJson(reply) : replyAsProse(reply);
    },
    warn: (fault) => process.stderr.write(`${printable(failureIn(name, [fault]).message)}\n`),
  });

  const play = async (): Promise<Stop | undefined> => {
    const reader = new LineReader();
    for await (const lines of linesOf(name, path, reader)) {
      for (const line of lines) {
        const stop = replay.feed(line);
        if (stop) return stop;
        if (unwritten.length > BATCH_LENGTH) await flush();
      }
      if (reader.backlog > LONGEST_LINE) return replay.overflow();
      await flush();
    }
    replay.open();
    return undefined;
  };

  const reloadAtEach = async (later: AsyncIterable<Revision>) => {
    for await (const revision of later) {
      const session = replay.open();
      const reply = reloader && session.reply(null, reloader.reload(revision));
      if (reply) unwritten += options.json ? replyAsJson(reply) : `\n${replyAsProse(reply)}`;
      await flush();
    }
  };
  const watching = revisions && reloadAtEach(revisions);

  // On a busy machine the timer may be due when input has long been waiting, so that is given its turn first.
  const showOpening = () => setImmediate(() => replay.open() && flush());
  const impatience = path === undefined ? setTimeout(showOpening, OPENING_PATIENCE_MS) : undefined;
  const stop = await play().finally(() => clearTimeout(impatience));
  await flush();
  if (stop && stop.cause !== 'quit') {
    throw failureIn(name, [stop.fault], stop.cause === 'refused' ? EXIT.fault : EXIT.invalid);
  }
  // A script in a file is played again at every save, until zuul is stopped.
  if (path !== undefined) await watching;
}
