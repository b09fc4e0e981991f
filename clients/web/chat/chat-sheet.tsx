import { Sparkles } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import { useBackCloses } from '../app/back';
import { useStore } from '../data/store';
import { t } from '../i18n/i18n';
import { Button } from '../ui/buttons';
import { chatSheetOpen } from './chat-state';
import './chat.css';

const close = (): void => chatSheetOpen.set(false);

/** A column beside the page, which the style sheet turns into a sheet on narrow screens. */
export function ChatSheet({ children }: { children: ReactNode }): ReactNode {
  const isOpen = useStore(chatSheetOpen);
  const sheet = useRef<HTMLElement>(null);
  const opener = useRef<HTMLButtonElement>(null);
  useBackCloses(isOpen, close);

  useEffect(() => {
    if (isOpen) sheet.current?.focus();
    else if (sheet.current?.contains(document.activeElement)) opener.current?.focus();
  }, [isOpen]);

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
        tabIndex={-1}
        aria-label={t('Assistant')}
        data-open={isOpen}
        onKeyDown={({ key }) => key === 'Escape' && close()}
      >
        {children}
      </aside>
    </>
  );
}
