import { getOrCreate } from '../collections.js';
import { wait } from '../game/verbs/wait.js';
import { isDone } from '../rules/conditions.js';
import { factsOf } from '../rules/draft.js';
import type { Scenario } from '../world/scenario.js';
import type { State } from '../world/state.js';
import type { Quest } from '../world/story.js';
import type { Budget } from './budget.js';
import { Learner } from './model/learner.js';
import type { Model } from './model/model.js';
import type { Program } from './model/program.js';
import { slice } from './model/slice.js';
import { type Goal, Search } from './plan/planner.js';
import { Player } from './plan/player.js';
import { Relaxation } from './plan/relaxation.js';
import { type Script, startingAt } from './plan/script.js';
import { Prover } from './prove/prover.js';
import type { Voyages } from './voyages.js';

function sliced(learner: Learner, budget: Budget): Model {
  const model = learner.learn();
  return slice(
    model,
    budget,
    learner.waysThatEnd('endless').flatMap(({ program }) => program),
  );
}

/** Whether all that time does by passing is left to chance, and nothing reacts to it. */
function isTimeHarmless({ transitions }: Model): boolean {
  return transitions
    .filter(({ action }) => action.verb === wait)
    .every(({ program }) => program.every((each) => each.kind === 'choice' && each.isChance));
}

/** One game's model, and the means of searching it. Each part is made when it is first wanted, and may run out of budget then. */
export class Solver {
  readonly learner: Learner;
  private readonly players = new Map<boolean, Player>();
  private parts?: { model: Model; relaxation: Relaxation; quests: ReadonlyMap<Quest, Program> };
  private slice?: Model;
  private exact?: Model;

  constructor(
    readonly scenario: Scenario,
    readonly start: State,
    readonly voyages: Voyages,
    readonly budget: Budget,
  ) {
    this.learner = new Learner(scenario, start, voyages, budget);
  }

  get isReady(): boolean {
    return this.parts !== undefined;
  }

  /** Whether every value of a state is one that the model has found. */
  covers(state: State): boolean {
    this.prepare();
    return this.learner.domains.covers(state);
  }

  get model(): Model {
    return this.prepare().model;
  }

  get relaxation(): Relaxation {
    return this.prepare().relaxation;
  }

  get victory(): Goal {
    return { program: this.model.goal, isMet: ({ status }) => status === 'won' };
  }

  goalOf(quest: Quest): Goal {
    const isMet = (state: State) => state.status !== 'lost' && isDone(factsOf(this.scenario, state), quest);
    return { program: this.prepare().quests.get(quest) ?? [], isMet };
  }

  /** One who may use `alea`, or one who takes luck as it comes. */
  player(rigsChance: boolean): Player {
    const { model, voyages, budget } = this;
    return getOrCreate(this.players, rigsChance, () => new Player(model, voyages, budget, rigsChance));
  }

  /** Whether a win is out of reach even in the relaxed game. */
  isHopeless(state: State): boolean {
    return !this.relaxation.estimate(this.player(false).valuesIn(state), this.model.goal);
  }

  /** A win that takes luck as it comes, or else as far towards one as these steps can find. */
  furthestFrom(state: State, steps: number): Script {
    const search = new Search(this.player(false), this.relaxation, startingAt(state), this.victory);
    return this.budget.attempt(steps, () => search.run()) ?? search.best?.script ?? startingAt(state);
  }

  proverFrom(state: State): Prover {
    const { scenario, start, voyages, budget, model } = this;
    this.exact ??= isTimeHarmless(model)
      ? model
      : sliced(new Learner(scenario, start, voyages, budget, true), budget);
    return new Prover(this.exact, start, state, budget);
  }

  private prepare() {
    if (this.parts) return this.parts;
    const { learner, budget } = this;
    this.slice ??= sliced(learner, budget);
    const model = this.slice;
    const isQuestDone = (quest: Quest) => learner.question((facts) => isDone(facts, quest));
    const quests = new Map(this.scenario.quests.map((quest) => [quest, isQuestDone(quest)]));
    const relaxation = new Relaxation(model, budget, [model.goal, ...quests.values()]);
    this.parts = { model, quests, relaxation };
    return this.parts;
  }
}
