import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { change } from '../data/queries';
import { describeError } from '../i18n/errors';
import { Button } from './buttons';

/** What a form's fields hold when it is sent. */
export class Entries {
  constructor(private readonly data: FormData) {}

  all(name: string): string[] {
    return this.data.getAll(name).filter((value) => typeof value === 'string');
  }

  /** Exactly as typed, for passwords. */
  raw(name: string): string {
    return this.all(name)[0] ?? '';
  }

  text(name: string): string {
    return this.raw(name).trim();
  }

  number(name: string): number {
    return Number(this.raw(name));
  }

  numbers(name: string): number[] {
    return this.all(name).map(Number);
  }

  flag(name: string): boolean {
    return this.data.has(name);
  }
}

interface FormProps {
  submit: string;
  onSubmit: (entries: Entries) => Promise<unknown>;
  onDone?: () => void;
  /** Empties the fields after a success. A failure always leaves them as typed. */
  resets?: boolean;
  inline?: boolean;
  danger?: boolean;
  /** Further buttons, beside the one that submits. */
  actions?: ReactNode;
  children?: ReactNode;
}

export function Form({
  submit,
  onSubmit,
  onDone,
  resets,
  inline,
  danger,
  actions,
  children,
}: FormProps): ReactNode {
  const { mutate, isPending, error } = useMutation({
    mutationFn: (form: HTMLFormElement) => change(() => onSubmit(new Entries(new FormData(form)))),
    onSuccess: (_, form) => {
      if (resets) form.reset();
      onDone?.();
    },
  });
  return (
    <form
      className={inline ? 'form inline' : 'form'}
      onSubmit={(event) => {
        event.preventDefault();
        if (!isPending) mutate(event.currentTarget);
      }}
    >
      {children}
      {error && (
        <p className="notice error" role="alert">
          {describeError(error)}
        </p>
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
