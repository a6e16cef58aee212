import { createInterface } from 'node:readline';
import { courseFacts, type Listing } from '../../view/sea/listing.js';

/** Asks for a course by number or name. Gives nothing if the player quits. */
export async function askForCourse(listings: readonly Listing[]): Promise<string | undefined> {
  const menu = listings.map((listing, index) => {
    const { name, course } = listing;
    return `${index + 1}. ${name}: ${course.title} (${courseFacts(listing).join(', ')}). ${course.description}`;
  });
  const question = `Which course? Type its name or a number from 1 to ${listings.length}, or "quit".\n> `;
  process.stdout.write(`${menu.join('\n')}\n\n${question}`);
  const lines = createInterface({ input: process.stdin, terminal: false });
  try {
    for await (const line of lines) {
      const answer = line.trim().toLowerCase();
      const chosen = listings.find(({ name }, index) => answer === name || answer === String(index + 1));
      if (chosen || /^q(?:uit)?$/.test(answer)) return chosen?.name;
      process.stdout.write(question);
    }
    return undefined;
  } finally {
    lines.close();
  }
}
