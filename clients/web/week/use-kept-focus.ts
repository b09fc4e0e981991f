import { useEffect } from 'react';

/** The calendar library makes its blocks anew at each change. This gives one its focus back. */
export function useKeptFocus(): void {
  useEffect(() => {
    const mounted = new AbortController();
    const options = { signal: mounted.signal, capture: true };
    let key: string | undefined;

    function restore(): void {
      if (!key || document.activeElement !== document.body) return;
      document.querySelector<HTMLElement>(`[data-key="${CSS.escape(key)}"]`)?.focus();
    }
    function note({ target }: Event): void {
      if (!(target instanceof HTMLElement) || target.closest('dialog')) return;
      key = target.matches(':focus-visible') ? target.dataset.key : undefined;
    }

    addEventListener('focusin', note, options);
    addEventListener('pointerdown', () => (key = undefined), options);
    addEventListener('close', restore, options);
    const observer = new MutationObserver(restore);
    observer.observe(document.body, { childList: true, subtree: true });
    return () => {
      mounted.abort();
      observer.disconnect();
    };
  }, []);
}
