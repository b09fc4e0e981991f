import { X } from 'lucide-react';
import { type ReactNode, useId, useLayoutEffect, useRef } from 'react';
import { useBackCloses } from '../app/back';
import { Store, useStore } from '../data/store';
import { t } from '../i18n/i18n';
import { Button } from './buttons';
import { Form } from './form';

interface Shown {
  title: string;
  content: ReactNode;
}

const shown = new Store<Shown | undefined>(undefined);

/** One dialog shows at a time; a second takes the place of the first. */
export function openDialog(title: string, content: ReactNode): void {
  shown.set({ title, content });
}

export function closeDialog(): void {
  shown.set(undefined);
}

export function confirmDeletion(
  title: string,
  consequence: string,
  remove: () => Promise<unknown>,
  verb = t('Delete'),
): void {
  openDialog(
    title,
    <Form
      danger
      submit={verb}
      onSubmit={remove}
      onDone={closeDialog}
      actions={<Button onClick={closeDialog}>{t('Cancel')}</Button>}
    >
      <p>{consequence}</p>
    </Form>,
  );
}

/** The browser's own dialog traps and returns the focus, and needs no injected style. */
export function DialogHost(): ReactNode {
  const current = useStore(shown);
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useBackCloses(Boolean(current), closeDialog);

  useLayoutEffect(() => {
    if (!current) {
      dialog.current?.close();
      return;
    }
    dialog.current?.showModal();
    dialog.current
      ?.querySelector<HTMLElement>('.dialog-body :is(input, textarea, button)')
      ?.focus();
  }, [current]);

  return (
    <dialog ref={dialog} aria-labelledby={titleId} onCancel={closeDialog}>
      {current && (
        <>
          <header>
            <h2 id={titleId} className="grow">
              {current.title}
            </h2>
            <Button icon={X} label={t('Close')} onClick={closeDialog} />
          </header>
          <div key={current.title} className="dialog-body stack">
            {current.content}
          </div>
        </>
      )}
    </dialog>
  );
}
