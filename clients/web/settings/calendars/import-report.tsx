import type { ReactNode } from 'react';
import type { DataOf } from '#client/routes';
import { listOf, t, worded } from '../../i18n/i18n';

export type ImportedCalendar = DataOf<'post', '/calendar/import'>;

const MAX_SKIPPED_SHOWN = 100;

export function countsOf({ added, updated, unchanged, removed }: ImportedCalendar): string {
  const counts = [
    added && t('{count} new', { count: added }),
    updated && t('{count} changed', { count: updated }),
    removed && t('{count} removed', { count: removed }),
    unchanged && t('{count} unchanged', { count: unchanged }),
  ].filter(Boolean);
  return counts.length > 0 ? t('Events: {counts}', { counts: listOf(counts) }) : t('No events');
}

/** What an import assumed, and what it could not read. */
export function ImportRemarks({
  report: { wordings, work, ...english },
}: {
  report: ImportedCalendar;
}): ReactNode {
  const notes = wordings?.notes.map(worded) ?? english.notes;
  const skipped =
    wordings?.skipped.map(worded) ??
    english.skipped.map(({ where, reason }) => `${where}: ${reason}`);
  return (
    <>
      {notes.map((note) => (
        <p key={note}>
          <small>{note}</small>
        </p>
      ))}
      {Boolean(work?.left_out) && (
        <p className="notice warn">
          {t(
            'There is no room yet for the last {count|deadline|deadlines}. Finish other work first.',
            { count: work?.left_out ?? 0 },
          )}
        </p>
      )}
      {skipped.length > 0 && (
        <details className="unread-entries">
          <summary>
            {t('{count|entry|entries} could not be read', { count: skipped.length })}
          </summary>
          <ul>
            {skipped.slice(0, MAX_SKIPPED_SHOWN).map((line, index) => (
              <li key={index}>{line}</li>
            ))}
          </ul>
        </details>
      )}
    </>
  );
}
