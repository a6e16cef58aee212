import { Clock } from '../../session/clock.js';
import { Helm } from '../../session/helm/helm.js';
import type { Sitting } from '../../session/sitting.js';
import type { Button, Control } from '../../view/sea/controls.js';
import { fits, seaFrame, tooSmall } from '../../view/sea/frame.js';
import type { Passage } from '../../world/passage.js';
import { isAtSea } from '../../world/state.js';
import type { Click, Key } from '../terminal/input.js';
import type { Screen, Terminal } from '../terminal/terminal.js';
import { TIMERS } from '../timers.js';
import { controlFor } from './keys.js';
import { blockLines, frameLines } from './views.js';

class SeaScreen implements Screen {
  readonly fullScreen = true;
  private readonly clock = new Clock(TIMERS, () => this.tick());
  private buttons: readonly Button[] = [];
  private pendingDraw?: NodeJS.Immediate;
  private isPasting = false;

  constructor(
    private readonly helm: Helm,
    private readonly terminal: Terminal,
    private readonly finish: (passages: readonly Passage[]) => void,
  ) {}

  key(key: Key): void {
    // Pasted text is not steering.
    if (key.name?.startsWith('paste-')) this.isPasting = key.name === 'paste-start';
    else if (!this.isPasting) this.use(controlFor(key));
  }

  click({ column, row }: Click): void {
    const isUnder = (button: Button) =>
      row === button.row && column >= button.column && column < button.column + button.width;
    this.use(this.buttons.find(isUnder)?.control);
  }

  redraw(cause?: 'resize' | 'resume'): void {
    if (cause === 'resume' || !this.hasRoom) this.helm.pause();
    this.update();
  }

  private get hasRoom(): boolean {
    return fits(this.helm.scene.course, this.terminal.size);
  }

  private tick(): void {
    this.helm.tick();
    this.update();
  }

  private use(control: Control | undefined): void {
    if (!(this.hasRoom || control === 'abandon' || control === 'quit')) return;
    this.helm.use(control);
    this.update();
  }

  private update(): void {
    const { farewell, isRunning } = this.helm;
    this.clock.run(isRunning);
    clearImmediate(this.pendingDraw);
    if (farewell) {
      this.terminal.leave();
      this.finish(farewell);
    } else {
      // Keys that arrive together share a frame.
      this.pendingDraw = setImmediate(() => this.draw());
    }
  }

  private draw(): void {
    const { size, unicode } = this.terminal;
    const frame = seaFrame(this.helm.scene, size, unicode);
    this.buttons = frame?.buttons ?? [];
    this.terminal.draw({
      live: frame ? frameLines(frame) : blockLines(tooSmall(size, unicode)),
    });
  }
}

/**
 * Sails the voyage under way in real time, and gives what the story should then say.
 * If the game is still at sea afterwards, the player has quit.
 */
export function sailLive(sitting: Sitting, terminal: Terminal): Promise<readonly Passage[]> {
  const { state } = sitting.session;
  if (!isAtSea(state)) return Promise.resolve([]);
  return new Promise((resolve) => {
    const screen = new SeaScreen(new Helm(sitting, state.crossing), terminal, resolve);
    terminal.enter(screen);
    screen.redraw();
  });
}
