/** Types commands at the real interpreter, from any state and with every luck. It shares nothing with the solver. */
import { draw } from '../../src/random.js';
import { History } from '../../src/session/history.js';
import { Session } from '../../src/session/session.js';
import { ANY } from '../../src/world/story.js';
import { placeOf } from '../../src/world/whereabouts.js';

function luckThatDraws(percent) {
  let luck = 0;
  while (draw(luck, 100)[0] !== percent) luck++;
  return luck;
}

// A wanderer's ways share the first third of the range, so these send one each of six ways, or nowhere.
const LUCKS = [99, 2, 7, 12, 17, 22, 26, 31].map(luckThatDraws);
const VERBS = {
  item: ['take', 'drop'],
  monster: ['attack', 'heal'],
  character: ['talk to'],
  scenery: ['pull', 'fire'],
};

/** Commands that are worth a try only if some event awaits their verb. */
const SUNDRIES = {
  sing: ['sing'],
  pray: ['pray'],
  shout: ['shout'],
  swim: ['swim'],
  look: ['look', 'inventory'],
  type: ['type 1887', 'type 1066'],
  go: ['go north', 'go up', 'go southwest'],
};

export const textOf = ({ passages }) => passages.map(({ text }) => text).join('\n');

export class Typist {
  constructor(scenario) {
    this.scenario = scenario;
    this.session = new Session(scenario, { seed: 0 });
    this.cues = scenario.events.flatMap(({ on }) => on);
    const isAwaited = (verb) => this.cues.some((cue) => cue.verb === verb || cue.verb === ANY);
    this.sundries = Object.entries(SUNDRIES).flatMap(([verb, commands]) => (isAwaited(verb) ? commands : []));
  }

  type(state, line) {
    this.session.history = new History(this.scenario, state);
    return this.session.submit(line).at(-1);
  }

  /** Every command that is worth a try. Lists come apart, since each is several steps in one. */
  commandsIn(state) {
    const { scenario, cues } = this;
    const { exits, scenery } = scenario.rooms.get(state.room);
    const at = (place) => [...scenario.things.values()].filter((thing) => placeOf(state, thing) === place);
    const within = (place) => at(place).flatMap((thing) => [thing, ...within(`${thing.id};`)]);
    const held = within('player');
    const near = [...within(state.room), ...scenery.flatMap(({ id }) => within(`${id};${state.room}`))];
    const things = [...held, ...near, ...scenery];
    const isImmovable = ({ kind, fixed }) => kind !== 'item' || fixed;
    const tools = [...held, ...[...near, ...scenery].filter(isImmovable)];
    const isCued = ({ id }) => cues.some(({ thing, tool }) => thing === id || tool === id);
    const verbsFor = (thing) => [
      ...new Set([
        ...VERBS[thing.kind],
        ...cues.flatMap((cue) => ([ANY, thing.id].includes(cue.thing) ? cue.verb : [])),
      ]),
      ...(thing.edible || isCued(thing) ? ['eat', 'use'] : []),
      ...(thing.beamer || isCued(thing) ? ['charge', 'fire'] : []),
      ...(thing.door || thing.holds?.open !== undefined ? ['open', 'close', 'lock'] : []),
      // Wearing what is not in hand is two steps in one.
      ...(thing.wearable && held.includes(thing) ? ['wear', 'remove'] : []),
      ...(thing.light ? ['light', 'extinguish'] : []),
    ];
    const withTool = (tool, { id, kind, door, holds }) => [
      ...(door || holds?.open !== undefined
        ? [`open ${id} with ${tool.id}`, `lock ${id} with ${tool.id}`]
        : []),
      `use ${tool.id} on ${id}`,
      ...(kind === 'character' ? [`give ${tool.id} to ${id}`] : []),
      ...(kind === 'monster' ? [`attack ${id} with ${tool.id}`] : []),
    ];
    const lists = (verb, some) => {
      const ids = some.filter(({ kind }) => kind === 'item').map(({ id }) => id);
      const pairs = ids.flatMap((a) => ids.filter((b) => b !== a).map((b) => `${verb} ${a} and ${b}`));
      return ids.length > 1 ? [`${verb} all`, ...pairs] : [];
    };
    return {
      singles: [
        'wait',
        'back',
        ...this.sundries,
        ...(state.progress.question ? ['1', '2', 'yes', 'no'] : []),
        ...things.flatMap(({ id, topics = [] }) => topics.map(({ about }) => `ask ${id} about ${about[0]}`)),
        ...things.flatMap(({ id, holds }) =>
          held.flatMap((item) => (holds && item.kind === 'item' ? `put ${item.id} ${holds.how} ${id}` : [])),
        ),
        ...exits.flatMap(({ direction, key }) => [
          `go ${direction}`,
          ...(key ? [`open ${direction}`, `open ${direction} with ${key}`] : []),
        ]),
        ...things.flatMap((thing) => verbsFor(thing).map((verb) => `${verb} ${thing.id}`)),
        ...things.filter(isCued).flatMap((thing) => tools.flatMap((tool) => withTool(tool, thing))),
      ],
      lists: [...lists('take', near), ...lists('drop', held)],
    };
  }

  /** The reply for each way that a command can go. A voyage is sailed to its end, and also given up. */
  repliesTo(state, command) {
    const exit = this.scenario.rooms.get(state.room).exits.find((each) => command === `go ${each.direction}`);
    const starts = exit?.transporter
      ? exit.to.map((room) => this.type(state, `alea ${room}`).state)
      : [state];
    return starts
      .flatMap((start) => this.withEveryLuck(start, command))
      .flatMap((reply) =>
        reply.state.crossing
          ? ['autopilot', 'abandon'].flatMap((order) => this.withEveryLuck(reply.state, order))
          : [reply],
      )
      .map((reply) =>
        exit?.transporter && reply.state.status === 'playing'
          ? { ...reply, state: this.type(reply.state, 'alea').state }
          : reply,
      );
  }

  withEveryLuck(state, command) {
    const [first, ...others] = LUCKS;
    const reply = this.type({ ...state, random: first }, command);
    if (reply.state.random === first || reply.state.crossing) return [reply];
    return [reply, ...others.map((random) => this.type({ ...state, random }, command))];
  }
}
