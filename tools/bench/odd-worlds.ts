/** Games that are simple to play, and have a great many of one thing. Each can be won, and has no dead end. */

const numbered = <Value>(count: number, entries: (n: number) => Record<string, Value>) =>
  Object.fromEntries(Array.from({ length: count }, (_, n) => Object.entries(entries(n))).flat());

/** A row of rooms, each with a lever that can be thrown and reset, and a one-way door that opens when all are thrown. */
export function leverWorld(count: number) {
  const thrown = Array.from({ length: count }, (_, n) => ({ flag: `thrown${n}` }));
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
