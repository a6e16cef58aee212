import { RESERVED } from '../../game/parser/reserved.js';
import { mapInWords, printMap } from '../../view/map/printed-map.js';
import { passage } from '../../world/passage.js';
import { answered, type Command } from '../command.js';

const WIDEST = 78;
const NARROWEST = 16;

export const map: Command = {
  kind: 'command',
  name: 'map',
  phrasings: RESERVED.map,
  where: 'anywhere',
  help: {
    group: 'Looking',
    summary: 'Draw the rooms that you have been in, with you in the middle.',
    examples: ['map', 'm'],
  },
  run({ scenario, state, settings }) {
    if (settings.plain) return answered(mapInWords(scenario, state));
    const width = Math.max(NARROWEST, Math.min(WIDEST, (settings.columns?.() ?? Infinity) - 1));
    const drawing = printMap(scenario, state, { width, unicode: settings.unicode ?? false });
    return { ok: true, passages: passage('drawing', drawing) };
  },
};
