import { openGame } from '../../src/game/opening.js';
import { Budget } from '../../src/solver/budget.js';
import { DeadEnds } from '../../src/solver/dead-ends.js';
import { commandsOf, startingAt } from '../../src/solver/plan/script.js';
import { dawdling, irreversibleMoves, mislaying, rushing } from '../../src/solver/probes.js';
import { Prover } from '../../src/solver/prove/prover.js';
import { Solver } from '../../src/solver/solver.js';
import { Voyages } from '../../src/solver/voyages.js';
import { fatalStep } from '../../src/solver/wording.js';
import { scenarioOf } from '../support/game.js';

// `check` would explore games as small as these, so each probe is tried alone.
function solving(source) {
  const [scenario, budget] = [scenarioOf(source), new Budget()];
  const solver = new Solver(scenario, openGame(scenario, 0).state, new Voyages(scenario, budget), budget);
  const deadEnds = new DeadEnds(solver);
  return {
    solver,
    deadEnds,
    along: (probe) => probe(solver.player(false), solver.furthestFrom(solver.start, 100_000)),
    found: () => deadEnds.list.map(({ script }) => commandsOf(scenario, script)),
  };
}

test('a lamp that is put out on the floor of a dark room is lost', () => {
  const { deadEnds, along, found } = solving(`
start: hall
rooms:
  hall: { exits: { down: cellar } }
  cellar: { dark: true, exits: { up: hall } }
items: { lamp: { in: hall, light: { not: { flag: out } } }, gem: { in: cellar } }
events:
  snuff: { on: extinguish lamp, once: false, say: Out., do: { set: out } }
  strike: { on: light lamp, once: false, say: Lit., do: { clear: out } }
quests: [{ title: Gem, done: { has: gem } }]`);
  deadEnds.probe(along(mislaying));
  expect(found()).toEqual([['take lamp', 'go down', 'drop lamp', 'extinguish lamp']]);
});

test('a lamp can be shut in a sack on the floor of a dark room', () => {
  const { deadEnds, along, found } = solving(`
start: hall
rooms:
  hall: { exits: { down: cellar } }
  cellar: { dark: true, exits: { up: hall } }
items: { lamp: { in: hall, light: true }, sack: { in: hall, holds: in, open: true }, gem: { in: cellar } }
quests: [{ title: Gem, done: { has: gem } }]`);
  deadEnds.probe(along(mislaying));
  expect(found().map((script) => script.slice(-2))).toEqual([['drop sack', 'close sack']]);
});

test('a thing can be used up before the walkthrough would have made it ready', () => {
  const { solver, deadEnds, found } = solving(`
start: hall
rooms: { hall: {} }
items: { tea: { in: hall } }
characters: { guard: { in: hall } }
events:
  drug: { on: rub tea, say: Done., do: { set: drugged } }
  sleep: { on: give tea to guard, when: { flag: drugged }, say: Zzz., do: [{ remove: tea }, { set: asleep }] }
  thank: { on: give tea to guard, say: Ta., do: { remove: tea } }
quests: [{ title: Get by, done: { flag: asleep } }]`);
  deadEnds.probe(rushing(solver.player(false), startingAt(solver.start)));
  expect(found()).toEqual([['take tea', 'give tea to guard']]);
});

test('a thing can be left in a room that a later deed shuts off', () => {
  const { deadEnds, along, found } = solving(`
start: wood
rooms:
  wood: { exits: { up: { to: branch, when: { not: { flag: felled } } } }, scenery: { tree: Tall. } }
  branch: { exits: { down: wood } }
items: { gem: { in: player } }
events: { fell: { on: cut tree, say: Timber., do: { set: felled } } }
quests: [{ title: Logs, done: { has: gem, flag: felled } }]`);
  deadEnds.probe(along(irreversibleMoves));
  expect(found()).toEqual([['go up', 'drop gem', 'go down', 'cut tree']]);
});

test('a thing can be left before a one-way door that also ends a quest', () => {
  const { deadEnds, along, found } = solving(`
start: roof
rooms: { roof: { exits: { down: hall } }, hall: { scenery: { case: Glass. } } }
items: { cutter: { in: player } }
events: { cut: { on: cut case with cutter, say: Done., do: { set: cut } } }
quests: [{ title: In, done: { at: hall } }, { title: Cut, done: { flag: cut } }]`);
  deadEnds.probe(along(irreversibleMoves));
  expect(found()).toEqual([['drop cutter', 'go down']]);
});

