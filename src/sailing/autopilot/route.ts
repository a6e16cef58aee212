import FlatQueue from 'flatqueue';
import { getOrCreate } from '../../collections.js';
import { hazardBetween } from '../chart.js';
import { type Course, REACH, waypoint } from '../course.js';
import { distance, type Point, travel } from '../geometry.js';
import { hasWater } from '../water.js';
import { type Mesh, meshOf } from './mesh.js';
import { type Pace, usualPace, waterPace } from './pace.js';

/** A place, the ticks from it to the finish, and where to head from there until the leg's mark is reached. */
export interface Waypoint {
  readonly at: Point;
  readonly ticks: number;
  readonly next?: Waypoint;
}

/** A waypoint in sight, and the ticks to the finish by way of it. */
export interface Aim {
  readonly waypoint: Waypoint;
  readonly ticks: number;
}

interface Leg {
  /** Places just within reach of the leg's mark. */
  readonly gates: readonly Waypoint[];
  /** Worked out when first needed, which on open water is never. */
  field?: Field;
}

/** The isochrones: a waypoint for each point of the mesh from which there is a way. */
type Field = readonly (Waypoint | undefined)[];

interface Waters {
  readonly course: Course;
  readonly mesh: Mesh;
  readonly pace: Pace;
  /** Metres in the longest straight passage. Where the water varies it is short, so that tacks keep to the way. */
  readonly stride: number;
}

interface Plan {
  readonly sea: Waters;
  readonly legs: readonly Leg[];
  /** The ticks from start to finish, if there is a way. */
  readonly due?: number;
}

/** Work that pauses after each piece, so that it can be broken off. */
type Work<Result> = Generator<undefined, Result>;

interface Planning {
  readonly work: Work<Plan>;
  pieces: number;
  plan?: Plan;
}

const POINTS_PER_PIECE = 100;

const GATES = 36;
const GATE_RADIUS = REACH - 0.3;
/** Metres within which a waypoint has been passed. */
const PASSED = 0.2;
/** Upwind many ways take equally long. This breaks the tie for the farthest waypoint, and so for long boards. */
const FAR_SIGHTED = 0.98;

const STRIDE = 40;

/** A way counts as a crawl when it takes this many times as long as a fair wind would, and three minutes more. */
const CRAWL = { times: 5, ticks: 1800 };

const plannings = new WeakMap<Course, Planning>();

function planned(course: Course, pieces: number): Planning {
  const planning = getOrCreate(plannings, course, (): Planning => ({ work: plan(course), pieces: 0 }));
  for (; !planning.plan && planning.pieces < pieces; planning.pieces++)
    planning.plan = planning.work.next().value;
  return planning;
}

/** Does this many of the first pieces of a course's planning, unless they are done, and says whether there are as many. */
export const planAhead = (course: Course, pieces: number) => planned(course, pieces).pieces >= pieces;

function finished<Result>(work: Work<Result>): Result {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}

/** The best place to sail for from anywhere on a leg, or undefined if there is no way on to the finish. */
export function aimFrom(course: Course, mark: number, here: Point, current?: Waypoint): Aim | undefined {
  const { plan } = planned(course, Infinity);
  const leg = plan?.legs[Math.min(mark, course.marks.length)];
  return plan && leg && finished(bestAim(plan.sea, leg, here, current));
}

/** A classic boat can inch upwind by waiting for shifts, for hours. Nobody would call that a way. */
export function isCrawl(course: Course, mark: number, here: Point, aim: Aim): boolean {
  if (course.rules !== 'classic' || course.wind.steady) return false;
  const places = [...course.marks.slice(mark).map(({ at }) => at), course.finish];
  const metres = places.reduce((sum, place, index) => sum + distance(places[index - 1] ?? here, place), 0);
  const fair = usualPace(course)(here, travel(here, course.wind.from + 180, metres), 0);
  return aim.ticks > CRAWL.times * fair + CRAWL.ticks;
}

function* plan(course: Course): Work<Plan> {
  const mesh = meshOf(course);
  if (!hasWater(course)) return yield* planIn({ course, mesh, pace: usualPace(course), stride: Infinity });
  const paceIfDue = waterPace(course);
  const stride = Math.max(STRIDE, 4 * mesh.spacing);
  const first = yield* planIn({ course, mesh, pace: paceIfDue(0), stride });
  // Patches drift, so a first plan says how long the course takes, and a second meets them where they will be.
  if (!first.due || course.patches.every(({ drift }) => drift === 0)) return first;
  return yield* planIn({ course, mesh, pace: paceIfDue(first.due), stride });
}

