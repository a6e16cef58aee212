import { gameOf } from '../support/game.js';
import { adventure, commandsOf, gameBefore } from './support.js';

const FULL_SCORE = commandsOf('full-score');

/** The way to the full score, up to but not including the first use of a command, or a later one. */
function preparedUpTo(command, use = 0) {
  const uses = FULL_SCORE.flatMap((each, at) => (each === command ? at : []));
  expect(uses.length).toBeGreaterThan(use);
  const game = gameOf(adventure);
  game.replies(...FULL_SCORE.slice(0, uses[use]));
  return game;
}

/** Each row: the cue, what saves it, and the notice if it is saved and if it is not. */
const CUES = [
  [undefined, 'cue plant', 'my own wedding', 'being shouted at'],
  ['cue dawn', 'cue dusk', 'Miss Doris Platt', 'had to be towed'],
  ['cue storm', 'cue worse storm', 'I have a cold', 'built of brick'],
  ['cue all hands lost', 'whistle', 'two ladies were sick', 'sunk by the stage manager'],
  ['cue grendel', 'whistle', 'secret of brevity', 'and so did we'],
  ['cue dusk', 'cue storm. cue chandelier', 'wasted my life', 'I am told'],
];

test('any one cue can be left to go wrong, for five points and its line in the notice', () => {
  const game = preparedUpTo('cue plant', 1);
  game.type('save curtain');
  for (const botched of CUES) {
    const calls = CUES.flatMap((row) => [row[0] ?? [], row === botched ? ['z', 'z', 'z'] : row[1]].flat());
    const { text } = game.type('load curtain', ...calls, 'cue', 'cue wilfred');
    for (const row of CUES) {
      const [, , praise, blame] = row;
      expect([text.includes(praise), text.includes(blame)]).toEqual([row !== botched, row === botched]);
    }
    expect(text).toMatch(/kept busy[\s\S]*95 of 100 points/);
  }
});

test('two wrong tries can still be saved, and looking costs none', () => {
  const game = preparedUpTo('cue plant', 1);
  const { text } = game.type('cue storm', 'x plant', 'look', 'shout', 'cue dawn', 'x audience', 'cue plant');
  expect(text).toContain('Hush the house');
});

describe('the obvious idea fails, and teaches what the right one needs', () => {
  /** Types each phrasing from the same moment. */
  const eachOf = (game, phrasings, ...sequel) => {
    game.type('save moment');
    return phrasings.map((phrasing) => [phrasing, game.type('load moment', phrasing, ...sequel).text]);
  };
  const allSay = (phrasings, words) => phrasings.map((each) => [each, expect.stringContaining(words)]);

  test('a fuse blows while the range is on, and the kitchen is named only at the fifth', () => {
    const bangs = preparedUpTo('put foil in fuse box').replies(...Array(5).fill('put foil in fuse box'));
    expect(bangs.map(({ text }) => [/bang/i.test(text), /kitchen/.test(text)])).toEqual([
      [true, false],
      [true, false],
      [true, false],
      [true, false],
      [true, true],
    ]);
  });

  test('the soufflé holds the knob against force and noise', () => {
    const game = preparedUpTo('turn off range');
    const tries = ['switch oven off', 'set knob to off', 'unplug range', 'slam door', 'poke souffle', 'boo'];
    expect(game.replies(...tries).filter(({ ok }) => !ok)).toEqual([]);
    expect(game.type('go to dimmer room', 'mend fuse').text).toMatch(/bang/i);
  });

  test('a bad notice brings it down, in any words', () => {
    const ways = [
      'read notice',
      'read review aloud',
      'read newspaper to souffle',
      'show cutting to souffle',
      'put notice in oven',
      'use notice on souffle',
      'criticise souffle',
    ];
    const game = preparedUpTo('read the notice to the souffle');
    expect(eachOf(game, ways, 'go to dimmer room', 'mend fuse')).toEqual(
      allSay(ways, 'four switches sit up'),
    );
  });

  test('no notice can be had until the kitchen is open', () => {
    const game = gameOf(adventure);
    expect(game.type('west', 'take newspaper').inventory).toEqual([]);
  });

  test('the lids come off in any words, and the spoons are discovered once', () => {
    const game = preparedUpTo('open tubs');
    const ways = ['open tray', 'lift lid', 'look under lids', 'take off lid', 'open tub', 'eat ice'];
    expect(eachOf(game, ways)).toEqual(allSay(ways, 'Tucked inside'));
    expect(game.type('count lids').text).toContain('Two hundred tubs');
  });

  test('the Goblin takes the tray only when it is one short, and he cannot see why', () => {
    const game = preparedUpTo('take spoon');
    const ways = [
      'put spoon behind ear',
      "hide spoon behind goblin's ear",
      'tuck a spoon behind his left ear',
      'put spoon behind goblin',
    ];
    expect(eachOf(game, ways)).toEqual(allSay(ways, 'One short!'));
    expect(game.type('load moment', 'take spoon', 'give tray to goblin')).toMatchObject({
      inventory: expect.arrayContaining(['tray']),
      text: expect.stringContaining('in your pocket'),
    });
    const more = [...ways, 'put spoon in his ear', 'hide spoon on goblin'];
    expect(eachOf(game, more)).toEqual(allSay(more, 'One short!'));
  });

  test('the Captain leaves last, once he has had word of his crew', () => {
    const game = preparedUpTo('cue all hands lost');
    game.replies('captain, follow me', 'abandon ship', 'whistle', 'tell captain the crew drowned');
    expect(game.type('look').characters).toContain('captain');
    const ways = [
      'cue all hands lost',
      'all hands lost',
      'say "All hands lost!"',
      'shout all hands lost',
      'captain, all hands lost',
      'tell the captain that all hands are lost',
    ];
    expect(eachOf(game, ways)).toEqual(allSay(ways, 'thank God'));
  });

  test('Grendel comes forward for the house, which follows the plant, which needs a draught', () => {
    const game = preparedUpTo('applaud', 1);
    const halves = game.replies('clap', 'cue plant', 'cue audience', 'clap', 'shake plant');
    expect(halves.map(({ text }) => text).join()).not.toContain('Stand by');
    const ways = ['whistle', 'whistle at plant', 'whistle for wind'];
    expect(eachOf(game, ways)).toEqual(allSay(ways, 'Get Grendel off'));
  });

  test('the chandelier must wait until thunder has driven the critic under it', () => {
    const game = preparedUpTo('cue chandelier');
    expect(game.type('cue chandelier').text).toContain('sees carpet');
    game.type('cue thunder');
    const ways = ['cue chandelier', 'drop chandelier on scathe', 'chandelier go', 'lower chandelier'];
    expect(eachOf(game, ways)).toEqual(allSay(ways, 'Hold the critic'));
  });
});

