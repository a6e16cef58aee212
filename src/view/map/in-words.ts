import type { Id } from '../../world/rules.js';
import type { Scenario } from '../../world/scenario.js';
import type { State } from '../../world/state.js';
import { elsewhere } from './sheet.js';
import { knownWorld, type Survey, type Way } from './survey.js';
import { withDoors } from './symbols.js';

const MOST_DESCRIBED = 40;

function describeWay(survey: Survey, { direction, to, doors }: Way): string {
  if (to !== undefined) return withDoors(`${direction} to ${survey.nameOf(to)}`, doors);
  return withDoors(doors.includes('transporter') ? direction : `${direction} unexplored`, doors);
}

/** The map for a screen reader: a line for each room, nearest first. */
export function mapInWords(scenario: Scenario, state: State): string {
  const survey = knownWorld(scenario, state);
  const lines = [`You are facing ${state.facing}, in ${survey.nameOf(state.room)}.`];
  const rooms = new Set<Id>([state.room]);
  for (const room of rooms) {
    const ways = survey.waysFrom(room);
    lines.push(
      `${survey.nameOf(room)}: ${ways.map((way) => describeWay(survey, way)).join('; ') || 'no known way out'}.`,
    );
    for (const { to } of ways) if (to !== undefined && rooms.size < MOST_DESCRIBED) rooms.add(to);
  }
  const others = elsewhere(survey, state, rooms);
  return [...lines, ...(others.length > 0 ? [`Elsewhere: ${others.join(', ')}.`] : [])].join('\n');
}
