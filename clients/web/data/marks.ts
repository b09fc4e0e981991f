// Marking something done is the one change that is kept while offline, and sent later.
import { ApiError } from '#client/api-error';
import type { BodyOf } from '#client/routes';
import { t } from '../i18n/i18n';
import { showError, showToast } from '../ui/toasts';
import { api, signedIn } from './api';
import { saveOfflineCopy } from './offline-copy';
import { announceChange, queryClient } from './queries';
import { randomId } from './submission';

const KEY = 'termwise.marks.v1';
const MAX_WAITING = 500;

type Mark =
  | { path: '/planning/progress'; body: NonNullable<BodyOf<'put', '/planning/progress'>> }
  | { path: '/task/complete' | '/task/undo-complete'; body: { task_id: number } };
type WaitingMark = Mark & { key: string };

// Read anew each time, since all tabs share the list.
const waiting = (): WaitingMark[] => JSON.parse(localStorage.getItem(KEY) ?? '[]') as WaitingMark[];
const keep = (marks: WaitingMark[]): void => localStorage.setItem(KEY, JSON.stringify(marks));

const isOffline = (error: unknown): boolean => error instanceof ApiError && error.isTransient;

/** A part of a reply, as it will be once the mark has arrived. */
function marked(part: unknown, { path, body }: Mark): unknown {
  if (typeof part !== 'object' || part === null) return part;
  if (path === '/planning/progress') {
    const isNamed =
      'task_item_id' in part && body.task_item_ids?.includes(Number(part.task_item_id));
    return isNamed ? { ...part, progress: body.progress } : part;
  }
  const isNamed = 'is_completed' in part && 'id' in part && part.id === body.task_id;
  return isNamed ? { ...part, is_completed: path === '/task/complete' } : part;
}

function showAsSent(mark: Mark): void {
  queryClient.setQueriesData<unknown>({}, (data: unknown): unknown =>
    data
      ? (JSON.parse(JSON.stringify(data), (_, part: unknown) => marked(part, mark)) as unknown)
      : data,
  );
  saveOfflineCopy();
}

function send({ path, body, key }: WaitingMark): Promise<Response> {
  return api.open('put', path, { body, headers: { 'Idempotency-Key': key } });
}

/** In order. Two tabs may both send a mark, which its key makes harmless. */
export async function sendWaitingMarks(): Promise<void> {
  const marks = waiting();
  for (const mark of marks) {
    try {
      await send(mark);
    } catch (error) {
      const isOtherTabs = error instanceof ApiError && error.code === 'request-in-progress';
      if (isOffline(error) || isOtherTabs) return;
      showError(error);
    }
    keep(waiting().filter(({ key }) => key !== mark.key));
  }
  if (marks.length > 0) await announceChange();
}

async function sendOrKeep(mark: Mark): Promise<void> {
  const keyed = { ...mark, key: randomId() };
  await sendWaitingMarks();
  try {
    // It must not overtake an earlier mark of the same thing.
    if (waiting().length > 0) throw new ApiError('unreachable', 'Earlier marks are waiting.');
    await send(keyed);
  } catch (error) {
    if (!isOffline(error) || waiting().length >= MAX_WAITING) throw error;
    keep([...waiting(), keyed]);
    showAsSent(mark);
    showToast(t('Kept on this device, and sent once Termwise can be reached.'));
  }
}

export function markItems(body: NonNullable<BodyOf<'put', '/planning/progress'>>): Promise<void> {
  return sendOrKeep({ path: '/planning/progress', body });
}

export function markTodo(task_id: number, isDone: boolean): Promise<void> {
  return sendOrKeep({ path: isDone ? '/task/complete' : '/task/undo-complete', body: { task_id } });
}

// The next account in this browser has other things under the same ids.
signedIn.subscribe(() => signedIn.get() || localStorage.removeItem(KEY));
