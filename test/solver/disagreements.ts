/** Each function yields, in words, whatever the solver says of a game that brute force shows to be false. */
import { Session } from '../../src/session/session.js';
import { Budget } from '../../src/solver/budget.js';
import { Prover } from '../../src/solver/prove/prover.js';
import { Solver } from '../../src/solver/solver.js';
import { Voyages } from '../../src/solver/voyages.js';
import { isOrderAtSea, spelledOut } from '../../tools/bench/spelled-out.js';
import { textOf } from './typist.js';

const STATES_HINTED = 6;
/** For each argument. Events that feed each other can make a small world's rules very long. */
const STEPS = 300_000;
const MOST_ASKINGS = 6;

function statesAlong(scenario, script) {
  const [, seed] = script[0]?.match(/^seed (\d+)$/) ?? [];
  const session = new Session(scenario, { seed: Number(seed ?? 0) });
  const states = script.slice(seed ? 1 : 0).map((line) => session.submit(line).at(-1).state);
  return [session.opening.state, ...states].filter(({ crossing }) => !crossing);
}

export function* ofVerdicts(findings, truth, hurried) {
  const pairs = {
    winnable: [findings.winnable, truth.winnable],
    deadEndFree: [findings.deadEndFree, truth.deadEndFree],
    challenge: [findings.challenge?.winnable, hurried?.winnable],
  };
  for (const [name, [said, fact]] of Object.entries(pairs))
    if (said !== null && said !== fact) yield `${name} is ${fact}, not ${said}`;
  if (findings.endless && !truth.isEndless) yield 'no turn is endless';
  if (truth.misweighed.length > 0) yield `the load is misjudged at ${truth.misweighed[0]}`;
}

export function* ofDeadEnds(scenario, { deadEnds, deadEndFree }, truth) {
  if (deadEndFree === false && !deadEnds.some(({ intended }) => intended === null))
    yield 'no dead end is shown';
  for (const { script, intended } of deadEnds) {
    const [after, before] = statesAlong(scenario, script).reverse();
    if (!truth.isStuck(after)) yield `"${script}" is no dead end`;
    if (before && !truth.canWin(before)) yield `"${script}" was stuck before its last step`;
    if (before && intended !== (truth.intentionIn(after) ?? null))
      yield `"${script}" is not intended as ${intended}`;
  }
}

export function* ofWarnings({ warnings }, { rooms, held, quests, texts }) {
  for (const warning of warnings) {
    const [kind, id] = warning.split(/ ?"/);
    const happens = {
      room: rooms.has(id),
      item: held.has(id),
      quest: quests.has(id),
      event: texts.has(`This is ${id}.`),
    };
    if (happens[kind]) yield `it is false that ${warning}`;
  }
}

/** Each argument alone, on every state. `tally` is told which had something to say. */
export function* ofArguments(scenario, { start, playing, canWin, winnable, deadEndFree }, tally) {
  if (start.status !== 'playing') return;
  const budget = new Budget();
  const solver = new Solver(scenario, start, new Voyages(scenario, budget), budget);
  if (!budget.attempt(Infinity, () => solver.model)) return;
  const hopeless = playing.filter((state) => solver.isHopeless(state));
  const obstacles = new Set(hopeless.map((state) => solver.obstacleIn(state)));
  if (obstacles.has('relaxed')) tally('relaxed');
  if (obstacles.has('time')) tally('out of time');
  if (hopeless.some(canWin)) yield 'a state that can be won is called hopeless';
  const prover = new Prover(solver, start);
  if (!budget.attempt(STEPS, () => prover.folding)) return;
  if (winnable && prover.isInvertible()) {
    tally('invertible');
    if (!playing.every(canWin)) yield 'a game with a dead end is called invertible';
  }
  do {
    const space = budget.attempt(STEPS, () => prover.explore(Infinity));
    if (!space) return;
    const says = (state) => (space.canReach(state) ? space.canWin(state) : 'unreachable');
    const isWrong = (state) =>
      says(state) !== canWin(state) && (space.isDecisive || says(state) !== undefined);
    const wrong = playing.find(isWrong);
    if (wrong) yield `the state space says ${says(wrong)} of a state in ${wrong.room}`;
    const seemsFair = [...space.fatalTransitions()].every(({ isIntended }) => isIntended);
    // While timers are not counted exactly, there may be fatal steps that no player can take.
    if (winnable && space.isDecisive && seemsFair !== deadEndFree && (seemsFair || !solver.model.clock))
      yield 'the state space misjudges whether every fatal step is intended';
    const { zoneOf } = prover.folding.grounding.zones;
    const isFolded = zoneOf.size - new Set(zoneOf.values()).size >= 2;
    if (isFolded) tally('folded');
    if (isFolded && solver.model.clock) tally('folded with a timer');
  } while (prover.refine());
}

function plainestHint(typist, state, askings = MOST_ASKINGS) {
  const hint = textOf(typist.type(state, 'hint'));
  return hint.includes('Ask again') && askings > 1 ? plainestHint(typist, state, askings - 1) : hint;
}

export function* ofHints({ playing, canWin, typist }, tally) {
  const stride = Math.ceil(playing.length / STATES_HINTED);
  for (const state of playing.filter((_, index) => index % stride === 0)) {
    const hint = plainestHint(typist, state);
    if (hint.includes('can no longer be won')) {
      tally('hints of doom');
      if (canWin(state)) yield `a game that can be won gets the hint: ${hint}`;
    } else if (!/unsure|I cannot see|Ask again/.test(hint)) {
      tally('hints of a step');
      const commands = spelledOut(hint).filter((command) => !isOrderAtSea(command));
      const follow = (states, command) =>
        states
          .flatMap((each) =>
            each.status === 'won' ? { ok: true, state: each } : typist.repliesTo(each, command),
          )
          .filter((reply) => reply.ok && canWin(reply.state))
          .map((reply) => reply.state)
          .slice(0, 200);
      if (commands.length === 0 || commands.reduce(follow, [state]).length === 0)
        yield `in ${state.room}, no luck wins after the hint: ${hint}`;
    }
  }
}
