import { gameOf, scenarioOf } from '../support/game.js';

const scenario = scenarioOf(`
start: hall
rooms:
  hall: { name: Hall, exits: { north: yard }, scenery: { fuse-box: Grey., window: Clean. } }
  yard: { exits: { south: hall, north: shed } }
  shed: { exits: { south: yard } }
items:
  lamp: { in: hall }
  spade: { in: shed }
characters:
  cook: { in: hall, name: Mrs Bell, aliases: poisoner }
`);

test.each([
  ['ask bell about soup', 'There is no sign of Mrs Bell here. Last seen: Hall.'],
  ['take lamp', 'There is no sign of the lamp here. Last seen: Hall.'],
  ['open fuse box', 'There is no sign of the fuse box here. Last seen: Hall.'],
  ['examine window', 'You see no "window" here.'],
  ['take spade', 'You see no "spade" here.'],
  ['examine poisoner', 'You see no "poisoner" here.'],
])('from the next room, "%s" tells only what the player has seen', (command, text) => {
  expect(gameOf(scenario).type('north', command)).toMatchObject({ ok: false, text });
});
