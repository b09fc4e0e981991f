import { CalendarX, Check, CircleAlert, Pin, PinOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { useConversationId } from '../chat/chat-state';
import { useStudyItems, useTermAgenda } from '../data/agenda';
import { api, type Draft, type StudyItem } from '../data/api';
import { t } from '../i18n/i18n';
import { useDraft } from '../planning/draft';
import { dropRule, pinOf, useRules } from '../planning/rules';
import { slotName } from '../time/format';
import { ActionButton } from '../ui/buttons';
import { closeDialog, openDialog } from '../ui/dialog';
import { cssVariables, hueOf, Loaded } from '../ui/layout';
import { type Slot, slotOf } from './blocks';
import { MoveForm } from './move-form';
import { moveItem, toggleProgress, useExplanation } from './moves';

interface ItemProps {
  item: StudyItem;
  slot?: Slot;
  draft?: Draft;
}

export function openItem({ name, task_item_id }: StudyItem): void {
  openDialog(name, <ItemDetails id={task_item_id} />);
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

function Reasons({ item, slot }: ItemProps): ReactNode {
  return (
    <section className="reasons">
      <h3>{slot ? t('Why here?') : t('Why not planned?')}</h3>
      <Loaded query={useExplanation(item)}>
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
