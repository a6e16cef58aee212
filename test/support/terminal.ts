import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { describeWith, scratch, ZUUL } from './cli.js';

const PATIENCE_MS = 30_000;
/** Each look at a window starts a process, which competes with the game that it is waiting for. */
const POLL_MS = 50;

/** `describe` for tests that need a real terminal. */
export const describeAtTerminal = (name, tests) => describeWith('tmux', name, tests);

const windows = [];
afterEach(() => {
  for (const window of windows.splice(0)) window.close();
});

/** Polls until `look` gives something truthy, and gives that. */
export async function eventually(look, complaint = () => `Never true: ${look}`) {
  for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await sleep(POLL_MS)) {
    const found = look();
    if (found) return found;
  }
  throw new Error(complaint());
}

/** A window with bash in it, on a tmux server of its own. `zuul` is a command there; `home` is its data folder. */
export async function openTerminal({ columns = 80, rows = 24, home = scratch(), env = {} } = {}) {
  const own = scratch({ 'tmux.conf': 'set -g status off\nset -g history-limit 10000\n' });
  const server = ['-u', '-S', join(own, 'socket'), '-f', join(own, 'tmux.conf')];
  const tmux = (...args) => execFileSync('tmux', [...server, ...args], { encoding: 'utf8' });
  const capture = (...flags) => tmux('capture-pane', '-p', ...flags).trimEnd();
  const settings = {
    PATH: process.env.PATH,
    TERM: 'screen',
    LANG: 'C.UTF-8',
    PS1: '$ ',
    ZUUL_HOME: home,
    ...env,
  };
  const shell = ['env', '-i', ...Object.entries(settings).map((pair) => pair.join('=')), 'bash', '--norc'];
  tmux('new-session', '-d', '-x', String(columns), '-y', String(rows), '-c', home, ...shell);

  const window = {
    home,
    /** What is in the window now. */
    screen: () => capture(),
    /** The same with its colours, as escape sequences. */
    coloured: () => capture('-e'),
    /** The scrollback and the window together. */
    everything: () => capture('-S', '-'),
    /** A tmux format, such as `#{alternate_on}`. */
    ask: (format) => tmux('display-message', '-p', format).trim(),
    type: (text) => void tmux('send-keys', '-l', '--', text),
    /** Keys by their tmux names: `Enter`, `Left`, `C-c`, `F1`. */
    press: (...keys) => void tmux('send-keys', ...keys),
    enter: (line) => window.type(`${line}\r`),
    /** Clicks a cell, counted from 0. */
    click: (column, row) => window.type(`\x1b[<0;${column + 1};${row + 1}M\x1b[<0;${column + 1};${row + 1}m`),
    paste: (text) => void tmux('set-buffer', '--', text, ';', 'paste-buffer', '-p'),
    resize: (width, height) => void tmux('resize-window', '-x', String(width), '-y', String(height)),
    close: () => void spawnSync('tmux', [...server, 'kill-server']),

    /** Waits for the window to show some text or pattern, or to satisfy a function, and gives what it shows. */
    see(wanted) {
      const matches = (text) =>
        typeof wanted === 'string' ? text.includes(wanted) : (wanted.test?.(text) ?? wanted(text));
      return eventually(
        () => [capture()].find(matches),
        () => `Never saw ${wanted} in:\n${capture()}`,
      );
    },

    /** Signals the game that was last started here. */
    signal: (name) => process.kill(Number(readFileSync(join(own, 'pid'), 'utf8')), name),

    /** Starts keeping every byte sent to the window, and gives a function that reads them. */
    tap() {
      tmux('pipe-pane', `cat > '${join(own, 'output')}'`);
      return () => spawnSync('cat', [join(own, 'output')], { encoding: 'utf8' }).stdout;
    },
  };
  windows.push(window);

  const launch = `sh -c 'echo $$ > "${join(own, 'pid')}"; exec "${process.execPath}" "${ZUUL}" "$@"' zuul`;
  window.enter(
    `alias zuul='${launch.replaceAll("'", `'\\''`)}'; unset HISTFILE; printf '\\033[H\\033[2J\\033[3J'`,
  );
  await window.see(/^\$$/);
  return window;
}
