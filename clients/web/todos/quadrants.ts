import type { DataOf } from '#client/routes';
import { QUADRANT_NAMES } from '#contracts/words/quadrants';
import { language, type Phrase } from '../i18n/i18n';

export type Todo = NonNullable<DataOf<'get', '/task/get'>>[number];

export interface Quadrant {
  number: number;
  advice: Phrase;
  hue: number;
}

export const QUADRANTS: Quadrant[] = [
  { number: 1, advice: 'Do these first', hue: 25 },
  { number: 2, advice: 'Set time aside', hue: 70 },
  { number: 3, advice: 'Fit them into gaps', hue: 250 },
  { number: 4, advice: 'Later, or never', hue: 160 },
];

export const nameOf = ({ number }: Quadrant): string =>
  QUADRANT_NAMES[language.get()][number - 1] ?? '';

const dueTime = ({ deadline_at }: Todo): number =>
  deadline_at ? Date.parse(deadline_at) : Number.MAX_SAFE_INTEGER;

/** Open ones first, by deadline, then in the order of writing. */
export function inWorkingOrder(a: Todo, b: Todo): number {
  return Number(a.is_completed) - Number(b.is_completed) || dueTime(a) - dueTime(b) || a.id - b.id;
}
