// Every test that needs a browser is here, so that it is launched once.
import { readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { describeWith, jsonLines, scratch, zuul } from '../support/cli.js';
import { exported, launch, PHONE, tabOn, WIDE } from './support.js';

const MARKUP = '</script><img src=x onerror=alert(1)> $& <!-- &amp;';
const tune = (note) => `X:1\nL:1/1\nK:C\n${note}|${note}|`;

const COTTAGE = {
  id: 'cottage',
  title: `Cottage ${MARKUP}`,
  start: 'hall',
  tunes: { low: tune('A,'), high: tune('e') },
  rooms: {
    hall: {
      description: `A mat lies here. ${MARKUP}`,
      music: 'low',
      exits: { north: 'study' },
      scenery: { mat: {}, 'loose brick': {} },
    },
    study: { music: 'high', exits: { south: 'hall', east: 'pantry' } },
    pantry: { exits: { west: 'study' } },
  },
  items: { lamp: { in: 'hall' }, ladle: { in: 'hall' } },
  quests: [{ title: 'Light the pantry', done: { has: 'lamp', at: 'pantry' } }],
};

const CELLAR = {
  start: 'porch',
  rooms: { porch: { namedExits: { crawl: 'vault' } }, vault: { dark: true, exits: { up: 'porch' } } },
  items: {
    chest: { in: 'porch', holds: 'in', open: false },
    hat: { in: 'chest', wearable: true },
    ruby: { in: 'vault' },
  },
  characters: {
    nan: {
      name: 'Nan',
      in: 'porch',
      says: 'Hello.',
      topics: [
        {
          about: 'weather',
          suggest: 'the weather',
          say: 'Shall you shelter?',
          choices: {
            yes: { say: 'Down you go, then.', do: { set: 'told' } },
            no: { say: 'Please yourself.' },
          },
        },
      ],
    },
  },
  quests: [
    { title: 'Ask Nan', points: 3, done: { flag: 'told' } },
    { title: 'Find treasure', points: 1, done: { has: 'ruby' } },
  ],
};

describeWith('chromium', 'the page', () => {
  let browser;
  let adventure;
  let cottage;
  let problems;
  beforeAll(async () => {
    const launching = launch();
    [adventure, cottage] = [exported('zuul'), exported(COTTAGE)];
    browser = await launching;
  });
  beforeEach(() => {
    problems = [];
  });
  afterEach(async () => {
    await Promise.all(browser.contexts().map((context) => context.close()));
    expect(problems).toEqual([]);
  });
  afterAll(() => browser.close());

  /** A player with a browser of their own. With reduced motion, nothing is caught half faded in. */
  async function player(address, options = WIDE, prepare = undefined) {
    const context = await browser.newContext({ reducedMotion: 'reduce', ...options });
    await prepare?.(context);
    return { context, ...(await tabOn(context, address, problems)) };
  }

  /** A player whose clock moves only when `sailFor` moves it. */
  async function sailor(options) {
    const tab = await player(adventure, options, ({ clock }) => clock.install({ time: 0 }));
    await tab.context.clock.pauseAt(3_600_000);
    const sailFor = async (ticks) => {
      for (let tick = 0; tick < ticks; tick++) await tab.context.clock.fastForward(100);
    };
    const readings = async () => (await tab.text('.instruments')).replace(/\s+/g, ' ');
    return { ...tab, sailFor, readings };
  }

  test('wins the adventure with the same replies as Node, by typed sailing', async () => {
    const script = resolve('scenarios/scripts/win.txt');
    const expected = zuul(['--file', script]).stdout;
    const { page, tap, type, text, download } = await player(adventure);
    await tap('Help');
    await page.getByLabel('Sail by typed orders').check();
    await tap('Close');
    await type(...readFileSync(script, 'utf8').match(/^\w.*/gm));

    const shown = await page.locator('[role=log] :is(p, h2)').allTextContents();
    expect(shown.join('\n')).toBe(expected.replace(/^> /gm, '').replace(/\n+/g, '\n').trim());
    expect(await text('.dock')).toContain('Play again');
    await tap('Saves');
    expect(await download('Download the transcript')).toBe(expected);
  });

  test("typing closes a thing's menu, and none of it is lost", async () => {
    const { page, lastReply } = await player(cottage);
    await page.locator('.tappable', { hasText: 'lamp' }).click();
    await page.keyboard.type('take ladle\n');
    expect(await lastReply()).toContain('You take the ladle.');
    expect(await page.locator('dialog').count()).toBe(0);
  });

  test('can be won by taps alone, and offers nothing that the story has not mentioned', async () => {
    const { page, button, tap, labels, lastReply, text } = await player(cottage, PHONE);
    await page.locator('.tappable', { hasText: 'lamp' }).tap();
    expect(await labels('dialog')).toEqual(['Examine', 'Take', 'Something else', '']);
    await button('Take').tap();
    await tap('lamp');
    await tap('Use it on');
    expect(await labels('dialog')).toEqual(['ladle', 'mat', '']);
    await tap('Close');
    await tap('north');
    expect(await page.locator('.tappable').allInnerTexts()).toEqual(['east', 'south (hall)']);
    await tap('Chart');
    expect(await labels('.map')).toEqual(['Hall', 'Study']);
    await button('Hall').tap();
    expect(await lastReply()).toContain('You go south.');
    await tap('Undo');
    await tap('east');
    expect(await lastReply()).toContain('Quest complete: Light the pantry');
    await tap('Chart');
    expect(await text('.quests')).toMatch(/Done:\s*Light the pantry/);
  });

  test('shows nothing that is shut away or in the dark, and offers topics and answers', async () => {
    const { page, tap, labels, text, lastReply } = await player(exported(CELLAR));
    const here = () => labels('[aria-label=Here]');
    expect(await here()).toEqual(['look', 'chest', 'Nan']);
    for (const name of ['chest', 'Open']) await tap(name);
    expect(await here()).toEqual(['look', 'chest', 'Nan', 'hat']);
    for (const name of ['hat', 'Take', 'hat', 'Wear']) await tap(name);
    expect(await text('[aria-label=Inventory]')).toMatch(/^hat\s+worn$/);

    for (const name of ['Nan', 'Talk', 'the weather']) await tap(name);
    expect(await labels('[aria-label=Say]')).toEqual(['yes', 'no']);
    await tap('yes');
    expect(await lastReply()).toContain('Down you go, then.');
    expect(await text('.ledger')).toContain('Score 3 of 4');

    await tap('crawl');
    expect(await here()).toEqual(['look']);
    expect(await page.locator('main').innerText()).not.toMatch(/vault|ruby/i);
  });

  test('has history and completion, thinks aloud, and shows markup as written', async () => {
    const { page, box, type, labels, text } = await player(cottage);
    expect(await page.title()).toBe(COTTAGE.title);
    expect(await text('[role=log]')).toContain(`A mat lies here. ${MARKUP}`);
    expect(await page.locator('img').count()).toBe(0);

    await page.keyboard.type('take la');
    expect(await labels('[aria-label=Completions]')).toEqual(['lamp', 'ladle']);
    await page.keyboard.type('d');
    await page.keyboard.press('Tab');
    expect(await box.inputValue()).toBe('take ladle ');
    await type('', 'wait');
    for (const key of ['x', 'ArrowUp', 'ArrowUp']) await page.keyboard.press(key);
    expect(await box.inputValue()).toBe('take ladle ');
    for (const key of ['ArrowDown', 'ArrowDown']) await page.keyboard.press(key);
    expect(await box.inputValue()).toBe('x');
    await page.keyboard.press('Escape');

    await page.evaluate(`window.frames_ = [];
      (function note() {
        frames_.push(document.querySelector('.thinking').textContent + document.querySelectorAll('.turn').length);
        requestAnimationFrame(note);
      })()`);
    await type('hint', 'again');
    await page.locator('.turn').nth(4).waitFor();
    expect(await page.evaluate('frames_')).toEqual(expect.arrayContaining(['Thinking…3', 'Thinking…4']));
  });

  test('is steered by keys as the same orders steer it in Node, and pauses when hidden', async () => {
    const orders = ['sail up', 'sail up', 'right 15', 'left 1', 'wait 1.2'];
    const { voyage } = jsonLines(
      zuul(['sail', 'lesson', '--json', '--seed', '0'], { input: orders.join('\n') }).stdout,
    ).at(-1);
    const { page, tap, sailFor, readings, text } = await sailor(WIDE);
    await tap('Races');
    await tap('A First Lesson');
    for (const key of ['ArrowUp', 'ArrowUp', 'd', 'ArrowLeft']) await page.keyboard.press(key);
    await sailFor(12);
    const heading = String(voyage.heading).padStart(3, '0');
    expect(voyage.speed).toBeGreaterThan(0);
    expect(await readings()).toMatch(
      new RegExp(`^1\\.2 .*Heading ${heading}°.* 10 m² Speed ${voyage.speed} kn`),
    );

    await page.evaluate("document.dispatchEvent(new Event('visibilitychange'))");
    await sailFor(3);
    expect(await text('[role=timer]')).toBe('1.2');
    for (const key of ['o', 'f']) await page.keyboard.press(key);
    expect(await text('.results')).toMatch(/^arrived/i);
  });

  test('keeps a season between visits, and trades a ghost with the terminal', async () => {
    const { page, tap, text, download } = await player(adventure);
    for (const name of ['Races', /^Season/, 'Autopilot', 'Autopilot', 'Finish', 'Next']) await tap(name);
    expect(await text('.briefing')).toContain('Race 2 of 5');
    for (const name of ['Autopilot', 'Autopilot', 'Finish']) await tap(name);
    const time = Number.parseFloat(await text('.time')).toFixed(1);
    const run = await download('Download as a ghost');
    const { stdout } = zuul(['sail', 'season', '--seed', '100000001', '--ghost', 'run.txt'], {
      cwd: scratch({ 'run.txt': run }),
    });
    expect(stdout).toContain(`The ghost's time is ${time} s.`);

    await page.reload();
    for (const name of ['Races', /^Season/]) await tap(name);
    expect(await text('.briefing')).toContain('Race 3 of 5');
    await tap('Races');
    await page
      .getByLabel('Ghost')
      .setInputFiles({ name: 'run.txt', mimeType: 'text/plain', buffer: Buffer.from(run) });
    for (const name of ['Autopilot', 'Finish']) await tap(name);
    expect(await text('.results')).toContain('Level with ghost.');
  });

  test('is steered by touch, where a finger that stays down goes on turning', async () => {
    const { page, context, button, tap, type, sailFor, readings, lastReply } = await sailor(PHONE);
    await type('north', 'sail');
    const middleOf = async (name) => {
      const { x, y, width, height } = await button(name).boundingBox();
      return { x: x + width / 2, y: y + height / 2 };
    };
    const screen = await context.newCDPSession(page);
    const touch = async (name, milliseconds = 0) => {
      await screen.send('Input.dispatchTouchEvent', {
        type: 'touchStart',
        touchPoints: [await middleOf(name)],
      });
      await context.clock.runFor(milliseconds);
      await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    };
    const heading = async () => Number(/Heading (\d+)/.exec(await readings())[1]);
    await touch('Cast off');
    const start = await heading();
    await touch('Sail Up');
    await touch('Left');
    expect(await readings()).toContain('Sail 5 m²');
    expect(await heading()).toBe(start - 1);
    await touch('Right', 400);
    const turned = await heading();
    expect(turned).toBeGreaterThan(start + 5);
    await sailFor(3);
    expect(await heading()).toBe(turned);

    for (const name of ['Autopilot', 'Finish', 'Go Ashore']) await tap(name);
    expect(await lastReply()).toContain('You arrive');
  });

  test('continues after a reload, and keeps two tabs apart', async () => {
    const { page, context, tap, type, lastReply, text } = await player(cottage);
    await type('take lamp', 'north');
    await page.reload();
    await tap('Continue your game');
    await type('inventory');
    expect(await lastReply()).toContain('a lamp');

    const second = await tabOn(context, cottage, problems);
    await second.type('continue', 'south');
    await type('drop lamp');
    for (const each of [text, second.text]) expect(await each('.notice')).toContain('open in another tab');
    await second.type('saves');
    expect((await second.lastReply()).match(/autosave-.*/g).sort()).toEqual([
      'autosave-1: study, turn 3',
      'autosave-2: hall, turn 3',
    ]);
  });

  test('trades saves with the terminal, even while its storage is blocked', async () => {
    const cwd = scratch();
    zuul([], { cwd, input: 'take plant\nsouth\nsave ./there.json' });
    const block = `Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('', 'SecurityError'); } })`;
    const { page, tap, type, text, lastReply, upload, download } = await player(adventure, WIDE, (context) =>
      context.addInitScript(block),
    );
    expect(await text('.notice')).toContain('storage is blocked');
    await tap('Saves');
    const save = readFileSync(join(cwd, 'there.json'), 'utf8');
    await upload('half.json', Buffer.from(save.slice(0, 200)));
    await page.locator('dialog').getByText('that save is damaged or cut short').waitFor();
    await upload('my game; copy (1).json', Buffer.from(`\ufeff${save.replaceAll('\n', '\r\n')}`, 'utf16le'));
    await page.locator('dialog').waitFor({ state: 'detached' });
    await tap('Saves');
    expect(JSON.parse(await download('Download a save')).game).toEqual(JSON.parse(save).game);
    await tap('Close');

    await type('south');
    expect(await lastReply()).toContain("not being autosaved: this browser's storage is blocked");
    await tap('Saves');
    writeFileSync(join(cwd, 'back.json'), await download('Download a save'));
    const replies = jsonLines(zuul(['--json'], { cwd, input: 'load ./back.json\nundo\nundo' }).stdout);
    expect(replies.slice(1).map(({ room, inventory }) => [room, ...inventory])).toEqual([
      ['theatre', 'plant'],
      ['lobby', 'plant'],
      ['entrance', 'plant'],
    ]);
  });

  test('loses nothing to full storage or a damaged autosave, and says so', async () => {
    const { page, tap, type, text, lastReply, download } = await player(cottage);
    await type('take lamp', 'save first');
    await page.evaluate(`for (let size = 2 ** 22, key = 0; size >= 1; key++) {
      try { localStorage.setItem(key, 'x'.repeat(size)); } catch { size /= 2; }
    }`);
    await type('north', 'save first');
    expect(await lastReply()).toContain('Nothing was saved to "first": this browser\'s storage is full.');

    await page.evaluate(`for (const key of Object.keys(localStorage)) {
      if (/autosaves/.test(key)) localStorage[key] = localStorage[key].slice(0, 80);
    }`);
    await page.reload();
    expect(await text('[role=log]')).toContain('Your last game cannot be opened');
    await tap('Saves');
    expect(await page.locator('.saves span').allInnerTexts()).toEqual([
      'first hall, turn 1',
      'autosave-1 does not open',
    ]);
    expect(await download('Download autosave-1')).toMatch(/^\{"format":"zuul-save"/);
    await tap('Load first');
    expect(await text('[aria-label=Inventory]')).toBe('lamp');
  });

  test('plays from the first gesture, follows the tune, and remembers mute', async () => {
    // Notes which of the two tunes has more of its note in each piece of sound.
    const listen = `window.pitches = [];
      const { start } = AudioBufferSourceNode.prototype;
      AudioBufferSourceNode.prototype.start = function (when) {
        const samples = this.buffer.getChannelData(0);
        const power = (hertz) => Math.hypot(...[Math.sin, Math.cos].map((wave) =>
          samples.reduce((sum, sample, at) => sum + sample * wave(2 * Math.PI * hertz * at / this.buffer.sampleRate), 0)));
        pitches.push(power(220) > power(659.26) ? 'low' : 'high');
        start.call(this, when);
      }`;
    const context = await browser.newContext(WIDE);
    await context.addInitScript(listen);
    const { page, tap, type, button, lastReply } = await tabOn(context, cottage, problems);
    const hear = (pitch) =>
      page.evaluate(
        `new Promise(function wait(done) { pitches.at(-1) === '${pitch}' ? done() : setTimeout(wait, 20, done); })`,
      );
    expect(await page.evaluate('pitches')).toEqual([]);
    await type('wait');
    await hear('low');
    await type('north');
    await hear('high');

    await tap('Sound');
    await page.reload();
    await type('music');
    expect(await lastReply()).toContain('Music is off');
    expect(await page.evaluate('pitches')).toEqual([]);
    await type('music on');
    expect(await button('Sound').getAttribute('aria-pressed')).toBe('true');
    await hear('low');
  });

  test.each([
    ['wide and light', WIDE],
    ['narrow and dark', { ...PHONE, colorScheme: 'dark' }],
  ])('has no fault that axe-core can find on any screen, %s', async (_, options) => {
    const { page, tap, type, violations } = await player(adventure, options);
    const found = [];
    async function visit(screen, ...buttons) {
      for (const name of buttons) await tap(name);
      found.push(...(await violations()).map((violation) => `${screen}: ${violation}`));
    }
    await type('take plant', 'save', 'xyzzy plugh', 'north');
    await visit('story');
    if (options.isMobile) await visit('chart table', 'Chart');
    await visit('verbs', 'plant');
    await visit('help', 'Close', 'Help');
    await visit('saves', 'Close', 'Saves');
    await visit('courses', 'Close', 'Races');
    await visit('briefing', 'The Tideway');
    await visit('paused', 'Sail Up', 'Pause');
    await visit('log', 'Show Log');
    await visit('typed sailing', 'Show Log', 'Type orders instead');
    await visit('results', 'Take the helm', 'Autopilot', 'Finish');
    expect(await page.locator('.results').count()).toBe(1);
    expect(found).toEqual([]);
  });
});
