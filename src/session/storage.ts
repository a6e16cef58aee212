/** A failure to save or load that the player should hear about. Its message completes "Cannot load: …". */
export class SaveError extends Error {}

/** Texts by name, such as the files of a folder. Every method may throw a `SaveError`. */
export interface Store {
  /** The newest first. */
  names(): string[];
  /** Nothing if there is no such text. */
  read(name: string): string | undefined;
  /** Writes all of the text or none of it. Unless `durable` is false, it also survives a power cut. */
  write(name: string, text: string, options?: { readonly durable: boolean }): void;
  rename(name: string, newName: string): void;
}

export interface AutosaveStore extends Store {
  daysSinceWritten(name: string): number;
  remove(name: string): void;
  /** Claims a name, unless another game that is still running has. */
  lock(name: string): boolean;
  /** Never throws: a lock that is left behind lapses when its game ends. */
  unlock(name: string): void;
}

/** All that a front end must keep for its player. */
export interface PlayerStorage {
  readonly saves: Store;
  autosaves(scenarioId: string): AutosaveStore;
  /** A course is known by a long text that describes its layout. */
  bestTimes(layout: string): Store;
}

/** A save's name without the extension that a player may have typed. */
export const slotOf = (name: string) => name.replace(/(?<=.)\.json$/i, '');

export const isPath = (name: string) => /[/\\]/.test(name);

/** The name itself if the store has nothing under it, or else the name with a number. */
export function unusedName(store: Store, name: string): string {
  const taken = new Set(store.names().map((each) => each.toLowerCase()));
  let candidate = name;
  for (let number = 2; taken.has(candidate.toLowerCase()); number++) candidate = `${name}-${number}`;
  return candidate;
}

/** Moves a text that cannot be read out of the way of a new one, and gives its new name. */
export function setAside(store: Store, name: string): string {
  const newName = unusedName(store, `${name}-damaged`);
  store.rename(name, newName);
  return newName;
}

/** What some work gives, or else the `SaveError` that it throws. */
export function tryStorage<Result>(work: () => Result): Result | SaveError {
  try {
    return work();
  } catch (error) {
    if (error instanceof SaveError) return error;
    throw error;
  }
}

/** Saves that last for one run, so that a transcript is repeatable and never meets a player's own. */
export class MemoryStore implements Store {
  private readonly texts = new Map<string, { readonly name: string; readonly text: string }>();

  names(): string[] {
    const names = [...this.texts.values()].map(({ name }) => name);
    return names.filter((name) => !isPath(name)).reverse();
  }

  read(name: string): string | undefined {
    return this.texts.get(keyOf(name))?.text;
  }

  write(name: string, text: string): void {
    this.texts.delete(keyOf(name));
    this.texts.set(keyOf(name), { name: slotOf(name), text });
  }

  rename(name: string, newName: string): void {
    const text = this.read(name);
    this.texts.delete(keyOf(name));
    if (text !== undefined) this.write(newName, text);
  }
}

const keyOf = (name: string) => slotOf(name).toLowerCase();
