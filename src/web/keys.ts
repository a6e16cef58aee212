import { useEffect, useEffectEvent } from 'react';

/** Hears keys wherever the focus is, but not the browser's own shortcuts, nor as a rule those meant for a dialog. */
export function useKeys(handle: (event: KeyboardEvent) => void, { inDialogs = false } = {}): void {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
    if (!isShortcut && (inDialogs || !document.querySelector('dialog[open]'))) handle(event);
  });
  useEffect(() => {
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, []);
}
