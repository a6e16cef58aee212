import { gameOf } from '../support/game.js';
import { adventure, gameBefore, WALKTHROUGH } from './support.js';

/** Each row: a step of the walkthrough, words from its reply, and other ways that players put it. */
const SOLUTIONS = [
  ['put plant on seat', 'stampede', ['drop plant', 'use plant', 'plant the plant in the front row']],
  ['show mirror to goblin', 'behind his ear', ['give goblin the mirror', 'hold up mirror', 'use mirror']],
  ['show mirror to goblin', 'behind his ear', ['hold mirror up to goblin']],
  ['butter the pogo stick', 'boing', ['oil spring', 'rub butter on pogo', 'fix pogo stick']],
  ['bounce', 'fastest exit', ['jump on trap', 'ride pogo stick', 'open trap with pogo', 'get on pogo stick']],
  ['correct the poster', 'arms unfold', ['write c on poster', 'fix spelling', 'change kraken to kracken']],
  ['say please', 'falls out', ['please', 'say "please"', 'say please to the cabinet', 'ask nicely']],
  ['say please', 'falls out', ['tell alonzo to say please', 'tell him to say please', 'alonzo, say please']],
  ['fish for the moon', 'clank', ['pull moon out with hook', 'take moon with hook', 'put hook in pond']],
  ['whistle', 'dark line', ['whistle for a wind']],
  ['applaud', 'curtsey', ['clap', 'cheer', 'shout bravo', 'encore']],
  ['give page to miss vane', 'idiot', ['show her the page', 'use page']],
  ['hang moon', 'silvers', ['put moon on bracket', 'hang the moon up', 'drop moon']],
  ['cue', 'She stops', ['cue miss vane', 'start the play']],
  ['cue wilfred', 'You have won', ['prompt the prompter', 'nudge wilfred', 'whisper to wilfred']],
  ['cue wilfred', 'You have won', ['just say it to her, you coward', 'say just say it', 'give the cue']],
  ['cue wilfred', 'You have won', ['say "Just say it to her, you coward"', 'just say it to her you coward']],
  [
    'cue wilfred',
    'You have won',
    ['tell wilfred to say it', 'wilfred, just say it', 'give wilfred the line'],
  ],
  ['cue wilfred', 'You have won', ['read page to wilfred', 'show page to wilfred', 'use page on wilfred']],
];

test.each(SOLUTIONS)('"%s" is no guess at the verb', (command, sign, phrasings) => {
  const game = gameBefore(command);
  for (const phrasing of [command, ...phrasings]) {
    expect(game.type(phrasing)).toMatchObject({ input: phrasing, text: expect.stringContaining(sign) });
    game.type('undo');
  }
});

test.each([
  ['hang moon', 'pull ropes', '"cue"'],
  ['cue', 'give the cue', '"cue"'],
  ['cue wilfred', 'ask wilfred about the line', 'cue me'],
])('instead of "%s", "%s" earns a clue', (command, attempt, clue) => {
  expect(gameBefore(command).type(attempt).text).toContain(clue);
});

test.each([
  ['put plant on seat', 'sit down', /stay put/],
  ['butter the pogo stick', 'ride pogo stick', /grease/],
  ['bounce', 'push trap', /spring/],
])('before "%s", the plain word waits for a second "%s"', (command, attempt, plainWord) => {
  const [first, second] = gameBefore(command).replies(attempt, attempt);
  expect(first.text).not.toMatch(plainWord);
  expect(second.text).toMatch(plainWord);
});

test.each([
  ['take sword', 'attack grendel', 3, /Use the sword/],
  ['heal grendel', 'take hook', 4, /healed/],
  ['show mirror to goblin', 'take spoon', 4, /see it for himself/],
  ['say please', 'abracadabra', 4, /pass the salt/],
  ['whistle', 'sing', 4, /purse your lips/],
  ['whistle', 'ask captain about wind', 4, /like a dog/],
  ['applaud', 'knock', 4, /want her back on/],
  ['fish for the moon', 'take moon', 4, /comedian/],
  ['take moon', 'push moon', 4, /rock cake/],
])('before "%s", "%s" earns its nudge at try %i, and no sooner', (command, attempt, tries, nudge) => {
  const replies = gameBefore(command).replies(...Array(tries).fill(attempt));
  expect(replies.findIndex(({ text }) => nudge.test(text))).toBe(tries - 1);
});

test('opening the trap is not answered as standing on it', () => {
  expect(gameBefore('bounce').type('open trap').text).not.toContain('standing on it');
});

test.each(['eat cake', 'take cloud'])('the moon is too heavy for a player who skips "%s"', (skipped) => {
  const replies = gameOf(adventure).replies(...WALKTHROUGH.filter((command) => command !== skipped));
  expect(replies.find(({ ok }) => !ok)).toMatchObject({
    input: 'take moon',
    text: expect.stringContaining('weight'),
  });
});

test('a player who sails first, with empty hands, earns a short cut each way', () => {
  const game = gameOf(adventure);
  const home = game.type('n', 'sail', 'autopilot', 'n', 'w', 'u', 'please', 'alea studio', 'in');
  expect(home).toMatchObject({ room: 'studio', inventory: expect.arrayContaining(['beamer']) });
  expect(game.type('alea promenade', 'in').room).toBe('promenade');
});

test('the pass key cannot be left behind its own hatch', () => {
  expect(gameBefore('hang moon').type('drop pass key')).toMatchObject({ ok: false, room: 'flies' });
});

test('the red lever warns once, and then loses the game', () => {
  const game = gameOf(adventure);
  expect(game.type('s', 's', 'e', 's', 'pull lever')).toMatchObject({
    status: 'playing',
    text: expect.stringContaining('you will lose the game'),
  });
  expect(game.type('pull lever')).toMatchObject({
    status: 'lost',
    text: expect.stringContaining('Quest failed: Keep the ghost light burning'),
  });
  expect(game.type('undo').status).toBe('playing');
});
