import { isDark } from '../../rules/conditions.js';
import { Draft, factsOf } from '../../rules/draft.js';
import { holdersAround } from '../../rules/holders.js';
import { shed } from '../../rules/moving.js';
import { quote } from '../../text/printable.js';
import { type Scenario, thingOf } from '../../world/scenario.js';
import { initialState, type State, type TrailStep, withProgress } from '../../world/state.js';
import type { Id } from '../../world/story.js';
import { including, tableOf } from '../../world/table.js';
import { type Movable, PLAYER } from '../../world/things.js';
import { spareWith } from '../../world/weight.js';
import { everythingIn, limitOf, placeOf, withPlace } from '../../world/whereabouts.js';
import type { SavedState } from './schema.js';

interface Revival {
  readonly state: State;
  /** What the game cannot go on without, and the scenario no longer has. */
  readonly needed: ReadonlySet<string>;
  /** What else it no longer has. */
  readonly forgotten: ReadonlySet<string>;
}

/** The numbers that still have a limit, cut down to it. */
function heldWithin(
  numbers: readonly [Id, number][],
  mostOf: (id: Id) => number | undefined,
): [Id, number][] {
  return numbers.flatMap(([id, number]) => {
    const limit = mostOf(id);
    return limit === undefined ? [] : [[id, Math.min(number, limit)]];
  });
}

/** How what is worn differs from the start. Only clothes that are in the player's keeping can be. */
function wornIn(scenario: Scenario, state: State, saved: SavedState): [Id, boolean][] {
  const changes = new Map(saved.worn);
  return scenario.clothes.flatMap((item) => {
    const isWorn = (changes.get(item.id) ?? item.worn) && placeOf(state, item) === PLAYER;
    return isWorn === item.worn ? [] : [[item.id, isWorn]];
  });
}

/** Fits a saved state to the scenario as it is now, which may have been edited since. */
export function revive(scenario: Scenario, saved: SavedState): Revival {
  const needed = new Set<string>();
  const forgotten = new Set<string>();
  const present = (exists: boolean, kind: string, id: Id, losses: Set<string>) => {
    if (!exists) losses.add(`the ${kind} ${quote(id)}`);
    return exists;
  };
  const hasRoom = (id: Id, losses = forgotten) => present(scenario.rooms.has(id), 'room', id, losses);
  const has = (kind: Movable['kind'], id: Id, losses = forgotten) =>
    present(scenario.things.get(id)?.kind === kind, kind, id, losses);

  // A holder's place has a semicolon after its id. A room's id may have one too.
  const hasPlace = (id: Id) =>
    scenario.holders.has(id) ||
    (scenario.rooms.has(id) || !id.includes(';')
      ? hasRoom(id, needed)
      : present(false, 'holder', id.replace(/;.*/, ''), needed));

  let state = initialState(scenario, saved.random);
  // Only what the player has moved is put back. All else is wherever the scenario now has it.
  const listed = new Map(saved.contents.flatMap(([, ids]) => ids.map((id, at) => [id, at] as const)));
  const inOrder = saved.placements
    .map(([id, { place, side, arrival = listed.get(id) ?? 0 }]) => ({ id, place, side, arrival }))
    .sort((a, b) => a.arrival - b.arrival);
  for (const { id, place, side, arrival } of inOrder) {
    const thing = scenario.things.get(id);
    if (place === PLAYER && !has('item', id, needed)) continue;
    if (place !== null && scenario.holders.has(place) && !has('item', id)) continue;
    if (!thing) present(false, 'thing', id, forgotten);
    else if (place === null || place === PLAYER || hasPlace(place))
      state = withPlace(scenario, state, thing, place, side, arrival);
  }
  // An edit can start a holder inside one that the player has since put inside it.
  for (const holder of scenario.holders.values()) {
    if (holder.kind === 'item' && holdersAround(factsOf(scenario, state), holder.id).includes(holder))
      state = withPlace(scenario, state, holder, saved.room);
  }

  const { status, turn, room, facing, stepsLeft, crossing, boost, forced } = saved;
  hasRoom(room, needed);
  if (crossing) {
    const marks = scenario.voyages.get(crossing.course)?.marks.length ?? -1;
    present(crossing.voyage.mark <= marks, 'voyage', crossing.course, needed);
    hasRoom(crossing.to, needed);
  }
  const followers = saved.followers.filter(([id]) => has('character', id));
  const isWithPlayer = ([id]: [Id, true]) => placeOf(state, thingOf(scenario, id)) === room;
  const broken = saved.trail.findIndex((id) => !hasRoom(id));
  const trail = broken < 0 ? saved.trail : saved.trail.slice(0, broken);
  state = {
    ...state,
    status,
    turn,
    room,
    facing,
    trail: trail.reduceRight<TrailStep | null>((earlier, id) => ({ room: id, earlier }), null),
    trailLength: trail.length,
    stepsLeft,
    crossing,
    sightings: tableOf(saved.sightings.filter(([, where]) => scenario.rooms.has(where))),
    progress: {
      visited: including(tableOf(saved.visited.filter(([id]) => hasRoom(id))), room),
      discovered: tableOf(saved.discovered),
      unlocked: tableOf(saved.unlocked),
      wounds: tableOf(saved.wounds.filter(([id]) => has('monster', id))),
      charges: tableOf(
        saved.charges.filter(([id, remembered]) => has('item', id) && hasRoom(remembered, needed)),
      ),
      lines: tableOf(saved.lines),
      companions: tableOf(followers.filter(isWithPlayer)),
      waiting: tableOf(followers.filter((each) => !isWithPlayer(each))),
      flags: tableOf(saved.flags),
      fired: tableOf(saved.fired),
      questsDone: tableOf(saved.questsDone),
      opened: tableOf(saved.opened),
      locked: tableOf(saved.locked),
      worn: tableOf(wornIn(scenario, state, saved)),
      counters: tableOf(heldWithin(saved.counters, (id) => scenario.counters.get(id)?.max)),
      timers: tableOf(
        heldWithin(saved.timers, (id) => scenario.timers.find((timer) => timer.id === id)?.delay),
      ),
      question: saved.question !== null && scenario.questions.has(saved.question) ? saved.question : null,
      questionRoom: saved.questionRoom,
      recited: tableOf(saved.recited),
      unseen: tableOf(saved.unseen.filter(([id]) => scenario.darkRooms.has(id))),
      inDark: false,
      boost,
      forced: forced !== null && hasRoom(forced) ? forced : null,
    },
  };
  const spare = spareWith(scenario.capacity, limitOf(scenario, state), everythingIn(scenario, state, PLAYER));
  const draft = new Draft(scenario, { ...state, spare });
  shed(draft);
  return { state: withProgress(draft.state, 'inDark', isDark(draft)), needed, forgotten };
}
