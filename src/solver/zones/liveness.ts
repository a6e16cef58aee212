import { isDone } from '../../world/conditions.js';
import { isLocked, isPlain } from '../../world/exits.js';
import type { Id } from '../../world/rules.js';
import { roomOf } from '../../world/scenario.js';
import type { State } from '../../world/state.js';
import type { Monster, Movable } from '../../world/things.js';
import type { Puzzle } from '../puzzle.js';
import { doorwaysOf } from '../retrace.js';
import { atomsOf, objectOf, subjectOf } from '../variables.js';
import { isSpent } from './foresight.js';

/** Which things an event, a quest or an exit may yet call for. */
export class Liveness {
  private readonly uses = new Map<Id | undefined, ((state: State) => boolean)[]>();

  constructor(private readonly puzzle: Puzzle) {
    this.noteUses();
  }

  isLive(state: State, thing: Movable): boolean {
    if (
      thing.kind === 'item' &&
      (thing.beamer || (this.puzzle.relevance.tight && (thing.weight < 0 || thing.boost > 0)))
    )
      return true;
    if (thing.kind === 'monster' && this.mayBarWanderers(thing)) return true;
    return this.uses.get(thing.id)?.some((isLive) => isLive(state)) ?? false;
  }

  private mayBarWanderers({ guards, home, id }: Monster): boolean {
    const { scenario } = this.puzzle;
    const isMoved = scenario.events.some(({ effects }) =>
      effects.some((effect) => 'put' in effect && effect.put === id),
    );
    const barred =
      home === null
        ? []
        : roomOf(scenario, home).exits.filter((exit) => isPlain(exit) && guards.includes(exit.direction));
    return scenario.wanderers.some(
      ({ roams }) => isMoved || barred.some(({ to }) => roams?.includes(to[0]) ?? true),
    );
  }

  private noteUses(): void {
    const { scenario } = this.puzzle;
    const note = (ids: readonly (Id | undefined)[], isLive: (state: State) => boolean) => {
      for (const id of ids) this.uses.set(id, [...(this.uses.get(id) ?? []), isLive]);
    };
    for (const event of scenario.events) {
      const named = event.on.flatMap(({ verb, thing, tool }) => (verb === 'arrive' ? [] : [thing, tool]));
      note(
        [...named, ...atomsOf(event.when).map(subjectOf), ...event.effects.map(objectOf)],
        (state) => !isSpent(state, event),
      );
    }
    for (const quest of scenario.quests) {
      note([quest.done, quest.lost].flatMap(atomsOf).map(subjectOf), (state) => !isDone(state, quest));
    }
    for (const { room, exit } of doorwaysOf(scenario)) {
      if (exit.key !== undefined) note([exit.key], (state) => isLocked(state, room, exit));
      note(atomsOf(exit.when).map(subjectOf), () => true);
    }
    for (const { scenery } of scenario.rooms.values()) {
      for (const { id, when } of scenery)
        if (scenario.listeners.has(id)) note(atomsOf(when).map(subjectOf), () => true);
    }
  }
}
