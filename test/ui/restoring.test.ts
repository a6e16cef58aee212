import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describeAtTerminal, openTerminal } from '../support/terminal.js';
import { exitStatus, house, occurrences } from './support.js';

const crashOnCue = "process.on('SIGUSR2', () => { throw new Error('on cue'); });";

/** A game under a wrapper that, unlike bash, does not mend the terminal's modes before noting them. */
async function watchedGame() {
  const home = house();
  writeFileSync(join(home, 'crash.cjs'), crashOnCue);
  const window = await openTerminal({ home, env: { NODE_OPTIONS: '--require ./crash.cjs' } });
  window.enter('(stty -g > before; zuul house.json; code=$?; stty -g > after; exit $code)');
  await window.see('Load');
  window.enter('take lamp');
  await window.see('Load 2/10');
  return window;
}

describeAtTerminal('leaving the game', () => {
  it.each([
    ['quit', 0, (window) => window.enter('quit')],
    ['Ctrl-D', 0, (window) => window.press('C-d')],
    ['Ctrl-C', 130, (window) => window.type('half a li\x03')],
    ['SIGINT', 130, (window) => window.signal('SIGINT')],
    ['SIGTERM', 143, (window) => window.signal('SIGTERM')],
    ['SIGQUIT', 131, (window) => window.signal('SIGQUIT')],
    ['SIGHUP', 129, (window) => window.signal('SIGHUP')],
    ['a crash', 70, (window) => window.signal('SIGUSR2')],
  ])('by %s exits with %i, and leaves the terminal as it was', async (route, status, leave) => {
    const window = await watchedGame();
    leave(window);
    expect(await exitStatus(window)).toBe(status);
    const modes = (name) => readFileSync(join(window.home, name), 'utf8');
    expect(modes('after')).toBe(modes('before'));
    expect(window.ask('#{cursor_flag} #{alternate_on}')).toBe('1 0');
    expect(window.everything()).toContain('You take the lamp.');
    expect(window.everything()).not.toMatch(/Load|^\s+at /m);
    expect(window.everything().includes('zuul has hit a bug')).toBe(route === 'a crash');

    window.enter('zuul house.json');
    await window.see('You have a game in progress');
  });

  it('by Ctrl-Z gives the shell back, and fg returns to the half-typed line at any new size', async () => {
    const window = await watchedGame();
    for (const [typed, columns] of [
      ['drop', 80],
      [' la', 100],
    ]) {
      window.type(`${typed}\x1a`);
      expect(await window.see(/Stopped.*\n\$$/s)).not.toContain('Load');
      window.resize(columns, 24);
      window.enter(`until [ "$(stty size)" = '24 ${columns}' ]; do sleep 0.1; done; fg`);
      await window.see(new RegExp(`^> drop.*\\n─.{${columns - 3}}─$`, 'm'));
    }
    window.enter('mp');
    await window.see('You drop the lamp.');
    expect(occurrences(window.everything(), 'Load')).toBe(1);
  });
});
