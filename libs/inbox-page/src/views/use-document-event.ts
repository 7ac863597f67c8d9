import { useLayoutEffect } from 'preact/hooks';

/** Listens for as long as the component shows, wherever the focus is. */
export function useDocumentEvent<Name extends keyof DocumentEventMap>(
  name: Name,
  listener: (event: DocumentEventMap[Name]) => void,
): void {
  useLayoutEffect(() => {
    document.addEventListener(name, listener);
    return () => document.removeEventListener(name, listener);
  });
}
