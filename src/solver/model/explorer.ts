/** Runs a rule once for each way that it can go, and merges the paths that end alike. */
import { groupBy } from '../../collections.js';
import { STATUS } from '../../rules/variables.js';
import type { Budget } from '../budget.js';
import { beliefIn, IGNORANCE, joined, type Knowledge } from './beliefs.js';
import type { Domains } from './domains.js';
import { type Instruction, leavesOf, type Program, type Slot } from './program.js';

/** Paths each repeat their common start, so a program can double with each level of a nested condition, and grows with the cube of a loop. */
const MOST_LEAVES = 1_000_000;

export interface Path<Result> {
  readonly result: Result;
  readonly program: Program;
  readonly end: Knowledge;
}

/** One pass through a rule. */
interface Run {
  knowledge: Knowledge;
  readonly program: Instruction[];
  /** The points at which it could go several ways, and the way that it goes this time. */
  readonly forks: { readonly options: readonly unknown[]; taken: number }[];
  forksPassed: number;
}

export class Explorer {
  run: Run = { knowledge: IGNORANCE, program: [], forks: [], forksPassed: 0 };
  /** While this is set, no paths are merged, and a write that may change nothing is followed both ways. */
  isExact = false;

  constructor(
    private readonly domains: Domains,
    private readonly budget: Budget,
  ) {}

  /** Depth first, by running the rule again from its start for each path. */
  explore<Result>(rule: () => Result, knowledge = this.run.knowledge): Path<Result>[] {
    const outer = this.run;
    const forks: Run['forks'] = [];
    const paths: Path<Result>[] = [];
    try {
      do {
        const run: Run = { knowledge, program: [], forks, forksPassed: 0 };
        this.run = run;
        paths.push({ result: rule(), program: run.program, end: run.knowledge });
        this.budget.spend(2 + run.forksPassed + run.program.length / 2);
        for (let last = forks.at(-1); last && ++last.taken >= last.options.length; last = forks.at(-1))
          forks.pop();
      } while (forks.length > 0);
    } finally {
      this.run = outer;
    }
    return paths;
  }

  exactly<Result>(isExact: boolean, work: () => Result): Result {
    const outer = this.isExact;
    this.isExact = isExact;
    try {
      return work();
    } finally {
      this.isExact = outer;
    }
  }

  /** One of some options. They are worked out once, and remembered for the runs that pass this point again. */
  fork<Option>(options: () => readonly Option[]): Option {
    const { run } = this;
    const fork = run.forks[run.forksPassed] ?? { options: options(), taken: 0 };
    run.forks[run.forksPassed++] = fork;
    return fork.options[fork.taken] as Option;
  }

  /** Makes a path part of the present run. */
  follow<Result>({ result, program, end }: Path<Result>): Result {
    for (const instruction of program) this.run.program.push(instruction);
    this.run.knowledge = end;
    return result;
  }

  changes({ end }: Path<unknown>, start = this.run.knowledge): boolean {
    return end.log !== start.log;
  }

  loses({ end }: Path<unknown>): boolean {
    return beliefIn(end, this.domains.slotOf(STATUS)).value === 'lost';
  }

  /** Charges for the size of a program that is to be kept, and gives up if it is too large to work with. */
  weigh(program: Program): void {
    const size = leavesOf(program).length;
    if (size > MOST_LEAVES) this.budget.giveUp();
    this.budget.spend(size / 20);
  }

  /** Makes one path of all those with the same result. Paths that lose are kept apart, to be dropped in the end. */
  merged<Result>(paths: readonly Path<Result>[], triggers?: ReadonlySet<Slot>): readonly Path<Result>[] {
    if (paths.length === 1 || this.isExact) return paths;
    const groups = [...groupBy(paths, (path) => (this.loses(path) ? STATUS : path.result)).values()];
    return groups.flatMap((group) => {
      const [first, second] = group;
      if (!first || !second) return group;
      const isTotal = groups.length === 1;
      const isIdle = isTotal && !group.some((path) => this.changes(path));
      const [branches, ends] = [group.map(({ program }) => program), group.map(({ end }) => end)];
      if (!isIdle) this.weigh(branches.flat());
      return {
        result: first.result,
        program: isIdle ? [] : [{ kind: 'choice', branches, isTotal, triggers }],
        end: joined(this.run.knowledge, ends, this.domains.slots),
      };
    });
  }
}
