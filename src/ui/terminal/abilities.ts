import type { Environment } from '../../text/locale.js';

/** chalk ignores NO_COLOR, and doubts even a real terminal when CI is set. */
export function showsColour({ NO_COLOR, FORCE_COLOR, CI, TERM }: Environment, detected: boolean): boolean {
  if (NO_COLOR) return false;
  return detected || (CI !== undefined && FORCE_COLOR === undefined && TERM !== 'dumb');
}

/** Before 1.51, libuv drops the mouse reports of a Windows console, and asking for them only stops text being selected. */
export function reportsClicks(platform = process.platform, libuv = process.versions.uv): boolean {
  const [major = 0, minor = 0] = libuv.split('.').map(Number);
  return platform !== 'win32' || major > 1 || minor >= 51;
}
