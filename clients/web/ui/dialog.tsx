import { Trash2, X } from 'lucide-react';
import { type ReactNode, useId, useLayoutEffect, useRef } from 'react';
import { useBackCloses } from '../app/back';
import { Store, useStore } from '../data/store';
import { t } from '../i18n/i18n';
import { ActionButton, Button } from './buttons';
import { Form, type FormProps } from './form';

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

type DialogFormProps = Omit<FormProps, 'submit' | 'onDone'> & {
  submit?: string;
  onDelete?: () => Promise<unknown>;
};

/** A form that closes its dialog once it has succeeded. */
export function DialogForm({ submit = t('Save'), onDelete, ...rest }: DialogFormProps): ReactNode {
  const deleting = onDelete && (
    <ActionButton icon={Trash2} tone="quiet" action={onDelete}>
      {t('Delete')}
    </ActionButton>
  );
  return <Form submit={submit} onDone={closeDialog} actions={deleting} {...rest} />;
}

export function confirmDeletion(
  title: string,
  consequence: string,
  remove: () => Promise<unknown>,
  verb = t('Delete'),
): void {
  openDialog(
    title,
    <DialogForm
      danger
      submit={verb}
      onSubmit={remove}
      actions={<Button onClick={closeDialog}>{t('Cancel')}</Button>}
    >
      <p>{consequence}</p>
    </DialogForm>,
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
