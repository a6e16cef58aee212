import type { Control } from '../../view/sea/controls.js';
import type { Key } from '../terminal/input.js';

const CONTROLS = new Map<string | undefined, Control>([
  ['left', 'left'],
  ['right', 'right'],
  ['up', 'sail-up'],
  ['down', 'sail-down'],
  ['a', 'hard-left'],
  ['d', 'hard-right'],
  ['t', 'tack'],
  ['l', 'log'],
  ['o', 'autopilot'],
  ['f', 'finish'],
  ['p', 'pause'],
  ['space', 'pause'],
  ['escape', 'abandon'],
  ['r', 'retry'],
  ['s', 'save'],
  ['u', 'undo'],
  ['q', 'quit'],
  ['return', 'leave'],
  ['enter', 'leave'],
]);

export function controlFor({ name, ctrl }: Key): Control | undefined {
  return ctrl && name?.length === 1 ? undefined : CONTROLS.get(name);
}
