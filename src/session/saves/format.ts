export const FORMAT = 'zuul-save';
export const VERSION = 1;

/** How many undo steps a save keeps, and how many redo steps. */
export const KEPT_STEPS = 100;
