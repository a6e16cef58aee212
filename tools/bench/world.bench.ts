import { Session } from '../../src/session/session.js';
import { drawMap } from '../../src/view/map/live-map.js';
import { checked, gridWorld, tourOf } from './grid-world.js';
import { median, milliseconds, report } from './report.js';

const ROUNDS = 9;
const PANEL = { width: 44, height: 13, unicode: true };

/** Gives a function that times a turn, in microseconds, in the middle of a world that has been toured. */
function turnTimer(size: number, withMap: boolean): () => number {
  const session = new Session(checked(gridWorld(size)), { seed: 0 });
  const middle = size / 2 + 5;
  const round = ['take item', 'east', 'drop item', 'look', 'take it', 'west', 'drop it', 'look'];
  const play = (command: string) => {
    if (!session.submit(command)[0]?.ok) throw new Error(`"${command}" was refused`);
  };
  [
    ...tourOf(size),
    `go to room-${middle}`,
    'east',
    'take item',
    'south',
    'drop item',
    'north',
    'west',
  ].forEach(play);
  const turns = withMap ? 400 : 20_000;
  return () =>
    (1000 / turns) *
    milliseconds(() => {
      for (let turn = 0; turn < turns; turn++) {
        play(round[turn % round.length] ?? '');
        if (withMap) drawMap(session.scenario, session.state, PANEL);
      }
    });
}

/** The median of each timer, taken in turns. */
function medians(...timers: (() => number)[]): number[] {
  const rounds = Array.from({ length: ROUNDS }, () => timers.map((timer) => timer()));
  return timers.map((_, index) => median(rounds.map((round) => round[index] ?? Number.NaN)));
}

for (const withMap of [true, false]) {
  const [large = 0, small = 0] = medians(turnTimer(1000, withMap), turnTimer(100, withMap));
  report(
    `a turn among 1,000 rooms and items, ${withMap ? 'with' : 'without'} the live map`,
    `${large.toFixed(1)} µs, ${(large / small).toFixed(2)}x`,
    `among 100 ${small.toFixed(1)} µs`,
    '2x',
    large <= 2 * small,
  );
}

const loadTimer = (text: string) => () => milliseconds(() => checked(text)) / (text.length / 1024);
const [perLarge = 0, perSmall = 0] = medians(loadTimer(gridWorld(5000)), loadTimer(gridWorld(500)));
report(
  'loading 5,000 rooms',
  `${perLarge.toFixed(2)} ms a KB`,
  `500 rooms ${perSmall.toFixed(2)} ms a KB`,
  'the same, within a quarter',
  perLarge <= 1.25 * perSmall,
);
