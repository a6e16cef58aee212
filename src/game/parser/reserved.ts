/** The ways to say the commands about the game. A session answers them, so no verb of a scenario's can have these words. */
export const RESERVED = {
  map: ['map|m', 'show|draw|view [the] map'],
  undo: ['undo'],
  redo: ['redo'],
  save: ['save', 'save <name>'],
  load: ['load|restore', 'load|restore <name>'],
  saves: ['saves', 'list saves'],
  resume: ['continue|resume [game]'],
  restart: ['new|restart|retry [game]'],
  challenge: ['new|restart challenge', 'challenge mode'],
  hint: [
    'hint|hints|clue|stuck',
    'hint|hints|clue about|for|on|with <known>',
    'hint|hints|clue [about|for|on|with] {optional} [quest|quests]',
  ],
  help: ['help|?|h|commands|verbs|instructions', 'help|? [with] <command>'],
  quit: ['quit|q|bye [game]'],
} as const;

/** The line with which a script begins a challenge. No answer or exit may take it. */
export const NEW_CHALLENGE = 'new challenge';
