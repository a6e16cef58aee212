import { killing } from '../../world/rules.js';
import { noting, type State } from '../../world/state.js';
import { assigned, without } from '../../world/table.js';
import { type Item, type Monster, The, type Thing, the } from '../../world/things.js';
import { healthOf, inventory } from '../../world/whereabouts.js';
import { acted, refused, verbOnThing } from '../verb.js';

const isMonster = (thing: Thing): thing is Monster => thing.kind === 'monster';

function withHealth(state: State, { id, health: full }: Monster, health: number): State {
  const { wounds } = state.progress;
  return noting(state, 'wounds', health === full ? without(wounds, id) : assigned(wounds, id, full - health));
}

export function bestWeapon(items: readonly Item[]): Item | undefined {
  return items.reduce<Item | undefined>(
    (best, item) => (item.damage > (best?.damage ?? 0) ? item : best),
    undefined,
  );
}

export const attack = verbOnThing({
  name: 'attack',
  phrasings: [
    'attack|kill|hit|fight|strike|stab|punch|slay <monster>',
    'attack|kill|hit|fight|strike|stab|slay <monster> with|using <item>',
  ],
  help: {
    group: 'People',
    summary: 'Strike a monster, with the best weapon you carry. Monsters never strike back.',
    examples: ['attack troll', 'hit it with the axe'],
  },
  events: 'instead',
  suits: isMonster,
  perform(scenario, state, thing, { tool }) {
    if (!isMonster(thing)) return refused(`Attacking ${the(thing)} would not help.`);
    if (healthOf(state, thing) === 0) return refused(`${The(thing)} is already dead.`);
    const weapon = bestWeapon(inventory(scenario, state));
    const health = Math.max(0, healthOf(state, thing) - (weapon?.damage ?? 1));
    const means = weapon ?? tool;
    const blow = `You strike ${the(thing)}${means ? ` with ${the(means)}` : ''}.`;
    const hurt = withHealth(state, thing, health);
    return health > 0
      ? acted(hurt, `${blow} Health: ${health} of ${thing.health}.`)
      : acted(hurt, `${blow} ${The(thing)} is dead.`, [killing(thing.id)]);
  },
});

export const heal = verbOnThing({
  name: 'heal',
  phrasings: ['heal|revive|cure|bandage <monster>'],
  help: {
    group: 'People',
    summary: 'Give a monster back one point of health, even a dead one.',
    examples: ['heal troll'],
  },
  events: isMonster,
  suits: isMonster,
  perform(_, state, thing) {
    if (!isMonster(thing)) return refused(`There is no need to heal ${the(thing)}.`);
    const health = healthOf(state, thing) + 1;
    if (health > thing.health) return refused(`${The(thing)} is in perfect health.`);
    const news = health === 1 ? `${The(thing)} comes back to life.` : `You heal ${the(thing)}.`;
    return acted(withHealth(state, thing, health), `${news} Health: ${health} of ${thing.health}.`, [
      { verb: 'heal', thing: thing.id },
    ]);
  },
});
