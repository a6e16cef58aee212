import { relative, resolve, sep } from 'node:path';
import { realPath } from './write.js';

/** Windows takes these for devices, whatever extension follows. */
const DEVICE = /^(?:con|prn|aux|nul|conin\$|conout\$|(?:com|lpt)[\d¹²³]) *(?:\.|$)/i;

export const isDeviceName = (name: string) => DEVICE.test(name);

/** Whether a file of this name could be moved to any system. */
export const isPortableName = (name: string) => !/[<>:"|?*\ufffd]|^\.+$/.test(name) && !isDeviceName(name);

/**
 * Whether a path names a hidden file or passes through a hidden folder, as it is written or by way of a link.
 * Below one of the `trusted` folders, only the rest of the path counts.
 */
export function isHidden(path: string, trusted: readonly string[]): boolean {
  const hasDot = (parts: readonly string[]) => parts.some((part) => part.startsWith('.'));
  const hides = (target: string, roots: readonly string[]) =>
    // A path that leaves a root begins with two dots, so it is not let off.
    hasDot(target.split(sep)) && roots.every((root) => hasDot(relative(root, target).split(sep)));
  const roots = trusted.flatMap((root) => [resolve(root), realPathOrOwn(root)]);
  return hides(resolve(path), roots) || hides(realPath(path), roots);
}

function realPathOrOwn(path: string): string {
  try {
    return realPath(path);
  } catch {
    return resolve(path);
  }
}
