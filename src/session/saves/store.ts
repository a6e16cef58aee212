/** A failure to save or load that the player should hear about. Its message completes "Cannot load: …". */
export class SaveError extends Error {}

/** A save's name without the extension that a player may have typed. */
export const slotOf = (name: string) => name.replace(/(?<=.)\.json$/i, '');

/** Somewhere that saves are kept. Every method may throw a `SaveError`. */
interface Shelf {
  /** The newest first. */
  names(): string[];
  /** Nothing if there is no such save. */
  read(name: string): string | undefined;
}

export interface AutosaveShelf extends Shelf {
  /** The newest autosave that is not of the game in hand. */
  previous(): string | undefined;
  /** Carries on writing to this one, since its game has been resumed. */
  adopt(name: string): void;
}

export interface SaveStore extends Shelf {
  /** Writes all of the text or none of it. */
  write(name: string, text: string): void;
  /** Only at a terminal: scripts never touch them. */
  readonly autosaves?: AutosaveShelf;
}
