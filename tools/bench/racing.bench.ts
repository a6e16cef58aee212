import { readdirSync, readFileSync } from 'node:fs';
import { groupBy } from '../../src/collections.js';
import { engage, type Policy, par, pilotOrders } from '../../src/sailing/autopilot.js';
import { TICKS_PER_SECOND } from '../../src/sailing/boat.js';
import type { Course } from '../../src/sailing/course.js';
import { sailedOut, startRace, tickRace } from '../../src/sailing/fleet.js';
import { FAULTLESS, LUCKY, type Medal, medalFor, medalTimes } from '../../src/sailing/medals.js';
import { standings } from '../../src/sailing/standings.js';
import { orderText, type Voyage } from '../../src/sailing/voyage.js';
import { hasWater } from '../../src/sailing/water.js';
import { replyAsJson } from '../../src/session/formats.js';
import { ONE_TICK, record } from '../../src/session/recorder.js';
import { Replay } from '../../src/session/replay.js';
import { SeaController } from '../../src/session/sea/controller.js';
import { type Race, raceFrom } from '../../src/session/sea/programme.js';
import { Session } from '../../src/session/session.js';
import { median, note, report } from './report.js';
import { withoutWater } from './sailing-styles.js';

const seeds = (count: number) => Array.from({ length: count }, (_, seed) => seed);
const percent = (share: number) => `${Math.round(100 * share)}%`;

const RACES = readdirSync('dist/courses').map((file) =>
  raceFrom(JSON.parse(readFileSync(`dist/courses/${file}`, 'utf8')), undefined, file.replace('.json', '')),
);

function worthReading({ name, course, seed: own }: Race): void {
  const alone = { ...course, rivals: [] };
  const chart = withoutWater(alone);
  const loss = (seed: number) =>
    (par(alone, seed, { chart }) ?? Infinity) / (par(alone, seed) ?? Number.NaN) - 1;
  const losses = seeds(200).map(loss);
  const spread = `median of 200 seeds; least ${percent(Math.min(...losses))}, ${percent(loss(own))} on its own`;
  report(
    `${name}: the shortest way loses`,
    percent(median(losses)),
    spread,
    '10%',
    Math.min(median(losses), loss(own)) >= 0.1,
  );
}

/** Types a policy's orders into a game, as a player might, and gives the medal that they win. */
function medalTyped({ scenario, course }: Race, seed: number, policy: Policy): Medal | undefined {
  const session = new Session(scenario, { seed });
  let voyage = startRace(course, seed);
  let pilot = engage(course, voyage, policy);
  while (pilot && voyage.outcome === 'sailing') {
    const step = pilotOrders(course, voyage, pilot);
    for (const line of [...step.orders.map(orderText), ONE_TICK])
      voyage = session.submit(line)[0]?.crossing?.voyage ?? voyage;
    pilot = step.pilot;
  }
  const isEarned = voyage.outcome === 'arrived' && !voyage.assisted;
  return isEarned ? medalFor(medalTimes(course, seed), voyage.tick) : undefined;
}

function gold(race: Race): void {
  const runs = seeds(200).map((seed) => {
    const { gold = 0, withoutBets = 0 } = medalTimes(race.course, seed) ?? {};
    const isWon = [LUCKY, FAULTLESS, {}].some((policy) => medalTyped(race, seed, policy) === 'gold');
    return { isWon, needsBet: gold < withoutBets };
  });
  const won = runs.filter(({ isWon }) => isWon).length;
  const bets = `it needs a bet on ${runs.filter(({ needsBet }) => needsBet).length}`;
  report(`${race.name}: gold won by typed orders`, `${won} of 200 seeds`, bets, '200', won === 200);
}

/** Seconds from the start in which the lead means little, and for which a new leader must keep it. */
const LEAD = { from: 10, kept: 3 };

