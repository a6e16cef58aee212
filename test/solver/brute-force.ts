/** Tries every command in every state of the real game. It shares nothing with the prover but `play`. */
import { underWay } from '../../src/game/crossing.js';
import { openGame } from '../../src/game/opening.js';
import { play, respond } from '../../src/game/turn.js';
import { verbsOf } from '../../src/game/verbs/index.js';
import { thingsInReach } from '../../src/rules/reach.js';
import { withProgress } from '../../src/world/state.js';
import { entries } from '../../src/world/table.js';
import { placeOf } from '../../src/world/whereabouts.js';

const verb = (name) => verbsOf([]).find((each) => each.name === name);
const ON_A_THING = ['take', 'drop', 'eat', 'use', 'charge', 'fire', 'attack', 'heal', 'talk', 'pull'].map(
  verb,
);
const WITH_A_TOOL = ['use', 'give', 'attack'].map(verb);
const [ALONE, WITH_A_DIRECTION] = [['wait', 'sing'].map(verb), ['go', 'open'].map(verb)];
// Enough to send a wanderer every way that there is.
const LUCKS = Array.from({ length: 60 }, (_, index) => index);

function keyOf(scenario, state) {
  if (state.status !== 'playing') return state.status;
  const { unlocked, wounds, charges, followers, flags, fired, questsDone, boost } = state.progress;
  const tables = [unlocked, wounds, charges, followers, flags, fired, questsDone].map((table) =>
    entries(table),
  );
  const places = [...scenario.things.values()].map((thing) => placeOf(state, thing));
  return [state.room, state.stepsLeft, Math.min(boost, 20), places, ...tables].join('|');
}

function actionsIn(scenario, state) {
  const things = thingsInReach(scenario, state);
  return [
    ...ALONE.map((verb) => ({ verb })),
    ...scenario.rooms
      .get(state.room)
      .exits.flatMap(({ direction }) => WITH_A_DIRECTION.map((verb) => ({ verb, direction }))),
    ...things.flatMap((thing) => ON_A_THING.map((verb) => ({ verb, thing }))),
    ...things.flatMap((thing) =>
      things.flatMap((tool) => WITH_A_TOOL.map((verb) => ({ verb, thing, tool }))),
    ),
  ];
}

function outcomesOf(scenario, state, action) {
  const first = play(scenario, state, action);
  if (first.kind === 'informed' || (first.kind === 'refused' && !first.endless)) return [];
  const rooms = scenario.rooms.get(state.room).exits.find(({ direction }) => direction === action.direction)
    ?.to ?? [null];
  const starts = rooms.flatMap((room) =>
    (scenario.wanderers.length > 0 ? LUCKS : [0]).map((random) => ({
      ...withProgress(state, 'forced', room),
      random,
    })),
  );
  return starts.flatMap((start) => {
    const outcome = play(scenario, start, action);
    const { crossing } = outcome.state;
    if (!crossing) return [outcome];
    return ['arrived', 'abandoned'].map((ending) =>
      respond(
        scenario,
        outcome.state,
        underWay(scenario, outcome.state, { ...crossing.voyage, outcome: ending }, []),
        true,
      ),
    );
  });
}

/** Nothing, if there are more states than `limit`. */
export function bruteForce(scenario, limit, challenge = false) {
  const start = openGame(scenario, 0, challenge).state;
  const states = new Map([[keyOf(scenario, start), start]]);
  const sources = new Map();
  let endless = false;
  for (const [key, state] of states) {
    if (states.size > limit) return undefined;
    if (state.status !== 'playing') continue;
    for (const outcome of actionsIn(scenario, state).flatMap((action) =>
      outcomesOf(scenario, state, action),
    )) {
      endless ||= !!outcome.endless;
      const next = keyOf(scenario, outcome.state);
      if (!states.has(next)) states.set(next, outcome.state);
      sources.set(next, (sources.get(next) ?? new Set()).add(key));
    }
  }
  const winning = new Set(['won']);
  for (const key of winning) for (const source of sources.get(key) ?? []) winning.add(source);
  const canWin = (state) => winning.has(keyOf(scenario, state));
  const playing = [...states.values()].filter(({ status }) => status === 'playing');
  return { start, playing, canWin, endless, winnable: canWin(start), deadEndFree: playing.every(canWin) };
}
