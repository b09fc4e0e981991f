import { type ReactNode, useLayoutEffect, useRef, useState } from 'react';
import { change } from '../data/queries';
import { Submission } from '../data/submission';
import { Button } from './buttons';
import { Entries } from './entries';
import { Failure } from './failure';
import {
  FieldErrors,
  type FormErrors,
  invalidFieldsOf,
  NO_ERRORS,
  placeError,
} from './form-errors';
import { keepEntries, KeptEntries, keptEntries } from './kept-entries';

export { Entries };

export interface FormProps {
  submit: string;
  onSubmit: (entries: Entries) => Promise<unknown>;
  onDone?: () => void;
  /** Empties the fields after a success. A failure always leaves them as typed. */
  resets?: boolean;
  /** Under this name, what is typed outlasts a reload until it is saved. */
  keptAs?: string;
  inline?: boolean;
  danger?: boolean;
  /** Further buttons, beside the one that submits. */
  actions?: ReactNode;
  children?: ReactNode;
}

/** Name each field as the request does, and the server's objection to it shows beside it. */
export function Form({
  submit,
  onSubmit,
  onDone,
  resets,
  keptAs,
  inline,
  danger,
  actions,
  children,
}: FormProps): ReactNode {
  const element = useRef<HTMLFormElement>(null);
  const saved = useRef<FormData>(undefined);
  const [submission] = useState(() => new Submission('form'));
  const [kept] = useState(() => (keptAs ? keptEntries(keptAs) : undefined));
  const [isPending, setIsPending] = useState(false);
  const [errors, setErrors] = useState(NO_ERRORS);

  useLayoutEffect(() => {
    saved.current = new FormData(element.current ?? undefined);
  }, []);

  function show(found: FormErrors): void {
    setErrors(found);
    found.first?.focus();
  }

  async function send(form: HTMLFormElement): Promise<void> {
    const invalid = invalidFieldsOf(form);
    show(invalid);
    if (invalid.first) return;
    const data = new FormData(form);
    setIsPending(true);
    try {
      await change(() => submission.attempt(() => onSubmit(new Entries(data, saved.current))));
      if (resets) form.reset();
      else saved.current = data;
      if (keptAs) keepEntries(keptAs);
      onDone?.();
    } catch (error) {
      show(placeError(form, error));
    } finally {
      setIsPending(false);
    }
  }

  return (
    <form
      ref={element}
      className={inline ? 'form inline' : 'form'}
      // The browser would word its own checks in its language, not in the app's.
      noValidate
      onChange={({ currentTarget }) => keptAs && keepEntries(keptAs, currentTarget)}
      onSubmit={(event) => {
        event.preventDefault();
        if (!isPending) void send(event.currentTarget);
      }}
    >
      <FieldErrors value={errors.byField}>
        <KeptEntries value={kept}>{children}</KeptEntries>
      </FieldErrors>
      {errors.general.length > 0 && (
        <Failure details={errors.details}>
          {errors.general.map((text) => (
            <p key={text}>{text}</p>
          ))}
        </Failure>
      )}
      <div className="actions">
        {actions}
        <Button type="submit" tone={danger ? 'danger' : 'primary'} aria-busy={isPending}>
          {submit}
        </Button>
      </div>
    </form>
  );
}
