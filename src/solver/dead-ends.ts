/** Can a player get stuck? "No" takes a proof, and "yes" takes a script. */
import { isBeamer } from '../game/verbs/beamer.js';
import { isPortable } from '../world/things.js';
import { Census, continuations } from './census.js';
import type { Effort } from './effort.js';
import { blundering, rushing, vaulting } from './mischief.js';
import { isHopeless } from './outlook.js';
import { Player } from './player.js';
import { firstDoomed, prospectFrom } from './prospect.js';
import { mayRecur } from './relevance.js';
import { byLuckAlone, opening, shortened } from './retell.js';
import { doubtfulDoorways, isFairByRetracing, passableDoorways, tollOf } from './retrace.js';
import { movesOf, type Script } from './script.js';
import { Atlas } from './zones/atlas.js';

interface DeadEnd {
  readonly seed: number;
  /** It uses no `alea`, and ends with the fatal move. */
  readonly script: Script;
}

export type Fairness = DeadEnd | 'fair' | 'unknown';

const STEPS = {
  hunt: 150_000,
  atlas: 3_000_000,
  suspects: 400_000,
  verdict: 20_000,
  tidying: 60_000,
  glance: 30_000,
};

/** Plays up to an endless turn that a census has met, and into it, which the puzzle then remembers. */
function tripEndlessTurn(player: Player, start: Script, census: Census): void {
  if (census.endless.length === 0) return;
  const brink = census.steer(player.within(player.effort.share(STEPS.glance)), start, census.endless);
  if (brink) continuations(player, brink);
}

class Inquiry {
  private readonly verdicts = new Map<string, boolean>();
  private readonly start: Script;
  /** A dead end that seed 0 does not seem to lead to, kept in case no other turns up. */
  private elsewhere?: DeadEnd;

  constructor(private readonly player: Player) {
    this.start = opening(player, 0);
  }

  conclude(): Fairness {
    const { puzzle, effort } = this.player;
    const retracing = effort.share(Infinity, 'retracing every exit');
    if (isFairByRetracing(puzzle, this.start.state, retracing)) return 'fair';

    const hunter = this.player.within(effort.share(STEPS.hunt, 'looking for dead ends'));
    for (const blunders of this.blundersAtDoors(hunter, retracing)) {
      for (const script of hunter.effort.isSpent ? [] : blunders) {
        const found = script && isHopeless(puzzle, script.state, hunter.effort) && this.confirm(script);
        if (found) return found;
      }
    }
    return this.byZones() ?? this.byCensus() ?? this.elsewhere ?? 'unknown';
  }

  private *blundersAtDoors(hunter: Player, retracing: Effort): Generator<Iterable<Script | undefined>> {
    const { puzzle } = hunter;
    const { start } = this;
    for (const doorway of doubtfulDoorways(puzzle, start.state, retracing))
      yield rushing(hunter, start, doorway);
    const tollgates = passableDoorways(puzzle, start.state).filter(({ exit }) => tollOf(exit).length > 0);
    for (const beamer of puzzle.things.filter(isBeamer).filter(isPortable)) {
      for (const doorway of tollgates) yield vaulting(hunter, start, doorway, beamer);
    }
  }

  private byZones(): Fairness | undefined {
    const { puzzle, effort } = this.player;
    if (this.elsewhere) return undefined;
    const atlas = new Atlas(
      puzzle,
      this.start.state,
      effort.share(STEPS.atlas, 'mapping every choice'),
      'finished',
    );
    const hunter = this.player.within(effort.share(Infinity, 'looking for dead ends'));
    let sleuth: Player | undefined;
    for (const stages of atlas.suspects()) {
      sleuth ??= hunter.within(hunter.effort.share(STEPS.suspects));
      for (const script of blundering(sleuth, this.start, stages)) {
        const found = script && !sleuth.effort.isSpent && this.confirm(script, sleuth);
        if (found) return found;
      }
      if (sleuth.effort.isSpent) break;
    }
    return atlas.isComplete && !sleuth ? 'fair' : undefined;
  }

  /** A small census comes first, since a dead end or an endless turn is most often near the start. */
  private byCensus(): Fairness | undefined {
    const { puzzle, effort } = this.player;
    for (const steps of this.elsewhere ? [STEPS.glance] : [STEPS.glance, Infinity]) {
      const census = new Census(
        puzzle,
        this.start.state,
        effort.share(steps, 'visiting every state'),
        'finished',
      );
      const steer = (cheats: boolean, targets: readonly number[]) =>
        census.steer(new Player(puzzle, effort.share(STEPS.glance), cheats), this.start, targets);
      tripEndlessTurn(this.player, this.start, census);
      const { deadEnds } = census;
      if (deadEnds.length === 0 && census.isComplete) return 'fair';
      for (const script of deadEnds.length > 0 ? [steer(false, deadEnds), steer(true, deadEnds)] : []) {
        if (script) this.verdicts.set(puzzle.fingerprint(script.state), true);
        const found = script && this.confirm(script);
        if (found) return found;
      }
      if (census.isComplete) break;
    }
    return undefined;
  }

  private isDeadEnd({ state }: Script, player = this.player): boolean {
    if (state.status !== 'playing') return false;
    const key = player.puzzle.fingerprint(state);
    const verdict = this.verdicts.get(key) ?? prospectFrom(player, { state }, STEPS.verdict) === 'doomed';
    if (verdict || !player.effort.isSpent) this.verdicts.set(key, verdict);
    return verdict;
  }

  /** Makes a script that may have reached a dead end fit to print, if it has and if seed 0 will serve. */
  private confirm(candidate: Script, judge = this.player): DeadEnd | undefined {
    if (!this.isDeadEnd(candidate, judge)) return undefined;
    const { puzzle, effort } = this.player;
    const tidier = (cheats: boolean) =>
      new Player(puzzle, effort.share(STEPS.tidying, 'shortening a dead end'), cheats);
    const tidy = (script: Script, player: Player) => {
      const serves = (each: Script) => this.isDeadEnd(each, player);
      return this.upToFatalMove(shortened(player, this.upToFatalMove(script), serves));
    };
    const short = tidy(candidate, tidier(true));
    const tester = tidier(false);
    for (const whole of [short, candidate]) {
      for (const { seed, script } of byLuckAlone(tester, whole, (each) => this.isDeadEnd(each, tester))) {
        const found = { seed, script: tidy(script, tidier(false)) };
        if (seed === 0) return found;
        this.elsewhere ??= found;
        break;
      }
    }
    return undefined;
  }

  private upToFatalMove(script: Script): Script {
    const stages = [...movesOf(script).map(({ before }) => before), script];
    return stages[firstDoomed(stages, (stage) => this.isDeadEnd(stage))] ?? script;
  }
}

/** For a game that is known to be winnable from its start. */
export function fairnessOf(player: Player): Fairness {
  return new Inquiry(player.within(player.effort.share(Infinity, 'looking for dead ends'))).conclude();
}

/** With no quests there is nothing to prove, but a turn that never ends is still worth finding. */
export function seekEndlessTurn(player: Player): void {
  const { puzzle, effort } = player;
  if (!puzzle.scenario.events.some(mayRecur)) return;
  const seeker = player.within(effort.share(STEPS.hunt, 'looking for endless events'));
  const start = opening(player, 0);
  tripEndlessTurn(player, start, new Census(puzzle, start.state, seeker.effort, 'finished'));
}
