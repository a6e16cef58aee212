import { SCENE } from './scene.js';

/** How the panel under its rule is divided. A part that there is no room for has no width. */
export interface PanelPlan {
  readonly height: number;
  readonly scene: number;
  readonly map: number;
  readonly status: number;
}

export const GUTTER = 2;
const LOWEST = 5;
const TALLEST = 15;
const NARROWEST_MAP = 25;
const NARROWEST_STATUS = 19;

const within = (least: number, value: number, most: number) =>
  Math.max(least, Math.min(Math.floor(value), most));

/** A third of a window `rows` high goes to the panel, or all of the `spare` rows if they are fewer. */
export function planPanel(width: number, rows: number, spare: number): PanelPlan {
  const height = Math.min(Math.floor(rows / 3), spare, TALLEST);
  if (height < LOWEST || width < NARROWEST_MAP) return { height: 0, scene: 0, map: 0, status: 0 };
  const scene = within(SCENE.width, width / 4, 40);
  const rest = width - scene - GUTTER;
  if (rest < NARROWEST_MAP) return { height, scene: 0, map: width, status: 0 };
  const status = within(NARROWEST_STATUS, width / 4.5, 32);
  const map = rest - status - GUTTER;
  return map < NARROWEST_MAP ? { height, scene, map: rest, status: 0 } : { height, scene, map, status };
}
