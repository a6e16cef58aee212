// Reads a Unicode map back as a person would, knowing nothing of how it was laid out. Rooms are named R0, R1…

const COMPASS = {
  north: [0, -1],
  northeast: [1, -1],
  east: [1, 0],
  southeast: [1, 1],
  south: [0, 1],
  southwest: [-1, 1],
  west: [-1, 0],
  northwest: [-1, -1],
};
const ARROWS = {
  '↑': 'north',
  '↗': 'northeast',
  '→': 'east',
  '↘': 'southeast',
  '↓': 'south',
  '↙': 'southwest',
  '←': 'west',
  '↖': 'northwest',
};
const DOORS = { '#': 'locked', '░': 'hidden', '%': 'trap', '*': 'transporter' };
const BENDS = { '╭': [1, 1], '╮': [-1, 1], '╰': [1, -1], '╯': [-1, -1] };
const STAIRS = { '▲': 'up', '▼': 'down', '»': 'in', '«': 'out' };
const TIP = /[?#░%*1-9a-z&]/;

const nameOf = (dx, dy) => Object.keys(COMPASS).find((name) => `${COMPASS[name]}` === `${[dx, dy]}`);

function findRooms(lines) {
  return lines.flatMap((line, y) =>
    [...line.matchAll(/\[[^[\]]*\]|[│║┤╢] *(?:@.? *)?R\d+ *[│║├╟]/g)].flatMap(({ 0: text, index }) => {
      const room = {
        id: /R\d+(?![\d…])/.exec(text)?.[0],
        left: index,
        right: index + text.length - 1,
        top: y,
        bottom: y,
      };
      if (text.startsWith('[')) return room;
      room.top -= 1;
      do room.bottom += 1;
      while (/[│║]/.test(lines[room.bottom]?.[index] ?? ''));
      return lines[room.top] !== undefined && lines[room.bottom] !== undefined ? room : [];
    }),
  );
}

/** They have no id, so a corridor that ends at one proves nothing. */
function findRoomsCutOff(lines, width) {
  return lines.flatMap((line, y) =>
    [...line.matchAll(/^[^[\]]*\]|\[[^\]]*$/g)].map(({ 0: text, index }) => ({
      left: text.startsWith('[') ? index : -1,
      right: text.endsWith(']') ? text.length - 1 : width,
      top: y,
      bottom: y,
    })),
  );
}

const along = (low, high, step) => (step < 0 ? low - 1 : step > 0 ? high + 1 : low + ((high - low) >> 1));
const portOf = (room, dx, dy) => [along(room.left, room.right, dx), along(room.top, room.bottom, dy)];

/**
 * For each whole room, what each of its sides shows: nothing, a `tip`, or a corridor `to` a room's `side`.
 * A side is `cut` where it runs out of the picture, which is `width` wide.
 */
export function readMap(lines, width) {
  const rooms = [...findRooms(lines), ...findRoomsCutOff(lines, width)];
  const at = (x, y) => (x < 0 || x >= width || lines[y] === undefined ? undefined : (lines[y][x] ?? ' '));
  const roomAt = (x, y) => rooms.find((r) => x >= r.left && x <= r.right && y >= r.top && y <= r.bottom);
  const corridor = (to, dx, dy, marks) => ({
    to: to.id,
    side: nameOf(-dx, -dy),
    doors: marks.flatMap((mark) => DOORS[mark] ?? []),
    arrow: marks.map((mark) => ARROWS[mark]).find(Boolean),
  });

  function straight(room, dx, dy) {
    let [x, y] = portOf(room, dx, dy);
    const passed = [];
    for (; ; x += dx, y += dy) {
      const [cell, to] = [at(x, y), roomAt(x, y)];
      if (cell === undefined) return 'cut';
      if (to) return corridor(to, dx, dy, passed);
      if (BENDS[cell] && passed.length > 0) [dx, dy] = dx === 0 ? [BENDS[cell][0], 0] : [0, BENDS[cell][1]];
      else if (/[[\]┌┐└┘┬┴├┤]/.test(cell) || (dx !== 0 ? cell === '│' : cell === '─')) {
        return TIP.test(passed.at(-1) ?? '') && BENDS[cell] ? { tip: passed.at(-1) } : 'cut';
      } else if (!/[─│]/.test(cell) && !DOORS[cell] && !ARROWS[cell]) {
        const tip = cell === ' ' ? passed.at(-1) : cell;
        return tip === undefined ? undefined : { tip };
      }
      passed.push(cell);
    }
  }

  function diagonal(room, dx, dy) {
    const [x, y] = portOf(room, dx, dy);
    const slash = dx === dy ? '╲' : '╱';
    for (const to of rooms) {
      const [farX, farY] = portOf(to, -dx, -dy);
      const faces = [0, 2].includes((farX - x) * dx + 0) && [0, 2].includes((farY - y) * dy + 0);
      if (faces && [slash, '╳'].includes(at((x + farX) / 2, (y + farY) / 2)))
        return corridor(to, dx, dy, [at(x, y), at(farX, farY)]);
    }
    // The room at the far end may be only partly in the picture.
    if (at(x + 26 * dx, y + 6 * dy) === undefined) return 'cut';
    const tip = at(x, y) === slash ? at(x + dx, y) : at(x, y);
    return TIP.test(tip) ? { tip } : undefined;
  }

  return rooms
    .filter(({ id }) => id)
    .map((room) => {
      const sides = Object.entries(COMPASS).map(([name, [dx, dy]]) => [
        name,
        (dx && dy ? diagonal : straight)(room, dx, dy),
      ]);
      const walls = [room.top, room.bottom].map((y) => lines[y].slice(room.left, room.right)).join('');
      const stairs = [...walls.matchAll(/([▲▼»«])(.)/g)].map(([, stair, tip]) => [STAIRS[stair], { tip }]);
      return {
        ...room,
        sides: Object.fromEntries(
          room.top === room.bottom
            ? sides
            : [...Object.values(STAIRS).map((stair) => [stair]), ...sides, ...stairs],
        ),
      };
    });
}
