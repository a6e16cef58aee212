import { par } from '../../sailing/autopilot.js';
import { isHeaded, turnToFill } from '../../sailing/heading.js';
import { medalTimes } from '../../sailing/medals.js';
import type { Order } from '../../sailing/voyage.js';
import { type Control, isOffered } from '../../view/sea/controls.js';
import type { Scene } from '../../view/sea/scene.js';
import { type Passage, plainText } from '../../world/passage.js';
import { courseOf, roomOf } from '../../world/scenario.js';
import { type Crossing, isAtSea } from '../../world/state.js';
import { defaultSlot } from '../commands/saving.js';
import type { Sitting } from '../sitting.js';
import { LiveVoyage } from './live-voyage.js';

const HARD_TURN = 15;
const ORDERS: Partial<Record<Control, Order>> = {
  left: { kind: 'turn', by: -1 },
  right: { kind: 'turn', by: 1 },
  'hard-left': { kind: 'turn', by: -HARD_TURN },
  'hard-right': { kind: 'turn', by: HARD_TURN },
  'sail-up': { kind: 'sail-up' },
  'sail-down': { kind: 'sail-down' },
  tack: { kind: 'tack' },
  hold: { kind: 'hold' },
  beat: { kind: 'beat' },
};
const SAVE_SLOT = 'at-sea';

/** Turns the live view's controls and ticks into commands, from setting sail to leaving the sea. */
export class SeaController {
  /** What the story is to be told. It is set once the player has left. */
  passagesOnLeaving?: readonly Passage[];
  /** The player has asked for the list of courses. The front end shows it, and answers with `sail`. */
  isChoosing = false;
  private readonly earlierTries: Passage[] = [];
  private readonly isRace: boolean;
  private live: LiveVoyage;
  private facts: Pick<Scene, 'par' | 'medals' | 'best' | 'ghost' | 'hasNext' | 'isPractice'> = {};
  private season: Scene['season'];
  private isPaused: boolean;
  private card: Scene['card'];

  constructor(
    private readonly sitting: Pick<Sitting, 'session' | 'submit' | 'bestTimes'>,
    private readonly crossing: Crossing,
  ) {
    this.isRace = sitting.session.scenario.race !== undefined;
    this.live = this.begin(crossing);
    this.isPaused = crossing.voyage.tick > 0;
    this.card = this.isPaused ? undefined : 'briefing';
  }

  get scene(): Scene {
    const { course, voyage, isPiloted, isOver, notice } = this.live;
    const { isRace, card } = this;
    return {
      course,
      voyage,
      isPiloted,
      notice,
      isRace,
      card,
      isPaused: this.isPaused && !isOver,
      season: this.season,
      ...this.facts,
    };
  }

  /** Whether the clock should be ticking. It waits for the briefing to be cleared. */
  get isRunning(): boolean {
    return !this.isPaused && this.card !== 'briefing' && !this.live.isOver && !this.passagesOnLeaving;
  }

  pause(): void {
    this.isPaused = true;
  }

  tick(): void {
    if (!this.isRunning) return;
    this.live.tick();
    this.takeResult();
  }

  /** Goes on to a race from the list of courses, or without a name stays with this one. */
  sail(name?: string): void {
    this.isChoosing = false;
    if (name !== undefined) this.goOn(`next ${name}`);
  }

  /** Any key clears the briefing, even one that is no control. */
  use(control?: Control): void {
    if (this.card === 'briefing') this.card = undefined;
    if (!control) return;
    const order = ORDERS[control];
    if (order || control === 'autopilot') this.steer(order);
    else if (this.live.isOver && ['abandon', 'quit'].includes(control)) this.leave();
    else if (isOffered(this.scene, control)) this.choose(control);
  }

  /** Steering ends a pause, so that nobody races with the clock stopped. */
  private steer(order: Order | undefined): void {
    if (this.live.isOver) return;
    this.isPaused = false;
    if (order) this.live.order(this.asMeant(order));
    else this.live.askForAutopilot(this.season !== undefined && !this.facts.isPractice);
  }

