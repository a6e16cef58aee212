import { draw } from '../../src/random.js';

const DIRECTIONS = ['north', 'east', 'south', 'west', 'up', 'down', 'in', 'out'];
const POND = {
  size: [80, 60],
  start: [20, 30],
  finish: [50, 30],
  heading: 90,
  wind: { from: 0, knots: 10, steady: true },
};

function dice(seed) {
  let random = seed * 7919;
  const below = (bound) => {
    const [value, next] = draw(random, bound);
    random = next;
    return value;
  };
  return { below, chance: (percent) => below(100) < percent, pick: (values) => values[below(values.length)] };
}

/** A scenario of three or four rooms, small enough for brute force, drawing on every mechanism there is. */
export function smallWorld(seed) {
  const { below, chance, pick } = dice(seed);
  const several = (least, most, make) =>
    Array.from({ length: least + below(most - least + 1) }, (_, n) => make(n));
  const rarely = (percent, traits) => (chance(percent) ? traits : {});
  const rooms = several(3, 4, (n) => `room${n}`);
  const items = several(2, rooms.length > 3 ? 2 : 3, (n) => `item${n}`);
  const monsters = chance(30) ? ['troll'] : [];
  const people = chance(25) ? ['friend'] : [];
  const creatures = [...monsters, ...people];
  const eventCount = pick([0, 0, 1, 2, 3, 4]);
  const flags = ['red', 'blue', 'green'].slice(0, eventCount);
  // Some worlds keep to plain doors and lasting gains, which is where the boldest reductions apply.
  const isWild = chance(55);
  const wild = (percent) => (isWild ? percent : percent / 6);

  const atom = () =>
    pick([
      { at: pick(rooms) },
      { has: pick(items) },
      { has: pick(items) },
      ...[...flags, ...(isWild ? [] : flags)].map((flag) => ({ flag })),
      ...monsters.map((dead) => ({ dead })),
      ...people.map((id) => ({ with: id })),
      pick([
        { is: pick([...items, ...creatures]), in: pick(rooms) },
        ...monsters.map((id) => ({ with: id })),
      ]),
    ]);
  const literal = () => (chance(wild(25)) ? { not: atom() } : atom());
  const condition = () =>
    chance(60) ? literal() : { [pick(['all', 'all', 'any'])]: [literal(), literal()] };

  const exits = Object.fromEntries(rooms.map((room) => [room, {}]));
  const dig = (from, exit) => {
    exits[from][pick(DIRECTIONS.filter((direction) => !exits[from][direction]))] = exit;
  };
  const lock = () => (chance(25) ? { key: pick(items), staysOpen: chance(isWild ? 50 : 90) } : {});
  for (const [index, room] of rooms.entries()) {
    if (index === 0) continue;
    const parent = rooms[below(index)];
    const door = lock();
    dig(parent, {
      to: room,
      ...door,
      ...rarely(15, { when: condition() }),
      ...rarely(3, { voyage: 'pond' }),
      ...rarely(5, { hidden: true }),
    });
    if (!chance(wild(15))) dig(room, { to: parent, ...rarely(wild(50), door) });
  }
  if (chance(30)) dig(pick(rooms), { to: pick(rooms), trap: true, ...lock() });
  if (chance(20)) dig(pick(rooms), { random: [pick(rooms), pick(rooms)], ...lock() });

  const cue = () =>
    pick([
      `use ${pick(items)}`,
      `use ${items[0]} on ${items[1]}`,
      'pull lever',
      'sing',
      ...(chance(wild(100))
        ? [
            `${pick(['take', 'drop', 'eat'])} ${pick(items)}`,
            `enter ${pick(rooms)}`,
            `enter ${pick(rooms)}`,
            `${pick(['charge', 'fire'])} item0`,
          ]
        : []),
      ...monsters.map((id) =>
        pick([`kill ${id}`, `heal ${id}`, `attack ${id}`, `attack ${id} with ${pick(items)}`]),
      ),
      ...people.map((id) => pick([`talk to ${id}`, `give ${pick(items)} to ${id}`])),
    ]);
  const effect = () =>
    pick([
      { give: pick(items) },
      { remove: pick([...items, ...creatures]) },
      { put: pick([...items, ...creatures]), in: pick(rooms) },
      { teleport: pick(rooms) },
      ...(isWild ? [{ clear: pick(flags) }, pick([{ lose: 'Oh dear.' }, { set: pick(flags) }])] : []),
      ...people.map((id) => ({ [pick(['follow', 'dismiss'])]: id })),
    ]);
  const event = (n) => ({
    ...(chance(wild(20))
      ? { when: condition() }
      : { on: several(1, 2, cue), ...rarely(50, { when: condition() }) }),
    do: [...(flags[n] ? [{ set: flags[n] }] : []), ...several(0, isWild ? 2 : 1, effect)],
    once: !chance(wild(35)),
  });
  const item = (id) => ({
    ...(eventCount > 0 && chance(15)
      ? {}
      : { in: id === 'item1' && chance(25) ? 'player' : pick(chance(50) ? rooms : rooms.slice(0, 1)) }),
    weight: pick([1, 1, 1, 0, 2, id === 'item1' ? 2 : 3, -1]),
    ...rarely(wild(15), { droppable: false }),
    ...rarely(3, { fixed: true }),
    ...rarely(12, { edible: true, boost: below(3) }),
    ...rarely(15, { damage: 2 }),
    ...(id === 'item0' ? rarely(20, { beamer: true }) : {}),
  });
  const named = (ids, make) => Object.fromEntries(ids.map((id) => [id, make(id)]));
  const lair = pick(rooms);
  return {
    start: rooms[0],
    carry: pick([2, 3, 3, 100, 100]),
    ...rarely(40, { challenge: 1 + below(4) }),
    rooms: named(rooms, (room) => ({
      exits: exits[room],
      ...(room === rooms[1] && { scenery: { lever: 'A lever.' } }),
    })),
    items: named(items, item),
    monsters: named(monsters, () => ({
      in: lair,
      health: 1 + below(2),
      guards: Object.keys(exits[lair]).slice(0, below(3)),
    })),
    characters: named(people, () => ({
      in: pick(rooms),
      ...rarely(85, { moves: pick(['wander', 'follow']) }),
    })),
    events: Object.fromEntries(several(eventCount, eventCount, (n) => [`event${n}`, event(n)])),
    quests: several(1, 2, (n) => ({
      id: `quest${n}`,
      title: `Quest ${n}`,
      done: n === 0 ? { all: [atom(), chance(50) ? { at: rooms.at(-1) } : atom()] } : condition(),
      ...rarely(wild(15), { lost: { all: [literal(), literal()] } }),
      ...(n > 0 && rarely(50, { after: 'quest0' })),
    })),
    voyages: { pond: POND },
  };
}