describe('a dead end that only counting turns can show', () => {
  const DIVE = `
start: boat
rooms:
  boat: { exits: { down: reef } }
  reef: { exits: { up: boat, down: wreck } }
  wreck: { exits: { up: reef } }
items: { pearl: { in: wreck } }
events: { drown: { when: { not: { at: boat } }, delay: 6, do: { lose: You drown. } } }
quests: [{ title: Pearl, done: { has: pearl, at: boat } }]`;

  test('is found at the turn after which the boat is too far', () => {
    const { deadEnds, along, found } = solving(DIVE);
    deadEnds.probe(along(dawdling));
    // Six turns follow the dive, and the way back from the wreck takes two.
    expect(found()).toEqual([['go down', 'go down', 'take pearl', 'wait', 'wait', 'wait']]);
  });

  test('is shown without the errands that the walkthrough ran first', () => {
    const { deadEnds, along, found } = solving(
      DIVE.replace('exits: { down: reef }', 'scenery: { bell: Brass. }, exits: { down: reef }')
        .replace('events: {', 'events: { ring: { on: pull bell, say: Ding., do: { set: rung } },')
        .replace('has: pearl,', 'has: pearl, flag: rung,'),
    );
    deadEnds.probe(along(dawdling));
    expect(found()).toEqual([['go down', 'go down', 'take pearl', 'wait', 'wait', 'wait']]);
  });

  test('is said to be no more than the latest that may be fatal, until a win is found from just before it', () => {
    const { solver, deadEnds, along } = solving(DIVE);
    deadEnds.probe(along(dawdling));
    const words = () =>
      deadEnds.list.map(({ script }) => fatalStep(solver, script, deadEnds.isPinpointed(script)));
    expect(words()).toEqual([expect.stringMatching(/An earlier step may already have been fatal\.$/)]);
    deadEnds.confirm();
    expect(words()).toEqual([expect.stringMatching(/no way to win is left\.$/)]);
  });
});

test('a wanderer is known to keep to its rooms, so that only following brings it to another', () => {
  const { solver } = solving(`
start: lane
rooms:
  lane: { exits: { east: green } }
  green: { exits: { west: lane, east: kitchen } }
  kitchen: { exits: { west: green } }
characters: { cat: { in: lane, moves: wander, roams: [lane, green] }, mouse: { in: kitchen } }
events: { pounce: { when: { all: [{ with: cat }, { with: mouse }] }, say: Gone., do: [{ remove: mouse }, { set: caught }] } }
quests: [{ title: Catch it, done: { flag: caught } }]`);
  expect(solver.isHopeless(solver.start)).toBe(true);
});

test('a beamer can take the player back out without the suit that they wore', () => {
  const { deadEnds, along, found } = solving(`
start: lock
rooms:
  lock: { exits: { out: { to: hull, when: { wearing: suit } } } }
  hull: { exits: { in: { to: lock, when: { wearing: suit } } } }
items: { suit: { in: player, wearable: true }, beamer: { in: player, beamer: true }, chip: { in: hull } }
events: { air: { on: remove suit, when: { at: hull }, instead: true, once: false, say: Not here. } }
quests: [{ title: Fetch the chip, done: { has: chip, at: lock } }]`);
  deadEnds.probe(along(irreversibleMoves));
  expect(found()).toContainEqual([
    'wear suit',
    'go out',
    'charge beamer',
    'go in',
    'drop suit',
    'fire beamer',
  ]);
});

/** Whether the boldest proof is decisive, and the fatal steps that it finds. */
function firstProofOf(solver, steps = 1e6) {
  const space = new Prover(solver, solver.start).explore(steps);
  return space && [space.isDecisive, [...space.fatalTransitions()]];
}

test('a door that locks itself in time is proved harmless without counting every turn', () => {
  const { solver } = solving(`
start: hall
doors: { gate: { locked: true } }
rooms:
  hall: { exits: { east: yard }, scenery: { chain: Long. } }
  yard: { exits: { west: hall, east: { to: cage, door: gate } } }
  cage: { exits: { west: { to: yard, door: gate } }, scenery: { pedal: Worn. } }
items: { gem: { in: cage } }
events:
  rise: { on: [pull chain, push pedal], once: false, say: Up., do: { open: gate } }
  fall: { when: { open: gate }, delay: 3, once: false, say: Down., do: { lock: gate } }
quests: [{ title: Gem, done: { has: gem, at: hall } }]`);
  expect(firstProofOf(solver)).toEqual([true, []]);
});

test('a lamp that can be refilled is proved harmless without counting every turn', () => {
  const { solver } = solving(`
start: hall
counters: { oil: { max: 9 } }
rooms:
  hall: { exits: { east: yard } }
  yard: { exits: { west: hall, down: cellar } }
  cellar: { dark: true, exits: { up: yard } }
items: { lamp: { in: player, droppable: false, light: { flag: lit } }, gem: { in: cellar } }
events:
  fill: { on: fill lamp, when: { at: hall }, once: false, say: Full., do: { add: oil, by: 9 } }
  strike: { on: light lamp, when: { count: oil, atLeast: 1 }, once: false, say: Lit., do: { set: lit } }
  burn: { when: { flag: lit }, delay: 1, once: false, do: { add: oil, by: -1 } }
  dry: { when: { flag: lit, count: oil, atMost: 0 }, once: false, say: Out., do: { clear: lit } }
quests: [{ title: Gem, done: { has: gem, at: hall } }]`);
  expect(firstProofOf(solver)).toEqual([true, []]);
});