test('there is no leaving the wings, even by beamer', () => {
  const game = preparedUpTo('cue plant', 1);
  for (const command of ['east', 'back', 'go to lobby', 'fire beamer'])
    expect(game.type(command).room).toBe('wings');
});

test('once found out, Doris waits in the box office', () => {
  const game = preparedUpTo('examine tray');
  game.type('go to entrance', 'west', ...Array(20).fill('wait'));
  expect(game.type('look').characters).toContain('doris');
});

test('Miss Pym is back on her hatbox by the time that a caller has sailed over', () => {
  const game = preparedUpTo('fire beamer');
  expect(game.type('east', 'north', 'sail', 'autopilot', 'west').text).toContain('like a lid');
  expect(game.type('open hatbox').inventory).not.toContain('crown');
});

test('the hatbox is out of reach from the mat, until the visitor has been in something', () => {
  const game = preparedUpTo('wear horse');
  expect(game.type('west', 'open hatbox').text).toContain('"Mat,"');
  expect(game.type('wear horse').text).toContain('Back legs');
});

test.each([
  ['I have loved you all along', 'won', 'that was not the job'],
  ['lower the curtain', 'lost', 'a short interval'],
])('at the climax, "%s" warns once, and then the game is %s', (command, status, words) => {
  for (const game of [gameBefore('cue wilfred'), preparedUpTo('cue wilfred')]) {
    expect(game.type(command).status).toBe('playing');
    expect(game.type(command)).toMatchObject({ status, text: expect.stringContaining(words) });
  }
});

test('the short way earns a short notice, and the stage then looks as if the play were over', () => {
  const game = gameBefore('cue wilfred');
  expect(game.type('cue wilfred').text).toMatch(/under the tide tables[\s\S]*40 of 100 points/);
  expect(game.type('look').text).toContain('ankle deep in flowers');
});

test('the violets can still be fetched once Miss Vane is on her mark', () => {
  const game = gameBefore('cue');
  expect(game.type('give violets to vane').text).not.toContain('buckets');
  expect(game.type('vane, follow me').text).toContain('it can be fetched');
  game.type('go to number one', 'take pressed violets for vane', 'go to stage');
  expect(game.type('give violets to vane').text).toContain('Violets for Miss Vane');
});

test('Doris stays for as long as she is talked to', () => {
  const game = preparedUpTo('ask doris about the chalk');
  game.replies(...Array(30).fill('talk to doris'));
  expect(game.type('look').characters).toContain('doris');
});
