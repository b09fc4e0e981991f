import { useEffect } from 'react';
import { api } from '../data/api';
import { change } from '../data/queries';
import { listOf, t } from '../i18n/i18n';
import { showError, showToast } from '../ui/toasts';
import { describeStep } from './describe-step';

/** Reverses a step, by default the latest. */
export async function undo(step_id?: number): Promise<void> {
  const { step } = await change(() => api.post('/schedule/undo', { step_id }));
  showToast(t('Undone: {step}', { step: describeStep(step) }), {
    action: { label: t('Redo'), run: () => void redo(step.id).catch(showError) },
  });
}

export async function redo(step_id?: number): Promise<void> {
  const { step } = await change(() => api.post('/schedule/redo', { step_id }));
  showToast(t('Redone: {step}', { step: describeStep(step) }));
}

export const undoLast = (): void => void undo().catch(showError);
export const redoLast = (): void => void redo().catch(showError);

/** Tells of the change just made. Its button undoes that change, whatever has followed it. */
export async function offerUndo(text: string): Promise<void> {
  const history = await api.get('/schedule/history', { limit: 1 }).catch(() => undefined);
  const stepId = history?.next_undo;
  const run = (): void => void undo(stepId ?? undefined).catch(showError);
  showToast(text, stepId ? { action: { label: t('Undo'), run } } : {});
}

interface Displacing {
  displaced: { name: string }[];
}

const MAX_DISPLACED_NAMED = 3;

/** Adds the study items that a change pushed off the calendar. */
function withDisplaced(text: string, { displaced }: Displacing): string {
  if (displaced.length === 0) return text;
  const named = displaced.slice(0, MAX_DISPLACED_NAMED).map(({ name }) => `“${name}”`);
  const count = displaced.length - named.length;
  const names = listOf(count > 0 ? [...named, t('{count} more', { count })] : named);
  return `${text} ${t('Off the plan now: {names}.', { names })}`;
}

export function reportSaved(result: Displacing, text = t('Saved.')): Promise<void> {
  return offerUndo(withDisplaced(text, result));
}

function onKey(event: KeyboardEvent): void {
  const key = event.key.toLowerCase();
  const isShortcut = (event.ctrlKey || event.metaKey) && !event.altKey && !event.repeat;
  const isRedo = (key === 'z' && event.shiftKey) || (key === 'y' && event.ctrlKey);
  if (!isShortcut || (key !== 'z' && !isRedo)) return;
  // A field has an undo of its own.
  if (event.target instanceof Element && event.target.closest('input, textarea, dialog')) return;
  event.preventDefault();
  if (isRedo) redoLast();
  else undoLast();
}

export function useUndoKeys(): void {
  useEffect(() => {
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, []);
}
