import { type ComponentProps, type ReactNode, use, useId } from 'react';
import { FieldErrors } from './form-errors';
import { KeptEntries } from './kept-entries';

export type Option = readonly [value: string | number, label: string];
type Labelled<Tag extends 'input' | 'select' | 'textarea'> = ComponentProps<Tag> & {
  label: string;
  hint?: string;
};
type Links = Pick<ComponentProps<'input'>, 'id' | 'aria-describedby' | 'aria-invalid'>;

/** What a field that holds its own value begins with after a reload. */
function useKeptValue({ name, value }: { name?: string; value?: unknown }): {
  defaultValue?: string;
} {
  const kept = use(KeptEntries);
  return name && kept?.flag(name) && value === undefined ? { defaultValue: kept.raw(name) } : {};
}

function Field({
  label,
  hint,
  children,
}: {
  label: string;
  hint?: string;
  children: (links: Links) => ReactNode;
}): ReactNode {
  const id = useId();
  const error = use(FieldErrors).get(id);
  const described = [error && `${id}-error`, hint && `${id}-hint`].filter(Boolean).join(' ');
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      {children({ id, 'aria-describedby': described || undefined, 'aria-invalid': Boolean(error) })}
      {error && (
        <small id={`${id}-error`} className="field-error" role="alert">
          {error}
        </small>
      )}
      {hint && <small id={`${id}-hint`}>{hint}</small>}
    </div>
  );
}

export function Input({ label, hint, ...rest }: Labelled<'input'>): ReactNode {
  const kept = useKeptValue(rest);
  return (
    <Field label={label} hint={hint}>
      {(links) => <input {...links} {...rest} {...kept} />}
    </Field>
  );
}

export function TextArea({ label, hint, ...rest }: Labelled<'textarea'>): ReactNode {
  const kept = useKeptValue(rest);
  return (
    <Field label={label} hint={hint}>
      {(links) => <textarea {...links} {...rest} {...kept} />}
    </Field>
  );
}

export function Select({
  label,
  hint,
  options,
  ...rest
}: Labelled<'select'> & { options: Option[] }): ReactNode {
  const kept = useKeptValue(rest);
  return (
    <Field label={label} hint={hint}>
      {(links) => (
        <select {...links} {...rest} {...kept}>
          {options.map(([value, text]) => (
            <option key={value} value={value}>
              {text}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}

export function Checkbox({ label, ...rest }: Labelled<'input'>): ReactNode {
  const kept = use(KeptEntries);
  const defaultChecked = rest.name && kept ? kept.flag(rest.name) : rest.defaultChecked;
  return (
    <label className="checkbox">
      <input type="checkbox" {...rest} defaultChecked={defaultChecked} />
      {label}
    </label>
  );
}

interface ChoicesProps {
  label: string;
  name: string;
  options: Option[];
  chosen?: (string | number)[];
}

/** Any number of a few short options, as toggles. */
export function Choices({ label, name, options, chosen = [] }: ChoicesProps): ReactNode {
  const id = useId();
  const error = use(FieldErrors).get(id);
  const checked = use(KeptEntries)?.all(name) ?? chosen.map(String);
  return (
    <fieldset className="choices">
      <legend>{label}</legend>
      {options.map(([value, text], index) => (
        <label key={value}>
          <input
            type="checkbox"
            id={index === 0 ? id : undefined}
            name={name}
            value={value}
            defaultChecked={checked.includes(String(value))}
          />
          {text}
        </label>
      ))}
      {error && (
        <small className="field-error" role="alert">
          {error}
        </small>
      )}
    </fieldset>
  );
}
