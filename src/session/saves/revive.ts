import { Draft } from '../../rules/draft.js';
import { shed } from '../../rules/moving.js';
import { quote } from '../../text/printable.js';
import { type Scenario, thingOf } from '../../world/scenario.js';
import { initialState, type State, type TrailStep } from '../../world/state.js';
import type { Id } from '../../world/story.js';
import { including, tableOf } from '../../world/table.js';
import { type Movable, PLAYER } from '../../world/things.js';
import { spareWith } from '../../world/weight.js';
import { inventory, limitOf, placeOf, withPlace } from '../../world/whereabouts.js';
import type { SavedState } from './schema.js';

interface Revival {
  readonly state: State;
  /** What the game cannot go on without, and the scenario no longer has. */
  readonly needed: ReadonlySet<string>;
  /** What else it no longer has. */
  readonly forgotten: ReadonlySet<string>;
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

  let state = initialState(scenario, saved.random);
  // Only what the player has moved is put back. All else is wherever the scenario now has it.
  const listed = new Map(saved.contents.flatMap(([, ids]) => ids.map((id, at) => [id, at] as const)));
  const inOrder = saved.placements
    .map(([id, { place, side, arrival = listed.get(id) ?? 0 }]) => ({ id, place, side, arrival }))
    .sort((a, b) => a.arrival - b.arrival);
  for (const { id, place, side, arrival } of inOrder) {
    const thing = scenario.things.get(id);
    if (place === PLAYER && !has('item', id, needed)) continue;
    if (!thing) present(false, 'thing', id, forgotten);
    else if (place === null || place === PLAYER || hasRoom(place, needed))
      state = withPlace(scenario, state, thing, place, side, arrival);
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
      boost,
      forced: forced !== null && hasRoom(forced) ? forced : null,
    },
  };
  const spare = spareWith(scenario.capacity, limitOf(scenario, state), inventory(scenario, state));
  const draft = new Draft(scenario, { ...state, spare });
  shed(draft);
  return { state: draft.state, needed, forgotten };
}
