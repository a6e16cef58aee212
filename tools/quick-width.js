// Stands in for string-width in the bundle. Its emoji pattern takes longer to compile than Node takes to
// start, so it is loaded only for text that goes beyond Latin letters, lines, blocks and arrows.
// biome-ignore lint/suspicious/noControlCharactersInRegex: colours take no room
const COLOUR = /\x1b\[[\d;]*m/g;
const ONE_COLUMN_EACH =
  /^[ -~\u00a0-\u00ac\u00ae-\u024f\u2010-\u2027\u2190-\u22ff\u2500-\u25fc\u2800-\u28ff]*$/;

export default function quickWidth(text, options) {
  const visible = text.includes('\x1b') ? text.replace(COLOUR, '') : text;
  return ONE_COLUMN_EACH.test(visible) ? visible.length : require('string-width').default(text, options);
}
