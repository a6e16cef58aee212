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
        <Sheet {...chart} />
        <Sheet {...panel} />
      </Box>
      <Sheet {...footer} />
    </Box>
  );
}

export const frameLines = (frame: SeaFrame, columns: number): string[] =>
  layOut(<SeaView {...frame} />, columns);

export const blockLines = (block: Block): string[] => layOut(<Sheet {...block} />, block.width);
