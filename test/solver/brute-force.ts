/** Every state of a game, found by typing every command in each. */
import { holds } from '../../src/rules/conditions.js';
import { factsOf } from '../../src/rules/draft.js';
import { contains, entries, keys } from '../../src/world/table.js';
import { placeOf } from '../../src/world/whereabouts.js';
import { Typist, textOf } from './typist.js';

const TABLES =
  `unlocked wounds charges companions waiting flags fired questsDone opened locked worn counters timers`.split(
    ' ',
  );

export function keyer(scenario) {
  const things = [...scenario.things.values()];
  const hasSecrets = [...scenario.rooms.values()].some(({ exits }) => exits.some(({ hidden }) => hidden));
  const tables = hasSecrets ? [...TABLES, 'discovered'] : TABLES;
  // Strength beyond what would lift everything at once changes nothing.
  const enough = Math.max(
    0,
    things.reduce((sum, { weight = 0 }) => sum + Math.max(0, weight), 0) - scenario.carry,
  );
  return (state) => {
    const { status, room, stepsLeft, progress } = state;
    if (status !== 'playing') return status;
    const places = things.map((thing) => placeOf(state, thing));
    const facts = tables.map((table) => entries(progress[table]));
    return [
      room,
      stepsLeft,
      progress.question,
      progress.questionRoom,
      Math.min(progress.boost, enough),
      places,
      ...facts,
    ].join('|');
  };
}

/** The weight of all that is in a place, by plain arithmetic. */
function weightIn(scenario, state, place) {
  const held = [...scenario.things.values()].filter((thing) => placeOf(state, thing) === place);
  return held.reduce((sum, { id, weight }) => sum + weight + weightIn(scenario, state, `${id};`), 0);
}

function isMisweighed(scenario, before, command, reply) {
  const spareIn = (state) => scenario.carry + state.progress.boost - weightIn(scenario, state, 'player');
  if (!textOf(reply).startsWith('You cannot manage the weight')) return spareIn(reply.state) < 0;
  const id = command.slice('take '.length);
  return scenario.things.get(id)?.weight + weightIn(scenario, before, `${id};`) <= spareIn(before);
}

/** Nothing, if there are more states than `limit`. It starts after the commands in `from`. */
export function bruteForce(scenario, limit, { isChallenge = false, from = [] } = {}) {
  const typist = new Typist(scenario);
  const keyOf = keyer(scenario);
  const passages = typist.session.restart(isChallenge);
  for (const command of from) typist.session.submit(command);
  const opening = { passages, state: typist.session.state };
  const states = new Map([[keyOf(opening.state), opening.state]]);
  const [sources, steps] = [new Map(), new Map()];
  const seen = { texts: new Set(), rooms: new Set(), held: new Set(), quests: new Set(), misweighed: [] };
  const notice = ({ passages, state }) => {
    for (const { text } of passages) seen.texts.add(text);
    if (state.status === 'playing' && states.has(keyOf(state)) && state !== opening.state) return;
    for (const { id, title } of scenario.quests)
      if (contains(state.progress.questsDone, id)) seen.quests.add(title);
    for (const room of keys(state.progress.visited)) seen.rooms.add(room);
    for (const thing of scenario.things.values())
      if (placeOf(state, thing) === 'player') seen.held.add(thing.id);
  };
  notice(opening);
  for (const [key, state] of states) {
    if (states.size > limit) return undefined;
    if (state.status !== 'playing') continue;
    const { singles, lists } = typist.commandsIn(state);
    steps.set(key, new Set());
    for (const command of [...singles, ...lists]) {
      for (const reply of typist.repliesTo(state, command)) {
        notice(reply);
        if (isMisweighed(scenario, state, command, reply)) seen.misweighed.push(`${key}: ${command}`);
        if (!reply.ok) continue;
        const next = keyOf(reply.state);
        if (!states.has(next)) states.set(next, reply.state);
        sources.set(next, (sources.get(next) ?? new Set()).add(key));
        if (singles.includes(command)) steps.get(key).add(next);
      }
    }
  }

  const winning = new Set(['won']);
  for (const key of winning) for (const source of sources.get(key) ?? []) winning.add(source);
  const canWin = (state) => winning.has(keyOf(state));
  const intentionIn = (state) =>
    scenario.deadEnds.find(({ when }) => holds(factsOf(scenario, state), when))?.id;
  const isStuck = (state) => state.status === 'playing' && !canWin(state);
  const playing = [...states.values()].filter(({ status }) => status === 'playing');
  const falls = playing
    .filter(canWin)
    .flatMap((state) => [...steps.get(keyOf(state))].map((next) => states.get(next)))
    .filter(isStuck);
  return {
    ...seen,
    typist,
    start: opening.state,
    playing,
    canWin,
    isStuck,
    intentionIn,
    hasFalls: falls.length > 0,
    isEndless: [...seen.texts].some((text) => text?.includes('set each other off for ever')),
    winnable: canWin(opening.state),
    deadEndFree: !isStuck(opening.state) && falls.every(intentionIn),
  };
}
