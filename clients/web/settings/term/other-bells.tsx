import { Pencil, Plus, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { api, type Term } from '../../data/api';
import { useTerm } from '../../data/term';
import { withUndo } from '../../history/undo';
import { FieldError } from '../../i18n/errors';
import { t } from '../../i18n/i18n';
import { dateRange } from '../../time/format';
import { ActionButton, Button } from '../../ui/buttons';
import { DialogForm, openDialog } from '../../ui/dialog';
import { Input } from '../../ui/fields';
import type { Entries } from '../../ui/form';
import { Card, Entry } from '../../ui/layout';
import { BellRows } from './bell-rows';
import { checkBells } from './bells';

type Period = Term['other_bells'][number];

const without = (term: Term, period?: Period): Period[] =>
  term.other_bells.filter(({ from }) => from !== period?.from);

async function store(term: Term, other_bells: Period[]): Promise<void> {
  await withUndo(() => api.put('/term', { term_id: term.id, other_bells }));
}

function PeriodForm({ period }: { period?: Period }): ReactNode {
  const term = useTerm();
  const [sections, setSections] = useState(period?.sections ?? term.sections);

  function save(entries: Entries): Promise<void> {
    const [from, to] = [entries.text('from'), entries.text('to')];
    const others = without(term, period);
    if (to < from) throw new FieldError('to', t('The last day lies before the first.'));
    if (others.some((other) => other.from <= to && from <= other.to))
      throw new FieldError('from', t('Some of these days have other bells already.'));
    checkBells(sections);
    return store(term, [...others, { from, to, sections }]);
  }

  return (
    <DialogForm onSubmit={save}>
      <div className="columns">
        <Input
          label={t('First day')}
          name="from"
          type="date"
          required
          defaultValue={period?.from}
        />
        <Input
          label={t('Last day')}
          name="to"
          type="date"
          required
          defaultValue={period?.to ?? term.end_date}
        />
      </div>
      <BellRows bells={sections} onChange={setSections} />
    </DialogForm>
  );
}

export function OtherBells({ term }: { term: Term }): ReactNode {
  const title = t('Summer and winter bells');
  const edit = (period?: Period): void => openDialog(title, <PeriodForm period={period} />);
  return (
    <Card
      title={title}
      hint={t('For part of the term, the same sections have other times.')}
      actions={
        <Button icon={Plus} onClick={() => edit()}>
          {t('Add other bells')}
        </Button>
      }
    >
      {term.other_bells.length > 0 && (
        <ul className="list">
          {term.other_bells.map((period) => (
            <Entry
              key={period.from}
              title={dateRange(period.from, period.to)}
              hint={period.sections.map(({ start }) => start).join(' · ')}
              actions={
                <>
                  <Button icon={Pencil} label={t('Edit')} onClick={() => edit(period)} />
                  <ActionButton
                    icon={X}
                    label={t('Remove')}
                    action={() => store(term, without(term, period))}
                  />
                </>
              }
            />
          ))}
        </ul>
      )}
    </Card>
  );
}
