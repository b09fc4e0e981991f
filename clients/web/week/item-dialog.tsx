import { CalendarX, Check, CircleAlert, Pin, PinOff } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useConversationId } from '../chat/chat-state';
import { useStudyItems, useTermAgenda } from '../data/agenda';
import { api, type Draft, type StudyItem } from '../data/api';
import { useGet } from '../data/queries';
import { useTerm } from '../data/term';
import { t } from '../i18n/i18n';
import { useDraft } from '../planning/draft';
import { dropRule, pinOf, useRules } from '../planning/rules';
import { addDays, clamp, weekOf } from '../time/dates';
import { shortDate, slotName } from '../time/format';
import { useNow } from '../time/use-now';
import { ActionButton } from '../ui/buttons';
import { closeDialog, openDialog } from '../ui/dialog';
import { Select } from '../ui/fields';
import { type Entries, Form } from '../ui/form';
import { cssVariables, hueOf, Loaded } from '../ui/layout';
import { type Slot, slotOf } from './blocks';
import { moveItem, usePlaces } from './moves';
import { showWeekOf } from './shown-week';

interface ItemProps {
  item: StudyItem;
  slot?: Slot;
  draft?: Draft;
}

export function openItem({ name, task_item_id }: StudyItem): void {
  openDialog(name, <ItemDetails id={task_item_id} />);
}

/** Marks the item, or takes the mark off if it has it. */
export function toggleProgress(item: StudyItem, mark: 'done' | 'missed'): Promise<unknown> {
  const progress = item.progress === mark ? 'open' : mark;
  return api.put('/planning/progress', { task_item_ids: [item.task_item_id], progress });
}

function PinButton({ item: { task_item_id }, draft }: ItemProps): ReactNode {
  const conversationId = useConversationId();
  const pin = pinOf(task_item_id, useRules(conversationId));
  const count = pin?.rule.kind === 'pin' ? (pin.rule.held?.length ?? 1) : 1;
  // A drafted place can be held only by the draft's own conversation.
  const isDrafted = draft?.changes.some((change) => change.task_item_id === task_item_id);
  const toggle = (): Promise<unknown> =>
    pin
      ? dropRule(pin, conversationId)
      : api.post('/rules', {
          rules: [{ kind: 'pin', task_ids: [task_item_id] }],
          conversation_id: isDrafted ? conversationId : undefined,
        });
  const unpin = count > 1 ? t('Unpin all {count}', { count }) : t('Unpin');
  return (
    <ActionButton icon={pin ? PinOff : Pin} action={toggle}>
      {pin ? unpin : t('Pin')}
    </ActionButton>
  );
}

function Reasons({ item: { task_item_id }, slot, draft }: ItemProps): ReactNode {
  const query = useGet('/planning/explain', {
    task_item_id,
    conversation_id: draft?.conversation_id,
  });
  return (
    <section className="reasons">
      <h3>{slot ? t('Why here?') : t('Why not planned?')}</h3>
      <Loaded query={query}>
        {({ reasons }) => (
          <ul>
            {reasons.map((reason) => (
              <li key={reason}>{reason}</li>
            ))}
          </ul>
        )}
      </Loaded>
    </section>
  );
}

/** Does what a drag does, for the keyboard, and reaches other weeks too. */
function MoveForm({ item, slot, draft }: ItemProps): ReactNode {
  const { start_date, end_date, weeks } = useTerm();
  const today = clamp(useNow().date, start_date, end_date);
  const [week, setWeek] = useState(weekOf(clamp(slot?.date ?? today, today, end_date), start_date));
  const places = usePlaces(item, week, draft);

  async function move(entries: Entries): Promise<void> {
    const [date = '', section] = entries.text('place').split(' ');
    await moveItem(item, { date, start_section: Number(section) }, draft);
    showWeekOf(date);
  }

  return (
    <Form inline submit={t('Move')} onSubmit={move} onDone={closeDialog}>
      <Select
        label={t('In week')}
        value={week}
        onChange={({ target }) => setWeek(Number(target.value))}
        options={Array.from({ length: weeks }, (_, index) => [
          index + 1,
          `${t('Week {week}', { week: index + 1 })} · ${shortDate(addDays(start_date, index * 7))}`,
        ])}
      />
      <Select
        label={t('Move to')}
        name="place"
        required
        options={[
          ['', places?.length === 0 ? t('No place in this week') : t('Choose a place')],
          ...(places ?? []).map(
            (place) =>
              [
                `${place.date} ${place.start_section}`,
                slotName(slotOf(place.date, place)),
              ] as const,
          ),
        ]}
      />
    </Form>
  );
}

function useSlot(id: number, draft?: Draft): Slot | undefined {
  const days = useTermAgenda().data?.days ?? [];
  const change = draft?.changes.find(({ task_item_id }) => task_item_id === id);
  if (change) return change.to ?? undefined;
  return days.flatMap(({ date, items }) =>
    items.filter(({ task_item_id }) => task_item_id === id).map((item) => slotOf(date, item)),
  )[0];
}

function ItemDetails({ id }: { id: number }): ReactNode {
  const item = useStudyItems().find(({ task_item_id }) => task_item_id === id);
  const draft = useDraft();
  const slot = useSlot(id, draft);
  if (!item) return <p>{t('This item is not in the current term.')}</p>;
  const props = { item, slot, draft };
  return (
    <>
      <p className="row muted">
        <span className="dot tinted" style={cssVariables({ hue: hueOf(item.task_class_id) })} />
        {item.class_name} · {slot ? slotName(slot) : t('Not planned')}
      </p>
      <div className="row wrap item-actions">
        <ActionButton
          icon={Check}
          aria-pressed={item.progress === 'done'}
          action={() => toggleProgress(item, 'done')}
        >
          {t('Done')}
        </ActionButton>
        {slot && (
          <>
            <ActionButton
              icon={CircleAlert}
              aria-pressed={item.progress === 'missed'}
              action={() => toggleProgress(item, 'missed')}
            >
              {t('Missed')}
            </ActionButton>
            <PinButton {...props} />
            <ActionButton
              icon={CalendarX}
              action={() => moveItem(item, null, draft).then(closeDialog)}
            >
              {t('Take off the plan')}
            </ActionButton>
          </>
        )}
      </div>
      <Reasons {...props} />
      <MoveForm {...props} />
    </>
  );
}
