/**
 * The graph of regions. Its regions hold every state that can be reached, and perhaps more, so a win that it
 * lacks is impossible. Its sure passages are open to every state, so if they lead from each region to a win
 * there is no dead end.
 */

import { Heap } from '../../heap.js';
import type { Condition } from '../../world/rules.js';
import type { State } from '../../world/state.js';
import type { Effort } from '../effort.js';
import { distancesTo } from '../graph.js';
import type { Stage } from '../mischief.js';
import { Puzzle } from '../puzzle.js';
import { packings } from './certainty.js';
import { Formalities, isSafeToRoam } from './formalities.js';
import { type Passage, Passages } from './passages.js';
import { IN_HAND, isWithin } from './places.js';
import { type Region, Regions } from './regions.js';

const MOST_REGIONS = 15_000;
const STEPS_FOR_GEOGRAPHY = 300_000;

interface Page {
  readonly region: Region;
  readonly from?: { readonly page: Page; readonly stage: Stage };
}

export class Atlas {
  /** Whether any formality was taken ahead of other moves. */
  tookShortcuts = false;
  private readonly regions: Regions;
  private readonly passages: Passages;
  private readonly pages: Page[] = [];
  private readonly numbers = new Map<string, number>();
  private readonly sureSuccessors: number[][] = [];
  private readonly sureWins: number[] = [];
  private readonly brinks: Page[] = [];
  private readonly winners = new Map<string, Region[]>();
  private readonly formalities?: Formalities;
  private mayWin = false;
  private losesGround = false;

  constructor(
    puzzle: Puzzle,
    start: State,
    private readonly effort: Effort,
    until: 'won' | 'lost ground' | 'finished',
  ) {
    const isOpenCountry = until === 'finished' && isSafeToRoam(puzzle) && keepsGround(puzzle, start, effort);
    this.regions = new Regions(puzzle, isOpenCountry);
    this.passages = new Passages(this.regions, effort);
    if (isOpenCountry) this.formalities = new Formalities(this.regions);
    this.numberOf(this.regions.around(puzzle.pare(start)));
    for (const page of this.pages) {
      const isAnswered = until === 'won' ? this.mayWin : until === 'lost ground' && this.losesGround;
      if (isAnswered || effort.isSpent || this.pages.length > MOST_REGIONS) break;
      this.expand(page);
    }
  }

  get isComplete(): boolean {
    return this.sureSuccessors.length === this.pages.length;
  }

  get keepsGround(): boolean {
    return this.isComplete && !this.losesGround;
  }

  get isDoomed(): boolean {
    return this.isComplete && !this.mayWin;
  }

  /** The way to each region that may hold a dead end or an endless turn, nearest first. */
  *suspects(): Generator<Stage[]> {
    const { pages } = this;
    const unexplored = pages.map((_, number) => number).slice(this.sureSuccessors.length);
    const distances = distancesTo([...this.sureWins, ...unexplored], pages.length, this.sureSuccessors);
    for (const page of this.brinks.slice(0, 5)) yield stagesTo(page);
    for (const [number, { region }] of pages.entries()) if (distances[number] !== -1) this.crown(region);
    const condemned = new Set<Page>();
    for (const page of pages.filter((_, number) => distances[number] === -1)) {
      const isAftermath = page.from && condemned.has(page.from.page);
      if (!isAftermath && this.canSurelyWin(page.region)) continue;
      condemned.add(page);
      if (!isAftermath) yield stagesTo(page);
    }
  }

  private numberOf(region: Region, from?: () => Page['from']): number {
    const known = this.numbers.get(region.key);
    if (known !== undefined) return known;
    this.numbers.set(region.key, this.pages.length);
    return this.pages.push({ region, from: from?.() }) - 1;
  }

  private expand(page: Page): void {
    const sure = new Set<number>();
    const all = this.passages.from(page.region);
    const formality = all.find((each) => this.formalities?.isFormality(page.region, each));
    this.tookShortcuts ||= !!formality;
    for (const passage of formality
      ? all.filter(({ venture, to }) => venture === formality.venture || to === 'endless')
      : all) {
      const { to, isSure } = passage;
      this.losesGround ||=
        to === 'endless' || (to !== 'won' && !isWithin(groundOf(page.region), groundOf(to)));
      const from = () => ({ page, stage: this.stageOf(passage) });
      if (to === 'endless') this.brinks.push({ region: page.region, from: from() });
      else if (to === 'won') {
        this.mayWin = true;
        if (isSure) this.sureWins.push(this.sureSuccessors.length);
      } else {
        const number = this.numberOf(to, from);
        if (isSure) sure.add(number);
      }
    }
    this.sureSuccessors.push([...sure]);
  }

  private stageOf({ room, venture, narrowed }: Passage): Stage {
    const given = [...narrowed].map(([id, range]): Condition => {
      if (range === IN_HAND) return { has: id };
      const [only, another] = this.regions.places.roomsIn(range);
      return only !== undefined && another === undefined ? { is: id, in: only } : { not: { has: id } };
    });
    return { room, given, action: venture.action, to: venture.to ?? room };
  }

  private crown(region: Region): void {
    const peers = this.winners.get(region.setting);
    if (peers) peers.push(region);
    else this.winners.set(region.setting, [region]);
  }

  private isKnownToWin({ setting, ranges }: Region): boolean {
    const holds = (winner: Region) =>
      [...ranges].every(([id, range]) => isWithin(range, winner.ranges.get(id) ?? 0n));
    return this.winners.get(setting)?.some(holds) ?? false;
  }

  /** Looks for a win by sure passages, with the player now choosing what to carry from zone to zone. */
  private canSurelyWin(start: Region): boolean {
    const cameFrom = new Map<string, Region | undefined>([[start.key, undefined]]);
    const queue = new Heap<Region>();
    const crownFrom = (last: Region) => {
      for (let region: Region | undefined = last; region; region = cameFrom.get(region.key))
        this.crown(region);
      return true;
    };
    for (let region: Region | undefined = start; region && !this.effort.isSpent; region = queue.pop()) {
      if (this.isKnownToWin(region)) return crownFrom(region);
      for (const passage of this.passages.from(region)) {
        if (!passage.isSure) continue;
        if (passage.to === 'won') return crownFrom(region);
        for (const next of packings(this.regions, region, passage)) {
          if (cameFrom.has(next.key)) continue;
          cameFrom.set(next.key, region);
          const astray = [...next.ranges.values()].filter(
            (range) => !isWithin(range, next.zone.range | IN_HAND),
          );
          queue.push(next, this.isKnownToWin(next) ? -1 : astray.length + next.live.size);
        }
      }
    }
    return false;
  }
}

/** Whether the player can always get back to wherever they have been. Without the quests, far less bears on that. */
function keepsGround({ original, seas }: Puzzle, start: State, effort: Effort): boolean {
  const geography = new Puzzle({ ...original, quests: [] }, seas, false);
  return new Atlas(geography, start, effort.share(STEPS_FOR_GEOGRAPHY), 'lost ground').keepsGround;
}

const groundOf = ({ layout, zone }: Region) => layout.groundFrom(zone.rooms[0] ?? '');

function stagesTo(last: Page): Stage[] {
  const stages: Stage[] = [];
  for (let { from } = last; from; from = from.page.from) stages.push(from.stage);
  return stages.reverse();
}
