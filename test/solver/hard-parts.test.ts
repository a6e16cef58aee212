import { rehearsedFindings } from '../../src/cli/check.js';
import { asJson, asProse, exitCodeFor } from '../../src/cli/check-report.js';
import { leverWorld } from '../../tools/bench/odd-worlds.js';
import { scenarioOf } from '../support/game.js';
import { game } from './small-games.js';

// With fewer, the proof can be over before the monitor is next asked whether to stop.
const LEVERS = scenarioOf(JSON.stringify(leverWorld(160)));

test('an undecided answer names what was hard, in the ids of the author', () => {
  const findings = rehearsedFindings(LEVERS, (task) => !task.includes('dead ends'));
  const { winnable, deadEndFree, hardParts } = JSON.parse(asJson(findings));
  expect([winnable, deadEndFree, exitCodeFor(findings, true)]).toEqual([true, null, 3]);
  expect(hardParts).toContainEqual(expect.stringMatching(/^thrown\d+$/));
  expect(hardParts.filter((id) => !/^(thrown\d+|room\d+|prize|Get the prize)$/.test(id))).toEqual([]);
  expect(asProse(findings, true, 'stopped')).toContain(`What made it hard: "${hardParts[0]}"`);
});

test('a decided one names nothing', () => {
  const findings = rehearsedFindings(LEVERS);
  expect(findings).toMatchObject({ deadEndFree: true, hardParts: [] });
  expect(asProse(findings, true, 'stopped')).not.toContain('What made it hard');
});

test('a bag is named first', () => {
  const world = leverWorld(160);
  const items = { ...world.items, bag: { in: 'player', holds: 'in' } };
  const scenario = scenarioOf(JSON.stringify({ ...world, items }));
  expect(rehearsedFindings(scenario, (task) => !task.includes('dead ends')).hardParts[0]).toBe('bag');
});

describe('a fatal step names', () => {
  const fatalStepIn = (rooms, events = '') =>
    rehearsedFindings(
      game(`rooms: { ${rooms} }
items: { gem: { in: hall } }
events: { wish: { on: rub gem, say: Done., do: { set: done } }, ${events} }`),
    ).deadEnds[0].fatalStep;

  test('a timer that has run out', () => {
    const melting = 'melt: { when: { at: hall }, delay: 2, say: Drip., do: { remove: gem } }';
    expect(fatalStepIn('hall: {}', melting)).toContain('in hall, as time runs out for "melt". After it');
  });

  test('no timer that only happens to run out with it', () => {
    const events = `gull: { when: { at: hall }, delay: 1, say: Squawk., do: { set: heard } },
      smash: { on: break gem, say: Crunch., do: { remove: gem } }`;
    expect(fatalStepIn('hall: {}', events)).toContain('"break gem", in hall. After it');
  });

  test('no timer that runs out on a walk that was fatal anyway', () => {
    const gull = 'gull: { when: { not: { flag: heard } }, delay: 1, say: Squawk., do: { set: heard } }';
    const rooms = `hall: { exits: { down: pit, east: { to: yard, when: { flag: heard } } } },
      yard: { exits: { west: hall } }, pit: {}`;
    expect(fatalStepIn(rooms, gull)).toContain('move 1, "go down", from hall to pit. After it');
  });

  test('the thing that was last handled, among many that are lost', () => {
    const gems = ['opal', 'ruby', 'jade', 'onyx'];
    const scenario = game(
      `rooms: { hall: { exits: { east: { to: vault, key: key } } }, vault: { exits: { west: hall } } }
items: { ${gems.map((gem) => `${gem}: { in: vault }`)}, key: { in: player } }`,
      `all: [${gems.map((gem) => `{ has: ${gem} }`)}]`,
    );
    expect(rehearsedFindings(scenario).deadEnds[0].fatalStep).toContain(
      'After it, the key, the opal, the ruby and 2 more can never',
    );
  });

  test('no timer that only happens to be running', () => {
    const events = `tide: { when: { not: { flag: low } }, delay: 5, say: Ebb., do: { set: low } },
      smash: { on: break gem, say: Crunch., do: { remove: gem } }`;
    const rooms =
      'hall: { exits: { east: { to: yard, when: { flag: low } } } }, yard: { exits: { west: hall } }';
    expect(fatalStepIn(rooms, events)).toContain('"break gem", in hall. After it');
  });

  test('a counter that it has spent', () => {
    const events = `rum: { on: sing, say: Cheers., do: { add: coins, by: -1 } },
      fee: { on: take gem, instead: true, when: { count: coins, atMost: 0 }, say: Pay up. }`;
    const scenario = game(
      `rooms: { hall: {} }\nitems: { gem: { in: hall } }\ncounters: { coins: { start: 1, max: 1 } }\nevents: { ${events} }`,
      'has: gem',
    );
    expect(rehearsedFindings(scenario).deadEnds[0].fatalStep).toContain(
      '"sing", in hall, which leaves "coins" at 0. After it',
    );
  });

  test('the things that the win needed, and no junk that is lost with them', () => {
    const scenario = game(
      `carry: 2
rooms: { hall: { exits: { down: pit } }, pit: {} }
items: { gem: { in: hall }, rake: { in: hall }, sack: { in: hall, holds: in } }`,
      'has: gem, at: pit',
    );
    expect(rehearsedFindings(scenario).deadEnds[0].fatalStep).toContain('After it, the gem can never be had');
  });

  test('the dark', () => {
    const rooms = 'hall: { exits: { down: pit } }, pit: { dark: true, exits: { up: hall } }';
    expect(fatalStepIn(rooms)).toContain('"drop gem", in pit, in the dark. After it');
  });
});
