import { Minus, Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { api, type Term } from '../../data/api';
import { reportSaved } from '../../history/undo';
import { t } from '../../i18n/i18n';
import { Button } from '../../ui/buttons';
import { Choices } from '../../ui/fields';
import { type Entries, Form } from '../../ui/form';
import { Card } from '../../ui/layout';
import {
  type Bell,
  firstMisplaced,
  HOURLY_BELLS,
  HOURLY_PART_STARTS,
  MAX_SECTIONS,
  partsFrom,
  startingAt,
  withOneMore,
} from './bells';

interface BellRowProps {
  number: number;
  bell: Bell;
  onChange: (bell: Bell) => void;
}

function BellRow({ number, bell, onChange }: BellRowProps): ReactNode {
  return (
    <li>
      <span className="muted">{number}</span>
      <input
        type="time"
        required
        aria-label={t('Start of section {number}', { number })}
        value={bell.start}
        onChange={(event) => onChange(startingAt(bell, event.target.value))}
      />
      <span className="muted">–</span>
      <input
        type="time"
        required
        aria-label={t('End of section {number}', { number })}
        value={bell.end}
        onChange={(event) => onChange({ ...bell, end: event.target.value })}
      />
    </li>
  );
}

export function BellTimes({ term }: { term: Term }): ReactNode {
  const [bells, setBells] = useState(term.sections);
  const [partStarts, setPartStarts] = useState(term.day_parts.flatMap((part) => part.slice(0, 1)));

  function goHourly(): void {
    setBells(HOURLY_BELLS);
    setPartStarts(HOURLY_PART_STARTS);
  }

  async function save(entries: Entries): Promise<void> {
    const number = firstMisplaced(bells);
    if (number)
      throw new Error(
        t('Section {number} must end after it starts, and follow the one before it.', { number }),
      );
    const day_parts = partsFrom(entries.numbers('parts'), bells.length);
    await reportSaved(await api.put('/term', { term_id: term.id, sections: bells, day_parts }));
  }

  return (
    <Card
      title={t('Bell times')}
      hint={t('Lessons and study items are placed in these sections.')}
      actions={<Button onClick={goHourly}>{t('Use whole hours')}</Button>}
    >
      <Form submit={t('Save')} onSubmit={save}>
        <ol className="bells">
          {bells.map((bell, index) => (
            <BellRow
              key={index}
              number={index + 1}
              bell={bell}
              onChange={(changed) => setBells(bells.with(index, changed))}
            />
          ))}
        </ol>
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
        </div>
        <Choices
          key={partStarts.join()}
          label={t('Sections that follow a long break, such as lunch')}
          name="parts"
          options={bells.slice(1).map((_, index) => [index + 2, String(index + 2)])}
          chosen={partStarts}
        />
      </Form>
    </Card>
  );
}
