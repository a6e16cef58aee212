// The panel beside the chart, before the start and under way.

import { Box } from 'ink';
import { useContext } from 'react';
import { windNow } from '../../sailing/voyage.js';
import type { Size } from '../../view/canvas.js';
import { rivalSymbol } from '../../view/sea/chart.js';
import { dial } from '../../view/sea/dial.js';
import { planPanelRows } from '../../view/sea/layout.js';
import {
  capsizeRisk,
  entrants,
  GAUGE_LIMIT,
  gustLines,
  helmMode,
  instrumentBars,
  leaderboard,
  markReadout,
  TEMPERAMENT_WORDS,
  timesToBeat,
  timeToBeat,
  waterLegend,
} from '../../view/sea/readouts.js';
import { degrees, type Scene, seconds } from '../../view/sea/scene.js';
import { WATER_SWATCHES } from '../../view/sea/water.js';
import { windArrow } from '../../view/sea/wind-arrow.js';
import { BarGauge, Label, Raster, ReadoutLine, Spread, Unicode } from './parts.js';

interface PanelProps {
  readonly scene: Scene;
  readonly size: Size;
}

function Clock({ scene, size }: PanelProps) {
  const goal = timeToBeat(scene);
  const best = scene.best && `Best ${seconds(scene.best.ticks)}`;
  return (
    <Box flexDirection="column" flexShrink={0}>
      <ReadoutLine label="Time" figure={`${seconds(scene.voyage.tick)} s`} />
      <Spread>
        <Label tone={goal?.tone} most={size.columns - (best?.length ?? 0)}>
          {goal?.text ?? ''}
        </Label>
        {best && <Label tone="faint">{best}</Label>}
      </Spread>
    </Box>
  );
}

function Dial({ scene, rows }: { readonly scene: Scene; readonly rows: number }) {
  const mode = helmMode(scene.voyage);
  return (
    <Box flexShrink={0}>
      <Box flexGrow={1} justifyContent="center" marginRight={6}>
        <Raster of={dial(scene, rows, useContext(Unicode))} />
      </Box>
      <Box position="absolute" width="100%" flexDirection="column" alignItems="flex-end">
        <Label>Heading</Label>
        <Label tone="danger">{degrees(scene.voyage.heading)}</Label>
        {mode && (
          <Label tone="mark" background="buoy">
            {mode}
          </Label>
        )}
      </Box>
    </Box>
  );
}

/**
 * Sail times wind against the limit, with the announced gust's range shaded on the same scale.
 * Cells round up, so anything past the limit is drawn past it, and nothing else is.
 */
function CapsizeGauge({ scene, size: { columns } }: PanelProps) {
  const { text, tone, now, gust } = capsizeRisk(scene);
  const limit = Math.floor(columns * GAUGE_LIMIT);
  const cells = (load: number) => Math.min(columns - 1, Math.ceil(load * limit - 1e-9));
  const scale = Array.from({ length: columns - 1 }, (_, index) => {
    if (index < cells(now)) return '█';
    return gust && index + 1 >= cells(gust.low) && index < cells(gust.high) ? '▒' : '·';
  }).join('');
  return (
    <Box flexDirection="column" flexShrink={0}>
      <Spread>
        <Label>Capsize risk</Label>
        <Label tone={tone}>{text}</Label>
      </Spread>
      <Box>
        <Label tone={tone}>{scale.slice(0, limit)}</Label>
        <Label tone="danger">{`┃${scale.slice(limit)}`}</Label>
      </Box>
    </Box>
  );
}

function WindGauge({ scene, rows }: { readonly scene: Scene; readonly rows: number }) {
  const { from } = windNow(scene.course, scene.voyage);
  const [range = '', timing = ''] = gustLines(scene);
  return (
    <Box justifyContent="space-between" alignItems="center" flexShrink={0}>
      <Box flexDirection="column">
        <Box>
          <Label>{'From '}</Label>
          <Label tone="wind">{degrees(from)}</Label>
        </Box>
        <Label tone="caution">{range}</Label>
        <Label tone="caution">{timing}</Label>
      </Box>
      <Raster of={windArrow(from, rows, useContext(Unicode))} />
    </Box>
  );
}

interface BoatLineProps extends PanelProps {
  /** Among the course's rivals. The player has none. */
  readonly index?: number;
  readonly name: string;
  readonly note: string;
  readonly isAlarming?: boolean;
}

function BoatLine({ scene, size, index, name, note, isAlarming }: BoatLineProps) {
  const [symbol, style] =
    index === undefined
      ? (['►', { tone: 'boat', background: 'hull' }] as const)
      : rivalSymbol(scene.course, index);
  return (
    <Spread>
      <Box columnGap={1}>
        <Label {...style}>{symbol}</Label>
        <Label tone={index === undefined ? 'strong' : undefined} most={size.columns - note.length - 4}>
          {name}
        </Label>
      </Box>
      <Label tone={isAlarming ? 'danger' : 'faint'}>{note}</Label>
    </Spread>
  );
}

export function Instruments(props: PanelProps) {
  const { scene, size } = props;
  const boats = leaderboard(scene);
  const rows = planPanelRows(size, boats.length);
  return (
    <>
      <Clock {...props} />
      {rows.hasLeaderboard && (
        <Box flexDirection="column" flexShrink={0}>
          {boats.map(({ place, index, name, figure, isBetting }) => (
            <BoatLine
              key={place}
              {...props}
              index={index}
              name={name}
              note={isBetting ? `bets ${figure}` : figure}
              isAlarming={isBetting}
            />
          ))}
        </Box>
      )}
      <Box flexDirection="column" flexShrink={0}>
        <Dial scene={scene} rows={rows.dial} />
        <ReadoutLine {...markReadout(scene)} />
      </Box>
      <Box flexDirection="column" flexShrink={0}>
        {instrumentBars(scene).map((bar) => (
          <BarGauge key={bar.label} {...bar} width={size.columns} />
        ))}
      </Box>
      <CapsizeGauge {...props} />
      <WindGauge scene={scene} rows={rows.arrow} />
    </>
  );
}

/** Before a race: who is in it, what it is worth, and what the colours of the water mean. */
export function StartingList(props: PanelProps) {
  const { scene, size } = props;
  const [boats, times, legend] = [entrants(scene), timesToBeat(scene), waterLegend(scene.course)];
  const isScored = boats.some(({ points }) => points !== undefined);
  const spare = size.rows - Number(isScored) - boats.length - times.length - legend.length;
  return (
    <>
      {spare >= 5 && <Dial scene={scene} rows={spare >= 7 ? 7 : 5} />}
      <Box flexDirection="column" flexShrink={0}>
        {isScored && <ReadoutLine label="Season" figure="Points" tone="strong" />}
        {boats.map(({ name, index, temperament, points }) => {
          const word = temperament ? TEMPERAMENT_WORDS[temperament] : '';
          const note = points === undefined ? word : `${word} ${String(points).padStart(2)}`;
          return <BoatLine key={name} {...props} index={index} name={name} note={note} />;
        })}
      </Box>
      <Box flexDirection="column" flexShrink={0}>
        {times.map((time) => (
          <ReadoutLine key={time.label} {...time} />
        ))}
      </Box>
      <Box flexDirection="column" flexShrink={0}>
        {legend.map(([kind, name]) => {
          const [glyph, style] = WATER_SWATCHES[kind];
          return (
            <Box key={kind} columnGap={1}>
              <Label {...style}>{` ${glyph} `}</Label>
              <Label>{name}</Label>
            </Box>
          );
        })}
      </Box>
    </>
  );
}
