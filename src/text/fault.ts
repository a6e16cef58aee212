/** Something wrong in a file. Lines and columns count from 1. */
export interface Fault {
  readonly line: number;
  readonly column: number;
  readonly message: string;
}

/** What reading a file gives: its meaning, or everything that is wrong with it. */
export type Checked<Value> = { readonly value: Value } | { readonly faults: readonly Fault[] };
