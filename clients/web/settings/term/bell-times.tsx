import { Minus, Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { api, type Term } from '../../data/api';
import { useAction } from '../../data/queries';
import { withUndo } from '../../history/undo';
import { t } from '../../i18n/i18n';
import { useNow } from '../../time/use-now';
import { Button } from '../../ui/buttons';
import { Checkbox, Choices } from '../../ui/fields';
import { type Entries, Form } from '../../ui/form';
import { Card } from '../../ui/layout';
import { BellRows } from './bell-rows';
import {
  checkBells,
  HOURLY_BELLS,
  HOURLY_PART_STARTS,
  MAX_SECTIONS,
  partsFrom,
  withOneMore,
} from './bells';

function BellsForm({ term }: { term: Term }): ReactNode {
  const [bells, setBells] = useState(term.sections);
  const [partStarts, setPartStarts] = useState(term.day_parts.flatMap((part) => part.slice(0, 1)));
  const hasBegun = term.start_date < useNow().date;

  function goHourly(): void {
    setBells(HOURLY_BELLS);
    setPartStarts(HOURLY_PART_STARTS);
  }

  async function save(entries: Entries): Promise<void> {
    checkBells(bells);
    const day_parts = partsFrom(entries.numbers('parts'), bells.length);
    await withUndo(() =>
      api.put('/term', {
        term_id: term.id,
        sections: bells,
        day_parts,
        rewrite_past: entries.flag('rewrite_past'),
      }),
    );
  }

  return (
    <Form submit={t('Save')} onSubmit={save}>
      <BellRows bells={bells} onChange={setBells} />
      <div className="row wrap">
        <Button
          icon={Plus}
          disabled={bells.length >= MAX_SECTIONS}
          onClick={() => setBells(withOneMore(bells))}
        >
          {t('Add a section')}
        </Button>
        <Button
          icon={Minus}
          disabled={bells.length <= 1}
          onClick={() => setBells(bells.slice(0, -1))}
        >
          {t('Remove the last')}
        </Button>
        <Button onClick={goHourly}>{t('Use whole hours')}</Button>
      </div>
      <Choices
        key={partStarts.join()}
        label={t('Sections that follow a long break, such as lunch')}
        name="parts"
        options={bells.slice(1).map((_, index) => [index + 2, String(index + 2)])}
        chosen={partStarts}
      />
      {hasBegun && <Checkbox label={t('Also change the days before today')} name="rewrite_past" />}
    </Form>
  );
}

export function BellTimes({ term }: { term: Term }): ReactNode {
  const { id, has_sections, sections, day_parts } = term;
  const { mutate } = useAction();
  return (
    <Card
      title={t('Bell times')}
      hint={
        has_sections
          ? t(
              'What was given in sections follows these bells. What was given by the clock stays where it is.',
            )
          : undefined
      }
    >
      <Checkbox
        label={t('My school numbers its lessons in sections')}
        checked={has_sections}
        onChange={() =>
          mutate(() => api.put('/term', { term_id: id, has_sections: !has_sections }))
        }
      />
      {has_sections && <BellsForm key={JSON.stringify([id, sections, day_parts])} term={term} />}
    </Card>
  );
}
