import fc from 'fast-check';
import { drawMap } from '../../src/view/map/live-map.js';
import { printMap } from '../../src/view/map/printed-map.js';
import { printWorld } from '../../src/view/map/world-map.js';
import { rowText } from '../../src/view/row.js';
import { DIRECTIONS, OPPOSITE } from '../../src/world/directions.js';
import { gameOf, scenarioOf } from '../support/game.js';
import { readMap } from './reader.js';

const RUNS = 50;
const ROOMS = 12;
const KINDS = {
  plain: {},
  locked: { key: 'key' },
  hidden: { hidden: true },
  trap: { trap: true },
  transporter: {},
};
const GLYPHS = { locked: '#', hidden: '░', trap: '%', transporter: '*' };

const room = fc.nat(ROOMS - 1).map((number) => `R${number}`);
const direction = fc.constantFrom(...DIRECTIONS, 'north', 'east', 'south', 'west');
const kind = fc.constantFrom(...Object.keys(KINDS), 'plain', 'plain', 'plain', 'plain');
const back = fc.oneof({ weight: 3, arbitrary: fc.constant('straight') }, fc.constant('none'), direction);

/** A tangled world as `exits[room][direction] = { to, kind }`, and a walk through it. */
const worlds = fc.record({
  exits: fc
    .array(fc.tuple(room, direction, room, back, kind, kind), { minLength: 8, maxLength: 30, size: 'max' })
    .map((links) => {
      const exits = Object.fromEntries(Array.from({ length: ROOMS }, (_, number) => [`R${number}`, {}]));
      for (const [from, way, to, returning, there, home] of links) {
        exits[from][way] ??= { to, kind: there };
        if (returning !== 'none')
          exits[to][returning === 'straight' ? OPPOSITE[way] : returning] ??= { to: from, kind: home };
      }
      return exits;
    }),
  walk: fc.array(fc.nat(11), { minLength: 20, maxLength: 60 }),
});

const mapValues = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value, key)]));

function scenarioFor(exits) {
  const written = ({ to, kind }) => (kind === 'transporter' ? { random: [to] } : { to, ...KINDS[kind] });
  const rooms = mapValues(exits, (ways) => ({ exits: mapValues(ways, written) }));
  return scenarioOf(JSON.stringify({ start: 'R0', rooms, items: { key: { in: 'player' } } }));
}

/** What someone knows who has been in some rooms and through some exits. */
function knowledge(exits, hasVisited, hasUsed) {
  return (id, way) => {
    const { to, kind } = exits[id][way] ?? {};
    if (!to || (kind === 'hidden' && !hasUsed(id, way))) return undefined;
    if (['trap', 'transporter'].includes(kind) && !hasUsed(id, way)) return {};
    return {
      to: kind !== 'transporter' && hasVisited(to) ? to : undefined,
      door: kind === 'plain' ? undefined : kind,
    };
  };
}

function play({ exits, walk }) {
  const scenario = scenarioFor(exits);
  const game = gameOf(scenario);
  const [visited, used] = [new Set(['R0']), new Set()];
  let here = 'R0';
  for (const choice of walk) {
    const ways = Object.keys(exits[here]);
    if (ways.length === 0) break;
    used.add(`${here} ${ways[choice % ways.length]}`);
    here = game.type(`go ${ways[choice % ways.length]}`).room;
    visited.add(here);
  }
  const known = knowledge(
    exits,
    (id) => visited.has(id),
    (id, way) => used.has(`${id} ${way}`),
  );
  return { scenario, state: game.session.state, visited, known };
}

const read = { corridors: 0, stubs: 0 };

