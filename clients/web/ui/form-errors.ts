import { createContext } from 'react';
import type { Cause } from '#contracts/words/causes';
import { describeCause, detailsOf, type Objection, objectionsOf } from '../i18n/errors';

type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

export interface FormErrors {
  /** By the id of the field's control. */
  byField: ReadonlyMap<string, string>;
  general: string[];
  details?: string;
  /** The control to put the focus on. */
  first?: Control;
}

export const NO_ERRORS: FormErrors = { byField: new Map(), general: [] };

export const FieldErrors = createContext(NO_ERRORS.byField);

const controlsOf = (form: HTMLFormElement): Control[] => [
  ...form.querySelectorAll<Control>('input, select, textarea'),
];

function gather(found: { control?: Control; text: string }[], details?: string): FormErrors {
  const byField = new Map<string, string>();
  const general = new Set<string>();
  for (const { control, text } of found) {
    if (control?.id) byField.set(control.id, text);
    else general.add(control?.ariaLabel ? `${control.ariaLabel}: ${text}` : text);
  }
  const first = found.find(({ control }) => control)?.control;
  return { byField, general: [...general], details, first };
}

function brokenBy(control: Control): Cause | undefined {
  const { validity, willValidate, required, type, value } = control;
  const limit = (name: string): string => control.getAttribute(name)?.replace('T', ' ') ?? '';
  const isBlank = required && type !== 'password' && value.trim() === '';
  if (!willValidate || (validity.valid && !isBlank)) return undefined;
  if (validity.badInput) return { code: 'malformed' };
  if (validity.valueMissing || isBlank) return { code: 'required' };
  if (validity.tooShort) return { code: 'text-too-short', values: { min: limit('minlength') } };
  if (validity.tooLong) return { code: 'text-too-long', values: { max: limit('maxlength') } };
  const isNumber = type === 'number';
  if (validity.rangeUnderflow)
    return { code: isNumber ? 'too-small' : 'too-early', values: { min: limit('min') } };
  if (validity.rangeOverflow)
    return { code: isNumber ? 'too-big' : 'too-late', values: { max: limit('max') } };
  if (validity.stepMismatch && isNumber)
    return { code: 'off-step', values: { step: limit('step') || 1 } };
  return { code: 'malformed' };
}

/** What the controls' own attributes forbid. */
export function invalidFieldsOf(form: HTMLFormElement): FormErrors {
  return gather(
    controlsOf(form).flatMap((control) => {
      const cause = brokenBy(control);
      return cause ? { control, text: describeCause(cause) } : [];
    }),
  );
}

/** For `items.2.minutes`: the control of that name, else `2.minutes`, `minutes`, or `items`. */
function controlFor({ field }: Objection, controls: Control[]): Control | undefined {
  const path = field?.split('.') ?? [];
  const names = [...path.map((_, index) => path.slice(index).join('.')), ...path.slice(0, 1)];
  const shown = controls.filter(({ type }) => type !== 'hidden');
  return names.flatMap((name) => shown.filter((control) => control.name === name))[0];
}

export function placeError(form: HTMLFormElement, error: unknown): FormErrors {
  const controls = controlsOf(form);
  const found = objectionsOf(error).map((objection) => ({
    ...objection,
    control: controlFor(objection, controls),
  }));
  return gather(found, detailsOf(error));
}
