import { Box } from 'ink';
import { drawMap } from '../../view/map/live-map.js';
import { GUTTER, type PanelPlan, statusColumn, statusRule } from '../../view/panel.js';
import { drawScene } from '../../view/scene.js';
import type { Scenario } from '../../world/scenario.js';
import type { State } from '../../world/state.js';
import { Rows } from '../terminal/layout.js';

export interface PanelProps extends PanelPlan {
  readonly scenario: Scenario;
  readonly state: State;
  readonly width: number;
  readonly unicode: boolean;
  /** Whether the player has turned since coming into the room. */
  readonly hasTurned: boolean;
}

/** What the player sees, where they are and how they are doing, side by side under a rule. */
export function Panel({
  scenario,
  state,
  width,
  height,
  scene,
  map,
  status,
  unicode,
  hasTurned,
}: PanelProps) {
  return (
    <Box flexDirection="column">
      <Rows width={width} rows={[statusRule(scenario, state, { width, unicode, compact: status === 0 })]} />
      <Box height={height} columnGap={GUTTER}>
        {scene > 0 && (
          <Box alignItems="center">
            <Rows width={scene} rows={drawScene(scenario, state, { width: scene, height, hasTurned })} />
          </Box>
        )}
        {map > 0 && <Rows width={map} rows={drawMap(scenario, state, { width: map, height, unicode })} />}
        {status > 0 && <Rows width={status} rows={statusColumn(scenario, state, status, height)} />}
      </Box>
    </Box>
  );
}
