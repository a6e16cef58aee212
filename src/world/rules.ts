/** What an author can test, say and cause. The sets are closed so that the prover can reason about them. */

export type Id = string;

export type Condition =
  | { readonly at: Id }
  | { readonly has: Id }
  | { readonly dead: Id }
  | { readonly flag: Id }
  | { readonly with: Id }
  | { readonly is: Id; readonly in: Id }
  | { readonly all: readonly Condition[] }
  | { readonly any: readonly Condition[] }
  | { readonly not: Condition };

export type Effect =
  | { readonly set: Id }
  | { readonly clear: Id }
  | { readonly give: Id }
  | { readonly put: Id; readonly in: Id }
  | { readonly remove: Id }
  | { readonly follow: Id }
  | { readonly dismiss: Id }
  | { readonly teleport: Id }
  | { readonly lose: string };

export interface Sentence {
  readonly text: string;
  readonly when?: Condition;
}

/** Read out as those of its sentences whose conditions hold. */
export type Prose = readonly Sentence[];

/** Shown as the first of its versions whose condition holds. */
export type Picture = readonly Sentence[];

/** Something that the player does, or that happens. In "give bun to bear" the bun is the tool. */
export interface Cue {
  readonly verb: string;
  readonly thing?: Id;
  readonly tool?: Id;
}

export const arrival = (room: Id): Cue => ({ verb: 'arrive', thing: room });
export const killing = (monster: Id): Cue => ({ verb: 'kill', thing: monster });

export interface Event {
  readonly id: Id;
  /** With no cue, the event fires after any turn on which its condition holds. */
  readonly on: readonly Cue[];
  readonly when?: Condition;
  readonly once: boolean;
  readonly say: Prose;
  readonly effects: readonly Effect[];
  readonly hints: readonly string[];
}

export interface Quest {
  readonly id: Id;
  readonly title: string;
  readonly done: Condition;
  readonly lost?: Condition;
  /** The quest is neither shown nor completed until these are done. */
  readonly after: readonly Id[];
  readonly hints: readonly string[];
}
