import { scratch } from '../support/cli.js';
import { openTerminal } from '../support/terminal.js';

/** A long text whose every line can be told from the others. */
export const numbered = (count) => Array.from({ length: count }, (_, index) => `Verse ${index + 1}.`);

const HOUSE = {
  title: 'The House',
  start: 'hall',
  carry: 10,
  challenge: 7,
  quests: [{ title: 'Reach the attic', done: { at: 'attic' } }],
  rooms: {
    hall: { description: 'A draughty hall.', exits: { north: 'study', up: 'attic' } },
    study: { description: 'Books to the ceiling.', exits: { south: 'hall' } },
    attic: { exits: { down: 'hall' } },
  },
  items: {
    lamp: { in: 'hall', weight: 2 },
    ladle: { in: 'hall' },
    tea: { name: '緑茶', in: 'hall' },
    saga: { in: 'hall', description: numbered(60).join('\n') },
    ballad: { in: 'hall', description: numbered(18).join('\n') },
    sermon: { in: 'hall', description: 'So it goes on and on. '.repeat(12) },
  },
};

export const house = () => scratch({ 'house.json': JSON.stringify(HOUSE) });

/** A window in which the house is waiting for its first command. */
export async function inTheHouse({ home = house(), flags = '', ...options } = {}) {
  const window = await openTerminal({ home, ...options });
  window.enter(`echo earlier-output; zuul house.json ${flags}`);
  await window.see(/^>( |$)/m);
  return window;
}

export const occurrences = (text, part) => text.split(part).length - 1;

/** Waits for the shell to be back, and gives the status of the command that it ran. */
export async function exitStatus(window) {
  await window.see(/\$$/);
  window.enter('echo "status=$?"');
  return Number(/status=(\d+)/.exec(await window.see(/status=\d+/))[1]);
}
