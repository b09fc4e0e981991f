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

const MAX_DISPLACED_NAMED = 3;

/** Adds the study items that a change pushed off the calendar, if its result names any. */
function withDisplaced(text: string, result: unknown): string {
  const { displaced = [] } = (result ?? {}) as { displaced?: { name: string }[] };
  if (displaced.length === 0) return text;
  const named = displaced.slice(0, MAX_DISPLACED_NAMED).map(({ name }) => `“${name}”`);
  const count = displaced.length - named.length;
  const names = listOf(count > 0 ? [...named, t('{count} more', { count })] : named);
  return `${text} ${t('Off the plan now: {names}.', { names })}`;
}

async function stepToUndo(): Promise<number | null | undefined> {
  const history = await api.get('/schedule/history', { limit: 1 }).catch(() => undefined);
  return history?.next_undo;
}

/**
 * Makes a change and tells of it. The button undoes that change, whatever has followed it. There
 * is none if nothing changed, since it would then undo something older.
 */
export async function withUndo<Result>(
  write: () => Promise<Result>,
  text: string | ((result: Result) => string) = t('Saved.'),
): Promise<void> {
  const before = await stepToUndo();
  const result = await write();
  const stepId = await stepToUndo();
  wasUndoneInDraft = false;
  const isOwn = stepId && before !== undefined && stepId !== before;
  const action = isOwn
    ? { label: t('Undo'), run: () => void undo(stepId).catch(showError) }
    : undefined;
  showToast(withDisplaced(typeof text === 'string' ? text : text(result), result), { action });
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
