import { Box } from 'ink';
import { useContext } from 'react';
import type { Size } from '../../view/canvas.js';
import type { SeaTone } from '../../view/sea/palette.js';
import {
  banner,
  logFigures,
  type ResultTable,
  resultTables,
  timeBars,
  verdicts,
} from '../../view/sea/results.js';
import { type Scene, seconds } from '../../view/sea/scene.js';
import { BarGauge, Label, ReadoutLine, Unicode, Wrapped } from './parts.js';

const NUMERALS = [
  '█▀█ ▄█  ▀▀█ ▀▀█ █ █ █▀▀ █▀▀ ▀▀█ █▀█ █▀█ ',
  '█ █  █  █▀▀ ▀▀█ ▀▀█ ▀▀█ █▀█   █ █▀█ ▀▀█ ',
  '▀▀▀ ▀▀▀ ▀▀▀ ▀▀▀   ▀ ▀▀▀ ▀▀▀   ▀ ▀▀▀ ▀▀▀ ',
];

/** Rows that the results take with gaps between them, apart from a row for each boat. */
const USUAL_ROWS = 19;

function LargeTime({
  time,
  tone,
  most,
}: {
  readonly time: string;
  readonly tone?: SeaTone;
  readonly most: number;
}) {
  const [top = '', middle = '', bottom = ''] = NUMERALS.map((strip, row) =>
    time
      .replace(/\d/g, (digit) => strip.slice(Number(digit) * 4, Number(digit) * 4 + 4))
      .replace('.', row === NUMERALS.length - 1 ? '▀ ' : '  '),
  );
  if (!useContext(Unicode) || top.length > most) return <Label tone={tone}>{`${time} s`}</Label>;
  return (
    <>
      <Label tone={tone}>{top}</Label>
      <Label tone={tone}>{middle}</Label>
      <Label tone={tone}>{bottom}</Label>
    </>
  );
}

export function Placings({ title, rows, width }: ResultTable & { readonly width: number }) {
  return (
    <Box flexDirection="column">
      <Label tone="label" background="card" width={width}>
        {title}
      </Label>
      {rows.map(({ place, name, figure, isOwn }) => {
        const style = isOwn
          ? ({ tone: 'mark', background: 'buoy' } as const)
          : ({ tone: 'foam', background: 'card' } as const);
        return (
          <Box key={place + name}>
            <Label {...style} width={width - figure.length - 1}>{`${place.padEnd(3)} ${name}`}</Label>
            <Label {...style}>{` ${figure}`}</Label>
          </Box>
        );
      })}
    </Box>
  );
}

/** Takes the instruments' place once a voyage is over. */
export function Results({ scene, size: { columns, rows } }: { readonly scene: Scene; readonly size: Size }) {
  const { text, tone } = banner(scene);
  const [order] = resultTables(scene);
  const spare = rows - USUAL_ROWS - (order?.rows.length ?? 0);
  return (
    <Box
      flexDirection="column"
      flexShrink={0}
      rowGap={spare >= 0 ? 1 : 0}
      marginTop={Math.max(0, Math.floor(spare / 3))}
    >
      <Box flexDirection="column" alignItems="center">
        <Label tone={tone}>{[...text].join(' ')}</Label>
        <LargeTime time={seconds(scene.voyage.tick)} tone={tone} most={columns} />
        {verdicts(scene).map((verdict) => (
          <Wrapped key={verdict.text} most={columns} rows={3} tone={verdict.tone}>
            {verdict.text}
          </Wrapped>
        ))}
      </Box>
      {order && <Placings {...order} width={columns} />}
      <Box flexDirection="column">
        {timeBars(scene).map((bar) => (
          <BarGauge key={bar.label} {...bar} width={columns} />
        ))}
      </Box>
      <Box flexDirection="column">
        {logFigures(scene).map((figure) => (
          <ReadoutLine key={figure.label} {...figure} />
        ))}
      </Box>
    </Box>
  );
}
