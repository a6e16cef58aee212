import { RESERVED } from '../../game/parser/reserved.js';
import { answered, type Command, declined } from '../command.js';

export const restart: Command = {
  kind: 'command',
  name: 'new',
  phrasings: RESERVED.restart,
  where: 'anywhere',
  help: {
    group: 'The game',
    summary: 'Start again. In a challenge you have only so many steps between rooms.',
    examples: ['new', 'new challenge'],
  },
  run: (session) => ({ ok: true, passages: session.restart(false) }),
};

export const challenge: Command = {
  kind: 'command',
  name: 'new',
  phrasings: RESERVED.challenge,
  where: 'anywhere',
  run: (session) =>
    session.scenario.challenge === undefined
      ? declined('This game has no challenge mode.')
      : { ok: true, passages: session.restart(true) },
};

export const quit: Command = {
  kind: 'command',
  name: 'quit',
  phrasings: RESERVED.quit,
  where: 'anywhere',
  help: {
    group: 'The game',
    summary: 'Stop playing. Unless this is a script, your game is kept for next time.',
    examples: ['quit'],
  },
  run: () => ({ ...answered('Goodbye.'), quit: true }),
};
