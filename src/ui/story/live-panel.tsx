import { planPanel } from '../../view/panel.js';
import type { Scenario } from '../../world/scenario.js';
import type { State } from '../../world/state.js';
import { layOut } from '../terminal/layout.js';
import type { Terminal } from '../terminal/terminal.js';
import { Panel } from './panel.js';

const FEWEST_ROWS = 6;

/** No wider than could be rewrapped to 60 columns without pushing the prompt off the top of the window. */
const widest = (rows: number) => (rows < 50 ? 120 : 160);

/** The panel's lines, laid out afresh only when the game or the room for them changes, and not at every key. */
export class LivePanel {
  private arrival?: State;
  private last?: { readonly state: State; readonly shape: string; readonly lines: readonly string[] };

  constructor(
    private readonly scenario: Scenario,
    private readonly terminal: Terminal,
  ) {}

  /** At most `spare` lines. */
  lines(state: State, spare: number): readonly string[] {
    const { size, unicode } = this.terminal;
    if (spare < 1 || size.rows < FEWEST_ROWS) return [];
    if (state.room !== this.arrival?.room) this.arrival = state;
    const hasTurned = state.facing !== this.arrival.facing;
    const width = Math.max(1, Math.min(size.columns - 1, widest(size.rows)));
    const plan = planPanel(width, size.rows, spare - 1);
    const shape = `${width} ${plan.height}`;
    if (state !== this.last?.state || shape !== this.last.shape) {
      const props = { ...plan, scenario: this.scenario, state, width, unicode, hasTurned };
      this.last = { state, shape, lines: layOut(<Panel {...props} />, width) };
    }
    return this.last.lines;
  }
}
