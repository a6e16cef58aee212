import { gameOf } from '../support/game.js';
import { adventure, commandsOf } from './support.js';

const FULL_SCORE = commandsOf('full-score');

/** The way to the full score, up to but not including the first use of a command. */
function before(command) {
  expect(FULL_SCORE).toContain(command);
  const game = gameOf(adventure);
  game.replies(...FULL_SCORE.slice(0, FULL_SCORE.indexOf(command)));
  return game;
}

describe('the light for the dimmer room', () => {
  test('each return in the dark says more, and only the sixth says what to fetch', () => {
    const game = gameOf(adventure);
    game.type('south', 'south', 'east', 'south');
    const visits = [1, 2, 3, 4, 5, 6].map(() => game.replies('east', 'west')[0].text);
    expect(visits.map((text) => /scene dock|packed in/.exec(text)?.[0])).toEqual([
      undefined,
      undefined,
      undefined,
      undefined,
      'scene dock',
      'packed in',
    ]);
  });

  test('the glow can be seen at once', () => {
    expect(before('take cloud').type('look').text).toMatch(/glow/);
  });

  test.each([
    ['dressing room', 'take bulb', /no bulb at all/],
    ['prompt corner', 'ask wilfred for a torch', /came off on things/],
    ['scene dock', 'ask grendel for a light', /crate/],
  ])('in the %s, "%s" points the way only if it is kept up', (room, command, clue) => {
    const game = before('take cloud');
    game.type(`go to ${room}`);
    const pointed = game.replies(...Array(4).fill(command)).map(({ text }) => clue.test(text));
    expect(pointed.indexOf(true)).toBeGreaterThan(1);
  });

  test('the first hints keep the fuse to themselves', () => {
    const hints = before('take cloud').replies('hint about desk', 'hint about desk');
    expect(hints.map(({ text }) => text).join()).toMatch(/^(?!.*toffee).*straw/s);
  });
});

test('the soufflé can be brought down before any fuse has blown', () => {
  const game = before('put foil in fuse box');
  game.type(...FULL_SCORE.slice(FULL_SCORE.indexOf('go to studio'), FULL_SCORE.indexOf('go to stage') - 1));
  expect(game.type('put foil in fuse box').text).toContain('four switches sit up');
});

test.each([
  ['go to kitchen', 'x rules', 'x tide tables'],
  ['take newspaper', 'read newspaper', 'read review'],
  ['down', 'x critic', 'x hat'],
  ['cue swell', 'cue ripple', 'cue all hands lost'],
  ['hang moon', 'x bracket', 'x patch'],
])('before "%s", "%s" and "%s" have different answers', (step, ...commands) => {
  const [one, other] = commands.map((command) => before(step).type(command));
  expect([one.ok, other.ok]).toEqual([true, true]);
  expect(one.text).not.toBe(other.text);
});

test('a tin star is told from the stars, and from a toffee paper', () => {
  const game = before('take toffee paper');
  game.type(
    ...FULL_SCORE.slice(
      FULL_SCORE.indexOf('take toffee paper') + 1,
      FULL_SCORE.indexOf('go to technician') + 1,
    ),
  );
  expect(game.type('up', 'take star', 'x stars').text).toContain('sardine');
  expect(game.type('x star').text).toContain('olive oil');
  expect(game.type('down', 'east', 'put star in fuse box').text).toContain('bend a point');
});

test.each([
  ['take plant', 'ask kracken for moon', 'northwards'],
  ['give crown to doris', 'ask doris for crown', 'for you to offer'],
  ['show mirror to goblin', 'ask goblin about spoons', 'ninety-nine'],
  ['talk to miss pym', 'take hatbox with hook', 'want to get up'],
  ['say please', 'say thank you', 'right family'],
  ['fish for the moon', 'use sword on moon', 'made for fetching'],
  ['put foil in fuse box', 'put foil between clips', 'perfect fuse'],
  ['whistle', 'cue all hands lost', 'homesick'],
  ['take plant', 'x ceiling', 'outdoors'],
  ['read diary', 'open drawer', '"Yes"'],
])('before "%s", "%s" is answered in its own terms', (step, command, words) => {
  expect(before(step).type(command).text).toContain(words);
});

test('once the crown is won, the telephone interrupts no journey', () => {
  const game = before('fire beamer');
  expect(game.type('fire beamer', 'open hatbox', 'go to attic').room).toBe('attic');
  expect(game.type('alea lobby', 'in', 'go to box office', 'use telephone', 'go to stage').room).toBe(
    'stage',
  );
});

test('the Dawn counts from the moment that Doris is found out, lights or no lights', () => {
  const game = gameOf(adventure);
  const replies = game.replies('south', ...Array(20).fill(['ask doris about the chalk', 'wait']).flat());
  expect(replies.map(({ text }) => text).join()).toContain('New quest: Find somebody to play the Dawn');
  expect(before('put spoon behind his ear').type('put spoon behind his ear').text).toContain(
    'Quest complete',
  );
});

test('Wilfred does not list his subjects after every answer', () => {
  const game = before('read prompt book');
  expect(game.type('ask wilfred about grendel').text).not.toContain('You could ask');
  expect(game.type('ask wilfred about turnips').text).toContain('You could ask');
});

test('"paper" is asked about while there are two, and never taken for the wrong one', () => {
  const game = gameOf(adventure, { debug: true });
  expect(game.type('debug fetch page', 'debug fetch foil', 'examine paper').text).toMatch(/^Which/);
});

test.each([
  ['bang pans', 'heckle souffle', /in print/],
  ['bang pans', 'poke souffle', /Scathe/],
  ['bang pans', 'talk to souffle', /bad notice/],
  ['open tubs', 'ask goblin about tray', /see lids/],
  ['put spoon behind his ear', 'give tray to goblin', /behind his ear/],
  ['talk to miss pym', 'open hatbox', /telephone rang/],
])('before "%s", "%s" keeps the answer for the fourth try or later', (step, command, answer) => {
  const replies = before(step).replies(...Array(6).fill(command));
  expect(replies.findIndex(({ text }) => answer.test(text))).toBeGreaterThan(2);
});

test('Miss Vane will not be cued while the critic is walking out', () => {
  expect(before('cue chandelier').type('cue vane').text).toContain('back of a critic');
});
