import { ArrowUp, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { t } from '../../i18n/i18n';
import { duration } from '../../time/format';
import { Button } from '../../ui/buttons';
import type { Entries } from '../../ui/form';
import type { Goal, GoalChanges } from '../goal';
import type { FieldsProps } from './common-fields';
import { PastedList, readList } from './pasted-list';

type Topics = NonNullable<GoalChanges['items']>;

const USUAL_TOPIC_MINUTES = 60;

/** Each row carries its id, so that a topic keeps its place and progress however it is reworded. */
function StoredTopics({ items }: Pick<Goal, 'items'>): ReactNode {
  const [rows, setRows] = useState(items);
  return (
    <ol className="topic-rows">
      {rows.map((row, index) => {
        const { id, content: name, minutes } = row;
        const above = rows[index - 1];
        return (
          <li key={id} className="row">
            <input type="hidden" name="topic_id" value={id} />
            <input
              className="grow"
              name="topic_name"
              aria-label={t('Name of “{name}”', { name })}
              defaultValue={name}
              required
            />
            <input
              name="topic_minutes"
              type="number"
              min={1}
              aria-label={t('Minutes for “{name}”', { name })}
              placeholder={t('minutes')}
              defaultValue={minutes}
              required={Boolean(minutes)}
            />
            <Button
              icon={ArrowUp}
              label={t('Move “{name}” up', { name })}
              disabled={!above}
              onClick={() => above && setRows(rows.with(index, above).with(index - 1, row))}
            />
            <Button
              icon={X}
              label={t('Remove “{name}”', { name })}
              onClick={() => setRows(rows.toSpliced(index, 1))}
            />
          </li>
        );
      })}
    </ol>
  );
}

export function TopicFields({
  goal,
  label,
  required,
}: FieldsProps & { label: string; required?: boolean }): ReactNode {
  const hasStored = Boolean(goal?.items.length);
  return (
    <>
      {goal && hasStored && (
        <div className="field">
          <span>{t('{list}, with their minutes', { list: label })}</span>
          <StoredTopics items={goal.items} />
        </div>
      )}
      <PastedList
        of="topics"
        label={hasStored ? t('Add more') : label}
        hint={t('One on each line, in order. Without a length it takes an hour.')}
        example={t('Limits 45 min\nDerivatives 1.5 h\nIntegrals')}
        required={required && !goal}
      >
        {(lines) => (
          <small>
            {t('{count|line|lines}, {length} in all', {
              count: lines.length,
              length: duration(
                lines.reduce((sum, { minutes }) => sum + (minutes ?? USUAL_TOPIC_MINUTES), 0),
              ),
            })}
          </small>
        )}
      </PastedList>
    </>
  );
}

export function storedTopicsIn(entries: Entries): Topics {
  const [names, lengths] = [entries.all('topic_name'), entries.numbers('topic_minutes')];
  return entries.numbers('topic_id').map((id, index) => ({
    id,
    content: names[index] ?? '',
    minutes: lengths[index] || undefined,
  }));
}

export async function pastedTopicsIn(entries: Entries): Promise<Topics> {
  const lines = await readList(entries.raw('items'), 'topics');
  return lines.map(({ name, minutes }) => ({
    content: name,
    minutes: minutes ?? USUAL_TOPIC_MINUTES,
  }));
}