  /** One press frees a boat that has been headed, and the key that holds an angle also lets it go. */
  private asMeant(order: Order): Order {
    const { course, voyage } = this.live;
    if (order.kind === 'hold' && voyage.hold !== undefined) return { kind: 'steer', bearing: voyage.heading };
    if (order.kind !== 'turn' || !isHeaded(course, voyage)) return order;
    const by = turnToFill(course, voyage);
    return by / order.by > 1 ? { kind: 'turn', by } : order;
  }

  private choose(control: Control): void {
    if (control === 'pause') this.isPaused = !this.isPaused;
    else if (control === 'log') this.card = this.card === 'log' ? undefined : 'log';
    else if (control === 'finish') this.finish();
    else if (control === 'visit') this.live.visit();
    else if (control === 'next') this.goOn('next');
    else if (control === 'courses') this.isChoosing = true;
    else if (control === 'retry') this.retry();
    else if (control === 'save') this.save();
    else if (control === 'undo' || control === 'quit') this.leave(this.command(control));
    else if (control === 'leave') this.leave();
    else {
      this.live.order({ kind: 'abandon' });
      if (!this.isRace) this.leave();
    }
  }

  private finish(): void {
    this.live.finish();
    this.takeResult();
  }

  private takeResult(): void {
    if (!this.live.isOver) return;
    const { programme } = this.sitting.session.settings;
    const warning = this.sitting.bestTimes?.warning ?? programme?.warning;
    if (warning) this.live.say('warning', warning);
    this.season = programme?.table;
  }

  private goOn(command: string): void {
    this.command(command);
    const { state } = this.sitting.session;
    if (!isAtSea(state)) return;
    this.live = this.begin(state.crossing);
    this.isPaused = false;
    this.card = 'briefing';
  }

  /** No name can be typed here, so if something else is in the usual slot, this game gets one of its own. */
  private save(): void {
    let [reply] = this.sitting.submit(`save ${SAVE_SLOT}`);
    if (!reply?.ok)
      [reply] = this.sitting.submit(`save ${defaultSlot(this.sitting.session.scenario)}-${SAVE_SLOT}`);
    this.live.say(reply?.ok ? 'calm' : 'warning', plainText(reply?.passages ?? []));
  }

  private retry(): void {
    if (!this.isRace && !this.live.isOver) this.live.order({ kind: 'abandon' });
    const said = this.command(this.isRace ? 'new' : this.wayToSea());
    const { state } = this.sitting.session;
    if (!isAtSea(state)) {
      this.leave(said);
      return;
    }
    if (!this.isRace)
      this.earlierTries.push(...this.live.storyEnding, ...said.filter(({ part }) => part !== 'briefing'));
    this.live = this.begin(state.crossing);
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

  private begin({ course: id, voyage }: Crossing): LiveVoyage {
    const course = courseOf(this.sitting.session.scenario, id);
    const { programme } = this.sitting.session.settings;
    const medals = this.isRace ? medalTimes(course, voyage.seed) : undefined;
    this.facts = {
      par: this.isRace ? medals?.par : par(course, voyage.seed, undefined, voyage.laden),
      medals,
      best: this.sitting.bestTimes?.best(voyage.seed),
      ghost: programme?.ghost,
      hasNext: programme !== undefined,
      isPractice: programme?.isPractice,
    };
    this.season = programme?.table;
    return new LiveVoyage(course, voyage, (line) => this.sitting.submit(line));
  }

  private command(line: string): Passage[] {
    return this.sitting.submit(line).flatMap(({ passages }) => passages);
  }

  private leave(last: readonly Passage[] = []): void {
    this.passagesOnLeaving = [
      ...this.earlierTries,
      ...(this.isRace ? this.live.ending : this.live.storyEnding),
      ...last,
    ];
  }
}
