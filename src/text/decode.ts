type WideEncoding = 'utf-16le' | 'utf-16be';

/** UTF-16 shows by its byte-order mark or, lacking one, by the zero byte in an ASCII character. */
export function wideEncodingOf([first, second]: Uint8Array): WideEncoding | undefined {
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return 'utf-16le';
  return (first === 0xfe && second === 0xff) || (first === 0 && second) ? 'utf-16be' : undefined;
}

/** UTF-8 where the bytes are valid as that, and otherwise Windows-1252. */
export function decodeNarrow(bytes: Uint8Array): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    // Some versions of Node mistake Windows-1252 for Latin-1 unless they are streaming.
    return new TextDecoder('windows-1252').decode(bytes, { stream: true });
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
