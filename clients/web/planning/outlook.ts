import { useEffect } from 'react';
import type { DataOf } from '#client/routes';
import { useGet } from '../data/queries';
import { keptStore } from '../data/store';
import { undo } from '../history/undo';
import { language, t } from '../i18n/i18n';
import { showError, showToast } from '../ui/toasts';

export type Outlook = DataOf<'get', '/planning/outlook'>;
export type Proposal = NonNullable<Outlook['proposal']>;

/** Changes arrive by the live feed; this is for time passing. */
const REFRESH_MS = 60_000;

export function useOutlook(): Outlook | undefined {
  const query = { language: language.get() };
  return useGet('/planning/outlook', query, { refetchInterval: REFRESH_MS }).data ?? undefined;
}

const lastAnnounced = keptStore<string>(localStorage, 'announced-repair', '');

/** Tells once, on whichever page is open, of a repair that was saved unasked. */
export function useRepairAnnouncements(): void {
  const repaired = useOutlook()?.repaired;
  useEffect(() => {
    if (!repaired || lastAnnounced.get() === repaired.at) return;
    lastAnnounced.set(repaired.at);
    const run = (): void => void undo(repaired.step_id).catch(showError);
    showToast(t('Your plan was repaired: {reason}', repaired), {
      action: { label: t('Undo'), run },
    });
  }, [repaired]);
}
