import { Sparkles } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import { useBackCloses } from '../app/back';
import { useStore } from '../data/store';
import { t } from '../i18n/i18n';
import { Button } from '../ui/buttons';
import { chatSheetOpen } from './chat-state';
import './chat.css';

const close = (): void => chatSheetOpen.set(false);

function isQuickAddKey({ key, ctrlKey, metaKey, altKey, target }: KeyboardEvent): boolean {
  const isTyping = target instanceof Element && target.closest('input, textarea, select, dialog');
  return key.toLowerCase() === 'q' && !(ctrlKey || metaKey || altKey || isTyping);
}

/** A column beside the page, which the style sheet turns into a sheet on narrow screens. */
export function ChatSheet({ children }: { children: ReactNode }): ReactNode {
  const isOpen = useStore(chatSheetOpen);
  const sheet = useRef<HTMLElement>(null);
  const opener = useRef<HTMLButtonElement>(null);
  useBackCloses(isOpen, close);

  useEffect(() => {
    if (isOpen) sheet.current?.querySelector('textarea')?.focus();
    else if (sheet.current?.contains(document.activeElement)) opener.current?.focus();
  }, [isOpen]);

  useEffect(() => {
    function onKey(event: KeyboardEvent): void {
      if (!isQuickAddKey(event)) return;
      event.preventDefault();
      // The opener is shown only where the chat is a sheet.
      if (opener.current?.checkVisibility()) chatSheetOpen.set(true);
      sheet.current?.querySelector('textarea')?.focus();
    }
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, []);

  return (
    <>
      <Button
        ref={opener}
        className="icon-button chat-opener"
        icon={Sparkles}
        tone="primary"
        label={t('Open the assistant')}
        aria-expanded={isOpen}
        onClick={() => chatSheetOpen.set(true)}
      />
      {isOpen && <div className="sheet-backdrop" onClick={close} />}
      <aside
        ref={sheet}
        className="chat"
        aria-label={t('Assistant')}
        data-open={isOpen}
        onKeyDown={({ key }) => key === 'Escape' && close()}
      >
        {children}
      </aside>
    </>
  );
}