/** The rivals race while the player lies at the start with no sail, out of everybody's way. */
function fleetRace(course: Course, seed: number) {
  const leaderOf = (voyage: Voyage) =>
    standings(course, voyage).rivals.toSorted((a, b) => a.place - b.place)[0];
  let voyage = startRace(course, seed);
  const leaders: (string | undefined)[] = [];
  while (leaderOf(voyage)?.boat.outcome === 'sailing') {
    for (let tick = 0; tick < TICKS_PER_SECOND; tick++) voyage = tickRace(course, voyage);
    if (voyage.tick >= LEAD.from * TICKS_PER_SECOND) leaders.push(leaderOf(voyage)?.rival.name);
  }
  const lasting = leaders.filter(
    (name, at) => at >= LEAD.kept && leaders.slice(at - LEAD.kept, at).every((other) => other === name),
  );
  const { rivals } = standings(course, sailedOut(course, { ...voyage, outcome: 'abandoned' }));
  return { winner: leaderOf(voyage)?.rival.temperament, hasLeadChanged: new Set(lasting).size > 1, rivals };
}

function fleetRaces({ name, course }: Race): void {
  const races = seeds(200).map((seed) => fleetRace(course, seed));
  const wins = [...groupBy(races, ({ winner }) => winner)].map(
    ([winner, won]) => [winner, won.length] as const,
  );
  const most = Math.max(...wins.map(([, count]) => count));
  const changed = races.filter(({ hasLeadChanged }) => hasLeadChanged).length;
  const figure = `most wins ${most}, lead changes in ${changed}`;
  report(
    `${name}, 200 races`,
    figure,
    wins.map((each) => each.join(' ')).join(', '),
    '100 at most, and over 100',
    most <= 100 && changed > 100,
  );
  const boats = groupBy(
    races.flatMap(({ rivals }) => rivals),
    ({ rival }) => rival.temperament,
  );
  const fates = [...boats].map(([temperament, all]) => {
    const share = (...outcomes: string[]) =>
      percent(all.filter(({ boat }) => outcomes.includes(boat.outcome)).length / all.length);
    return `${temperament} ${share('capsized')} capsize, ${share('sunk', 'abandoned')} sink or retire`;
  });
  note(fates.join('; '));
}

/** Sails live, with a touch on the helm now and then, and replays the recording as a script. */
function replaysExactly({ scenario }: Race, seed: number): boolean {
  const session = new Session(scenario, { seed, attended: true });
  let [script, live, replayed] = ['', '', ''];
  const flush = record(session, (text) => {
    script += text;
  });
  const voyageIn = (json: string) => JSON.stringify(JSON.parse(json).voyage);
  session.watch((reply) => {
    if (reply.ended) live = voyageIn(replyAsJson(reply));
  });
  if (!session.state.crossing) return false;
  const controller = new SeaController(
    { session, submit: (line) => session.submit(line) },
    session.state.crossing,
  );
  for (let tick = 0; controller.scene.voyage.outcome === 'sailing'; tick++) {
    if (tick % 200 === 0) controller.use('autopilot');
    if (tick % 200 === 190) controller.use(tick % 400 < 200 ? 'hold' : 'beat');
    controller.tick();
  }
  flush();
  const replay = new Replay({
    begin: (named = 0) => new Session(scenario, { seed: named }),
    show(reply) {
      replayed = voyageIn(replyAsJson(reply));
    },
  });
  for (const line of script.split('\n')) replay.feed(line);
  return live === replayed;
}

const exact = RACES.flatMap((race) => seeds(3).map((seed) => replaysExactly(race, seed)));
report(
  'fleet races that replay exactly',
  `${exact.filter(Boolean).length} of ${exact.length}`,
  'every boat, at the end',
  'all',
  !exact.includes(false),
);
for (const race of RACES) fleetRaces(race);
for (const race of RACES.filter(({ course }) => hasWater(course))) worthReading(race);
for (const race of RACES) gold(race);
