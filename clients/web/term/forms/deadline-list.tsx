import type { ReactNode } from 'react';
import { api } from '../../data/api';
import { useTerm } from '../../data/term';
import { FieldError } from '../../i18n/errors';
import { t } from '../../i18n/i18n';
import { duration, moment } from '../../time/format';
import type { Entries } from '../../ui/form';
import { commonIn, CourseAndPriority, LengthFields, lengthIn } from './common-fields';
import { type Line, PastedList, readList } from './pasted-list';

const USUAL_MINUTES = 120;

function faultOf({ name, due_at }: Line): string | undefined {
  if (!due_at) return t('No date was understood.');
  if (!name) return t('It has no name.');
  return Date.parse(due_at) <= Date.now() ? t('That has passed.') : undefined;
}

export function DeadlineListFields(): ReactNode {
  const { time_zone } = useTerm();
  return (
    <>
      <PastedList
        of="deadlines"
        label={t('Deadlines')}
        hint={t('One on each line, with its date. Without a time it is due at the end of the day.')}
        example={t('Lab report, 12 March 17:00, 3 h\nEssay draft next Friday')}
        required
      >
        {(lines) => (
          <ul className="read-lines">
            {lines.map((line, index) => (
              <li key={index} className="row">
                <span className="grow one-line">{line.name}</span>
                <small>
                  {[
                    line.due_at && moment(line.due_at, time_zone),
                    line.minutes && duration(line.minutes),
                  ]
                    .filter(Boolean)
                    .join(' · ')}
                </small>
                {faultOf(line) && <small className="field-error">{faultOf(line)}</small>}
              </li>
            ))}
          </ul>
        )}
      </PastedList>
      <LengthFields label={t('Those without a length take')} minutes={USUAL_MINUTES} />
      <CourseAndPriority />
    </>
  );
}

export async function addDeadlines(entries: Entries): Promise<void> {
  const lines = await readList(entries.raw('items'), 'deadlines');
  const faults = lines.flatMap((line) =>
    faultOf(line) ? `${line.text}: ${faultOf(line) ?? ''}` : [],
  );
  if (faults[0]) throw new FieldError('items', faults[0]);
  await api.post('/task-class/add-batch', {
    task_classes: lines.map(({ name, due_at, minutes }) => ({
      ...commonIn(entries),
      kind: 'assignment',
      name,
      due_at,
      minutes: minutes ?? lengthIn(entries) ?? 0,
    })),
  });
}
