import { isDead } from '../../rules/conditions.js';
import { hasToHand } from '../../rules/holders.js';
import { wounds } from '../../rules/variables.js';
import type { Facts, Narrator } from '../../rules/world.js';
import { placesCarried } from '../../world/scenario.js';
import { killing } from '../../world/story.js';
import { type Item, type Monster, The, type Thing, the } from '../../world/things.js';
import { healthOf } from '../../world/whereabouts.js';
import { figure, sentences } from '../describe.js';
import { acted, refused, verbOnThing } from '../verb.js';

const isMonster = (thing: Thing): thing is Monster => thing.kind === 'monster';

function bestWeapon(facts: Facts): Item | undefined {
  const places = placesCarried(facts.scenario);
  return [...new Set(places.flatMap((place) => facts.candidates('item', place)))]
    .filter(({ damage }) => damage > 0)
    .sort((one, other) => other.damage - one.damage)
    .find(({ id }) => hasToHand(facts, id));
}

const describeHealth = ({ scenario, state }: Narrator, monster: Monster) =>
  figure(scenario, `Health: ${healthOf(state, monster)} of ${monster.health}.`);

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
  perform(world, thing, { tool }) {
    if (!isMonster(thing)) return refused(`You think better of attacking ${the(thing)}.`);
    if (isDead(world, thing)) return refused(`${The(thing)} is already dead.`);
    const weapon = bestWeapon(world);
    world.add(wounds(thing), weapon?.damage ?? 1);
    const means = weapon ?? tool;
    const blow = `You strike ${the(thing)}${means ? ` with ${the(means)}` : ''}.`;
    const kills = isDead(world, thing);
    world.tell((narrator) => {
      const harm = kills ? `${The(thing)} is dead.` : describeHealth(narrator, thing);
      return `${blow} ${harm || `${The(thing)} is hurt, but not yet finished.`}`;
    });
    return kills ? acted(killing(thing.id)) : acted();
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
  perform(world, thing) {
    if (!isMonster(thing)) return refused(`You know no way to heal ${the(thing)}.`);
    if (!world.atLeast(wounds(thing), 1)) return refused(`${The(thing)} is in perfect health.`);
    world.add(wounds(thing), -1);
    world.tell((narrator) => {
      const news =
        healthOf(narrator.before, thing) === 0
          ? `${The(thing)} comes back to life.`
          : `You heal ${the(thing)}.`;
      return sentences([news, describeHealth(narrator, thing)]);
    });
    return acted();
  },
});
