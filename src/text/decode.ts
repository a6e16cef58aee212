type WideEncoding = 'utf-16le' | 'utf-16be';

/** UTF-16 shows by its byte-order mark or, lacking one, by the zero byte in an ASCII character. */
export function wideEncodingOf([first, second]: Uint8Array): WideEncoding | undefined {
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return 'utf-16le';
  return (first === 0xfe && second === 0xff) || (first === 0 && second) ? 'utf-16be' : undefined;
}

/** Bytes 0x80 to 0x9f. Every other byte is the code point of the same number, and so are the five unused ones. */
const WINDOWS_1252 = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';

/** Node's own decoder is missing from builds with small ICU, and some versions mistake it for Latin-1. */
function decodeWindows1252(bytes: Uint8Array): string {
  const units = Uint16Array.from(bytes, (byte) => WINDOWS_1252.charCodeAt(byte - 0x80) || byte);
  return new TextDecoder('utf-16le').decode(units);
}

/** UTF-8 where the bytes are valid as that, and otherwise Windows-1252. */
export function decodeNarrow(bytes: Uint8Array): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return decodeWindows1252(bytes);
  }
}

/** A whole file as text with line feeds and composed accents, however it was saved. */
export function decode(bytes: Uint8Array): string {
  const wide = wideEncodingOf(bytes);
  const text = wide ? new TextDecoder(wide).decode(bytes) : decodeNarrow(bytes);
  return text
    .replace(/^\ufeff+/, '')
    .replace(/\r{1,2}\n|\r/g, '\n')
    .normalize('NFC');
}
