/** The prover tries a list of commands. This types every phrasing of every verb, and looks for one that does what none of those does. */
import { isSlot, partsOf } from '../../src/game/parser/grammar.js';
import { play } from '../../src/game/play.js';
import { verbsOf } from '../../src/game/verbs/index.js';
import { commandsIn } from '../../src/solver/model/actions.js';
import { dice } from '../../tools/bench/dice.js';
import { scenarioOf } from '../support/game.js';
import { keyer } from './brute-force.js';
import { Typist } from './typist.js';

const SEED = Number(process.env.FUZZ_SEED ?? 1);
const WORLDS = Number(process.env.FUZZ_WORLDS ?? 90);

const TOOLS = ['key', 'pole'];
const WORDS = ['tea', 'cake', 'tea cake', 'nonsense'];
const WAYS = ['north', 'up'];

/** Cues that get in each other's way, and the things that they may be about. X is that thing, T a tool, D a direction and W words. */
const FAMILIES = [
  [['gate'], 'open X, open X with T, open D, open D with T, use T on X'],
  [['chest'], 'open X, open X with T, close X, close X with T, lock X, lock X with T, use T on X'],
  [['troll'], 'attack X, attack X with T, break X with T, throw T at X, use T on X'],
  [['gate', 'bun'], 'push X, push X D, push X with T, turn X left, turn X, go D, look D'],
  [['bob'], 'ask X about W, ask X about W, say W, say W to X'],
  [['gate'], 'write W, write W on X, write on X, write on X with T'],
  [['gate'], 'type W, type W on X, set X to W, consult X about W'],
  [
    ['chest', 'bun'],
    'take X, drop T, put T in X, put T on X, fill X with T, tie T to X, hang T, eat X, use T on X',
  ],
  [
    ['lamp'],
    'light X, light X with T, switch on X, switch off X, switch X, extinguish X, zap X, zap X with T',
  ],
];

function worldOf({ pick, below }, target, family) {
  const choices = {
    X: [target, target, 'anything'],
    T: [...TOOLS, ...TOOLS, 'anything'],
    D: [...WAYS, 'anywhere'],
    W: ['"tea"', '"cake"', '"cake"', 'anything'],
  };
  const cue = () => pick(family.split(', ')).replace(/[XTDW]/g, (blank) => pick(choices[blank]));
  const cues = (most) => [...new Set(Array.from({ length: 1 + below(most) }, cue))];
  const catchAlls = pick([0, 0, 2, 3]);
  const event = (id, index) => ({
    on: index < catchAlls ? 'any' : cues(2),
    except: index < 2 && below(4) > 0 ? cues(1) : undefined,
    instead: index < catchAlls ? undefined : pick([undefined, true, false]),
    say: 'So.',
    do: index > 1 || below(2) === 0 ? { set: id } : undefined,
  });
  return {
    start: 'hall',
    verbs: { zap: {} },
    rooms: {
      hall: {
        exits: {
          north: { to: 'yard', key: 'key', staysOpen: true },
          east: { to: 'yard', key: 'pole', staysOpen: true },
        },
        scenery: {
          gate: { exit: 'north' },
          chest: { holds: 'in', key: pick(['key', undefined]), open: below(2) === 0 },
        },
      },
      yard: {},
    },
    items: {
      key: { in: 'player' },
      pole: { in: 'player', damage: 2 },
      lamp: { in: 'player', light: true },
      bun: { in: 'hall', edible: true },
    },
    monsters: { troll: { in: 'hall', health: 5 } },
    characters: { bob: { in: 'hall', topics: [{ about: 'tea', say: 'Hot.', do: { set: 'asked' } }] } },
    events: Object.fromEntries(['one', 'two', 'three', 'four'].map((id, index) => [id, event(id, index)])),
  };
}

/** Each phrasing with its first words, in each of its senses, and with all that could fill its slots. */
function everyCommand(scenario, nouns) {
  const fillers = { thing: nouns, tool: nouns, direction: WAYS, text: WORDS };
  const wordsFor = (part) =>
    isSlot(part)
      ? (fillers[part.role] ?? [])
      : part.isTelling
        ? part.words
        : [part.optional ? '' : part.words[0]];
  const commands = verbsOf(scenario)
    .filter(({ where }) => where !== 'afloat')
    .flatMap(({ phrasings }) => phrasings.map(partsOf))
    .flatMap((parts) =>
      parts.reduce(
        (starts, part) => starts.flatMap((start) => wordsFor(part).map((word) => `${start} ${word}`)),
        [''],
      ),
    );
  return new Set(commands);
}

/** Nothing, if the validator refuses the world. */
function gapsIn(world, target) {
  let scenario;
  try {
    scenario = scenarioOf(JSON.stringify(world));
  } catch {
    return undefined;
  }
  const [typist, keyOf] = [new Typist(scenario), keyer(scenario)];
  const start = typist.session.state;
  const tried = [...commandsIn(scenario)].filter(({ room }) => room !== 'yard').map(({ action }) => action);
  const known = new Set([start, ...tried.map((action) => play(scenario, start, action).state)].map(keyOf));
  const typed = new Map();
  for (const command of everyCommand(scenario, [target, ...TOOLS, 'east door'])) {
    // A question from the parser would take the next command for its answer.
    typist.type(start, 'score');
    const { state } = typist.type(start, command);
    if (state.turn <= 1) typed.set(keyOf(state), command);
  }
  return [...typed].flatMap(([key, command]) => (known.has(key) ? [] : command));
}

test(
  'whatever one typed command can do, one that the prover tries can do',
  () => {
    let compared = 0;
    for (let drawn = 0; compared < WORLDS && drawn < 50 * WORLDS; drawn++) {
      const luck = dice(SEED * 1e6 + drawn);
      const [targets, family] = FAMILIES[drawn % FAMILIES.length];
      const target = luck.pick(targets);
      const world = worldOf(luck, target, family);
      const gaps = gapsIn(world, target);
      if (!gaps) continue;
      expect(gaps.map((command) => `${command}, in ${JSON.stringify(world)}`)).toEqual([]);
      compared++;
    }
    expect(compared).toBe(WORLDS);
  },
  WORLDS * 3000,
);
