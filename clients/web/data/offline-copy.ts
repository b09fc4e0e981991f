import type { Query, QueryKey } from '@tanstack/react-query';
import { signedIn } from './api';
import { queryClient } from './queries';

const KEY = 'termwise.offline.v2';
const KEPT_ROUTES = ['/user/me', '/term', '/schedule/agenda', '/task/get', '/planning/outlook'];
const MAX_COPIES_PER_ROUTE = 5;

type Copy = [key: QueryKey, data: unknown];

function latestOf(route: string): Query[] {
  return queryClient
    .getQueryCache()
    .findAll({ queryKey: [route], predicate: ({ state }) => state.data !== undefined })
    .sort((a, b) => b.state.dataUpdatedAt - a.state.dataUpdatedAt)
    .slice(0, MAX_COPIES_PER_ROUTE);
}

export function saveOfflineCopy(): void {
  const copies = KEPT_ROUTES.flatMap(latestOf).map((query): Copy => [
    query.queryKey,
    query.state.data,
  ]);
  try {
    localStorage.setItem(KEY, JSON.stringify(copies));
  } catch {
    // Storage is full. The app works without the copy, and an outdated one would mislead.
    localStorage.removeItem(KEY);
  }
}

function restore(): void {
  // A copy that an earlier release made has other shapes.
  localStorage.removeItem('termwise.offline.v1');
  const copies = JSON.parse(localStorage.getItem(KEY) ?? '[]') as Copy[];
  for (const [key, data] of copies) queryClient.setQueryData(key, data, { updatedAt: 1 });
}

/** Keeps the last loaded weeks in this browser until the student signs out. */
export function keepOfflineCopy(): void {
  signedIn.subscribe(() => (signedIn.get() ? restore() : localStorage.removeItem(KEY)));
  queryClient.getQueryCache().subscribe((event) => {
    const isLoaded =
      event.type === 'updated' && event.action.type === 'success' && !event.action.manual;
    if (
      isLoaded &&
      signedIn.get() &&
      KEPT_ROUTES.includes(String((event.query.queryKey as QueryKey)[0]))
    )
      saveOfflineCopy();
  });
}
