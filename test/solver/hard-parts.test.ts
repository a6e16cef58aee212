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

  test('the dark', () => {
    const rooms = 'hall: { exits: { down: pit } }, pit: { dark: true, exits: { up: hall } }';
    expect(fatalStepIn(rooms)).toContain('"drop gem", in pit, in the dark. After it');
  });
});
