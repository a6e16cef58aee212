import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { zuul } from '../support/cli.js';
import { describeAtTerminal, eventually } from '../support/terminal.js';
import { exitStatus, house, inTheHouse } from './support.js';

const OFFER = 'You have a game in progress';

/** The autosave folder's files, by name. */
function kept(home) {
  const folder = join(home, 'autosaves');
  if (!existsSync(folder)) return {};
  const [game] = readdirSync(folder);
  const names = readdirSync(join(folder, game));
  return Object.fromEntries(names.map((name) => [name, readFileSync(join(folder, game, name), 'utf8')]));
}

async function holding(thing, options) {
  const window = await inTheHouse(options);
  window.enter(`take ${thing}`);
  await window.see(`You take the ${thing}.`);
  return window;
}

describeAtTerminal('autosave', () => {
  it.each([
    ['being killed outright', (window) => window.signal('SIGKILL')],
    ['a closed window', (window) => window.close()],
  ])('survives %s, with its undo history', async (_, end) => {
    const first = await holding('lamp');
    end(first);
    const second = await inTheHouse({ home: first.home });
    await second.see(OFFER);
    second.enter('continue');
    await second.see('Load 2/10');
    second.enter('undo');
    await second.see('Load 0/10');
    second.enter('quit');
    await exitStatus(second);
    expect(Object.keys(kept(first.home))).toEqual(['autosave-1.json']);
  });

  it('works under --plain, where "yes" takes up the offer', async () => {
    const first = await holding('lamp', { flags: '--plain' });
    first.press('C-c');
    await first.see(/\$$/);
    first.enter('zuul house.json --plain');
    await first.see(OFFER);
    first.enter('yes');
    first.enter('drop lamp');
    await first.see('You drop the lamp.');
  });

  it('is not touched by a fresh start, a second window, "new" or a script', async () => {
    const first = await holding('lamp');
    const { home } = first;
    const saved = kept(home)['autosave-1.json'];
    const second = await holding('ladle', { home });
    second.enter('take saga. new. north');
    await second.see('"load autosave-2"');
    zuul(['house.json'], { cwd: home, input: 'take saga\n' });
    second.enter('load autosave-1. drop lamp');
    await second.see('You drop the lamp.');
    expect(kept(home)['autosave-1.json']).toBe(saved);
    const { placements } = JSON.parse(kept(home)['autosave-2.json']).game;
    expect(Object.keys(placements)).toEqual(['ladle', 'saga']);
  });

  it('gives a second window that continues a running game a file of its own', async () => {
    const first = await holding('lamp');
    const saved = kept(first.home)['autosave-1.json'];
    const second = await inTheHouse({ home: first.home });
    second.enter('continue. north');
    await second.see('Books to the ceiling.');
    expect(kept(first.home)).toMatchObject({
      'autosave-1.json': saved,
      'autosave-2.json': expect.any(String),
    });
  });

  it('keeps nothing of a game that was only looked at, and offers none that was won', async () => {
    const window = await inTheHouse();
    window.enter('look. quit');
    await exitStatus(window);
    expect(kept(window.home)).toEqual({});
    window.enter('zuul house.json');
    await window.see('Load');
    window.enter('up. quit');
    await eventually(() => Object.keys(kept(window.home)).join() === 'autosave-1.json');
    expect((await inTheHouse({ home: window.home })).everything()).not.toContain(OFFER);
  });

  it('says once that it cannot write, and the game goes on', async () => {
    const home = house();
    writeFileSync(join(home, 'autosaves'), 'in the way');
    const window = await holding('lamp', { home });
    window.enter('north');
    await window.see('Books to the ceiling.');
    expect(window.everything().match(/not being autosaved/g)).toHaveLength(1);
  });
});
