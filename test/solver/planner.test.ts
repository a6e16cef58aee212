import { openGame } from '../../src/game/opening.js';
import { Budget } from '../../src/solver/budget.js';
import { commandsOf } from '../../src/solver/plan/script.js';
import { Solver } from '../../src/solver/solver.js';
import { Voyages } from '../../src/solver/voyages.js';
import { followHints } from '../../tools/bench/following-hints.js';
import { scenarioOf } from '../support/game.js';

const JUNK = Object.fromEntries(Array.from({ length: 9 }, (_, at) => [`crate${at}`, { in: 'hall' }]));
const always = { once: false, say: 'So be it.' };

function solverOf(world) {
  const [scenario, budget] = [scenarioOf(JSON.stringify(world)), new Budget()];
  return new Solver(scenario, openGame(scenario, 0).state, new Voyages(scenario, budget), budget);
}

/** The commands of the win that the search alone finds in these steps, if it finds one. */
function winIn(world, steps) {
  const solver = solverOf(world);
  const script = solver.furthestFrom(solver.start, steps);
  return script.state.status === 'won' ? commandsOf(solver.scenario, script) : undefined;
}

describe('a lift whose buttons empty a counter and then add to it', () => {
  const floors = [1, 2, 3];
  const button = (floor, when) => ({
    on: `press "${floor}"`,
    when,
    do: [{ add: 'floor', by: -3 }, ...(floor > 0 ? [{ add: 'floor', by: floor }] : [])],
    ...always,
  });
  const at = (floor) => ({ count: 'floor', atLeast: floor, atMost: floor });
  const hotel = (pass) => ({
    start: 'hall',
    carry: 5,
    counters: { floor: { max: 3 } },
    rooms: {
      hall: {
        namedExits: Object.fromEntries(
          floors.map((floor) => [`gate${floor}`, { to: `floor${floor}`, when: at(floor) }]),
        ),
      },
      ...Object.fromEntries(floors.map((floor) => [`floor${floor}`, { exits: { out: 'hall' } }])),
    },
    items: { ...JUNK, pass },
    events: {
      one: button(1, { at: 'hall' }),
      two: button(2, { at: 'hall' }),
      three: button(3, { at: 'hall', has: 'pass' }),
    },
    quests: [{ title: 'Go up', done: { at: 'floor3' } }],
  });

  test('is ridden without trying everything else', () => {
    expect(winIn(hotel({ in: 'floor2' }), 5000)).toEqual([
      'push 2',
      'go gate2',
      'take pass',
      'go out',
      'push 3',
      'go gate3',
    ]);
  });

  test('is known not to reach the top by one floor at a time', () => {
    const solver = solverOf(hotel({ in: 'floor3' }));
    expect(solver.isHopeless(solver.start)).toBe(true);
  });
});

describe('four measures are got from jugs of five and three', () => {
  const count = (id, bounds) => ({ count: id, ...bounds });
  const well = {
    start: 'hall',
    carry: 6,
    counters: { big: { max: 5 }, small: { max: 3 } },
    rooms: {
      hall: { exits: { east: 'spring' }, scenery: { scales: 'Brass.' } },
      spring: { exits: { west: 'hall' } },
    },
    items: { ...JUNK, urn: { in: 'hall' }, jug: { in: 'hall' } },
    events: {
      fill: { on: 'fill urn', when: { at: 'spring', has: 'urn' }, do: { add: 'big', by: 5 }, ...always },
      spill: { on: 'empty urn', do: { add: 'big', by: -5 }, ...always },
      tip: { on: 'empty jug', do: { add: 'small', by: -3 }, ...always },
      pour: { on: 'use urn on jug', do: { set: 'pouring' }, ...always },
      flow: {
        when: { flag: 'pouring', all: [count('big', { atLeast: 1 }), count('small', { atMost: 2 })] },
        do: [{ add: 'big', by: -1 }, { add: 'small' }],
        once: false,
      },
      stop: {
        when: { flag: 'pouring', any: [count('big', { atMost: 0 }), count('small', { atLeast: 3 })] },
        do: { clear: 'pouring' },
        once: false,
      },
      weigh: {
        on: 'use urn on scales',
        when: count('big', { atLeast: 4, atMost: 4 }),
        do: { win: 'Level.' },
      },
    },
  };

  test('in few steps, and with no crate in hand', () => {
    const commands = winIn(well, 150_000);
    expect(commands.at(-1)).toBe('use urn on scales');
    expect(commands.join()).not.toContain('crate');
  });

  test('by following hints', () => {
    expect(followHints(well).isWon).toBe(true);
  });
});
