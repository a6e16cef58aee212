import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { commandIn } from '../../src/session/script.js';
import { gameOf, scenarioAt } from '../support/game.js';

export const adventure = scenarioAt('scenarios/zuul.yaml');

export const scriptPath = (name) => resolve(`scenarios/scripts/${name}.txt`);

export const commandsOf = (name) =>
  readFileSync(scriptPath(name), 'utf8').split('\n').map(commandIn).filter(Boolean);

export const WALKTHROUGH = commandsOf('win');

/** A game played by the walkthrough up to, but not including, one of its commands. */
export function gameBefore(command) {
  expect(WALKTHROUGH).toContain(command);
  const game = gameOf(adventure);
  game.replies(...WALKTHROUGH.slice(0, WALKTHROUGH.indexOf(command)));
  return game;
}
