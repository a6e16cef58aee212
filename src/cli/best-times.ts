import { createHash } from 'node:crypto';
import type { Course } from '../sailing/course.js';
import type { Voyage } from '../sailing/voyage.js';
import { readBestRun, writeBestRun } from '../session/helm/best-run.js';
import type { BestTimes } from '../session/helm/helm.js';
import type { Sitting } from '../ui/sitting.js';
import { type BestRun, seconds } from '../view/sea/scene.js';
import { type Passage, passage } from '../world/passage.js';
import { dataPath } from './data-folder.js';
import { causeOf } from './failure.js';
import { textOf } from './files.js';
import { writeWhole } from './write-whole.js';

const LARGEST_RUN_MB = 16;

/** All that decides how fast a course can be sailed. Rewording it keeps its records, and redrawing it does not. */
function fingerprint({ size, start, finish, heading, wind, chart, marks }: Course): string {
  const weather = [wind.from, wind.knots, wind.steady, wind.gusts, wind.shifts];
  const facts = [size, start, finish, heading, weather, chart, marks.map(({ at }) => at)];
  return createHash('sha256').update(JSON.stringify(facts)).digest('hex').slice(0, 16);
}

/** A course's best runs. Each has a file of its own, so no damage and no second window can cost another. */
export class BestTimeFolder implements BestTimes {
  trouble?: string;
  /** Runs that the disk would not take still count until the game ends. */
  private readonly unwritten = new Map<number, string>();

  constructor(private readonly course: Course) {}

  best(seed: number): BestRun | undefined {
    try {
      return readBestRun(this.course, this.unwritten.get(seed) ?? textOf(this.file(seed), LARGEST_RUN_MB));
    } catch {
      return undefined;
    }
  }

  /** Keeps a voyage if it is the best yet, and says how it compares. */
  enter(voyage: Voyage): Passage[] {
    this.trouble = undefined;
    if (voyage.outcome !== 'arrived' || voyage.assisted) return [];
    const best = this.best(voyage.seed);
    if (best && best.ticks <= voyage.tick) return passage('prose', `Your best is ${seconds(best.ticks)} s.`);
    const text = writeBestRun(voyage);
    try {
      writeWhole(this.file(voyage.seed), text);
      this.unwritten.delete(voyage.seed);
    } catch (error) {
      this.unwritten.set(voyage.seed, text);
      this.trouble = `Your best time could not be kept: ${causeOf(error)}.`;
    }
    return [...passage('news', 'That is your best time yet.'), ...passage('warning', this.trouble)];
  }

  private file(seed: number): string {
    return dataPath('best-times', `${fingerprint(this.course)}-${this.course.rules}-${seed}.json`);
  }
}

/** A race at a terminal, whose arrivals are entered for a best time. */
export function timed(sitting: Sitting, course: Course): Sitting {
  const bestTimes = new BestTimeFolder(course);
  return {
    ...sitting,
    bestTimes,
    submit: (line) =>
      sitting.submit(line).map((reply) => {
        // A finished voyage that comes back by `load` or `redo` was not sailed just now.
        const voyage = reply.ended?.voyage;
        return voyage ? { ...reply, passages: [...reply.passages, ...bestTimes.enter(voyage)] } : reply;
      }),
  };
}
