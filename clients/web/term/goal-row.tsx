import { Check, CircleAlert, Pencil } from 'lucide-react';
import type { ReactNode } from 'react';
import type { DataOf } from '#client/routes';
import type { StudyItem } from '../data/api';
import { t } from '../i18n/i18n';
import { shortDate } from '../time/format';
import { Button } from '../ui/buttons';
import { cssVariables, hueOf } from '../ui/layout';
import { openItem } from '../week/item-dialog';
import { openGoalForm } from './goal-form';

type Slack = DataOf<'get', '/planning/slack'>['classes'][number];

const TONES: Record<Slack['status'], string> = { ok: 'good', tight: 'warn', short: 'error' };

function SlackBadge({
  status,
  slack_sections,
  needed_sections,
  usable_sections,
}: Slack): ReactNode {
  const count = Math.abs(slack_sections);
  return (
    <span
      className={`badge ${TONES[status]}`}
      title={t('It needs {needed} sections, and {usable} are left to it.', {
        needed: needed_sections,
        usable: usable_sections,
      })}
    >
      {status === 'short'
        ? t('{count|section|sections} short', { count })
        : t('{count|section|sections} to spare', { count })}
    </span>
  );
}

function ItemChip({ item }: { item: StudyItem }): ReactNode {
  const isPlaced = 'start_section' in item;
  return (
    <button className="item-chip" data-placed={isPlaced} onClick={() => openItem(item)}>
      {item.progress === 'done' && <Check role="img" aria-label={t('Done')} />}
      {item.progress === 'missed' && <CircleAlert role="img" aria-label={t('Missed')} />}
      <span className="one-line">{item.name}</span>
      {!isPlaced && <span className="visually-hidden">{t('Not planned')}</span>}
    </button>
  );
}

interface GoalRowProps {
  goal: { id: number; name: string; end_date: string };
  items: StudyItem[];
  slack?: Slack;
}

export function GoalRow({ goal: { id, name, end_date }, items, slack }: GoalRowProps): ReactNode {
  const done = items.filter(({ progress }) => progress === 'done').length;
  const progress = t('{done} of {total} done', { done, total: items.length });
  return (
    <li className="goal tinted stack" style={cssVariables({ hue: hueOf(id) })}>
      <div className="row">
        <span className="dot" />
        <div className="grow">
          <h3>{name}</h3>
          <small className="row wrap">
            <progress aria-label={name} value={done} max={items.length || 1} />
            {progress} · {t('By {date}', { date: shortDate(end_date.slice(0, 10)) })}
          </small>
        </div>
        {slack && slack.needed_sections > 0 && <SlackBadge {...slack} />}
        <Button
          icon={Pencil}
          label={t('Edit “{name}”', { name })}
          onClick={() => openGoalForm(id)}
        />
      </div>
      <div className="item-chips">
        {items
          .toSorted((a, b) => a.order - b.order)
          .map((item) => (
            <ItemChip key={item.task_item_id} item={item} />
          ))}
      </div>
    </li>
  );
}
