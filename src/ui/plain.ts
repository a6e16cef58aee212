import { createInterface } from 'node:readline';
import type { Sitting } from '../session/sitting.js';
import { plainText } from '../world/passage.js';

/** Linear text. The terminal does its own echo and line editing, so nothing is ever redrawn. */
export async function playPlain(sitting: Sitting): Promise<void> {
  process.stdout.write(`${plainText(sitting.opening)}\n\n> `);
  for await (const line of createInterface({ input: process.stdin, terminal: false })) {
    const replies = sitting.submit(line);
    for (const { passages } of replies) process.stdout.write(`${plainText(passages)}\n`);
    if (replies.some(({ quit }) => quit)) return;
    process.stdout.write('\n> ');
  }
  // Ctrl-D left the cursor after the prompt.
  process.stdout.write('\n');
}
