import { createInterface } from 'node:readline';
import { plainText } from '../world/passage.js';
import type { Sitting } from './sitting.js';

/** Linear text. The terminal does its own echo and line editing, so nothing is ever redrawn. */
export async function playPlain({ opening, submit }: Sitting): Promise<void> {
  process.stdout.write(`${plainText(opening)}\n\n> `);
  for await (const line of createInterface({ input: process.stdin, terminal: false })) {
    const replies = submit(line);
    for (const { passages } of replies) process.stdout.write(`${plainText(passages)}\n`);
    if (replies.some(({ quit }) => quit)) return;
    process.stdout.write('\n> ');
  }
  // Ctrl-D left the cursor after the prompt.
  process.stdout.write('\n');
}
