import { describeLocation } from '../../game/opening.js';
import { meanings } from '../../game/parser/names.js';
import { RESERVED } from '../../game/parser/reserved.js';
import { tokenise } from '../../game/parser/tokens.js';
import { isBeamer } from '../../game/verbs/beamer.js';
import { quote } from '../../text/printable.js';
import { wordsOf } from '../../text/words.js';
import { type Passage, passage } from '../../world/passage.js';
import type { Scenario } from '../../world/scenario.js';
import { PLAYER } from '../../world/things.js';
import { everythingIn } from '../../world/whereabouts.js';
import { answered, type Command, type CommandContext, type CommandResult, declined } from '../command.js';
import { WAS_DEBUGGED } from '../debug/debugger.js';
import { beginningOfSave, describeSave, isCutShort, readHeader, readSave, summarise } from '../saves/read.js';
import { writeSave } from '../saves/write.js';
import { SaveError, type Store, setAside, tryStorage, unusedName } from '../storage.js';

const MOST_LISTED = 30;
const NO_SUCH_SAVE = 'there is no such save ("saves" lists them)';
const NO_EARLIER_GAME = 'there is no earlier game';
const NO_AUTOSAVES =
  'a script cannot read autosaves, so if this resumed one when it was recorded, the rest plays a different game';

/** Each scenario has a slot of its own, so that a bare `save` never meets another game's. */
export function defaultSlot({ id }: Pick<Scenario, 'id'>): string {
  const words = wordsOf(id).join('-');
  return words.replace(/[^\p{L}\p{N}-]/gu, '').slice(0, 50) || 'game';
}

