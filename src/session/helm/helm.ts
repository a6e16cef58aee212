import { par } from '../../sailing/autopilot.js';
import { TICKS_PER_SECOND } from '../../sailing/boat.js';
import type { Order } from '../../sailing/voyage.js';
import { type Control, isOffered } from '../../view/sea/controls.js';
import type { Scene } from '../../view/sea/scene.js';
import { type Passage, plainText } from '../../world/passage.js';
import { courseOf, roomOf } from '../../world/scenario.js';
import { type Crossing, isAtSea } from '../../world/state.js';
import { defaultSlot } from '../commands/saving.js';
import type { Sitting } from '../sitting.js';
import { Outing } from './outing.js';

const HARD_TURN = 15;
const ORDERS: Partial<Record<Control, Order>> = {
  left: { kind: 'turn', by: -1 },
  right: { kind: 'turn', by: 1 },
  'hard-left': { kind: 'turn', by: -HARD_TURN },
  'hard-right': { kind: 'turn', by: HARD_TURN },
  'sail-up': { kind: 'sail-up' },
  'sail-down': { kind: 'sail-down' },
  tack: { kind: 'tack' },
};
const BRIEFING_STANDS = 15 * TICKS_PER_SECOND;
const SAVE_SLOT = 'at-sea';

/** The live view's mind: it turns controls and ticks into commands, from setting sail to leaving the sea. */
export class Helm {
  /** What the story is to be told. It is set once the player has left. */
  farewell?: readonly Passage[];
  private readonly told: Passage[] = [];
  private readonly isRace: boolean;
  private outing: Outing;
  private rivals: Pick<Scene, 'par' | 'best'> = {};
  private isPaused: boolean;
  private card: Scene['card'];

  constructor(
    private readonly sitting: Sitting,
    private readonly crossing: Crossing,
  ) {
    this.isRace = sitting.session.scenario.race !== undefined;
    this.outing = this.begin(crossing);
    this.isPaused = crossing.voyage.tick > 0;
    this.card = this.isPaused ? undefined : 'briefing';
  }

  get scene(): Scene {
    const { course, voyage, isPiloted, isOver, notice } = this.outing;
    const { isRace, card } = this;
    return {
      course,
      voyage,
      isPiloted,
      notice,
      isRace,
      card,
      isPaused: this.isPaused && !isOver,
      ...this.rivals,
    };
  }

  /** Whether the clock should be ticking. */
  get isRunning(): boolean {
    return !this.isPaused && !this.outing.isOver && !this.farewell;
  }

  pause(): void {
    this.isPaused = true;
  }

  tick(): void {
    if (!this.isRunning) return;
    this.outing.tick();
    if (this.card === 'briefing' && this.outing.voyage.tick >= BRIEFING_STANDS) this.card = undefined;
    const warning = this.outing.isOver && this.sitting.bestTimes?.warning;
    if (warning) this.outing.say('warning', warning);
  }

  /** Any key clears the briefing, even one that is no control. */
  use(control?: Control): void {
    if (this.card === 'briefing') this.card = undefined;
    if (!control) return;
    const order = ORDERS[control];
    if (order || control === 'autopilot') this.steer(order);
    else if (this.outing.isOver && ['abandon', 'quit'].includes(control)) this.leave();
    else if (isOffered(this.scene, control)) this.choose(control);
  }

  /** Steering ends a pause, so that nobody races with the clock stopped. */
  private steer(order: Order | undefined): void {
    if (this.outing.isOver) return;
    this.isPaused = false;
    if (order) this.outing.order(order);
    else this.outing.toggleAutopilot();
  }

  private choose(control: Control): void {
    if (control === 'pause') this.isPaused = !this.isPaused;
    else if (control === 'log') this.card = this.card === 'log' ? undefined : 'log';
    else if (control === 'finish') this.outing.finish();
    else if (control === 'retry') this.retry();
    else if (control === 'save') this.save();
    else if (control === 'undo' || control === 'quit') this.leave(this.command(control));
    else if (control === 'leave') this.leave();
    else {
      this.outing.order({ kind: 'abandon' });
      if (!this.isRace) this.leave();
    }
  }

  /** No name can be typed here, so if something else is in the usual slot, this game gets one of its own. */
  private save(): void {
    let [reply] = this.sitting.submit(`save ${SAVE_SLOT}`);
    if (!reply?.ok)
      [reply] = this.sitting.submit(`save ${defaultSlot(this.sitting.session.scenario)}-${SAVE_SLOT}`);
    this.outing.say(reply?.ok ? 'calm' : 'warning', plainText(reply?.passages ?? []));
  }

  private retry(): void {
    if (!this.isRace && !this.outing.isOver) this.outing.order({ kind: 'abandon' });
    const said = this.command(this.isRace ? 'new' : this.wayToSea());
    const { state } = this.sitting.session;
    if (!isAtSea(state)) {
      this.leave(said);
      return;
    }
    if (!this.isRace) this.told.push(...this.outing.tale, ...said.filter(({ part }) => part !== 'briefing'));
    this.outing = this.begin(state.crossing);
    this.isPaused = false;
  }

  private wayToSea(): string {
    const { scenario, state } = this.sitting.session;
    const { course, to } = this.crossing;
    const exit = roomOf(scenario, state.room).exits.find(
      (way) => way.voyage === course && way.to.includes(to),
    );
    return exit ? `go ${exit.direction}` : 'sail';
  }

  private begin({ course: id, voyage }: Crossing): Outing {
    const course = courseOf(this.sitting.session.scenario, id);
    const knownPar = this.isRace ? this.rivals.par : undefined;
    this.rivals = {
      par: knownPar ?? par(course, voyage.seed),
      best: this.sitting.bestTimes?.best(voyage.seed),
    };
    return new Outing(course, voyage, (line) => this.sitting.submit(line));
  }

  private command(line: string): Passage[] {
    return this.sitting.submit(line).flatMap(({ passages }) => passages);
  }

  private leave(last: readonly Passage[] = []): void {
    this.farewell = [...this.told, ...(this.isRace ? this.outing.ending : this.outing.tale), ...last];
  }
}
