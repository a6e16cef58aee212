import { gameOf } from '../support/game.js';
import { adventure, commandsOf } from './support.js';

/** What each room's description makes much of, on a first visit. */
const NOUNS = {
  entrance: 'theatre, harbour, poster, doors, plant, kracken',
  'box-office': 'grille, telephone, house rules, newspaper',
  lobby: 'carpet, chandelier, dust sheet, notice, easel',
  'waiting-room': 'clock, benches, audience, coats',
  theatre: 'seats, stage, cherubs',
  stage: 'boards, curtain, bulb, ghost light, cue board, wings, trap, paper',
  'prompt-corner': 'stool, lamp, desk, prompt book, man',
  studio: 'floor, chalk marks, cabinet, sign',
  technician: 'cables, desk, switches, lever, label, ladder, hatch, doorway',
  'dimmer-room': 'drainpipes, brine, cables, fuse box, slate',
  wings: 'velvet, bay of naples, audience, hip',
  club: 'armchair, window, members, miss pym, hatbox',
  flies: 'catwalk, ropes, rail, stars, bracket, patch',
  'dressing-room': 'peg, bulb, looking glass, rail, costumes',
  workshop: 'castle, bench, arch, sawdust',
  'scene-dock': 'forests, bay of naples, crate, straw, docket',
  gallery: 'actors, portrait, miss ottoline vane, carpet',
  'number-one': 'violets, bouquets, chaise longue, diary, dressing table',
  'dining-room': 'tables, spoons, heap, kitchen door',
  kitchen: 'pans, range, recipe, shaft, dumb waiter',
  understage: 'trap, mattress, waves, cranks, passage',
  cellar: 'racks, champagne, dumb waiter',
  quay: 'dinghy, steps, harbour, isle of resting, lighthouse',
  jetty: 'planks, banner, club, window, telephone box, dinghy',
  promenade: 'deckchairs, theatre, boarding house, bandstand, slipway, sky',
  parlour: 'doily, sampler, fire, stairs',
  attic: 'playing cards, cabinet, card, door, voice',
  bandstand: 'music stands, walled garden, glow, bars, gate, path',
  garden: 'pear trees, walls, pond, water, reflection, moon',
  headland: 'turf, thorn, hecklers, rocks, lighthouse, wire, post, harness',
  slipway: 'lugger, lighthouse, sea, sail, sign',
  landing: 'ledge, ring, lugger, steps, letter box',
  doorstep: 'tower, door, star, curtains, lamps',
  'sitting-room': 'table, stair',
  'lamp-room': 'glass, sea, lamp, slipper, telescope',
};

test('on a tour of every room, each noun that stands out can be examined', () => {
  const game = gameOf(adventure);
  const toured = new Set();
  const faults = [];
  const inspect = ({ room, text }) => {
    if (toured.has(room)) return;
    toured.add(room);
    for (const noun of NOUNS[room].split(', ')) {
      const reply = game.type(`examine ${noun}`);
      if (!text.toLowerCase().includes(noun)) faults.push(`${room}: "${noun}" is not mentioned`);
      if (!reply.ok || /nothing special/.test(reply.text)) faults.push(`${room}: ${noun}: ${reply.text}`);
    }
  };
  inspect(game.opening);
  for (const command of commandsOf('explore')) inspect(game.type(command));
  expect(faults).toEqual([]);
  expect(toured.size).toBe(adventure.rooms.size);
});
