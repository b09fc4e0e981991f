import { createContext, use } from 'react';
import type { Term } from './api';

export const TermContext = createContext<Term | undefined>(undefined);

/** The current term. The workspace renders nothing until it has one. */
export function useTerm(): Term {
  const term = use(TermContext);
  if (!term) throw new Error('useTerm needs the workspace around it.');
  return term;
}
