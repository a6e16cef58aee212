import { holds } from '../../src/rules/conditions.js';
import { factsOf } from '../../src/rules/draft.js';
import { dice } from '../../tools/bench/dice.js';
import { scenarioOf } from '../support/game.js';
import { Typist } from './typist.js';

const DIRECTIONS = ['north', 'east', 'south', 'west', 'up', 'down', 'in', 'out'];
const POND = {
  size: [80, 60],
  start: [20, 30],
  finish: [32, 30],
  heading: 90,
  wind: { from: 0, knots: 10, steady: true },
};

/** A world is sure to have the theme that it is asked for, and may have any other. */
export const THEMES = [
  'plain rooms',
  'only doors',
  'point of no return',
  'vanishing item',
  'cannon',
  'fixed food',
  'respawning food',
  'voyage',
  'wanderer',
  'follower',
  'beamer',
  'transporter',
  'hidden door',
  'door that stays open',
  'balloon',
  'undroppable item',
  'heavy gift',
  'repeating uncued event',
  'lost quest',
  'challenge',
  'intended dead end',
  'monster',
  'chest',
  'satchel',
  'shelf',
  'clothes',
  'darkness',
  'oil',
  'cavern',
  'watchman',
  'counter',
  'timed door',
  'fuse',
  'two-sided door',
  'portcullis',
  'caught command',
  'conversation',
  'password',
  'chance',
  'ending',
];

/** What holds at the end of some random play and did not at the start, so that a quest for it can be won. */
function achievements(world, atoms, { pick }) {
  const scenario = scenarioOf(
    JSON.stringify({ ...world, quests: atoms.map((done) => ({ title: 'Aim', done })) }),
  );
  const typist = new Typist({ ...scenario, quests: [], requiredQuests: [] });
  const start = typist.session.state;
  let state = start;
  for (let moves = 0; moves < 80; moves++) {
    const next = typist.type(state, pick(typist.commandsIn(state).singles)).state;
    const ashore = next.crossing ? typist.type(next, 'autopilot').state : next;
    if (ashore.status === 'playing' && !ashore.crossing) state = ashore;
  }
  const holdsIn = (each, index) => holds(factsOf(scenario, each), scenario.quests[index].done);
  return atoms.filter((_, index) => holdsIn(state, index) && !holdsIn(start, index));
}

