import { getOrCreate } from '../collections.js';
import { factsOf } from '../rules/draft.js';
import { isDone } from '../rules/quests.js';
import type { Scenario } from '../world/scenario.js';
import type { State } from '../world/state.js';
import type { Quest } from '../world/story.js';
import type { Budget } from './budget.js';
import { type Ban, Learner } from './model/learner.js';
import type { Model } from './model/model.js';
import type { Program } from './model/program.js';
import { byOutcome, reduced } from './model/slice.js';
import { isWanderingHarmless } from './model/wanderers.js';
import { type Goal, Search } from './plan/planner.js';
import { Player } from './plan/player.js';
import { Relaxation } from './plan/relaxation.js';
import { type Script, startingAt } from './plan/script.js';
import { Endgame } from './prove/endgame.js';
import type { Voyages } from './voyages.js';

/** One game's model, and the means of searching it. Each part is made when it is first wanted, and may run out of budget then. */
export class Solver {
  learner: Learner;
  private readonly players = new Map<boolean, Player>();
  private relaxed?: Relaxation;
  private endgame?: Endgame;
  private readonly goals = new Map<Quest, Program>();
  private sliced?: Model;
  private split?: Model;

  constructor(
    readonly scenario: Scenario,
    readonly start: State,
    readonly voyages: Voyages,
    readonly budget: Budget,
    private readonly isBanned?: Ban,
  ) {
    this.learner = new Learner(scenario, start, voyages, budget, false, isBanned);
  }

  get isReady(): boolean {
    return this.relaxed !== undefined;
  }

  get model(): Model {
    while (!this.sliced) {
      const { scenario, start, voyages, budget, learner } = this;
      const whole = learner.learn();
      const model = reduced(
        whole,
        budget,
        learner.waysThatEnd('endless').flatMap(({ program }) => program),
      );
      if (learner.heedsWanderers || isWanderingHarmless(model, learner.tracer, start.stepsLeft !== null))
        this.sliced = model;
      else this.learner = new Learner(scenario, start, voyages, budget, true, this.isBanned);
    }
    return this.sliced;
  }

  private get searchModel(): Model {
    this.split ??= byOutcome(this.model, this.budget);
    return this.split;
  }

  get relaxation(): Relaxation {
    if (this.relaxed) return this.relaxed;
    const { searchModel: model, learner, goals } = this;
    for (const quest of this.scenario.requiredQuests)
      goals.set(
        quest,
        learner.question((facts) => isDone(facts, quest)),
      );
    this.relaxed = new Relaxation(model, this.budget, [model.goal, ...goals.values()]);
    return this.relaxed;
  }

  get victory(): Goal {
    return { program: this.model.goal, isMet: ({ status }) => status === 'won' };
  }

  goalOf(quest: Quest): Goal {
    const isMet = (state: State) => state.status !== 'lost' && isDone(factsOf(this.scenario, state), quest);
    return { program: this.goals.get(quest) ?? [], isMet };
  }

  /** One who may use `alea`, or one who takes luck as it comes. */
  player(rigsChance: boolean): Player {
    const { searchModel: model, voyages, budget } = this;
    return getOrCreate(this.players, rigsChance, () => new Player(model, voyages, budget, rigsChance));
  }

  /** Why there is no win from a state, if that is quickly seen: there is none even in the relaxed game, or no time for one. */
  obstacleIn(state: State): 'relaxed' | 'time' | undefined {
    const values = this.player(false).valuesIn(state);
    if (!this.relaxation.estimate(values, this.model.goal)) return 'relaxed';
    this.endgame ??= new Endgame(this.model, this.budget);
    return this.endgame.isLost(values) ? 'time' : undefined;
  }

  isHopeless(state: State): boolean {
    return this.obstacleIn(state) !== undefined;
  }

  /** A win that takes luck as it comes, or else as far towards one as these steps can find. */
  furthestFrom(state: State, steps: number): Script {
    const search = new Search(this.player(false), this.relaxation, startingAt(state), this.victory);
    return this.budget.attempt(steps, () => search.run()) ?? search.best?.script ?? startingAt(state);
  }
}
