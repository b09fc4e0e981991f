import { type ReactNode, useState } from 'react';
import type { DataOf } from '#client/routes';
import { api } from '../../data/api';
import { useAction, useGet } from '../../data/queries';
import { withUndo } from '../../history/undo';
import { language, listOf, t } from '../../i18n/i18n';
import { dayName } from '../../time/format';
import { Button } from '../../ui/buttons';
import { DialogForm, openDialog } from '../../ui/dialog';
import { type Option, Select } from '../../ui/fields';
import { FilePicker } from '../../ui/files';
import { type Entries, Form } from '../../ui/form';
import { Card, Loaded } from '../../ui/layout';
import { showToast } from '../../ui/toasts';

type Offer = DataOf<'post', '/term/holidays/import-file'> & { is_provisional?: boolean };
type Countries = DataOf<'get', '/term/holidays/countries'>;
type Adopt = (options: { dry_run: boolean }) => Promise<Offer>;

function HolidayForm({
  offer: { days_off, questions, is_provisional },
  adopt,
}: {
  offer: Offer;
  adopt: Adopt;
}): ReactNode {
  async function save(entries: Entries): Promise<unknown> {
    const { displaced } = await adopt({ dry_run: false });
    for (const { date, candidates } of questions) {
      const chosen = candidates.find((candidate) => candidate.date === entries.text(date));
      if (!chosen) continue;
      const follows = { week: chosen.week, day_of_week: chosen.day_of_week };
      displaced.push(...(await api.put('/term/day', { date, kind: 'make_up', follows })).displaced);
    }
    return { displaced };
  }

  const datesOf = (holiday: string): string[] =>
    days_off.filter(({ name }) => name === holiday).map(({ date }) => dayName(date));

  return (
    <DialogForm submit={t('Add to the term')} onSubmit={(entries) => withUndo(() => save(entries))}>
      <ul className="list">
        {[...new Set(days_off.map(({ name }) => name))].map((name) => (
          <li key={name}>
            <div className="entry-title">{name}</div>
            <small>{listOf(datesOf(name))}</small>
          </li>
        ))}
      </ul>
      {is_provisional && (
        <p className="notice">
          {t(
            'The official notice for this year is not known yet. These are the statutory days alone.',
          )}
        </p>
      )}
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
    </DialogForm>
  );
}

async function preview(adopt: Adopt): Promise<void> {
  const offer = await adopt({ dry_run: true });
  if (offer.days_off.length + offer.questions.length === 0)
    showToast(t('These holidays add nothing to this term.'));
  else openDialog(t('Holidays in this term'), <HolidayForm offer={offer} adopt={adopt} />);
}

function CountryChoice({ countries, suggested }: Countries): ReactNode {
  const [country, setCountry] = useState(suggested ?? countries[0]?.code);
  const regions = countries.find(({ code }) => code === country)?.regions ?? [];
  const optionsOf = (places: { code: string; name: string }[]): Option[] =>
    places.map(({ code, name }) => [code, name]);

  function show(entries: Entries): Promise<void> {
    const place = {
      country,
      region: entries.text('region') || undefined,
      language: language.get(),
    };
    return preview((options) => api.post('/term/holidays', undefined, { ...place, ...options }));
  }

  return (
    <Form submit={t('Show the holidays')} onSubmit={show}>
      <Select
        label={t('Country')}
        name="country"
        value={country}
        onChange={({ target }) => setCountry(target.value)}
        options={optionsOf(countries)}
      />
      {regions.length > 0 && (
        <Select
          key={country}
          label={t('Region')}
          name="region"
          options={[['', t('The whole country')], ...optionsOf(regions)]}
        />
      )}
    </Form>
  );
}

function CountryForm(): ReactNode {
  const countries = useGet(
    '/term/holidays/countries',
    { language: language.get() },
    { staleTime: Infinity },
  );
  return <Loaded query={countries}>{(data) => <CountryChoice {...data} />}</Loaded>;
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
        <Button onClick={() => openDialog(t('Public holidays'), <CountryForm />)}>
          {t('Choose a country')}
        </Button>
        <FilePicker
          label={t('From an .ics or JSON file')}
          onFile={(file) => mutate(() => previewFile(file))}
        />
      </div>
    </Card>
  );
}
