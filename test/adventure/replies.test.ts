import { gameOf } from '../support/game.js';
import { adventure, commandsOf, gameBefore } from './support.js';

/** The game as the tour of every room first reaches one of them. */
function gameIn(room) {
  const game = gameOf(adventure);
  if (game.opening.room !== room) commandsOf('explore').some((command) => game.type(command).room === room);
  return game;
}

test.each([
  ['entrance', 'pet kracken', 'pats you back'],
  ['entrance', 'water plant', 'sign of weakness'],
  ['lobby', 'climb chandelier', 'tinkles'],
  ['waiting-room', 'examine coats', 'cloakroom'],
  ['waiting-room', 'tell the audience to go in', 'half rises'],
  ['waiting-room', 'audience, go in', 'half rises'],
  ['waiting-room', 'tell colonel to sit in the theatre', 'one seat'],
  ['waiting-room', 'wind clock', 'It is waiting'],
  ['dining-room', 'tell goblin about the spoon', 'spins round'],
  ['dining-room', 'count spoons', 'Forty-three'],
  ['studio', 'examine cabinet', 'does not get to choose'],
  ['technician', 'flip switches', 'a tap drips'],
  ['dressing-room', 'wear mermaids', 'back half of the horse'],
  ['workshop', 'examine bench', 'Glue'],
  ['workshop', 'climb castle', 'round the side'],
  ['workshop', 'talk to grendel', 'cut my death'],
  ['scene-dock', 'examine straw', 'dent'],
  ['number-one', 'turn page', 'blank paper'],
  ['kitchen', 'examine range', 'more range'],
  ['kitchen', 'open oven', 'soufflé'],
  ['prompt-corner', 'examine lamp', 'Shaded'],
  ['prompt-corner', "examine wilfred's cuff", 'Dear Miss V'],
  ['prompt-corner', 'ask wilfred for a pen', 'worn it all away'],
  ['prompt-corner', 'ask wilfred about pencil', 'worn it all away'],
  ['prompt-corner', 'wilfred, follow me', 'somebody might dry'],
  ['dining-room', 'tell goblin the spoon is behind his ear', 'never seen my ears'],
  ['stage', 'jump on trap', 'Feet are too broad'],
  ['stage', 'stamp on x', 'Feet are too broad'],
  ['stage', 'take paper', 'until the trap is open'],
  ['stage', 'x paper', 'until the trap is open'],
  ['understage', 'turn crank', 'wooden herring'],
  ['cellar', 'drink champagne', 'sandbags'],
  ['promenade', 'sit in deckchair', 'your agent'],
  ['parlour', 'take doily', 'another one'],
  ['attic', 'talk to alonzo', 'Get me out'],
  ['attic', 'pick a card', 'Seven of clubs'],
  ['attic', 'please open the cabinet', 'all by itself'],
  ['garden', 'examine goldfish', 'bounces off'],
  ['landing', 'open letterbox', 'Cleopatras'],
  ['lamp-room', 'take slipper', 'never going to fit'],
  ['lamp-room', 'ask miss vane about turnips', 'Am I in it?'],
  ['technician', 'turn on lights', 'a tap drips'],
  ['box-office', 'call the club', 'half a ring'],
  ['box-office', 'turn handle', 'half a ring'],
  ['waiting-room', 'announce that the interval is over', 'half rises'],
])('in the %s, "%s" has a reply of its own', (room, command, words) => {
  expect(gameIn(room).type(command)).toMatchObject({ room, text: expect.stringContaining(words) });
});

test.each([
  ['take cloud', ['take cloud'], 'Your heels leave the floor'],
  ['butter the pogo stick', ['butter the pogo stick'], 'every scrap of the butter'],
  ['correct the poster', ['correct the poster'], 'keeps the greasepaint'],
  ['say please', ['please', 'thank alonzo'], 'SECOND one'],
  ['applaud', ['applaud', 'encore'], 'Come up!'],
  ['applaud', ['applaud', 'clap hands'], 'Come up!'],
  ['applaud', ['applaud', 'wear harness'], 'just go west'],
  ['give page to miss vane', ['talk to miss vane'], 'I know that paper'],
  ['give page to miss vane', ['down', 'drop page', 'up', 'talk to miss vane'], 'Bring me the last page'],
  ['cue wilfred', ['raise curtain'], 'The curtain is up'],
  ['cue wilfred', ['I have loved you all along'], 'come from Wilfred'],
  ['cue wilfred', ['say "I have loved you all along"'], 'come from Wilfred'],
])('at "%s", %j answers to how things stand', (step, commands, words) => {
  expect(gameBefore(step).type(...commands).text).toContain(words);
});

test('Doris has a view on the play', () => {
  const game = gameOf(adventure);
  game.type('south');
  const answers = game.replies(...Array(40).fill(['ask doris about the play', 'wait']).flat());
  expect(answers.map(({ text }) => text).join()).toContain('Low Water?');
});

test('the Goblin has more than one speech, and is not called dead while he lives', () => {
  const game = gameIn('dining-room');
  const speeches = game.replies('talk to goblin', 'ask goblin about kitchen', 'ask goblin about wilfred');
  expect(new Set(speeches.map(({ text }) => text.slice(0, 20))).size).toBe(3);
  expect(game.type('take spoon').text).not.toContain('dead');
});

test.each(['ride wire', 'ride the harness', 'go home by the wire'])(
  '"%s" flies to the headland',
  (command) => {
    expect(gameBefore('applaud').type('applaud', command).room).toBe('headland');
  },
);

test('Mrs Gammon neither says the magic word nor spells it', () => {
  const talk = gameIn('parlour').replies('talk to gammon', 'ask gammon about the magic word');
  expect(talk.map(({ text }) => text.match(/lock changed|his mother/)?.[0])).toEqual([
    'lock changed',
    'his mother',
  ]);
  expect(talk.map(({ text }) => text).join()).not.toMatch(/please|nicely|begins with/i);
});

test('a crossing ends in the story, without its figures', () => {
  const [whistled, landed] = gameOf(adventure).replies('n', 'sail', 'whistle', 'autopilot').slice(2);
  expect(whistled).toMatchObject({ ok: true, text: expect.stringContaining('You whistle') });
  expect(landed.text).toMatch(/^\D*Nobody takes your line\D*$/);
});

test('optional quests that have not opened are not counted, and cannot be failed', () => {
  expect(gameOf(adventure).type('quests').text).toContain('0 of 7 quests.');
  expect(gameBefore('cue').type('cue').text).not.toContain('Quest failed');
});

test('Miss Vane has her say on the way, and "go to" still arrives', () => {
  const game = gameBefore('hang moon');
  expect(game.type('hang moon', 'go to scene dock')).toMatchObject({
    room: 'scene-dock',
    text: expect.stringMatching(/Ottie Vane[\s\S]*three different husbands[\s\S]*upstaging/),
  });
});