/** A scenario that is small enough for brute force, as its file would hold it. */
export function smallWorld(seed, theme) {
  const luck = dice(seed);
  const { below, chance, pick } = luck;
  const themes = new Set(THEMES.filter((each) => each === theme || (theme !== 'only doors' && chance(5))));
  if (themes.has('oil') || themes.has('cavern')) themes.add('darkness');
  if (themes.has('portcullis')) themes.add('two-sided door');
  if (themes.has('watchman')) themes.add('wanderer').add(pick(['wanderer', 'fuse', 'timed door']));
  // The typist can steer only one draw of luck in a turn.
  if (themes.has('chance')) themes.delete(['wanderer', 'watchman'].includes(theme) ? 'chance' : 'wanderer');
  if (!themes.has('wanderer')) themes.delete('watchman');
  const has = (each) => themes.has(each);
  const several = (least, most, make) =>
    Array.from({ length: least + below(most - least + 1) }, (_, n) => make(n));
  const given = (isSo, traits) => (isSo ? traits : {});
  const named = (ids, make) => Object.fromEntries(ids.map((id) => [id, make(id)]));
  // The rest keep to plain doors and lasting gains, which is where the boldest reductions apply.
  const isWild = !has('only doors') && chance(60);
  const wild = (percent) => chance(isWild ? percent : percent / 6);

  const isSpacious =
    has('plain rooms') ||
    (has('cavern') && chance(60)) ||
    (['fuse', 'timed door', 'portcullis'].some(has) && chance(50));
  const rooms = isSpacious ? several(4, 6, (n) => `room${n}`) : several(2, 4, (n) => `room${n}`);
  const items = ['axe', 'bun', ...(rooms.length < 4 && chance(40) ? ['cup'] : [])];
  const monsters = has('monster') ? ['troll'] : [];
  const people = ['wanderer', 'follower', 'conversation'].some(has) ? ['friend'] : [];
  const movables = [...items, ...monsters, ...people];
  const flags = ['red', 'blue', 'green'].slice(0, pick([0, 1, 1, 2, 2, 3]));

  const holders = [
    ...(has('chest') ? ['chest'] : []),
    ...(has('shelf') ? ['shelf'] : []),
    ...(has('satchel') ? ['axe'] : []),
  ];
  const openables = [...(has('chest') ? ['chest'] : []), ...(has('two-sided door') ? ['gate'] : [])];
  const counters = [...(has('counter') ? ['tally'] : []), ...(has('oil') ? ['oil'] : [])];
  const most = 2 + below(3);

  const atom = (isAboutLight = false) =>
    pick([
      { at: pick(rooms) },
      { has: pick(items) },
      { has: pick(items) },
      { is: pick(movables), in: pick([...rooms, 'here']) },
      ...[...flags, ...(isWild ? [] : flags)].map((flag) => ({ flag })),
      ...monsters.map((id) => pick([{ dead: id }, { dead: id }, { with: id }])),
      ...people.map((id) => ({ with: id })),
      ...holders.map((id) => ({ is: 'bun', in: id })),
      ...openables.map((open) => ({ open })),
      ...counters.flatMap((count) => [
        { count, atLeast: pick([1, 2, most]) },
        { count, atMost: below(most) },
      ]),
      ...(has('clothes') ? [{ wearing: 'bun' }, { wearing: 'bun' }] : []),
      ...(has('darkness') && !isAboutLight ? [{ dark: chance(60) }] : []),
    ]);
  const literal = () => (wild(25) ? { not: atom() } : atom());
  const condition = () =>
    chance(60) ? literal() : { [pick(['all', 'all', 'any'])]: [literal(), literal()] };

  const exits = named(rooms, () => ({}));
  const dig = (from, exit) => {
    const direction = pick(DIRECTIONS.filter((each) => !exits[from][each]));
    if (direction) exits[from][direction] = exit;
    return exit;
  };
  const odds = isSpacious ? 12 : 22;
  const lock = () => given(chance(odds), { key: pick(items), staysOpen: chance(isWild ? 50 : 90) });
  const doors = rooms.slice(1).map((room, index) => {
    const parent = rooms[below(index + 1)];
    const door = { ...lock(), ...given(chance(odds), { when: condition() }) };
    const isOneWay = has('point of no return') ? index === 0 || chance(25) : wild(15);
    if (!isOneWay) dig(room, { to: parent, ...given(chance(30), door) });
    return dig(parent, { to: room, ...door });
  });
  if (wild(35)) dig(pick(rooms), { to: pick(rooms), trap: true, ...lock() });
  if (has('transporter')) dig(pick(rooms), { random: [pick(rooms), pick(rooms)], ...lock() });
  if (has('voyage')) pick(doors).voyage = 'pond';
  if (has('hidden door')) pick(doors).hidden = true;
  if (has('door that stays open')) Object.assign(pick(doors), { key: pick(items), staysOpen: true });
  if (has('timed door')) pick(doors).when = { flag: 'ajar' };
  if (has('two-sided door')) {
    const [from, to] = [rooms[0], pick(rooms.slice(1))];
    // A portcullis is the only way in.
    for (const ways of has('portcullis') ? Object.values(exits) : [])
      for (const direction in ways) if (ways[direction].to === to) delete ways[direction];
    exits[from].northeast = { to, door: 'gate' };
    exits[to].southwest = { to: from, door: 'gate' };
  }

  const cue = () =>
    pick([
      `use ${pick(items)}`,
      'use axe on bun',
      pick(['pull lever', `use ${pick(items)} on lever`]),
      'pull lever',
      'sing',
      ...(wild(100) ? [`${pick(['take', 'drop', 'eat'])} ${pick(items)}`, `enter ${pick(rooms)}`] : []),
      ...(wild(50) ? [`enter ${pick(rooms)}`, `${pick(['charge', 'fire'])} axe`] : []),
      ...monsters.map((id) => pick([`kill ${id}`, `heal ${id}`, `attack ${id}`, `attack ${id} with axe`])),
      ...people.map((id) => pick([`talk to ${id}`, `give ${pick(items)} to ${id}`])),
    ]);
  const effect = () =>
    pick([
      { give: pick(items) },
      { remove: pick(movables) },
      { put: pick(movables), in: pick([...rooms, 'here']) },
      { teleport: pick(rooms) },
      ...(isWild && flags.length > 0
        ? [{ clear: pick(flags) }, { [pick(['set', 'clear'])]: pick(flags) }]
        : []),
      ...(wild(30) ? [{ lose: 'Oh dear.' }] : []),
      ...people.map((id) => ({ [pick(['follow', 'dismiss'])]: id })),
      ...holders.map((id) => ({ put: 'bun', in: pick([id, id, 'here']) })),
      ...openables.map((id) => ({ [pick(['open', 'close', id === 'gate' ? 'lock' : 'close'])]: id })),
      ...counters.map((add) => ({ add, by: pick([1, 2, -1]) })),
    ]);
  const events = flags.map((flag) => ({
    ...(wild(20)
      ? { when: condition() }
      : { on: several(1, 2, cue), ...given(chance(50), { when: condition() }) }),
    do: [{ set: flag }, ...several(0, isWild ? 2 : Number(!has('only doors')), effect)],
    once: !wild(35),
  }));
  const add = (event) => events.splice(below(events.length + 1), 0, event);
  const again = { once: false };
  if (has('vanishing item'))
    add({ on: `${pick(['take', 'drop'])} axe`, do: { remove: 'bun' }, once: chance(50) });
  if (has('cannon')) add({ on: 'fire lever', do: flags.length > 0 ? { set: pick(flags) } : effect() });
  if (has('respawning food'))
    add({
      on: pick(['sing', 'eat bun']),
      do: pick([{ give: 'bun' }, { put: 'bun', in: pick(rooms) }]),
      ...again,
    });
  if (has('follower')) add({ on: cue(), do: { [pick(['follow', 'dismiss'])]: 'friend' }, once: chance(50) });
  if (has('follower') && chance(50))
    add({ on: cue(), do: { put: 'friend', in: pick(rooms) }, once: chance(50) });
  if (has('heavy gift')) add({ on: cue(), do: { give: pick(items) }, once: chance(50) });
  if (has('repeating uncued event')) add({ when: condition(), do: several(1, 2, effect), ...again });
  const boon = () => (flags.length > 0 && chance(60) ? { set: pick(flags) } : effect());
  const perhaps = () => given(chance(50), { when: condition() });
  if (has('darkness')) add({ on: 'light axe', do: { set: 'lit' }, ...again });
  if (has('darkness') && chance(50)) add({ on: 'extinguish axe', do: { clear: 'lit' }, ...again });
  if (has('oil')) add({ when: { flag: 'lit' }, delay: 1, do: { add: 'oil', by: -1 }, ...again });
  if (has('cavern') && chance(50))
    add({
      on: pick(['drop anything', 'sing']),
      when: { dark: chance(70) },
      instead: true,
      ...given(chance(50), { do: boon() }),
      ...again,
    });
  if (has('watchman'))
    add({
      when: { all: [{ with: 'friend' }, ...several(0, 1, literal)] },
      do: pick(
        [boon(), effect(), { teleport: pick(rooms) }, { clear: 'ajar' }].slice(0, has('timed door') ? 4 : 3),
      ),
      once: chance(50),
    });
  if (has('counter')) {
    add({ on: cue(), do: several(1, 2, () => ({ add: 'tally', by: pick([1, 1, 2]) })), ...again });
    if (chance(50)) add({ on: cue(), do: { add: 'tally', by: -pick([1, 2]) }, ...perhaps(), ...again });
    add({ when: { count: 'tally', atLeast: pick([2, most]) }, do: boon() });
  }
  if (has('timed door')) {
    add({ on: pick(['pull lever', 'pull lever', 'sing']), do: { set: 'ajar' }, once: chance(20) });
    add({ when: { flag: 'ajar' }, delay: 1 + below(3), do: { clear: 'ajar' }, ...again });
  }
  if (has('portcullis')) {
    add({ on: pick(['pull lever', 'pull lever', 'sing']), do: { open: 'gate' }, once: chance(20) });
    add({ when: { open: 'gate' }, delay: 1 + below(3), do: { lock: 'gate' }, ...again });
  }
  if (has('fuse'))
    add({
      when: condition(),
      delay: 1 + below(3),
      do: pick([boon(), boon(), effect(), { lose: 'Bang.' }]),
      once: chance(70),
    });
  for (let count = has('caught command') ? 1 + below(2) : 0; count > 0; count--) {
    const on = pick(['wait', 'go north', 'go anywhere', 'drop anything', 'take anything', 'any', 'any']);
    const except = given(on === 'any', {
      except: pick([['go anywhere'], ['sing', 'take'], ['wait', 'go north']]),
    });
    add({
      on,
      ...except,
      when: condition(),
      instead: on === 'wait' || chance(70),
      ...given(chance(70), { do: boon() }),
      once: chance(40),
    });
  }
  if (has('password')) add({ on: pick(['type "1887"', 'type anything']), do: boon(), ...perhaps() });
  if (has('password') && chance(50)) add({ on: 'type anything', do: effect() });
  if (has('chance'))
    add({
      ...(chance(50) ? { on: 'pull lever' } : { when: condition() }),
      chance: 50,
      do: boon(),
      once: chance(50),
    });
  if (has('ending'))
    add({ ...pick([{ on: cue() }, { delay: 2 }, {}]), when: condition(), do: { win: 'Hurrah.' } });
  const reply = () => ({ say: 'Well.', do: boon(), once: chance(60), ...perhaps() });
  const topics = [
    { about: 'news', ...reply() },
    { about: 'work', say: 'Will you?', choices: { yes: reply(), no: reply() } },
  ];
  if (has('conversation') && chance(40))
    add({ on: 'sing', choices: { hum: reply(), stop: { say: 'Hush.' } }, once: chance(50) });

  const isHeavy =
    ['fixed food', 'respawning food', 'balloon', 'heavy gift', 'point of no return'].some(has) || chance(30);
  const things = named(items, () => ({
    in: pick(chance(50) ? rooms : rooms.slice(0, 1)),
    weight: pick([1, 1, 2, 2, 0, 0.25, ...(has('fixed food') || has('respawning food') ? [3, 4] : [])]),
    ...given(chance(8), { edible: true, boost: below(3) }),
    ...given(monsters.length > 0 && chance(40), { damage: 2 }),
  }));
  if (has('fixed food')) Object.assign(things.bun, { fixed: true, edible: true, boost: 2 });
  if (has('respawning food')) Object.assign(things.bun, { edible: true, boost: 1, weight: pick([0, 1]) });
  if (has('beamer')) things.axe.beamer = true;
  if (has('balloon')) [things.bun.weight, things.axe.weight] = [-pick([1, 2]), pick([2, 3])];
  if (has('undroppable item')) things[pick(items)].droppable = false;
  if (things.bun.weight <= 2 && !things.bun.fixed && chance(20)) things.bun.in = 'player';
  if (has('heavy gift') && chance(30)) things.axe.in = undefined;
  if (has('satchel')) Object.assign(things.axe, { holds: 'in', ...given(chance(50), { open: chance(50) }) });
  if (has('satchel') && chance(30)) things.axe.droppable = false;
  if (has('clothes')) things.bun.wearable = !things.bun.fixed;
  if (has('darkness')) things.axe.light = { flag: 'lit', ...given(has('oil'), { count: 'oil', atLeast: 1 }) };
  if (has('cavern') && chance(60)) things[pick(items)].light = true;
  if (holders.length > 0 && !things.bun.fixed && chance(50)) things.bun.in = pick(holders);
  const furniture = {
    ...given(has('chest'), {
      chest: { holds: 'in', open: chance(30), ...given(chance(40), { key: 'axe' }) },
    }),
    ...given(has('shelf'), { shelf: { holds: 'on', capacity: 1 } }),
  };
  const darkRooms = has('cavern') ? rooms.filter(() => chance(65)) : several(1, 2, () => pick(rooms));
  const dusk = atom(true);
  const gloom = named(has('darkness') ? darkRooms : [], () => ({ dark: chance(70) || dusk }));

  const store = pick(rooms);
  const [lair, workshop] = [pick(rooms), pick(rooms)];
  const world = {
    start: rooms[0],
    carry: isHeavy ? pick([2, 2, 3]) : 100,
    rooms: named(rooms, (room) => ({
      exits: exits[room],
      scenery: { ...given(room === workshop, { lever: 'A lever.' }), ...given(room === store, furniture) },
      ...gloom[room],
    })),
    items: things,
    monsters: named(monsters, () => ({
      in: lair,
      health: 1 + below(2),
      guards: Object.keys(exits[lair]).slice(0, below(3)),
    })),
    characters: named(people, () => ({
      in: pick(rooms),
      ...(has('wanderer') ? { moves: 'wander' } : given(chance(70), { moves: 'follow' })),
      ...given(has('conversation'), { topics }),
    })),
    events: Object.fromEntries(
      events.map((event, n) => [`event${n}`, { ...event, say: `This is event${n}.` }]),
    ),
    counters: named(counters, (id) => ({ max: most, start: id === 'oil' ? most : below(2) })),
    ...given(has('two-sided door'), {
      doors: { gate: has('portcullis') ? { locked: true } : given(chance(60), { key: pick(items) }) },
    }),
    ...given(has('voyage'), { voyages: { pond: POND } }),
  };
  const achieved = chance(85)
    ? achievements(
        world,
        several(30, 30, () => atom()),
        luck,
      )
    : [];
  const aim = () => pick(achieved) ?? atom();
  return {
    ...world,
    quests: several(1, 2, (n) => ({
      id: `quest${n}`,
      title: `Quest ${n}`,
      done: { all: several(n === 0 ? 2 : 1, 3 - n, aim) },
      ...given(n === 0 && has('lost quest'), { lost: { all: [literal(), literal()] } }),
      ...given(has('ending') && chance(50), { optional: true }),
      ...given(n > 0 && !has('ending') && chance(50), { after: 'quest0' }),
    })),
    ...given(has('challenge') || (has('cannon') && chance(60)), { challenge: 1 + below(4) }),
    ...given(has('intended dead end'), {
      deadEnds: { meant: { when: pick([condition(), { not: atom() }, { not: { at: pick(rooms) } }]) } },
    }),
  };
}
