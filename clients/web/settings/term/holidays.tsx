import type { ReactNode } from 'react';
import type { DataOf } from '#client/routes';
import { api } from '../../data/api';
import { useAction } from '../../data/queries';
import { reportSaved } from '../../history/undo';
import { listOf, t } from '../../i18n/i18n';
import { dayName } from '../../time/format';
import { ActionButton } from '../../ui/buttons';
import { closeDialog, openDialog } from '../../ui/dialog';
import { type Option, Select } from '../../ui/fields';
import { FilePicker } from '../../ui/files';
import { type Entries, Form } from '../../ui/form';
import { Card } from '../../ui/layout';
import { showToast } from '../../ui/toasts';

type Offer = DataOf<'post', '/term/holidays'>;
type Adopt = (options: { dry_run: boolean }) => Promise<Offer>;

function HolidayForm({
  offer: { days_off, questions },
  adopt,
}: {
  offer: Offer;
  adopt: Adopt;
}): ReactNode {
  async function save(entries: Entries): Promise<void> {
    const { displaced } = await adopt({ dry_run: false });
    for (const { date, candidates } of questions) {
      const chosen = candidates.find((candidate) => candidate.date === entries.text(date));
      if (!chosen) continue;
      const follows = { week: chosen.week, day_of_week: chosen.day_of_week };
      displaced.push(...(await api.put('/term/day', { date, kind: 'make_up', follows })).displaced);
    }
    await reportSaved({ displaced });
  }

  const datesOf = (holiday: string): string[] =>
    days_off.filter(({ name }) => name === holiday).map(({ date }) => dayName(date));

  return (
    <Form submit={t('Add to the term')} onSubmit={save} onDone={closeDialog}>
      <ul className="list">
        {[...new Set(days_off.map(({ name }) => name))].map((name) => (
          <li key={name}>
            <div className="entry-title">{name}</div>
            <small>{listOf(datesOf(name))}</small>
          </li>
        ))}
      </ul>
      {questions.length > 0 && (
        <p className="notice">
          {t(
            "These weekend days are working days. Your school's notice says whose lessons they have.",
          )}
        </p>
      )}
      {questions.map(({ date, name, candidates }) => (
        <Select
          key={date}
          name={date}
          label={`${dayName(date)} · ${name}`}
          options={[
            ['', t('Decide later')],
            ...candidates.map(({ date: day }): Option => [
              day,
              t('Has the lessons of {day}', { day: dayName(day) }),
            ]),
          ]}
        />
      ))}
    </Form>
  );
}

async function preview(adopt: Adopt): Promise<void> {
  const offer = await adopt({ dry_run: true });
  if (offer.days_off.length + offer.questions.length === 0)
    showToast(t('These holidays add nothing to this term.'));
  else openDialog(t('Holidays in this term'), <HolidayForm offer={offer} adopt={adopt} />);
}

export function Holidays(): ReactNode {
  const { mutate } = useAction();
  const previewFile = (file: File): Promise<void> =>
    preview((options) => api.post('/term/holidays/import-file', file, options));
  return (
    <Card
      title={t('Public holidays')}
      hint={t('Take them from a list. You see the days before they are added.')}
    >
      <div className="row wrap">
        <ActionButton
          action={() => preview((options) => api.post('/term/holidays', undefined, options))}
        >
          {t('China, 2026')}
        </ActionButton>
        <FilePicker
          label={t('From an .ics or JSON file')}
          onFile={(file) => mutate(() => previewFile(file))}
        />
      </div>
    </Card>
  );
}
