import { Box, renderToString, Transform } from 'ink';
import type { ReactElement } from 'react';
import type { Row } from '../../view/row.js';
import { paint } from '../paint.js';

/**
 * Lays out ink components as the lines of a frame. ink's own `render` would write them too, but it goes
 * silent under CI=true, leaves debris when the window narrows, and wipes the scrollback when it shortens.
 */
export function layOut(element: ReactElement, columns: number): string[] {
  return renderToString(element, { columns }).split('\n');
}

/**
 * Painted lines that already fit `width`. They go in by way of a transform, because ink keeps for ever the
 * measurements of every text that it is given.
 */
export function Lines({ lines, width }: { readonly lines: readonly string[]; readonly width: number }) {
  return (
    <Box width={width} height={lines.length} flexShrink={0}>
      <Transform transform={(_, index) => lines[index] ?? ''}>{lines.map(() => '.').join('\n')}</Transform>
    </Box>
  );
}

export function Rows({ rows, width }: { readonly rows: readonly Row[]; readonly width: number }) {
  return <Lines lines={rows.map(paint)} width={width} />;
}
