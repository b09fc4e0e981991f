import {
  AlarmClock,
  Bell,
  BookOpen,
  CalendarClock,
  Check,
  CheckCheck,
  GraduationCap,
  type LucideIcon,
  Plus,
  Settings,
  SquareCheck,
  X,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { goTo } from '../app/route';
import { api } from '../data/api';
import { markItems, markTodo } from '../data/marks';
import { useGet } from '../data/queries';
import { t } from '../i18n/i18n';
import { localMoment } from '../time/format';
import { ActionButton, Button } from '../ui/buttons';
import { Empty, Loaded, Page } from '../ui/layout';
import { ComingUp } from './coming-up';
import { openEventForm } from './event-form';
import { detailsOf, dismiss, latestOfEach, type Reminder } from './reminder';
import './reminders.css';
import { openSnoozeForm } from './snooze-form';

const ICONS: Record<Reminder['kind'], LucideIcon> = {
  event: CalendarClock,
  todo: SquareCheck,
  deadline: SquareCheck,
  lesson: GraduationCap,
  item: BookOpen,
};

/** Finishing a to-do or a study item withdraws its reminder. */
function FinishButton({ reminder: { task_id, task_item_id } }: { reminder: Reminder }): ReactNode {
  const button = (finish: () => Promise<unknown>): ReactNode => (
    <ActionButton icon={Check} label={t('Mark as done')} action={finish} />
  );
  if (task_id) return button(() => markTodo(task_id, true));
  return (
    task_item_id && button(() => markItems({ task_item_ids: [task_item_id], progress: 'done' }))
  );
}

function ReminderRow({
  reminder,
  isSnoozed,
}: {
  reminder: Reminder & { earlierIds?: number[] };
  isSnoozed?: boolean;
}): ReactNode {
  const { id, kind, title, late, due_at, earlierIds = [] } = reminder;
  const Icon = ICONS[kind];
  return (
    <li className="reminder" data-later={isSnoozed}>
      <Icon aria-hidden />
      <div className="grow">
        <div className="entry-title">
          {title} {late && !isSnoozed && <span className="badge warn">{t('Delivered late')}</span>}
        </div>
        <small>
          {detailsOf(reminder)}
          {isSnoozed && ` · ${t('Back {when}', { when: localMoment(due_at) })}`}
        </small>
      </div>
      <FinishButton reminder={reminder} />
      <Button
        icon={AlarmClock}
        label={t('Snooze')}
        onClick={() => openSnoozeForm(reminder, earlierIds)}
      />
      <ActionButton icon={X} label={t('Dismiss')} action={() => dismiss([...earlierIds, id])} />
    </li>
  );
}

function NothingDue(): ReactNode {
  return (
    <Empty
      icon={Bell}
      title={t('Nothing is due')}
      hint={t(
        'Tell the assistant “remind me on Monday at 9 to hand in the essay”, or add an event with a reminder.',
      )}
    />
  );
}

export default function InboxPage(): ReactNode {
  const inbox = useGet('/reminders/inbox');
  return (
    <Page
      title={t('Inbox')}
      actions={
        <>
          <Button
            icon={Settings}
            label={t('Reminder settings')}
            onClick={() => goTo('settings/reminders')}
          />
          <ActionButton
            icon={CheckCheck}
            label={t('Dismiss all')}
            disabled={!inbox.data?.reminders.length}
            action={() => api.post('/reminders/dismiss-all')}
          />
          <Button icon={Plus} tone="primary" onClick={() => openEventForm()}>
            {t('New event')}
          </Button>
        </>
      }
    >
      <Loaded query={inbox}>
        {({ reminders, snoozed }) => (
          <div className="inbox">
            {reminders.length === 0 ? (
              <NothingDue />
            ) : (
              <ul className="list" aria-label={t('Due')}>
                {latestOfEach(reminders).map((reminder) => (
                  <ReminderRow key={reminder.id} reminder={reminder} />
                ))}
              </ul>
            )}
            {snoozed.length > 0 && (
              <>
                <h2>{t('Snoozed')}</h2>
                <ul className="list" aria-label={t('Snoozed')}>
                  {snoozed.map((reminder) => (
                    <ReminderRow key={reminder.id} reminder={reminder} isSnoozed />
                  ))}
                </ul>
              </>
            )}
            <ComingUp />
          </div>
        )}
      </Loaded>
    </Page>
  );
}
