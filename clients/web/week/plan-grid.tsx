import type { CalendarOptions } from '@fullcalendar/react';
import { type ComponentProps, type ReactNode, useMemo } from 'react';
import { dateOfMinute } from '#time/span';
import { goTo } from '../app/route';
import { useConversationId } from '../chat/chat-state';
import { useDraftAgenda } from '../data/agenda';
import type { Agenda } from '../data/api';
import { t } from '../i18n/i18n';
import { useDraft } from '../planning/draft';
import { pinOf, useRules } from '../planning/rules';
import { openEvent, openEventForm } from '../reminders/event-form';
import { openGoalForm } from '../term/goal-form';
import { addDays } from '../time/dates';
import { BlockView } from './block-view';
import { type Block, blocksOf, draftBlocksOf } from './blocks';
import { minuteAt, spanAt } from './calendar-events';
import { openItem } from './item-dialog';
import { openLesson } from './lesson-dialog';
import { MoveStatus } from './move-status';
import { useOpenStretches } from './moves';
import { PageEdges } from './page-edges';
import { type ShownDays, showWeekOf } from './shown-week';
import { useKeptFocus } from './use-kept-focus';
import { cancelMove, useMove, useMoving } from './use-moving';
import { WeekGrid } from './week-grid';

const KEYS_HINT_ID = 'block-keys';
const MIN_SELECTED_MINUTES = 15;
const HALF_HOUR = 30;

/** Marking a stretch, or clicking twice, begins an event there. */
const NEW_EVENTS: CalendarOptions = {
  selectable: true,
  selectMinDistance: 8,
  selectLongPressDelay: 500,
  select(selection) {
    const { start, end } = spanAt(selection);
    selection.view.calendar.unselect();
    openEventForm({
      start,
      end: end - start < MIN_SELECTED_MINUTES ? undefined : end,
      isAllDay: selection.allDay,
    });
  },
  dateClick({ date, allDay, jsEvent }) {
    const start = minuteAt(date) - (minuteAt(date) % HALF_HOUR);
    if (jsEvent.detail === 2) openEventForm({ start, isAllDay: allDay });
  },
};

/** An item can be changed within a draft. Anything else of a draft has to be saved first. */
const isOpenable = ({ kind, drafted }: Block): boolean => kind === 'item' || !drafted;

function isMovable(block: Block): boolean {
  if (block.kind === 'deadline' || block.drafted?.as === 'vacated') return false;
  return isOpenable(block) && !(block.kind === 'event' && block.event.source === 'subscription');
}

function openBlock(block: Block, agenda: Agenda): void {
  const date = dateOfMinute(block.span.start);
  switch (block.kind) {
    case 'item':
      openItem(block.item, date);
      break;
    case 'lesson':
      openLesson(block.lesson, date);
      break;
    case 'event':
      openEvent(block.event);
      break;
    case 'deadline': {
      const { task_class_id, event_id } = block.deadline;
      const event = agenda.days
        .find((day) => day.date === date)
        ?.events.find((one) => one.event_id === event_id);
      if (task_class_id) openGoalForm(task_class_id);
      else if (event) openEvent(event);
      else goTo('todos');
    }
  }
}

function MovingBlock(props: ComponentProps<typeof BlockView>): ReactNode {
  const span = useMove(({ block, to }) => (block.key === props.block.key ? to.span : undefined));
  return <BlockView {...props} span={span} />;
}

/** The days that can be changed, with the draft drawn over them. */
export function PlanGrid({ agenda, days }: { agenda: Agenda; days: ShownDays }): ReactNode {
  const { from, to, turn } = days;
  const draft = useDraft();
  const drafted = useDraftAgenda(draft, addDays(from, -1), to);
  const rules = useRules(useConversationId());
  const { handlers, onKey } = useMoving(agenda, draft, (date) => {
    if (date < from || date > to) showWeekOf(date);
  });
  const stage = useMove((move) => move.stage);
  const heldItem = useMove(({ block, stage }) =>
    block.kind === 'item' && stage !== 'sent' ? block.item : undefined,
  );
  const stretches = useOpenStretches(heldItem, from, to);
  const open = useMemo(
    () => stretches && [...stretches.allowed, ...stretches.preferred],
    [stretches],
  );
  useKeptFocus();

  // The library draws a block under the pointer itself.
  const shifted = useMove((move) =>
    move.stage === 'keyed' || move.stage === 'sent' ? move : undefined,
  );
  const changes = draft?.changes;
  const blocks = useMemo(() => {
    const all = drafted && changes ? draftBlocksOf(agenda, drafted, changes) : blocksOf(agenda);
    if (!shifted) return all;
    // Once the agenda has it on another day, a lesson or an event has another key.
    const isShifted = ({ key, kind, name, span }: Block): boolean =>
      key === shifted.block.key ||
      (kind === shifted.block.kind &&
        name === shifted.block.name &&
        span.start === shifted.to.span.start);
    const others = all.filter((block) => !isShifted(block) || block.drafted?.as === 'vacated');
    return [...others, { ...shifted.block, span: shifted.to.span }];
  }, [agenda, drafted, changes, shifted]);

  function renderBlock(block: Block): ReactNode {
    const keys = isMovable(block) && !block.isAllDay;
    return (
      <MovingBlock
        block={block}
        isPinned={block.kind === 'item' && pinOf(block.item.task_item_id, rules) !== undefined}
        aria-describedby={keys ? KEYS_HINT_ID : undefined}
        onClick={isOpenable(block) ? () => openBlock(block, agenda) : undefined}
        onKeyDown={keys ? (event) => onKey(block, event) : undefined}
        onBlur={({ relatedTarget }) => relatedTarget && stage === 'keyed' && cancelMove()}
      />
    );
  }

  return (
    <div className="plan-grid">
      <WeekGrid
        agenda={drafted ?? agenda}
        from={from}
        to={to}
        blocks={blocks}
        open={open}
        isMovable={isMovable}
        renderBlock={renderBlock}
        handlers={{ ...NEW_EVENTS, ...handlers }}
      />
      {stage === 'dragged' && <PageEdges onTurn={turn} />}
      <MoveStatus open={stretches?.allowed} />
      <p id={KEYS_HINT_ID} className="keys-hint">
        {t(
          'Arrow keys move it, Page Up and Page Down by a week. With Shift they change its length.',
        )}
      </p>
    </div>
  );
}
