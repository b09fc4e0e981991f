import {
  QueryClient,
  useMutation,
  type UseMutationResult,
  useQuery,
  type UseQueryResult,
} from '@tanstack/react-query';
import { useState } from 'react';
import { ApiError } from '#client/api-error';
import type { DataOf, PathOf, QueryOf } from '#client/routes';
import { t } from '../i18n/i18n';
import { showError, showToast } from '../ui/toasts';
import { api } from './api';
import { afterFirstRequest, conversationOf } from './conversation-requests';
import { Submission } from './submission';

const MAX_RETRIES = 2;
const FRESH_MS = 5000;

export const queryClient = new QueryClient({
  defaultOptions: {
    // The server may be on this very machine, so "offline" is no reason not to try.
    mutations: { networkMode: 'always' },
    queries: {
      networkMode: 'always',
      refetchOnReconnect: true,
      staleTime: FRESH_MS,
      retry: (count, error) =>
        count < MAX_RETRIES && error instanceof ApiError && error.isTransient,
    },
  },
});

type Route = PathOf<'get'>;
/** Routes that have nothing to tell answer without `data`. */
type Reply<Path extends Route> = NonNullable<DataOf<'get', Path>> | null;
export type Reading<Path extends Route> = UseQueryResult<Reply<Path>>;

export function useGet<Path extends Route>(
  path: Path,
  query?: QueryOf<'get', Path>,
  options: {
    enabled?: boolean;
    refetchInterval?: number;
    staleTime?: number;
    gcTime?: number;
    select?: (data: Reply<Path>) => Reply<Path>;
  } = {},
): Reading<Path> {
  async function read(): Promise<Reply<Path>> {
    const response = await api.open('get', path, { query });
    const { data = null } = (await response.json()) as { data?: Reply<Path> };
    return data;
  }
  const conversationId = conversationOf(query);
  return useQuery({
    queryKey: [path, query ?? {}],
    queryFn: () => (conversationId ? afterFirstRequest(conversationId, read) : read()),
    ...options,
  });
}

export function refresh(path?: Route): Promise<void> {
  return queryClient.invalidateQueries(path && { queryKey: [path] });
}

// The live feed tells of the schedule; this also covers drafts, conversations and settings.
const otherTabs = new BroadcastChannel('termwise.changes');
otherTabs.onmessage = () => void refresh();

export function announceChange(): Promise<void> {
  otherTabs.postMessage('changed');
  return refresh();
}

/** Runs a change, then reloads what is on screen. */
export async function change<Result>(work: () => Promise<Result>): Promise<Result> {
  try {
    const result = await work();
    await announceChange();
    return result;
  } catch (error) {
    void refresh();
    throw error;
  }
}

export function showUndoable(text: string, undo: () => Promise<unknown>): void {
  showToast(text, { action: { label: t('Undo'), run: () => void change(undo).catch(showError) } });
}

/** For a change that no form stands behind: a failure is shown as a toast. */
export function useAction(): UseMutationResult<unknown, unknown, () => Promise<unknown>> {
  const [submission] = useState(() => new Submission('action'));
  return useMutation({
    mutationFn: (work) => change(() => submission.attempt(work)),
    onError: showError,
  });
}
