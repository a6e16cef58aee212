// What is laid over the chart: the briefing, a pause's keys, the log, and a season's points.

import { Box } from 'ink';
import type { ReactNode } from 'react';
import { wrap } from '../../text/fit.js';
import type { Size, Spot } from '../../view/canvas.js';
import { clearestRow } from '../../view/sea/layout.js';
import type { SeaTone } from '../../view/sea/palette.js';
import { logRows, pauseText } from '../../view/sea/readouts.js';
import { resultTables } from '../../view/sea/results.js';
import type { Scene } from '../../view/sea/scene.js';
import { Label } from './parts.js';
import { Placings } from './results.js';

interface CardProps {
  readonly scene: Scene;
  readonly sea: Size;
  /** What a card should try not to hide. */
  readonly boat: Spot;
  readonly goals: readonly Spot[];
}

const LONGEST_TEXT = 4;
const WIDEST_TEXT = 76;
const LOG_WIDTH = 26;
const TABLE_WIDTH = 24;

function Overlay({
  left,
  top,
  children,
}: {
  readonly left: number;
  readonly top: number;
  readonly children: ReactNode;
}) {
  return (
    <Box position="absolute" flexDirection="column" marginLeft={left} marginTop={top}>
      {children}
    </Box>
  );
}

function TextCard({
  text,
  tone,
  sea,
  boat,
  goals,
}: CardProps & { readonly text: string; readonly tone: SeaTone }) {
  const width = Math.min(sea.columns - 2, WIDEST_TEXT, text.length) + 2;
  const lines = wrap(text, width - 2).slice(0, LONGEST_TEXT);
  return (
    <Overlay left={Math.floor((sea.columns - width) / 2)} top={clearestRow(sea, lines.length, boat, goals)}>
      {lines.map((line, row) => (
        <Label key={row} tone={tone} background="card" width={width}>{` ${line}`}</Label>
      ))}
    </Overlay>
  );
}

/** It keeps to the corner farthest from the boat. */
function LogCard({ scene, sea, boat }: CardProps) {
  const rows = logRows(scene, Math.max(1, Math.floor(sea.rows / 2) - 2));
  return (
    <Overlay
      left={boat[0] < sea.columns / 2 ? sea.columns - LOG_WIDTH : 0}
      top={boat[1] < sea.rows / 2 ? sea.rows - rows.length : 0}
    >
      {rows.map(([time, heading, speed], row) => (
        <Label key={time} tone={row === 0 ? 'label' : 'foam'} background="card" width={LOG_WIDTH}>
          {time.padStart(9) + heading.padStart(9) + speed.padStart(7)}
        </Label>
      ))}
    </Overlay>
  );
}

/** The race's own order is in the panel, so that the tracks are in plain sight. */
function SeasonCard({ scene, sea, boat, goals }: CardProps) {
  const [, table] = resultTables(scene);
  if (!table) return null;
  return (
    <Overlay
      left={boat[0] < sea.columns / 2 ? sea.columns - TABLE_WIDTH : 0}
      top={clearestRow(sea, 1 + table.rows.length, boat, goals)}
    >
      <Placings {...table} width={TABLE_WIDTH} />
    </Overlay>
  );
}

/** The scene's card, if it has one. */
export function Card(props: CardProps) {
  const { scene } = props;
  if (scene.voyage.outcome !== 'sailing') return <SeasonCard {...props} />;
  if (scene.card === 'log') return <LogCard {...props} />;
  if (scene.isPaused) return <TextCard {...props} text={pauseText(scene)} tone="label" />;
  const { description } = scene.course;
  return scene.card && description ? <TextCard {...props} text={description} tone="foam" /> : null;
}
