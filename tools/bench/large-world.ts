import { draw } from '../../src/random.js';

export interface Variant {
  /** A grid has loops between the locks. */
  readonly shape: 'tree' | 'grid';
  readonly staysOpen: boolean;
  readonly bothSides: boolean;
  /** Each key lies behind the lock before it. Otherwise all lie near the start, and each lock guards a quest. */
  readonly chained: boolean;
  /** A trap door into a room with no way out. */
  readonly pit: boolean;
  /** Only two keys can be carried at once. */
  readonly tight: boolean;
  readonly beamer: boolean;
}

const BACK = { north: 'south', south: 'north', east: 'west', west: 'east', up: 'down', down: 'up' } as const;
type Way = keyof typeof BACK;

/** A world of wards, each of ten rooms and each but the first behind a lock, as a scenario file would hold it. */
export function largeWorld(
  { shape, staysOpen, bothSides, chained, pit, tight, beamer }: Variant,
  locks = 30,
  junk = 100,
) {
  let random = 1;
  const below = (bound: number) => {
    const [value, next] = draw(random, bound);
    random = next;
    return value;
  };
  const rooms: Record<string, { exits: Record<string, unknown> }> = {};
  const items: Record<string, unknown> = {};
  const exitsOf = (room: string) => {
    rooms[room] ??= { exits: {} };
    return rooms[room].exits;
  };
  const join = (from: string, to: string, lock = {}) => {
    const way = (Object.keys(BACK) as Way[]).find((each) => !exitsOf(from)[each] && !exitsOf(to)[BACK[each]]);
    if (!way) return false;
    exitsOf(from)[way] = { to, ...lock };
    exitsOf(to)[BACK[way]] = { to: from, ...(bothSides && lock) };
    return true;
  };
  const roomIn = (ward: number, index = below(10)) => `room-${ward}-${index}`;

  for (let ward = 0; ward <= locks; ward++) {
    for (let index = 1; index < 10; index++) {
      if (shape === 'tree')
        while (!join(roomIn(ward, Math.max(0, index - 1 - below(3))), roomIn(ward, index)));
      if (shape === 'grid' && index !== 5) join(roomIn(ward, index - 1), roomIn(ward, index));
      if (shape === 'grid' && index >= 5) join(roomIn(ward, index - 5), roomIn(ward, index));
    }
    if (ward === 0) continue;
    const key = `key-${ward}`;
    while (!join(roomIn(below(ward)), roomIn(ward, below(9)), { key, staysOpen }));
    items[key] = { in: roomIn(chained ? ward - 1 : 0) };
  }
  for (let index = 0; index < junk; index++) items[`trinket-${index}`] = { in: roomIn(below(locks + 1)) };
  if (beamer) items.beamer = { in: roomIn(0), beamer: true };
  if (pit) {
    exitsOf(roomIn(locks >> 1)).in = { to: 'pit', trap: true };
    exitsOf('pit');
  }
  const goals = chained ? [locks] : Array.from({ length: locks }, (_, index) => index + 1);
  const quests = goals.map((ward) => ({ title: `Reach ward ${ward}`, done: { at: roomIn(ward, 9) } }));
  return { start: roomIn(0, 0), carry: tight ? 2 : 1000, rooms, items, quests };
}

export const VARIANTS: readonly Variant[] = Array.from({ length: 128 }, (_, bits) => ({
  shape: bits & 1 ? 'grid' : 'tree',
  staysOpen: !!(bits & 2),
  bothSides: !!(bits & 4),
  chained: !!(bits & 8),
  pit: !!(bits & 16),
  tight: !!(bits & 32),
  beamer: !!(bits & 64),
}));

/**
 * A key can be left on the wrong side of a one-sided lock that springs shut, or of a two-sided one that stays open.
 * A beamer can part the player from the key of any lock that springs shut.
 */
export const isFair = ({ staysOpen, bothSides, pit, beamer }: Variant) =>
  !pit && staysOpen !== bothSides && (staysOpen || !beamer);