test('so is one that burns slowly, and in few steps, among levers and junk', () => {
  const junk = ['boot', 'pan', 'skull', 'spike', 'pail', 'rope'];
  const { solver } = solving(`
start: hall
carry: 6
counters: { oil: { max: 30 } }
rooms:
  hall: { exits: { down: cellar }, scenery: { lever: Stiff. } }
  cellar:
    dark: true
    exits:
      up: hall
      east: { to: crypt, when: { flag: thrown } }
      west: { to: well, when: { not: { flag: thrown } } }
  crypt: { dark: true, exits: { west: cellar } }
  well: { dark: true, exits: { east: cellar } }
items:
  lamp: { in: hall, droppable: false, light: { flag: lit } }
  gem: { in: crypt, weight: 3 }
  cup: { in: well, weight: 2 }
${junk.map((id, at) => `  ${id}: { in: ${['hall', 'crypt', 'well'][at % 3]}, weight: ${1 + (at % 2)} }`).join('\n')}
events:
  fumble: { on: drop anything, when: { dark: true }, instead: true, once: false, say: Not here. }
  throw: { on: pull lever, when: { not: { flag: thrown } }, once: false, say: Clunk., do: { set: thrown } }
  reset: { on: pull lever, once: false, say: Clank., do: { clear: thrown } }
  fill: { on: fill lamp, when: { at: hall }, once: false, say: Full., do: { add: oil, by: 30 } }
  strike: { on: light lamp, when: { count: oil, atLeast: 1 }, once: false, say: Lit., do: { set: lit } }
  burn: { when: { flag: lit }, delay: 2, once: false, do: { add: oil, by: -1 } }
  dry: { when: { flag: lit, count: oil, atMost: 0 }, once: false, say: Out., do: { clear: lit } }
quests: [{ title: Both, done: { all: [{ is: gem, in: hall }, { is: cup, in: hall }] } }]`);
  expect(firstProofOf(solver, 250_000)).toEqual([true, []]);
});

test('whether a door with a lock stands open is no part of the model', () => {
  const { solver } = solving(`
start: hall
doors: { gate: { key: key } }
rooms: { hall: { exits: { east: { to: yard, door: gate } } }, yard: { exits: { west: { to: hall, door: gate } } } }
items: { key: { in: hall } }
quests: [{ title: Out, done: { at: yard } }]`);
  expect(solver.model.slots.filter(({ variable }) => variable.id === 'gate')).toHaveLength(1);
});

test('the search of the last turns gives up among many wanderers', () => {
  const hens = Array.from({ length: 12 }, (_, hen) => `hen${hen}`);
  const { solver } = solving(`
start: yard
rooms: { yard: { exits: { north: inn, east: mill } }, inn: { exits: { south: yard } }, mill: { exits: { west: yard } } }
characters: { ${hens.map((hen) => `${hen}: { in: yard, moves: wander }`)} }
events:
  dusk: { delay: 9, do: { lose: Too late. } }
${hens.map((hen) => `  pat-${hen}: { on: touch ${hen}, say: Cluck., do: { set: met } }`).join('\n')}
quests: [{ title: Pat a hen, done: { flag: met } }]`);
  expect(solver.budget.attempt(200_000, () => solver.isHopeless(solver.start))).toBe(false);
});

describe('the fatal steps of a game without its bag', () => {
  function foundWithoutBag(more) {
    const { solver, deadEnds, found } = solving(`
start: hall
rooms:
  hall: { exits: { down: { to: pit, when: { not: { has: egg } } }, north: { to: pit, when: { has: egg } } } }
  pit: {}
items: { egg: { in: hall }, bag: { in: pit, holds: in } }
events: { ${more} }
quests: [{ title: Egg, done: { has: egg, at: pit } }]`);
    const { scenario, start, voyages, budget } = solver;
    const fewer = new Solver(scenario, start, voyages, budget, ({ thing }) => thing?.id === 'bag');
    const suspects = new DeadEnds(fewer);
    suspects.takeFrom(new Prover(fewer, start).explore(1e6));
    deadEnds.proveAny(suspects.list, 100_000);
    return [suspects.list.length, found()];
  }

  test('are shown if they are fatal with it', () => {
    expect(foundWithoutBag('')).toEqual([1, [['go down']]]);
  });

  test('are not, if it is a way out', () => {
    expect(foundWithoutBag('lay: { on: rub bag, say: Plop., do: { give: egg } }')).toEqual([1, []]);
  });
});
