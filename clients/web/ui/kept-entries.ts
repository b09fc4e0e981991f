// What was typed into a form that outlasts a reload.
import { createContext } from 'react';
import { Entries } from './entries';

/** The fields begin with these in place of their defaults. */
export const KeptEntries = createContext<Entries | undefined>(undefined);

const keyOf = (name: string): string => `termwise.form.${name}`;

export function keepEntries(name: string, form?: HTMLFormElement): void {
  if (form) sessionStorage.setItem(keyOf(name), JSON.stringify([...new FormData(form)]));
  else sessionStorage.removeItem(keyOf(name));
}

export function keptEntries(name: string): Entries | undefined {
  const kept = sessionStorage.getItem(keyOf(name));
  if (kept === null) return undefined;
  const data = new FormData();
  for (const [field, value] of JSON.parse(kept) as [string, string][]) data.append(field, value);
  return new Entries(data);
}
