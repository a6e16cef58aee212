import { passage } from '../world/passage.js';
import { thingOf } from '../world/scenario.js';
import type { Effect } from '../world/story.js';
import { PLAYER } from '../world/things.js';
import { dismiss, follow, moveItem, movePlayer, put } from './moving.js';
import { flag, ROOM, STATUS } from './variables.js';
import type { World } from './world.js';

export function applyEffect(world: World, effect: Effect): void {
  switch (effect.kind) {
    case 'set':
    case 'clear':
      return world.set(flag(effect.flag), effect.kind === 'set');
    case 'give': {
      const thing = thingOf(world.scenario, effect.thing);
      if (thing.kind === 'item') moveItem(world, thing, PLAYER);
      return;
    }
    case 'put':
      return put(world, thingOf(world.scenario, effect.thing), effect.room);
    case 'remove':
      return put(world, thingOf(world.scenario, effect.thing), null);
    case 'follow':
      return follow(world, effect.thing);
    case 'dismiss':
      return dismiss(world, effect.thing);
    case 'teleport':
      if (!world.is(ROOM, effect.room)) movePlayer(world, effect.room);
      return;
    case 'lose':
      world.set(STATUS, 'lost');
      return world.tell(passage('warning', effect.text));
    default:
      return effect satisfies never;
  }
}
