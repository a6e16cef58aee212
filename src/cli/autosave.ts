import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { History } from '../session/history.js';
import { summarise } from '../session/saves/read.js';
import type { AutosaveShelf } from '../session/saves/store.js';
import { writeSave } from '../session/saves/write.js';
import type { Session } from '../session/session.js';
import { type Passage, passage } from '../world/passage.js';
import type { Scenario } from '../world/scenario.js';
import { isAtSea, type State } from '../world/state.js';
import { dataPath, jsonNames } from './data-folder.js';
import { causeOf, codeOf } from './failure.js';
import { onDisk, readSaveFile } from './save-folder.js';
import { writeWhole } from './write-whole.js';

const MS_BETWEEN_SAVES_AT_SEA = 2000;

function isRunning(pid: number): boolean {
  try {
    return pid > 0 && process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === 'EPERM';
  }
}

/**
 * Keeps the game at a terminal on disk. Every game has a file of its own, claimed by a lock, so that
 * neither a fresh start nor a second window can overwrite another's.
 */
export class Autosaves implements AutosaveShelf {
  private readonly folder: string;
  private slot?: string;
  private adopted?: string;
  private kept?: { readonly history: History; readonly state: State };
  private lastWrite = 0;
  private hasWarned = false;

  constructor(private readonly scenario: Scenario) {
    const escaped = scenario.id.replace(/[^a-z0-9-]/g, (symbol) => `_${symbol.charCodeAt(0).toString(16)}`);
    this.folder = dataPath('autosaves', escaped.slice(0, 200));
  }

  names(): string[] {
    return onDisk(() => jsonNames(this.folder));
  }

  read(name: string): string | undefined {
    const wanted = name.toLowerCase();
    const found = wanted === 'autosave' ? this.previous() : this.names().find((each) => each === wanted);
    return found === undefined ? undefined : readSaveFile(this.file(found));
  }

  previous(): string | undefined {
    return this.latest()?.name;
  }

  adopt(name: string): void {
    this.adopted = name;
  }

  /** What to tell a player who has an unfinished game waiting. */
  offer(): Passage[] {
    try {
      const latest = this.latest();
      if (!latest || latest.summary.endsWith(', won')) return [];
      const { name, summary } = latest;
      return passage(
        'news',
        `You have a game in progress (${summary}). Type "continue" to pick it up, or play on from here: it stays under "saves" as ${name}.`,
      );
    } catch (error) {
      return passage('warning', `Your earlier games cannot be read: ${causeOf(error)}.`);
    }
  }

  /** Saves the session if it has changed, sparingly at sea unless it is `closing`. Gives anything to tell the player. */
  keep(session: Session, closing = false): Passage[] {
    const { history, state } = session;
    const notice = history === this.kept?.history ? [] : this.changeGame(history);
    const tooSoon = isAtSea(state) && performance.now() - this.lastWrite < MS_BETWEEN_SAVES_AT_SEA;
    if (state === this.kept?.state || (tooSoon && !closing)) return notice;
    this.lastWrite = performance.now();
    try {
      this.slot ??= this.claimNewSlot();
      writeWhole(this.file(this.slot), writeSave(session), { durable: closing });
      this.kept = { history, state };
      this.hasWarned = false;
      return notice;
    } catch (error) {
      const warning = this.hasWarned ? '' : `Your game is not being autosaved: ${causeOf(error)}.`;
      this.hasWarned = true;
      return passage('warning', warning);
    }
  }

  release(): void {
    if (this.slot) rmSync(this.lock(this.slot), { force: true });
    this.slot = undefined;
  }

  /** The newest autosave that opens, other than the game in hand. */
  private latest(): { name: string; summary: string } | undefined {
    for (const name of this.names()) {
      const summary = name !== this.slot && summarise(this.scenario, () => this.read(name));
      if (summary) return { name, summary };
    }
    return undefined;
  }

  /** After `new`, `load` or `continue`, leaves the old game's file as it is. */
  private changeGame(history: History): Passage[] {
    const left = this.hasWarned ? undefined : this.slot;
    this.release();
    if (this.adopted && this.claim(this.adopted)) this.slot = this.adopted;
    this.adopted = undefined;
    this.kept = { history, state: history.present };
    return passage('news', left && `The game that you left is kept: "load ${left}" returns to it.`);
  }

  private claimNewSlot(): string {
    mkdirSync(this.folder, { recursive: true });
    let number = Math.max(
      0,
      ...this.names().map((name) => Number(/^autosave-(\d{1,9})$/.exec(name)?.[1] ?? 0)),
    );
    do number += 1;
    while (!this.claim(`autosave-${number}`, true));
    return `autosave-${number}`;
  }

  private claim(name: string, mustWork = false): boolean {
    const lock = this.lock(name);
    try {
      writeFileSync(lock, String(process.pid), { flag: 'wx' });
      return true;
    } catch (error) {
      if (codeOf(error) !== 'EEXIST' && mustWork) throw error;
      if (codeOf(error) !== 'EEXIST' || mustWork || isRunning(Number(readFileSync(lock, 'utf8'))))
        return false;
      rmSync(lock, { force: true });
      return this.claim(name);
    }
  }

  private file(name: string): string {
    return join(this.folder, `${name}.json`);
  }

  private lock(name: string): string {
    return join(this.folder, `${name}.lock`);
  }
}
