import { CalendarX, Check, CircleAlert, Pin, PinOff } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import { useConversationId } from '../chat/chat-state';
import { useAgendaWith, useDraftAgenda } from '../data/agenda';
import type { Agenda, StudyItem } from '../data/api';
import { useTerm } from '../data/term';
import { t } from '../i18n/i18n';
import { useDraft } from '../planning/draft';
import { dropRule, pinItem, pinOf, useRules } from '../planning/rules';
import { goalNameOf } from '../term/goal';
import { ItemProgress } from '../term/progress-form';
import { onOwnClock } from '../time/clock';
import { spanOf } from '../time/dates';
import { duration, moment, spanName } from '../time/format';
import { ActionButton, Button } from '../ui/buttons';
import { closeDialog, confirmDeletion, openDialog } from '../ui/dialog';
import { cssVariables, hueOf, Loaded, Loading } from '../ui/layout';
import './item-dialog.css';
import { type ItemProps, MoveForm } from './move-form';
import { moveItem, toggleProgress, useExplanation } from './moves';

/** `date` finds an item that lies outside the current term. */
export function openItem(
  { name, task_item_id }: Pick<StudyItem, 'name' | 'task_item_id'>,
  date?: string,
): void {
  openDialog(name, <LoadedItem id={task_item_id} date={date} />);
}

function PinButton({ item: { task_item_id }, draft }: ItemProps): ReactNode {
  const conversationId = useConversationId();
  const pin = pinOf(task_item_id, useRules(conversationId));
  const count = pin?.rule.kind === 'pin' ? (pin.rule.held?.length ?? 1) : 1;
  const toggle = (): Promise<unknown> =>
    pin ? dropRule(pin, draft) : pinItem(task_item_id, draft);
  const unpin = count > 1 ? t('Unpin all {count}', { count }) : t('Unpin');
  return (
    <ActionButton icon={pin ? PinOff : Pin} action={toggle}>
      {pin ? unpin : t('Pin')}
    </ActionButton>
  );
}

function Reasons({ item, place }: ItemProps): ReactNode {
  return (
    <section className="reasons">
      <h3>{place ? t('Why here?') : t('Why not planned?')}</h3>
      <Loaded query={useExplanation(item)}>
        {({ reasons }) => (
          <ul>
            {reasons.map((reason) => (
              <li key={reason}>{onOwnClock(reason)}</li>
            ))}
          </ul>
        )}
      </Loaded>
    </section>
  );
}

function UnplaceButton({ item, draft }: ItemProps): ReactNode {
  const isPinned = pinOf(item.task_item_id, useRules(useConversationId())) !== undefined;
  const unplace = (): Promise<void> => moveItem(item, null, draft);
  const consequence =
    item.progress === 'done'
      ? t('It is done. Taking it off removes the record of when you did it.')
      : isPinned && t('It is pinned to this place.');
  const label = t('Take off the plan');
  if (!consequence)
    return (
      <ActionButton icon={CalendarX} action={() => unplace().then(closeDialog)}>
        {label}
      </ActionButton>
    );
  const ask = (): void =>
    confirmDeletion(
      t('Take “{name}” off the plan?', { name: item.name }),
      consequence,
      unplace,
      label,
    );
  return (
    <Button icon={CalendarX} onClick={ask}>
      {label}
    </Button>
  );
}

function ItemDetails({ isSaved, ...props }: ItemProps & { isSaved: boolean }): ReactNode {
  const { item, place } = props;
  const { time_zone } = useTerm();
  const facts = [
    goalNameOf(item),
    place ? spanName(spanOf(place)) : t('Not planned'),
    item.minutes && duration(item.minutes),
    item.due_at && t('Due {when}', { when: moment(item.due_at, time_zone) }),
  ];
  return (
    <>
      <p className="row muted">
        <span className="dot tinted" style={cssVariables({ hue: hueOf(item.task_class_id) })} />
        {facts.filter(Boolean).join(' · ')}
      </p>
      <div className="row wrap item-actions">
        {isSaved && (
          <ActionButton
            icon={Check}
            aria-pressed={item.progress === 'done'}
            action={() => toggleProgress(item, 'done')}
          >
            {t('Done')}
          </ActionButton>
        )}
        {isSaved && place && (
          <ActionButton
            icon={CircleAlert}
            aria-pressed={item.progress === 'missed'}
            action={() => toggleProgress(item, 'missed')}
          >
            {t('Missed')}
          </ActionButton>
        )}
        {place && <PinButton {...props} />}
        {place && <UnplaceButton {...props} />}
      </div>
      {isSaved && <ItemProgress item={item} />}
      <Reasons {...props} />
      <MoveForm {...props} />
    </>
  );
}

function findItem({ days, unplaced }: Agenda, id: number): ItemProps | undefined {
  const isIt = ({ task_item_id }: StudyItem): boolean => task_item_id === id;
  const [place] = days.flatMap(({ date, items }) =>
    items.filter(isIt).map((item) => ({ ...item, date })),
  );
  const item = place ?? unplaced.find(isIt);
  return item && { item, place };
}

/** An item that leaves the calendar while it is open, as one done early does, takes its dialog along. */
function ShownItem({ shown, children }: { shown?: ItemProps; children: ReactNode }): ReactNode {
  const wasShown = useRef(false);
  useEffect(() => {
    if (shown) wasShown.current = true;
    else if (wasShown.current) closeDialog();
  }, [shown]);
  return shown ? children : <p>{t('This item has moved or gone. Look for it under its goal.')}</p>;
}

function LoadedItem({ id, date }: { id: number; date?: string }): ReactNode {
  const { start_date } = useTerm();
  const draft = useDraft();
  const change = draft?.changes.find(({ task_item_id }) => task_item_id === id);
  const savedDate = change?.from?.date ?? date ?? start_date;
  const draftedDate = change?.to?.date ?? savedDate;
  const drafted = useDraftAgenda(draft, draftedDate, draftedDate);
  return (
    <Loaded query={useAgendaWith(savedDate, savedDate)}>
      {(agenda) => {
        const saved = findItem(agenda, id);
        if (draft && !drafted) return <Loading />;
        const shown = drafted ? findItem(drafted, id) : saved;
        return (
          <ShownItem shown={shown}>
            {shown && <ItemDetails {...shown} draft={draft} isSaved={saved !== undefined} />}
          </ShownItem>
        );
      }}
    </Loaded>
  );
}
