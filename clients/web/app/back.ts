// While a dialog or a sheet is open, the page has a second entry in the browser's history for Back
// to use up. Closing leaves that entry there, since `history.back()` would race with a navigation.
import { useEffect } from 'react';

const [PAGE, OVERLAY] = ['page', 'overlay'];

const closers: (() => void)[] = [];
let left = here();

function here(): { href: string; state: unknown } {
  return { href: location.href, state: history.state };
}

function addEntry(): void {
  if (history.state === OVERLAY) return;
  history.replaceState(PAGE, '');
  history.pushState(OVERLAY, '');
  left = here();
}

addEventListener('popstate', () => {
  const isBack = left.state === OVERLAY && history.state === PAGE && left.href === location.href;
  left = here();
  if (isBack) {
    const close = closers.pop();
    if (close) close();
    else history.back();
  }
  if (closers.length > 0) addEntry();
});

/** Makes Back close this, and leave the page beneath as it is. */
export function useBackCloses(isOpen: boolean, close: () => void): void {
  useEffect(() => {
    if (!isOpen) return undefined;
    closers.push(close);
    addEntry();
    return () => {
      if (closers.includes(close)) closers.splice(closers.indexOf(close), 1);
    };
  }, [isOpen, close]);
}
