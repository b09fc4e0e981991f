import type { DataOf } from '#client/routes';
import { useGet } from '../data/queries';
import { language } from '../i18n/i18n';

export type Outlook = DataOf<'get', '/planning/outlook'>;
export type Proposal = NonNullable<Outlook['proposal']>;

/** Changes arrive by the live feed; this is for time passing. */
const REFRESH_MS = 60_000;

export function useOutlook(): Outlook | undefined {
  const query = { language: language.get() };
  return useGet('/planning/outlook', query, { refetchInterval: REFRESH_MS }).data ?? undefined;
}
