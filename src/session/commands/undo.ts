import { describeLocation } from '../../game/opening.js';
import { RESERVED } from '../../game/parser/reserved.js';
import { quote } from '../../text/printable.js';
import { answered, type Command, declined } from '../command.js';

function shifting(name: 'undo' | 'redo', done: string, summary: string): Command {
  return {
    kind: 'command',
    name,
    phrasings: RESERVED[name],
    where: 'anywhere',
    help: { group: 'The game', summary, examples: [name] },
    run({ scenario, history }) {
      const before = history.present;
      const command = history[name]();
      if (command === undefined) return declined(`There is nothing to ${name}.`);
      const after = history.present;
      const elsewhere = after.room !== before.room || after.crossing !== before.crossing;
      return answered(`${done}: ${quote(command)}.`, ...(elsewhere ? describeLocation(scenario, after) : []));
    },
  };
}

export const undo = shifting('undo', 'Undone', 'Take back your last move, as many times as you like.');
export const redo = shifting('redo', 'Redone', 'Make an undone move again.');
