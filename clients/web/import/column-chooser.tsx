import { type ReactNode, useState } from 'react';
import { type Phrase, t } from '../i18n/i18n';
import { Button } from '../ui/buttons';
import type { Report } from './timetable-file';

export type TableSample = NonNullable<Report['table']>;
type Column = TableSample['columns'][number];

const LABELS: Record<Column, Phrase> = {
  '': 'Not needed',
  name: 'Name',
  day: 'Weekday',
  time: 'When it meets',
  start: 'Starts',
  end: 'Ends',
  sections: 'Section numbers',
  weeks: 'In weeks',
  dates: 'On dates',
  first_date: 'First date',
  last_date: 'Last date',
  location: 'Location',
  teacher: 'Who teaches it',
  status: 'Enrolled or dropped',
};

interface ColumnChooserProps {
  table: TableSample;
  onChoose: (columns: string) => void;
}

/** The top of a table, with a choice above each column of what it holds. */
export function ColumnChooser({ table, onChoose }: ColumnChooserProps): ReactNode {
  const [columns, setColumns] = useState(table.columns);
  const choose = (index: number, chosen: Column): void =>
    setColumns(
      columns.map((column, at) => (at === index ? chosen : column === chosen ? '' : column)),
    );
  const saysWhen = (['time', 'start', 'sections'] as const).some((one) => columns.includes(one));
  return (
    <div className="stack">
      <div
        className="column-chooser"
        role="region"
        tabIndex={0}
        aria-label={t('Say which column is which')}
      >
        <table>
          <thead>
            <tr>
              {columns.map((column, index) => (
                <td key={index}>
                  <select
                    aria-label={t('Column {number}', { number: index + 1 })}
                    value={column}
                    onChange={({ target }) => choose(index, target.value as Column)}
                  >
                    {Object.entries(LABELS).map(([value, label]) => (
                      <option key={value} value={value}>
                        {t(label)}
                      </option>
                    ))}
                  </select>
                </td>
              ))}
            </tr>
          </thead>
          <tbody>
            {table.rows.map((row, index) => (
              <tr key={index}>
                {columns.map((_, at) => (
                  <td key={at}>{row[at]}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <div className="row wrap">
        <Button
          disabled={!(columns.includes('name') && saysWhen)}
          onClick={() => onChoose(columns.join())}
        >
          {t('Read it like this')}
        </Button>
        <small>{t('It needs a name, a day and a time.')}</small>
      </div>
    </div>
  );
}
