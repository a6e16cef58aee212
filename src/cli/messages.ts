// What passes between the main thread (main.ts) and the worker that runs the program (worker.ts).

/** From the worker, one at a time. */
export type WorkerRequest =
  | { readonly kind: 'write'; readonly stream: 'stdout' | 'stderr'; readonly text: string }
  | { readonly kind: 'read' }
  | { readonly kind: 'raw-mode'; readonly isOn: boolean }
  /** What puts the screen back, should the worker be ended while the terminal is in raw mode. */
  | { readonly kind: 'reset-codes'; readonly codes: string }
  /** The process that is playing music, which must not outlive the worker. */
  | { readonly kind: 'player'; readonly pid: number | undefined }
  /** The message is shown last of all, once the terminal is as it was. */
  | { readonly kind: 'fail'; readonly message: string; readonly exitCode: number };

/** From the main thread. The worker hears it when it is next idle. */
export type Notice =
  /** Null at the end of the input. */
  | { readonly kind: 'input'; readonly bytes: Uint8Array | null }
  | { readonly kind: 'input-error'; readonly cause: string }
  | { readonly kind: 'resize' | 'suspend' | 'stop' };

/** The cells of the memory that both threads share. */
export const CELL = { isServing: 0, columns: 1, rows: 2 } as const;