function falsehoodIn(side, way, id, known, notes) {
  const truth = known(id, way);
  if (!side) return truth && 'an exit is missing';
  if (side.tip) {
    read.stubs += 1;
    if (!truth) return 'a stub where there is no exit';
    if (!truth.to) return side.tip !== (GLYPHS[truth.door] ?? '?') && 'the wrong mark';
    const note = new RegExp(`(^|\\s)${side.tip} (\\w+ from R\\d+: )?(R\\d+)`, 'g');
    const named = [...notes.matchAll(note)].map((match) => match[3]);
    return (!/[1-9a-z&]/.test(side.tip) || (notes !== '' && !named.includes(truth.to))) && 'the wrong label';
  }
  if (!side.to) return false;
  read.corridors += 1;
  const returning = known(side.to, side.side);
  const [isOut, isBack] = [!side.arrow || side.arrow === way, side.arrow !== way];
  if (isOut ? truth?.to !== side.to : truth) return 'a false way out';
  if (isBack ? returning?.to !== id : returning) return 'a false way back';
  const doors = (list) => [...new Set(list.filter(Boolean))].sort().join();
  return doors(side.doors) !== doors([truth?.door, returning?.door]) && 'the wrong doors';
}

/** Checks every side of every room in a picture, and gives the rooms. */
function expectTruth(lines, width, known, notes) {
  const rooms = readMap(lines, width);
  for (const { id, sides } of rooms) {
    for (const [way, side] of Object.entries(sides)) {
      const falsehood = side !== 'cut' && falsehoodIn(side, way, id, known, notes);
      if (falsehood) throw new Error(`${id}, ${way}: ${falsehood}\n${lines.join('\n')}\n${notes}`);
    }
  }
  return rooms.map(({ id }) => id);
}

const isNote = (line) => /(^|\s)[1-9a-z&] (\w+ from R\d+: )?R\d/.test(line) && !/[[\]│║┤╢]/.test(line);
const MARGIN = 30;

/** A printed piece, which nothing runs out of, on a wide white border. */
function expectTrueSheet(text, known) {
  const border = Array(7).fill('');
  const picture = text.split('\n').filter((line) => !isNote(line) && !/[a-z]{3}|^R\d/.test(line));
  const lines = [...border, ...picture.map((line) => ' '.repeat(MARGIN) + line), ...border];
  return expectTruth(lines, 200, known, text.split('\n').filter(isNote).join('\n') || 'no notes');
}

const namesIn = (text) => [...new Set(text.match(/R\d+/g))].sort();

beforeEach(() => Object.assign(read, { corridors: 0, stubs: 0 }));
afterEach(() => expect(Math.min(read.corridors, read.stubs)).toBeGreaterThan(100));

test('the live map shows what the player knows and nothing else, at every scale', () => {
  fc.assert(
    fc.property(worlds, (world) => {
      const { scenario, state, visited, known } = play(world);
      for (const [width, height] of [
        [28, 7],
        [39, 41],
        [150, 12],
        [60, 15],
        [170, 61],
      ]) {
        const lines = drawMap(scenario, state, { width, height, unicode: true }).map(rowText);
        const notes = height > 20 ? lines.filter(isNote).join('\n') : '';
        const shown = expectTruth(
          lines.filter((line) => !isNote(line) && !/[a-z]{2}/.test(line)),
          width,
          known,
          notes,
        );
        expect(shown.filter((id) => !visited.has(id))).toEqual([]);
        expect(shown).toContain(state.room);
      }
    }),
    { numRuns: RUNS },
  );
});

test('the printed map is true, and names exactly the rooms visited', () => {
  fc.assert(
    fc.property(worlds, (world) => {
      const { scenario, state, visited, known } = play(world);
      const text = printMap(scenario, state, { width: 78, unicode: true });
      expectTrueSheet(text, known);
      expect(namesIn(text)).toEqual([...visited].sort());
    }),
    { numRuns: RUNS },
  );
});

test("the author's map is true, and draws every room once", () => {
  fc.assert(
    fc.property(worlds, ({ exits }) => {
      const everything = knowledge(
        exits,
        () => true,
        () => true,
      );
      const pieces = printWorld(scenarioFor(exits), { width: 100, unicode: true }).split(/^[A-Z].*:$/m);
      expect(pieces.flatMap((piece) => expectTrueSheet(piece, everything)).sort()).toEqual(
        Object.keys(exits).sort(),
      );
    }),
    { numRuns: RUNS },
  );
});
