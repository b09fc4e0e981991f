import { Plus, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { api, type Term } from '../../data/api';
import { useGet } from '../../data/queries';
import { useTerm } from '../../data/term';
import { withUndo } from '../../history/undo';
import { t } from '../../i18n/i18n';
import { addDays } from '../../time/dates';
import { dateRange, monthName } from '../../time/format';
import { ActionButton, Button } from '../../ui/buttons';
import { confirmDeletion, DialogForm, openDialog } from '../../ui/dialog';
import { type Entries, Form } from '../../ui/form';
import { Card, Entry, Loaded } from '../../ui/layout';
import { BellTimes } from './bell-times';
import { OtherBells } from './other-bells';
import { termFactsOf, TermFields } from './term-fields';

const titleOf = ({ name, start_date }: Term): string =>
  name || t('Term of {date}', { date: monthName(start_date) });

function askForTerm(latest: Term): void {
  openDialog(
    t('New term'),
    <DialogForm submit={t('Add')} onSubmit={(entries) => api.post('/term', termFactsOf(entries))}>
      <TermFields {...latest} name="" start_date={addDays(latest.end_date, 1)} />
      <p className="muted">
        {t('It becomes the current term. Your other terms stay as they are.')}
      </p>
    </DialogForm>,
  );
}

function askToDelete(term: Term): void {
  confirmDeletion(
    t('Delete “{name}”?', { name: titleOf(term) }),
    t('Its courses go with it. You can undo this in the history.'),
    () => withUndo(() => api.delete('/term', { term_id: term.id }), t('Deleted.')),
  );
}

function Terms({ terms, currentId }: { terms: Term[]; currentId: number }): ReactNode {
  const newestFirst = terms.toSorted((a, b) => b.start_date.localeCompare(a.start_date));
  const [latest] = newestFirst;
  return (
    <Card
      title={t('All terms')}
      actions={
        latest && (
          <Button icon={Plus} onClick={() => askForTerm(latest)}>
            {t('New term')}
          </Button>
        )
      }
    >
      <ul className="list">
        {newestFirst.map((term) => (
          <Entry
            key={term.id}
            title={titleOf(term)}
            hint={`${dateRange(term.start_date, term.end_date)} · ${t('{count|week|weeks}', { count: term.weeks })}`}
            actions={
              <>
                {term.id === currentId ? (
                  <span className="badge good">{t('Current')}</span>
                ) : (
                  <ActionButton action={() => api.put('/term/current', { term_id: term.id })}>
                    {t('Make current')}
                  </ActionButton>
                )}
                {terms.length > 1 && (
                  <Button icon={Trash2} label={t('Delete')} onClick={() => askToDelete(term)} />
                )}
              </>
            }
          />
        ))}
      </ul>
    </Card>
  );
}

export function TermSettings(): ReactNode {
  const term = useTerm();
  const save = (entries: Entries): Promise<void> =>
    withUndo(() => api.put('/term', { term_id: term.id, ...entries.changed(termFactsOf) }));
  return (
    <>
      <Card title={t('Current term')}>
        {/* The key fills the fields afresh when the term changes, as by an undo. */}
        <Form
          key={[term.id, term.name, term.start_date, term.weeks, term.time_zone].join()}
          submit={t('Save')}
          onSubmit={save}
        >
          <TermFields {...term} />
        </Form>
      </Card>
      <BellTimes term={term} />
      {term.has_sections && <OtherBells term={term} />}
      <Loaded query={useGet('/term/list')}>
        {({ terms, current_term_id }) => <Terms terms={terms} currentId={current_term_id} />}
      </Loaded>
    </>
  );
}
