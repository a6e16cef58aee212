import { orderToCallAt } from '../../game/sea/navigation.js';
import { advice, headed, type SailingAdvice } from '../../sailing/advice.js';
import { engage, type Pilot, pilotOrders } from '../../sailing/autopilot.js';
import { FULL_SAIL, SAIL_STEP, safeWind, TICKS_PER_SECOND } from '../../sailing/boat.js';
import { callsText, fleetNews } from '../../sailing/commentary.js';
import type { Course } from '../../sailing/course.js';
import { hoistRisk, markName, placesLeft } from '../../sailing/lookout.js';
import { handlingOf, type Order, orderText, type Voyage } from '../../sailing/voyage.js';
import { wrap } from '../../text/fit.js';
import { type Passage, plainText } from '../../world/passage.js';
import { ONE_TICK } from '../recorder.js';
import type { Reply } from '../session.js';
import { SecondPress, WARNING_STANDS } from './second-press.js';

const NOTICE_STANDS = 3 * TICKS_PER_SECOND;
const REMARK_STANDS = 4 * TICKS_PER_SECOND;
/** As wide as the advice. */
const REMARK_WIDTH = 78;
const NO_WAY = 'The autopilot finds no way to the finish from here. You have the helm.';
const NO_POINTS = 'With the autopilot you score no points in this race. Press again to use it.';

/** One try at a course in real time. It acts only by typed orders, so a recording of it replays exactly. */
export class LiveVoyage {
  /** What the game said when the voyage ended. */
  ending: readonly Passage[] = [];
  /** What the story has said under way. It is told again ashore, since the player had a boat to steer. */
  private readonly remarks: Passage[] = [];
  /** Its lines that have yet to be shown. */
  private readonly unshown: string[] = [];
  private pilot?: Pilot;
  private lastNotice?: SailingAdvice & { readonly until: number };
  private readonly secondPress = new SecondPress();

  constructor(
    readonly course: Course,
    public voyage: Voyage,
    private readonly submit: (line: string) => Reply[],
  ) {}

  get isOver(): boolean {
    return this.voyage.outcome !== 'sailing';
  }

  /** The ending for a story, which starts at the outcome and leaves the figures to the end screen. */
  get storyEnding(): readonly Passage[] {
    const start = this.ending.findIndex(({ part }) => part === 'outcome');
    return [
      ...this.remarks,
      ...this.ending.slice(Math.max(0, start)).filter(({ part }) => part !== 'figures'),
    ];
  }

  get isPiloted(): boolean {
    return this.pilot !== undefined && !this.isOver;
  }

  get notice(): SailingAdvice | undefined {
    return this.lastNotice && this.voyage.tick < this.lastNotice.until ? this.lastNotice : undefined;
  }

  say(tone: SailingAdvice['tone'], text: string, ticks = NOTICE_STANDS): void {
    this.lastNotice = { tone, text, until: this.voyage.tick + ticks };
  }

  /** An order from the player, which takes the helm back from the autopilot. */
  order(order: Order): void {
    if (this.pilot) this.toggleAutopilot();
    const risk = order.kind === 'sail-up' ? hoistRisk(this.course, this.voyage) : 'safe';
    if (risk === 'fatal' || risk === 'doomed') {
      this.warn();
      return;
    }
    this.secondPress.forget();
    if (this.notice?.tone === 'danger') this.lastNotice = undefined;
    if (risk === undefined) this.say('calm', `All ${FULL_SAIL} m² of sail are up.`);
    else if (order.kind !== 'sail-down' || this.voyage.sail > 0) this.send(orderText(order));
  }

  /** Where its help would cost the player their points, it must be asked for twice. */
  askForAutopilot(isScored: boolean): void {
    if (isScored && !this.voyage.assisted && this.notice?.text !== NO_POINTS) this.say('warning', NO_POINTS);
    else this.toggleAutopilot();
  }

  private toggleAutopilot(): void {
    this.secondPress.forget();
    if (this.pilot) {
      this.pilot = undefined;
      this.say('calm', 'You have the helm.');
      return;
    }
    this.lastNotice = undefined;
    this.pilot = engage(this.course, this.voyage);
    if (this.pilot) this.send('autopilot engaged');
    else this.say('warning', NO_WAY);
  }

  /** Has the autopilot sail the rest at once. */
  finish(): void {
    this.send('autopilot');
    this.pilot = undefined;
    if (!this.isOver) this.say('warning', NO_WAY);
  }

  /** Has the autopilot sail at once to the nearest place that has yet to be reached. */
  visit(): void {
    const [place] = placesLeft(this.course, this.voyage).sort((a, b) => a.metres - b.metres);
    const before = this.voyage;
    if (place) this.send(orderToCallAt(this.course, place.index));
    if (this.isOver || this.voyage === before) return;
    this.pilot = engage(this.course, this.voyage);
    this.announce(before);
  }

  tick(): void {
    if (this.pilot) {
      const { orders, pilot } = pilotOrders(this.course, this.voyage, this.pilot);
      for (const order of orders) this.send(orderText(order));
      this.pilot = pilot;
      if (!pilot) this.say('warning', NO_WAY);
    }
    const before = this.voyage;
    this.send(ONE_TICK);
    if (!this.isOver && this.secondPress.isConfirmed(this.voyage.tick)) this.send('sail up');
    if (!this.isOver) this.announce(before);
  }

  private announce(before: Voyage): void {
    const { course, voyage } = this;
    const { mark } = before;
    const calls = callsText(course, before, voyage);
    if (calls) this.say('calm', calls);
    const [news] = fleetNews(course, before, voyage);
    if (news) this.say('warning', news);
    if (voyage.mark > mark)
      this.say('calm', `You round ${markName(course, mark)}. Now for ${markName(course, mark + 1)}.`);
    // The advice says so too, unless it has something worse to tell.
    const shift = before.speed !== 0 && !this.pilot && headed(course, voyage);
    if (shift && shift.text !== advice(course, voyage).text) this.say(shift.tone, shift.text);
    const line = this.notice ? undefined : this.unshown.shift();
    if (line) this.say('calm', line, REMARK_STANDS);
  }

  private warn(): void {
    const sail = this.voyage.sail + SAIL_STEP;
    const text = this.secondPress.press(this.voyage.tick)
      ? `Hoisting ${sail} m², as you insist.`
      : `${sail} m² holds only to ${safeWind(sail, handlingOf(this.course, this.voyage))} knots: she will capsize! Press again to hoist anyway.`;
    this.say('danger', text, WARNING_STANDS);
  }

  private send(line: string): void {
    const [reply] = this.submit(line);
    this.voyage = reply?.crossing?.voyage ?? this.voyage;
    for (const remark of reply?.passages.filter(({ part }) => part === 'remark') ?? []) {
      this.remarks.push(remark);
      this.unshown.push(...wrap(remark.text, REMARK_WIDTH));
    }
    if (reply && !reply.ok) this.say('warning', plainText(reply.passages));
    if (!this.isOver) return;
    this.ending = reply?.passages ?? [];
    this.lastNotice = undefined;
  }
}