/** Works back from the finish, so that each mark is rounded on the side that suits the next leg. */
function* planIn(sea: Waters): Work<Plan> {
  const { course } = sea;
  const legs: Leg[] = [];
  function* ticksFrom(place: Point): Work<number | undefined> {
    return legs[0] ? (yield* bestAim(sea, legs[0], place))?.ticks : 0;
  }
  for (let mark = course.marks.length; mark >= 0; mark--) {
    const gates: Waypoint[] = [];
    for (const at of placesAround(sea, waypoint(course, mark))) {
      const ticks = yield* ticksFrom(at);
      if (ticks !== undefined) gates.push({ at, ticks });
    }
    legs.unshift({ gates });
    yield;
  }
  return { sea, legs, due: yield* ticksFrom(course.start) };
}

function placesAround({ course, mesh }: Waters, centre: Point): Point[] {
  const ring = Array.from({ length: GATES }, (_, gate) => travel(centre, (gate * 360) / GATES, GATE_RADIUS));
  const afloat = (place: Point) => !hazardBetween(course, place, place);
  // The ring can miss a creek, which is never narrower than a cell of the mesh.
  const inshore = ring.every(afloat)
    ? []
    : mesh.points
        .filter((point) => point !== undefined)
        .filter((point) => distance(point, centre) < GATE_RADIUS);
  const rim = inshore.sort((a, b) => distance(b, centre) - distance(a, centre)).slice(0, 4 * GATES);
  return [...ring, ...rim, centre].filter(afloat);
}

/** Dijkstra's search outwards from the gates, which cuts straight to a waypoint's successor wherever it can (Theta*). */
function* spread({ course, mesh, pace, stride }: Waters, gates: readonly Waypoint[]): Work<Field> {
  const field = new Array<Waypoint | undefined>(mesh.points.length).fill(undefined);
  const settled = new Uint8Array(mesh.points.length);
  const frontier = new FlatQueue<Waypoint & { index?: number }>();
  let points = 0;
  for (const gate of gates) frontier.push(gate, gate.ticks);
  for (let reached = frontier.pop(); reached; reached = frontier.pop()) {
    if (reached.index !== undefined) {
      if (settled[reached.index]) continue;
      settled[reached.index] = 1;
    }
    if (++points % POINTS_PER_PIECE === 0) yield;
    for (const index of mesh.around(reached.at)) {
      const at = mesh.points[index];
      if (!at || settled[index]) continue;
      const known = field[index];
      const via = (next: Waypoint) => next.ticks + pace(at, next.at, next.ticks);
      const improves = (next: Waypoint) => next !== known?.next && via(next) < (known?.ticks ?? Infinity);
      let next = reached.next;
      if (next && next === known?.next) continue;
      if (!next || distance(at, next.at) > stride || !improves(next) || !mesh.roomy(at, next.at)) {
        next = reached;
        if (!improves(next) || !neighbourly(course, at, next.at)) continue;
      }
      const found = { at, ticks: via(next), next, index };
      field[index] = found;
      frontier.push(found, found.ticks);
    }
  }
  return field;
}

/** Whether the whole box between two nearby places is water, so that the step shaves no corner. */
function neighbourly(course: Course, from: Point, to: Point): boolean {
  return !hazardBetween(course, [from[0], to[1]], [to[0], from[1]]) && !hazardBetween(course, from, to);
}

function* bestAim(sea: Waters, leg: Leg, here: Point, current?: Waypoint): Work<Aim | undefined> {
  const inSight = ({ waypoint }: Aim) => !hazardBetween(sea.course, here, waypoint.at);
  const [direct] = sea.stride === Infinity ? ranked(sea, here, leg.gates) : [];
  if (direct && inSight(direct)) return direct;

  leg.field ??= yield* spread(sea, leg.gates);
  const { field } = leg;
  const options = new Set(leg.gates.filter(({ at }) => distance(here, at) <= sea.stride));
  for (const nearby of [current, ...sea.mesh.around(here).map((index) => field[index])]) {
    for (const option of [nearby, nearby?.next, nearby?.next?.next]) {
      if (option && distance(here, option.at) > PASSED) options.add(option);
    }
  }
  return ranked(sea, here, [...options]).find(inSight);
}

function ranked({ pace }: Waters, here: Point, waypoints: readonly Waypoint[]): Aim[] {
  const appeal = ({ ticks, waypoint }: Aim) => waypoint.ticks + FAR_SIGHTED * (ticks - waypoint.ticks);
  return waypoints
    .map((waypoint) => ({ waypoint, ticks: waypoint.ticks + pace(here, waypoint.at, waypoint.ticks) }))
    .filter(({ ticks }) => ticks < Infinity)
    .sort((a, b) => appeal(a) - appeal(b));
}