const slotName = (scenario: Scenario, typed: string | undefined) =>
  typed?.replace(/^(["'])(.+)\1$/, '$2') ?? defaultSlot(scenario);

function withStore(
  session: CommandContext,
  failure: string,
  work: (store: Store) => CommandResult,
): CommandResult {
  const { saves } = session.settings;
  if (!saves) return declined('Games cannot be saved or loaded here.');
  const response = tryStorage(() => work(saves));
  return response instanceof SaveError ? declined(`${failure}: ${response.message}.`) : response;
}

function restore(session: CommandContext, text: string, news: string): CommandResult {
  const { history, seed, notes } = readSave(session.scenario, text);
  session.history = history;
  session.seed = seed;
  const warnings = notes.flatMap((note) => passage('warning', note));
  if (history.wasDebugged) warnings.push(...WAS_DEBUGGED);
  return answered(news, ...warnings, ...describeLocation(session.scenario, session.state));
}

/** A script cannot read autosaves, so a recording loads a copy that is kept among the saves. */
function restoreAutosave(session: CommandContext, store: Store, text: string, news: string): CommandResult {
  if (!session.settings.recorded) return restore(session, text, news);
  const copy = unusedName(store, 'recorded');
  store.write(copy, text);
  const { passages } = restore(session, text, news);
  const note = passage('news', `The recording needs this game, so it is also saved as ${quote(copy)}.`);
  return { ok: true, passages: [...passages, ...note], replay: `load ${copy}` };
}

/** Only a save of this very game may be replaced. Gives anything to tell the player. */
function makeRoom(scenario: Scenario, store: Store, name: string): Passage[] {
  const older = store.read(name);
  if (older === undefined) return [];
  const header = tryStorage(() => readHeader(scenario, older));
  if (!(header instanceof SaveError)) return [];
  const slot = defaultSlot(scenario);
  // The player did not choose this name, and should not have to clear it.
  if (name === slot && isCutShort(scenario, older))
    return passage('warning', `The save there was damaged, and is kept as ${quote(setAside(store, name))}.`);
  throw new SaveError(
    `${header.message}. Use another name, as in ${quote(`save ${unusedName(store, slot)}`)}`,
  );
}

export const save: Command = {
  kind: 'command',
  name: 'save',
  phrasings: RESERVED.save,
  where: 'anywhere',
  help: {
    group: 'The game',
    summary: 'Keep the whole game, undo included. A name with a slash in it is a path.',
    examples: ['save', 'save harbour', 'save ./game.json'],
  },
  run(session, { text }) {
    const name = slotName(session.scenario, text);
    return withStore(session, `Nothing was saved to ${quote(name)}`, (store) => {
      const saved = writeSave(session);
      const notes = makeRoom(session.scenario, store, name);
      store.write(name, saved);
      return answered(`Saved as ${quote(name)}.`, ...notes);
    });
  },
};

export const load: Command = {
  kind: 'command',
  name: 'load',
  phrasings: RESERVED.load,
  where: 'anywhere',
  help: { group: 'The game', summary: 'Go back to a saved game.', examples: ['load', 'load harbour'] },
  standsFor({ scenario, state, settings: { saves, autosaves } }, { text }) {
    const beamers = everythingIn(scenario, state, PLAYER).filter(isBeamer);
    if (text === undefined || meanings(tokenise(text), beamers).length === 0) return undefined;
    const saved = tryStorage(() => saves?.read(text) ?? autosaves?.read(text));
    return typeof saved === 'string' ? undefined : `charge ${text}`;
  },
  run(session, { text }) {
    const name = slotName(session.scenario, text);
    return withStore(session, `Cannot load ${quote(name)}`, (store) => {
      const news = `Loaded ${quote(name)}.`;
      const saved = store.read(name);
      if (saved !== undefined) return restore(session, saved, news);
      const autosaved = session.settings.autosaves?.read(name);
      if (autosaved !== undefined) return restoreAutosave(session, store, autosaved, news);
      if (!session.settings.autosaves && /^autosave(?:-\d+)?$/i.test(name))
        return { ...declined(`Cannot load ${quote(name)}: ${NO_SUCH_SAVE}.`), caveat: NO_AUTOSAVES };
      throw new SaveError(NO_SUCH_SAVE);
    });
  },
};

export const resume: Command = {
  kind: 'command',
  name: 'continue',
  phrasings: RESERVED.resume,
  where: 'anywhere',
  help: {
    group: 'The game',
    summary: 'Pick up the game that was kept for you when you last played.',
    examples: ['continue'],
  },
  run: (session) =>
    withStore(session, 'Cannot continue', (store) => {
      const { autosaves } = session.settings;
      if (!autosaves) return { ...declined(`Cannot continue: ${NO_EARLIER_GAME}.`), caveat: NO_AUTOSAVES };
      const name = autosaves.previous()?.name;
      const saved = name === undefined ? undefined : autosaves.store.read(name);
      if (name === undefined || saved === undefined) throw new SaveError(NO_EARLIER_GAME);
      const response = restoreAutosave(session, store, saved, 'You pick up where you left off.');
      // A fair game is not replaced by a debugged one.
      if (session.isDebugged === session.history.wasDebugged) autosaves.adopt(name);
      return response;
    }),
};

function listing(scenario: Scenario, store: Store): string[] {
  const lines: string[] = [];
  let surplus = 0;
  for (const name of store.names()) {
    if (lines.length < MOST_LISTED) {
      const summary = summarise(scenario, store, name);
      if (summary) lines.push(`${name}: ${describeSave(summary)}`);
    } else if (tryStorage(() => store.read(name)?.startsWith(beginningOfSave(scenario))) === true) {
      surplus += 1;
    }
  }
  return surplus > 0 ? [...lines, `and ${surplus} older`] : lines;
}

export const saves: Command = {
  kind: 'command',
  name: 'saves',
  phrasings: RESERVED.saves,
  where: 'anywhere',
  help: { group: 'The game', summary: 'List the saves of this game, the newest first.', examples: ['saves'] },
  run: (session) =>
    withStore(session, 'Cannot list saves', (store) => {
      const { scenario, settings } = session;
      const lines = [store, settings.autosaves?.store].flatMap((each) =>
        each ? listing(scenario, each) : [],
      );
      return answered(lines.join('\n') || 'There are no saves of this game yet.');
    }),
};
