import { useEffect } from 'react';
import { chatState, updateChat } from '../chat/chat-state';
import { api, type Draft } from '../data/api';
import { change, queryClient } from '../data/queries';
import { language, listOf, t } from '../i18n/i18n';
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

/** So that one press too many does not go on from an emptied draft to the calendar. */
let wasUndoneInDraft = false;

function shownDraft(): Draft | null | undefined {
  const query = { conversation_id: chatState.get().conversationId, language: language.get() };
  return queryClient.getQueryData<Draft | null>(['/agent/schedule-preview', query]);
}

async function stepInDraft(
  path: '/agent/undo' | '/agent/redo',
  { conversation_id }: Draft,
): Promise<void> {
  wasUndoneInDraft = true;
  await change(() => api.post(path, { conversation_id }));
  updateChat({ isAdjusted: true });
  showToast(path === '/agent/undo' ? t('Taken back in the draft.') : t('Back in the draft.'));
}

function undoInCalendar(): void {
  wasUndoneInDraft = false;
  void undo().catch(showError);
}

/** In the draft while there is one, and otherwise in the calendar. */
export function undoLast(): void {
  const draft = shownDraft();
  if (draft?.can_undo) void stepInDraft('/agent/undo', draft).catch(showError);
  else if (!draft?.can_redo || !wasUndoneInDraft) undoInCalendar();
  else {
    const action = { label: t('Undo in the calendar'), run: undoInCalendar };
    showToast(t('The draft has nothing more to undo.'), { action });
  }
}

function redoLast(): void {
  const draft = shownDraft();
  const isInDraft = draft?.can_undo || (draft?.can_redo && wasUndoneInDraft);
  void (isInDraft ? stepInDraft('/agent/redo', draft) : redo()).catch(showError);
}

/** Tells of the change just made. Its button undoes that change, whatever has followed it. */
export async function offerUndo(text: string): Promise<void> {
  wasUndoneInDraft = false;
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
