import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { stringify } from 'yaml';
import { dataFolder } from '../../src/cli/files/data-folder.js';
import { engage, pilotOrders } from '../../src/sailing/autopilot.js';
import { orderText } from '../../src/sailing/voyage.js';
import { readScenario } from '../../src/scenario/read.js';
import { isRecording, record } from '../../src/session/recorder.js';
import { SeaController } from '../../src/session/sea/controller.js';
import { raceRecordedIn, readGhost } from '../../src/session/sea/ghost.js';
import { dailySeed, Programme, raceFrom } from '../../src/session/sea/programme.js';
import { jsonLines, scratch, zuul } from '../support/cli.js';
import { gameOf, sittingOf } from '../support/game.js';
import { HOP, screenOf } from './support.js';

const dataOf = (course) => readScenario(stringify(course)).value;
const COURSES = {
  hop: HOP,
  skip: { ...HOP, title: 'The Skip', finish: [162, 95], wind: { from: 0, knots: 12, steady: true } },
};

function racing(name, { home = scratch(), seed } = {}) {
  const courses = () => Object.entries(COURSES).map(([key, course]) => [key, dataOf(course)]);
  const programme = new Programme({ courses, storage: dataFolder(home), today: 20270314, luck: 5 });
  const race = programme.race(name, seed);
  programme.current = race;
  return { ...sittingOf(race.scenario, { home, seed: race.seed, programme }), programme, race };
}

function recordingOf(game, ...lines) {
  let text = '';
  const flush = record(game.session, (more) => {
    text += more;
  });
  game.type(...lines);
  flush();
  return text;
}

/** Types what the autopilot would, so that the run counts as the player's own. */
function sailUnaided(game) {
  const { course } = game.race;
  const boat = () => game.session.state.crossing.voyage;
  let [pilot, reply] = [engage(course, boat())];
  while (game.session.state.crossing?.voyage.outcome === 'sailing') {
    const step = pilotOrders(course, boat(), pilot);
    pilot = step.pilot;
    reply = game.type(...step.orders.map(orderText), 'wait 0.1');
  }
  return reply;
}

test('"next" goes down the list, and each course keeps its own best time and medal', () => {
  const game = racing('hop');
  expect(game.type('medals').text).toBe('Gold is 5.9 s, silver 6.5 s and bronze 8.0 s.');
  const replies = game.replies('sail 20. wait 9. next. sail 15. wait 60');
  expect(replies[2].text).toMatch(/^The Skip/);
  // 30 m at 10 knots, and 50 m at 9.
  expect(game.programme.listings()).toMatchObject([
    { name: 'hop', best: 59, medal: 'gold' },
    { name: 'skip', best: 108, medal: 'gold' },
  ]);
  expect(game.type('next hpo')).toMatchObject({ ok: false, text: expect.stringContaining('"hop"') });
  expect(game.type('next hop x').ok).toBe(false);
  expect(game.type('courses').text).toMatch(/^hop: .*best 5\.9 s, gold.*^season: .*^daily: .*^random: /ms);
});

test('after a race, one key starts the next and another asks for the list', () => {
  const { sitting, session } = racing('hop');
  const controller = new SeaController(sitting, session.state.crossing);
  for (const control of ['next', 'courses']) controller.use(control);
  expect([controller.scene.course.title, controller.isChoosing]).toEqual(['The Hop', false]);
  for (const control of ['abandon', 'next']) controller.use(control);
  expect(controller.scene).toMatchObject({ course: { title: 'The Skip' }, card: 'briefing' });
  for (const control of ['abandon', 'courses']) controller.use(control);
  expect(controller.isChoosing).toBe(true);
  controller.sail('hop');
  expect(controller.scene).toMatchObject({ course: { title: 'The Hop' }, voyage: { outcome: 'sailing' } });
});

test('the daily course is the random one whose seed is the date in UTC', () => {
  expect(dailySeed('2027-03-14T23:59:00.000Z')).toBe(20270314);
  const [daily, random] = [racing('daily').race, racing('random', { seed: 20270314 }).race];
  expect({ ...daily.course, description: '' }).toEqual({ ...random.course, description: '' });
});

test('a season scores each race once, keeps its fleet, and goes on at the next sitting', () => {
  const home = scratch();
  const first = racing('season', { home });
  expect(first.type('abandon').text).toContain('not scored');
  first.type('retry');
  const { voyage, text } = sailUnaided(first);
  const points = [10, 7, 5, 3, 2, 1][voyage.place - 1];
  expect(text).toContain(`You score ${points} point`);
  expect(first.type('retry', 'autopilot').text).toContain('practice');

  const second = racing('season', { home });
  expect(second.opening.text).toMatch(new RegExp(`Race 2 of 5.*after 1 of 5 races:.* You ${points}\\b`, 's'));
  expect(second.race.course.rivals).toEqual(first.race.course.rivals);
  expect(second.race.course.chart).not.toBe(first.race.course.chart);
});

test('a race that the autopilot helps in scores nothing, so its key must be pressed twice', () => {
  const game = racing('season');
  const controller = new SeaController(game.sitting, game.session.state.crossing);
  controller.use('autopilot');
  expect(controller.scene).toMatchObject({
    isPiloted: false,
    notice: { text: expect.stringMatching(/no points/) },
  });
  controller.use('autopilot');
  controller.use('finish');
  expect(controller.scene).toMatchObject({ voyage: { outcome: 'arrived' }, season: { sailed: 1 } });
  expect(controller.scene.season.rows.find(({ rival }) => !rival).points).toBe(0);

  controller.use('retry');
  controller.use('autopilot');
  expect(controller.scene).toMatchObject({ isPractice: true, isPiloted: true });
});

