import { quote } from '../../text/printable.js';
import { wordsOf } from '../../text/words.js';
import { type Room, roomOf, type Scenario } from '../../world/scenario.js';
import { informed, refused, type Verb } from '../verb.js';

const spelling = (name: string) => wordsOf(name).join('');

function transporterRoom(scenario: Scenario, name: string): Room | undefined {
  const listed = [...scenario.rooms.values()]
    .flatMap(({ exits }) => exits.flatMap((exit) => (exit.transporter ? exit.to : [])))
    .map((id) => roomOf(scenario, id));
  const wanted = spelling(name);
  return (
    listed.find((room) => [room.id, `"${room.id}"`].includes(name)) ??
    listed.find((room) => spelling(room.id) === wanted) ??
    listed.find((room) => spelling(room.name) === wanted)
  );
}

export const alea: Verb = {
  name: 'alea',
  phrasings: ['alea', 'alea <destination>'],
  help: {
    group: 'The game',
    summary: 'For scripts: force every transporter that can lead to a room to do so. Alone, it frees them.',
    examples: ['alea kitchen', 'alea'],
  },
  reply(scenario, state, { text }) {
    const room = text === undefined ? null : transporterRoom(scenario, text);
    if (room === undefined) return refused(`No transporter leads to ${quote(text ?? '')}.`);
    const forced = room?.id ?? null;
    const words = room ? `Transporters now lead to ${room.name}, if they can.` : 'Transporters are random.';
    return forced === state.progress.forced ? informed(words) : { kind: 'adjusted', forced, words };
  },
};
