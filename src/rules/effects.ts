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
      world.set(flag(effect.flag), effect.kind === 'set');
      break;
    case 'give': {
      const thing = thingOf(world.scenario, effect.thing);
      if (thing.kind === 'item') moveItem(world, thing, PLAYER);
      break;
    }
    case 'put':
      put(world, thingOf(world.scenario, effect.thing), effect.room);
      break;
    case 'remove':
      put(world, thingOf(world.scenario, effect.thing), null);
      break;
    case 'follow':
      follow(world, effect.thing);
      break;
    case 'dismiss':
      dismiss(world, effect.thing);
      break;
    case 'teleport':
      if (!world.is(ROOM, effect.room)) movePlayer(world, effect.room);
      break;
    case 'lose':
      world.set(STATUS, 'lost');
      world.tell(passage('warning', effect.text));
      break;
    default:
      effect satisfies never;
  }
}
