import { Box } from 'ink';
import type { Block, SeaFrame } from '../../view/sea/frame.js';
import { Lines, layOut } from '../terminal/layout.js';
import { paintSea } from './colours.js';

function Sheet({ rows, width }: Block) {
  return <Lines lines={rows.map(paintSea)} width={width} />;
}

function SeaView({ margin, chart, panel, footer }: SeaFrame) {
  return (
    <Box flexDirection="column" marginLeft={margin}>
      <Box columnGap={1}>
        <Box width={chart.width} height={chart.rows.length} flexShrink={0} />
        <Sheet {...panel} />
      </Box>
      <Sheet {...footer} />
    </Box>
  );
}

/**
 * ink keeps the chart's place, and its rows are let in afterwards. It would take every coloured cell apart
 * and put it together again, which more than doubles the cost of a frame.
 */
export function frameLines(frame: SeaFrame): string[] {
  const { margin, chart, footer } = frame;
  return layOut(<SeaView {...frame} />, margin + footer.width).map((line, index) => {
    const row = chart.rows[index];
    return row ? ' '.repeat(margin) + paintSea(row) + line.slice(margin + chart.width) : line;
  });
}

export const blockLines = (block: Block): string[] => layOut(<Sheet {...block} />, block.width);
