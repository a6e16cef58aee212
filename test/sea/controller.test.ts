import fc from 'fast-check';
import { SeaController } from '../../src/session/sea/controller.js';
import { plainText } from '../../src/world/passage.js';
import { scratch } from '../support/cli.js';
import { gameOf, scenarioAt } from '../support/game.js';
import { atHelm, FULL_SAIL, ferry, HOP } from './support.js';

const BLOWING = { ...HOP, finish: [250, 95], wind: { from: 0, knots: 15, steady: true } };

test('each helm control gives its order', () => {
  const game = atHelm(HOP);
  game.use(
    'left',
    'hard-right',
    'right',
    'right',
    'hard-left',
    'hard-left',
    'sail-up',
    'sail-up',
    'sail-down',
  );
  expect(game.voyage()).toMatchObject({ heading: 76, sail: 5, tick: 0 });
  game.use('tack');
  expect(game.voyage().heading).toBe(284);
});

test('a pause stops the clock, and steering ends it', () => {
  const game = atHelm(HOP);
  game.ticks(3);
  game.use('pause');
  game.ticks(10);
  expect(game.voyage().tick).toBe(3);
  game.use('left');
  game.ticks(1);
  expect(game.voyage()).toMatchObject({ tick: 4, heading: 89 });
});

test('keys that would end a voyage do nothing under way', () => {
  const game = atHelm(ferry(), { commands: ['east'] });
  game.ticks(5);
  game.use('retry', 'quit', 'undo', 'save', 'leave');
  expect(game.script()).toEqual(['seed 0', 'east', 'wait 0.5']);
  expect(game.controller.isRunning).toBe(true);
});

describe('a fatal sail', () => {
  /** In 15 knots, with the most sail that stands. Presses Up after each of these numbers of ticks. */
  function pressing(...gaps) {
    const game = atHelm(BLOWING);
    game.use('sail-up', 'sail-up');
    for (const gap of gaps) {
      game.ticks(gap);
      game.use('sail-up');
    }
    return game;
  }
  const outcomeOf = (game) => {
    game.ticks(20);
    return game.voyage().outcome;
  };

  test('is warned of, and not hoisted', () => {
    const game = pressing(0);
    expect(game.screen().text).toContain('15 m² holds only to 13 knots');
    expect(outcomeOf(game)).toBe('sailing');
  });

  test('is hoisted by a second, separate press', () => {
    expect(outcomeOf(pressing(0, 6))).toBe('capsized');
  });

  test('is warned of afresh once the warning has gone', () => {
    expect(outcomeOf(pressing(0, 50))).toBe('sailing');
  });

  test('is not hoisted by a held key, whatever the delay before it repeats', () => {
    const repeats = fc.array(fc.integer({ min: 0, max: 2 }), { minLength: 1, maxLength: 30 });
    fc.assert(
      fc.property(fc.integer({ min: 0, max: 20 }), repeats, (delay, gaps) => {
        expect(outcomeOf(pressing(0, delay, ...gaps))).toBe('sailing');
      }),
      { numRuns: 40 },
    );
  });

  test('is called off by reefing', () => {
    const game = pressing(0, 6);
    game.use('sail-down');
    game.ticks(20);
    expect(game.voyage().sail).toBe(5);
  });

  test('includes one that an announced gust must capsize', () => {
    const game = atHelm(scenarioAt('scenarios/courses/strait.yaml'), { seed: 8 });
    game.ticks(90);
    expect(game.screen().text).toContain('Gust 16–20');
    game.use('sail-up', 'sail-up', 'sail-up');
    expect(game.voyage().sail).toBe(10);
  });
});

