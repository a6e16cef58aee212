/** Games that are simple to play, and have a great many of one thing. Each can be won. */

const several = <Value>(count: number, value: (n: number) => Value) =>
  Array.from({ length: count }, (_, n) => value(n));

const numbered = <Value>(count: number, entries: (n: number) => Record<string, Value>) =>
  Object.fromEntries(several(count, (n) => Object.entries(entries(n))).flat());

/** A row of rooms, each with a lever that can be thrown and reset, and a one-way door that opens when all are thrown. */
export function leverWorld(count: number) {
  const thrown = several(count, (n) => ({ flag: `thrown${n}` }));
  const door = { to: 'outside', trap: true, when: { all: thrown } };
  const rooms = numbered(count, (n) => ({
    [`room${n}`]: {
      scenery: { [`lever${n}`]: 'A lever.' },
      exits: { west: n > 0 ? `room${n - 1}` : undefined, east: n < count - 1 ? `room${n + 1}` : door },
    },
  }));
  const events = numbered(count, (n) => {
    const [on, flag] = [`pull lever${n}`, `thrown${n}`];
    return {
      [`throw${n}`]: { on, when: { not: { flag } }, do: { set: flag }, once: false },
      [`reset${n}`]: { on, when: { flag }, do: { clear: flag }, once: false },
    };
  });
  return {
    start: 'room0',
    rooms: { ...rooms, outside: {} },
    items: { prize: { in: 'outside' } },
    events,
    quests: [{ title: 'Get the prize', done: { has: 'prize' } }],
  };
}

/** Each event answers the same command, once the one before it has. */
export function manyEvents(count: number) {
  return {
    start: 'hall',
    rooms: { hall: { scenery: { lever: 'A lever.' } } },
    events: numbered(count, (n) => ({
      [`event${n}`]: {
        on: 'pull lever',
        when: n > 0 ? { flag: `flag${n - 1}` } : undefined,
        do: { set: `flag${n}` },
      },
    })),
    quests: [{ title: 'Keep pulling', done: { flag: `flag${count - 1}` } }],
  };
}

/** One quest, to move every crate from one room to the next. */
export function removals(count: number) {
  const items = numbered(count, (n) => ({ [`crate${n}`]: { in: 'yard' } }));
  return {
    start: 'yard',
    rooms: { yard: { exits: { in: 'shed' } }, shed: { exits: { out: 'yard' } } },
    items,
    quests: [
      { title: 'Store the crates', done: { all: Object.keys(items).map((is) => ({ is, in: 'shed' })) } },
    ],
  };
}

/** A hall in which the bell wins. */
const belfry = (parts: object, events: object = {}) => ({
  start: 'hall',
  rooms: { hall: { scenery: { bell: 'A bell.' } } },
  events: { ring: { on: 'push bell', say: 'Dong.', do: { win: 'Done.' } }, ...events },
  ...parts,
});

/** A row of rooms, of which the last wins. */
const corridor = (
  length: number,
  parts: object = {},
  room: object = {},
  door = (_: number): object => ({}),
) => ({
  start: 'room0',
  rooms: numbered(length, (n) => {
    const east = n < length - 1 ? { to: `room${n + 1}`, ...door(n) } : undefined;
    return { [`room${n}`]: { ...room, exits: { west: n > 0 ? `room${n - 1}` : undefined, east } } };
  }),
  quests: [{ title: 'Reach the end', done: { at: `room${length - 1}` } }],
  ...parts,
});

const things = (count: number, traits: (n: number) => object) =>
  numbered(count, (n) => ({ [`thing${n}`]: traits(n) }));

const deeds = (count: number, traits: (n: number) => object) =>
  numbered(count, (n) => ({ [`deed${n}`]: { say: 'Done.', do: { set: `flag${n}` }, ...traits(n) } }));

