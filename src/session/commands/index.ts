import type { Command } from '../command.js';
import { help } from './help.js';
import { hint } from './hint.js';
import { challenge, quit, restart } from './lifecycle.js';
import { map } from './map.js';
import { load, resume, save, saves } from './saving.js';
import { redo, undo } from './undo.js';

export const COMMANDS: readonly Command[] = [
  map,
  undo,
  redo,
  save,
  load,
  saves,
  resume,
  restart,
  challenge,
  hint,
  help,
  quit,
];
