import { bearings } from '../../game/opening.js';
import { quote } from '../../text/printable.js';
import { wordsOf } from '../../text/words.js';
import { passage } from '../../world/passage.js';
import { answered, type Command, declined, type Response } from '../command.js';
import { readHeader, readSave, summarise } from '../saves/read.js';
import { SaveError, type SaveStore } from '../saves/store.js';
import { writeSave } from '../saves/write.js';
import type { Session } from '../session.js';

const MOST_LISTED = 30;

/** Each scenario has a slot of its own, so that a bare `save` never meets another game's. */
function slotName({ scenario }: Session, typed: string | undefined): string {
  return (
    typed?.replace(/^(["'])(.+)\1$/, '$2') ??
    (wordsOf(scenario.id)
      .join('-')
      .replace(/[^\p{L}\p{N}-]/gu, '')
      .slice(0, 50) ||
      'game')
  );
}

function withStore(session: Session, failure: string, work: (store: SaveStore) => Response): Response {
  const { saves } = session.settings;
  if (!saves) return declined('Games cannot be saved or loaded here.');
  try {
    return work(saves);
  } catch (error) {
    if (!(error instanceof SaveError)) throw error;
    return declined(`${failure}: ${error.message}.`);
  }
}

function restore(session: Session, text: string, news: string): Response {
  const { history, seed, notes } = readSave(session.scenario, text);
  session.history = history;
  session.seed = seed;
  const warnings = notes.flatMap((note) => passage('warning', note));
  return answered(news, ...warnings, ...bearings(session.scenario, session.state));
}

export const save: Command = {
  name: 'save',
  phrasings: ['save', 'save <name>'],
  where: 'anywhere',
  help: {
    group: 'The game',
    summary: 'Keep the whole game, undo included. A name with a slash in it is a path.',
    examples: ['save', 'save harbour', 'save ./game.json'],
  },
  run(session, { text }) {
    const name = slotName(session, text);
    return withStore(session, `Nothing was saved to ${quote(name)}`, (store) => {
      const older = store.read(name);
      // Only a save of this very game may be replaced.
      if (older !== undefined) readHeader(session.scenario, older);
      store.write(name, writeSave(session));
      return answered(`Saved as ${quote(name)}.`);
    });
  },
};

export const load: Command = {
  name: 'load',
  phrasings: ['load|restore', 'load|restore <name>'],
  where: 'anywhere',
  help: { group: 'The game', summary: 'Go back to a saved game.', examples: ['load', 'load harbour'] },
  run(session, { text }) {
    const name = slotName(session, text);
    return withStore(session, `Cannot load ${quote(name)}`, (store) => {
      const saved = store.read(name) ?? store.autosaves?.read(name);
      if (saved === undefined) throw new SaveError('there is no such save ("saves" lists them)');
      return restore(session, saved, `Loaded ${quote(name)}.`);
    });
  },
};

export const resume: Command = {
  name: 'continue',
  phrasings: ['continue|resume [game]'],
  where: 'anywhere',
  help: {
    group: 'The game',
    summary: 'Pick up the game that was last kept for you at a terminal.',
    examples: ['continue'],
  },
  run: (session) =>
    withStore(session, 'Cannot continue', ({ autosaves }) => {
      const name = autosaves?.previous();
      const saved = name === undefined ? undefined : autosaves?.read(name);
      if (name === undefined || saved === undefined) throw new SaveError('there is no earlier game');
      const response = restore(session, saved, 'You pick up where you left off.');
      autosaves?.adopt(name);
      return response;
    }),
};

export const saves: Command = {
  name: 'saves',
  phrasings: ['saves', 'list saves'],
  where: 'anywhere',
  help: { group: 'The game', summary: 'List the saves of this game, the newest first.', examples: ['saves'] },
  run: (session) =>
    withStore(session, 'Cannot list saves', (store) => {
      const lines = [store, store.autosaves].flatMap((shelf) => {
        const summaries = (shelf?.names() ?? []).flatMap((name) => {
          const summary = summarise(session.scenario, () => shelf?.read(name));
          return summary ? `${name}: ${summary}` : [];
        });
        const surplus = summaries.length - MOST_LISTED;
        return surplus > 0 ? [...summaries.slice(0, MOST_LISTED), `and ${surplus} older`] : summaries;
      });
      return answered(lines.join('\n') || 'There are no saves of this game yet.');
    }),
};