/** Each makes a different part of the solver's work the largest. */
export const EXCESSES: Readonly<Record<string, () => object>> = {
  '5,000 rooms': () => corridor(5000),
  '1,500 dark rooms': () =>
    corridor(1500, { items: things(20, () => ({ in: 'room0', light: true })) }, { dark: true }),
  '400 locks': () =>
    corridor(400, { carry: 3, items: things(400, (n) => ({ in: `room${n}`, weight: 1 })) }, {}, (n) => ({
      key: `thing${n}`,
    })),
  '500 wanderers': () =>
    corridor(200, { characters: things(500, (n) => ({ in: `room${n % 200}`, moves: 'wander' })) }),
  '60 beamers': () => corridor(500, { items: things(60, (n) => ({ in: `room${n}`, beamer: true })) }),
  '10,000 things': () => belfry({ items: things(10_000, () => ({ in: 'hall' })) }),
  '300 boxes': () => belfry({ items: things(300, () => ({ in: 'hall', holds: 'in' })) }),
  '160,000 pairs of things': () =>
    belfry(
      { items: things(400, () => ({ in: 'hall' })) },
      deeds(200, (n) => ({ on: 'use anything on anything', when: { has: `thing${n}` } })),
    ),
  '4,000 events on one command': () => manyEvents(4000),
  '3,000 events in a chain': () =>
    belfry(
      { quests: [{ title: 'Set them all off', done: { flag: 'flag2999' } }] },
      deeds(3000, (n) => (n === 0 ? { on: 'pull bell' } : { when: { flag: `flag${n - 1}` } })),
    ),
  '3,000 passwords': () =>
    belfry(
      {},
      deeds(3000, (n) => ({ on: `say "word${n}"` })),
    ),
  '3,000 topics': () => {
    const topics = several(3000, (n) => ({ about: `the word${n}`, say: 'Quite.', do: { set: `flag${n}` } }));
    return belfry({ characters: { sexton: { in: 'hall', topics } } });
  },
  '100 exceptions': () =>
    belfry(
      { characters: { sexton: { in: 'hall' } } },
      deeds(100, (n) => ({ on: 'ask sexton about anything', except: `ask sexton about "word${n}"` })),
    ),
  'a long wait in a crowd': () => ({
    ...corridor(2, { characters: things(300, () => ({ in: 'room0', moves: 'wander' })) }),
    events: deeds(1, () => ({ delay: 900 })),
    quests: [{ title: 'See the dawn', done: { flag: 'flag0' } }],
  }),
  'a condition 28 deep': () => {
    const done = several(28, (n) => ({ flag: `flag${n}` })).reduce<object>(
      (inner, part, n) => ({ [n % 2 === 0 ? 'all' : 'any']: [inner, part] }),
      { at: 'hall' },
    );
    return belfry(
      { quests: [{ title: 'Guess', done }] },
      deeds(28, (n) => ({ on: `type "${n}"` })),
    );
  },
  'a race round 20 marks, with streams and patches': () => {
    const ocean = {
      size: [1000, 1000],
      start: [10, 10],
      finish: [990, 990],
      marks: several(20, (n) => ({ at: [n % 2 ? 15 : 985, 20 + 45 * n] })),
      streams: several(12, (n) => ({ from: [40 + 80 * n, 100], to: [40 + 80 * n, 300], knots: 1 })),
      patches: several(12, (n) => ({ at: [40 + 80 * n, 500], radius: 60, strength: 1.3 })),
      rivals: several(5, (n) => ({ name: `Rival ${n}`, temperament: 'bold' })),
    };
    return corridor(2, { voyages: { ocean } }, {}, () => ({ voyage: 'ocean' }));
  },
  'a voyage of 60 km': () => {
    const places = [1000, 59_000].map((north) => ({
      name: `buoy ${north}`,
      at: [30_000, north],
      sets: 'seen',
    }));
    const ocean = { size: [60_000, 60_000], start: [100, 30_000], finish: [59_000, 30_000], places };
    return corridor(2, { voyages: { ocean } }, {}, () => ({ voyage: 'ocean' }));
  },
};