describe('the autopilot', () => {
  test('sails in real time, to par', () => {
    const game = atHelm(HOP);
    game.use('autopilot');
    game.ticks(10);
    expect(game.voyage()).toMatchObject({ tick: 10, sail: 20, outcome: 'sailing' });
    game.ticks(100);
    expect(game.voyage()).toMatchObject({ tick: 59, outcome: 'arrived', assisted: true });
  });

  test('finishes at once when asked, as it would have in real time, and only while it has the helm', () => {
    const game = atHelm(ferry(), { commands: ['east'] });
    game.use('finish', 'autopilot');
    game.ticks(10);
    expect(game.voyage().tick).toBe(10);
    expect(game.screen().text).toContain('[F Finish]');
    game.use('finish');
    expect(game.voyage()).toMatchObject({ tick: 59, outcome: 'arrived', assisted: true });
    game.use('leave');
    expect(plainText(game.controller.passagesOnLeaving)).toMatch(/^You arrive in 5\.9 s\.\nIsland\nGulls\./i);
  });

  test('gives the helm back to any helm key', () => {
    const game = atHelm(HOP);
    game.use('autopilot');
    game.ticks(5);
    game.use('sail-down');
    game.ticks(20);
    expect(game.voyage()).toMatchObject({ sail: 15, assisted: true });
  });

  test('is remembered by a save, which opens paused', () => {
    const game = atHelm(ferry(), { commands: ['east'] });
    game.use('autopilot');
    game.ticks(5);
    game.use('pause', 'save');
    const { session, type } = gameOf(game.scenario, { saves: game.session.settings.saves });
    type('load at-sea');
    const { scene } = new SeaController(
      { session, submit: (line) => session.submit(line) },
      session.state.crossing,
    );
    expect(scene).toMatchObject({ isPaused: true, voyage: { tick: 5, assisted: true } });
  });

  test('says when it finds no way, and leaves the run unassisted', () => {
    const game = atHelm({ ...HOP, rules: 'classic', wind: { from: 90, knots: 10, steady: true } });
    game.use('autopilot');
    expect(game.screen().text).toContain('The autopilot finds no way');
    expect(game.controller.scene).toMatchObject({ isPiloted: false, voyage: { assisted: false } });
  });
});

describe('when a voyage is over', () => {
  test('a race is retried in the same wind', () => {
    const game = atHelm(HOP, { seed: 7 });
    game.ticks(5);
    game.use('abandon', 'retry');
    expect(game.voyage()).toMatchObject({ seed: 7, tick: 0, outcome: 'sailing' });
    expect(game.controller.isRunning).toBe(true);
  });

  test('an adventure puts to sea again in a new wind, and tells the whole tale ashore', () => {
    const game = atHelm(ferry({ ...HOP, start: [10, 95], finish: [50, 95] }), { commands: ['east'] });
    const { seed } = game.voyage();
    game.use('tack', ...FULL_SAIL);
    game.ticks(30);
    expect(game.voyage().outcome).toBe('sunk');
    game.use('retry', ...FULL_SAIL);
    expect(game.voyage().seed).not.toBe(seed);
    game.ticks(60);
    game.use('retry', 'left');
    expect(game.controller.passagesOnLeaving).toBeUndefined();
    game.use('leave');
    const told = plainText(game.controller.passagesOnLeaving);
    expect(told).toMatch(/Sunk!.*You arrive in 5\.9 s.*Gulls\./s);
    expect(told).not.toMatch(/Orders:|Covered/);
    expect(game.session.state.room).toBe('island');
  });

  test('abandoning an adventure’s voyage goes straight back to the quay', () => {
    const game = atHelm(ferry(), { commands: ['east'] });
    game.use('abandon');
    expect(plainText(game.controller.passagesOnLeaving)).toContain('You abandon the voyage.');
    expect(game.session.state.crossing).toBeNull();
  });
});

test('S saves at sea though another adventure has the usual slot, and leaves that save alone', () => {
  const home = scratch();
  const games = ['first', 'second'].map((id) => atHelm({ ...ferry(), id }, { commands: ['east'], home }));
  for (const game of games) game.use('pause', 'save');
  expect(games.map(({ controller }) => controller.scene.notice.text)).toEqual([
    'Saved as "at-sea".',
    'Saved as "second-at-sea".',
  ]);
  expect(games[0].type('load at-sea').ok).toBe(true);
});

test('whatever is pressed, the recording replays with no refusal to the same voyage', () => {
  const scenario = scenarioAt('scenarios/courses/squall.yaml');
  const controls = ['left', 'right', 'hard-left', 'hard-right', 'tack', 'sail-up', 'sail-up', 'sail-down'];
  const move = fc.tuple(
    fc.constantFrom(...controls, 'autopilot', 'finish', 'pause', 'retry', 'log'),
    fc.nat(25),
  );
  fc.assert(
    fc.property(fc.array(move, { minLength: 10, maxLength: 40 }), (moves) => {
      const game = atHelm(scenario, { seed: 11 });
      for (const [control, ticks] of moves) {
        game.use(control);
        game.ticks(ticks);
      }
      const replay = gameOf(scenario, { seed: 11 });
      expect(replay.replies(...game.script().slice(1)).filter(({ ok }) => !ok)).toEqual([]);
      expect(replay.session.state.crossing.voyage).toEqual(game.voyage());
    }),
    { numRuns: 15 },
  );
});
