import { useEffect } from 'react';

const QUESTION = 'This map has unsaved changes. Leave without saving them?';

/** Asks before a link, the Back button, a reload or closing the tab throws edits away. */
export function useLeaveWarning(active: boolean): void {
  useEffect(() => {
    if (!active) return;
    const listeners = new AbortController();
    const options = { signal: listeners.signal, capture: true };

    function ask(event: Event): void {
      if (window.confirm(QUESTION)) return;
      event.preventDefault();
      event.stopPropagation();
    }

    window.addEventListener('beforeunload', (event) => event.preventDefault(), options);
    // The console's own links change the page without unloading it.
    document.addEventListener(
      'click',
      (event) => {
        const link = event.target instanceof Element ? event.target.closest('a') : null;
        if (!link || link.target || link.hasAttribute('download') || event.metaKey || event.ctrlKey) return;
        if (link.origin === location.origin && link.pathname !== location.pathname) ask(event);
      },
      options,
    );
    window.navigation?.addEventListener(
      'navigate',
      (event) => {
        if (event.navigationType === 'traverse' && event.cancelable && !event.hashChange) ask(event);
      },
      options,
    );
    return () => listeners.abort();
  }, [active]);
}