test('a random course that has been sailed is not offered again', () => {
  const game = racing('random');
  expect(game.opening.text).toContain('seed 5.');
  expect(game.type('abandon', 'next random').text).toContain('seed 6.');
});

test('a generated course is refused under classic rules, which could never finish it', () => {
  const { status, stderr } = zuul(['sail', 'daily', '--rules', 'classic']);
  expect([status, stderr]).toEqual([2, expect.stringContaining('Leave out --rules')]);
});

describe('a stored season', () => {
  function stored(text) {
    const home = scratch();
    dataFolder(home).bestTimes('seasons').write('season-1', text);
    return racing('season', { home });
  }

  test('ends with its fifth race, and the next season follows', () => {
    const game = stored(JSON.stringify({ format: 1, races: new Array(4).fill([1, 0, 2, 3, 4, 5]) }));
    expect(game.type('autopilot').text).toMatch(/Season 1 is over, and you take it! 1st You 40,/);
    expect(game.type('next').text).toContain('Race 1 of 5 in season 2');
  });

  test('shows how it stands in the list of races, and before the start', () => {
    const game = stored(JSON.stringify({ format: 1, races: [[3, 0, 1, 2, 4, 5]] }));
    expect(game.type('courses').text).toContain('season: You lie 3rd of 6, with 4 races to go.');
    const { scene } = new SeaController(game.sitting, game.session.state.crossing);
    expect(screenOf(scene).panel.join('\n')).toMatch(/Points\n.* shifty 10\n.* wild +7\n. You +5\n/);
  });

  test('that is damaged is set aside', () => {
    expect(stored('{"format":1,"races":[[9]]}').type('autopilot').text).toContain('kept as season-1-damaged');
  });
});

describe('a ghost', () => {
  const run = recordingOf(
    racing('hop'),
    'wait 2',
    'sail 20',
    'wait 9',
    'retry',
    'wait 1',
    'sail 20',
    'wait 9',
  );
  const hop = raceFrom(dataOf(HOP));

  test('is the fastest run of a recording, however the file was saved', () => {
    expect(isRecording(run)).toBe(true);
    expect([run, run.replaceAll('\n', '\r\n')].map((text) => readGhost(text, hop).run.ticks)).toEqual([
      69, 69,
    ]);
  });

  test.each([
    ['another course, "The Hop"', run, raceFrom(dataOf(COURSES.skip))],
    ['another version of this course', run, raceFrom(dataOf({ ...HOP, rules: 'classic' }))],
    ['seed 0, and this race has seed 4', run, { ...hop, seed: 4 }],
    ['never reaches the finish', recordingOf(racing('hop'), 'wait 2'), hop],
    ['no recording of a finished run', 'Dear diary,\n', hop],
  ])('is refused: %s', (reason, text, race) => {
    expect(readGhost(text, race).refusal).toContain(reason);
  });

  test('of a random course names that race, and not the season that begins with it', () => {
    const game = racing('random');
    expect(raceRecordedIn(recordingOf(game, 'wait 1'), game.programme)).toMatchObject({
      name: 'random',
      seed: 5,
    });
  });

  test('brings its own course and seed, and a refusal says how to race it', () => {
    const cwd = scratch();
    zuul(['sail', 'lesson', '--seed', '9', '--record', 'run.txt'], { cwd, input: 'autopilot\n' });
    expect(zuul(['sail', '--ghost', 'run.txt'], { cwd, input: 'autopilot\n' }).stdout).toContain(
      'A dead heat',
    );
    expect(zuul(['sail', 'squall', '--ghost', 'run.txt'], { cwd, input: '' }).stderr).toContain(
      'another course, "A First Lesson". Try "zuul sail lesson --seed 9".',
    );
  });

  test('is sighted and beaten in typed orders', () => {
    const { programme, race } = racing('hop');
    programme.friend = { race, run: readGhost(run, race).run };
    const game = gameOf(race.scenario, { programme });
    expect(game.type('sail 20', 'wait 3').text).toContain('The ghost bears 270°, 5 m off.');
    expect(game.type('wait 9').text).toContain('You beat the ghost by 1.0 s.');
  });
});

test('a recording that goes on from one random course to the next replays, and is a ghost for the first', () => {
  const cwd = scratch();
  const input = 'beat\nsail 10\nwait 5\nautopilot\nnext\nsail 5\nwait 3\n';
  const played = zuul(['sail', 'random', '--seed', '8', '--json', '--record', 'run.txt'], { cwd, input });
  const voyagesIn = ({ stdout }) => jsonLines(stdout).map(({ voyage }) => voyage);
  const replayed = zuul(['sail', 'random', '--json', '--strict', '--file', 'run.txt', '--ghost', 'run.txt'], {
    cwd,
  });
  expect(voyagesIn(replayed)).toEqual(voyagesIn(played));
  expect(replayed.stdout).toContain('A dead heat with the ghost.');

  writeFileSync(join(cwd, 'old.txt'), readFileSync('test/fixtures/released-races/squall.txt'));
  expect(zuul(['sail', 'regatta', '--ghost', 'old.txt'], { cwd, input: '' })).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/^old\.txt: cannot race this ghost: it was recorded with seed 11/),
  });
});
