import { MAX_SEED } from '../random.js';
import { Session } from '../session/session.js';
import { showsUnicode } from '../text/locale.js';
import { playPlain } from '../ui/plain.js';
import type { Sitting } from '../ui/sitting.js';
import { openTerminal } from '../ui/terminal/terminal.js';
import type { Passage } from '../world/passage.js';
import { courseOf, type Scenario } from '../world/scenario.js';
import { isAtSea } from '../world/state.js';
import { Autosaves } from './autosave.js';
import { timed } from './best-times.js';
import { EXIT } from './failure.js';
import { isPlain, type PlayOptions } from './play-options.js';
import { recordTo } from './recording.js';
import { saveFolder } from './save-folder.js';

function autosaving(session: Session, autosaves: Autosaves, offering: boolean): Sitting {
  const offer = offering ? autosaves.offer() : [];
  let isOffered = offer.length > 0;
  autosaves.keep(session);
  const notices: Passage[] = [];
  session.watch(() => notices.push(...autosaves.keep(session)));
  // Every way out ends here: quit, Ctrl-C, a closed window, even a crash.
  process.on('exit', () => {
    autosaves.keep(session, true);
    autosaves.release();
  });
  return {
    session,
    opening: [...session.opening.passages, ...offer],
    submit(line) {
      const wasAtSea = isAtSea(session.state);
      const replies = session.submit(isOffered && /^\s*y(?:es)?\s*$/i.test(line) ? 'continue' : line);
      isOffered = false;
      // The live view shows no replies, so news of the autosave waits for the shore.
      const notice = wasAtSea && isAtSea(session.state) ? [] : notices.splice(0);
      return replies.map((reply) =>
        reply === replies.at(-1) ? { ...reply, passages: [...reply.passages, ...notice] } : reply,
      );
    },
  };
}

export async function runTerminal(scenario: Scenario, options: PlayOptions): Promise<void> {
  const plain = isPlain(options);
  const seed = options.seed ?? scenario.race?.seed ?? Math.floor(Math.random() * MAX_SEED);
  const autosaves = scenario.race ? undefined : new Autosaves(scenario);
  const session = new Session(scenario, {
    seed,
    plain,
    attended: true,
    saves: saveFolder(autosaves),
    columns: () => process.stdout.columns || Infinity,
    unicode: showsUnicode(process.env),
  });
  if (options.record !== undefined) recordTo(options.record, session);
  // A recording starts from the beginning, or it would not replay.
  const untimed: Sitting = autosaves
    ? autosaving(session, autosaves, options.record === undefined)
    : { session, opening: session.opening.passages, submit: (line) => session.submit(line) };
  const sitting = scenario.race ? timed(untimed, courseOf(scenario, scenario.race.voyage)) : untimed;
  if (plain) {
    await playPlain(sitting);
  } else {
    // The terminal comes first, so that what is typed while ink loads is neither echoed nor lost.
    const terminal = openTerminal();
    const { playDrawn } = await import('../ui/story/index.js');
    await playDrawn(sitting, terminal);
  }
  process.exit(EXIT.fine);
}
