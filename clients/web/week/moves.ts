import { useMemo } from 'react';
import { dateOfMinute, minutesOf, type Span, spanOn, timesOf } from '#time/span';
import { unionOf } from '#time/span-sets';
import { chatState, useConversationId } from '../chat/chat-state';
import { type Agenda, api, type Draft, type StudyItem } from '../data/api';
import { markItems } from '../data/marks';
import { type Reading, useGet } from '../data/queries';
import { withUndo } from '../history/undo';
import { language, t } from '../i18n/i18n';
import { noteAdjusted } from '../planning/draft';
import { moveEvent } from '../reminders/event-changes';
import { sectionNear, sectionsIn } from '../time/bells';
import { onOwnClock } from '../time/clock';
import { spanOf } from '../time/dates';
import { dayName, spanName } from '../time/format';
import type { GivenTime } from '../time/time-fields';
import type { Block } from './blocks';

const MAX_STRETCH_MINUTES = 10;

export type Place = GivenTime & { date: string };

export interface Destination {
  span: Span;
  /** The same, as the routes take it. */
  place: Place;
}

function placeOf(span: Span): Place {
  const { start, end } = timesOf(span);
  return { date: dateOfMinute(span.start), start_time: start, end_time: end };
}

/** What was given in sections stays so, if it is put within `pullMinutes` of a bell. */
export function destinationOf(
  block: Block,
  span: Span,
  agenda: Agenda,
  pullMinutes: number,
): Destination {
  const byClock = { span, place: placeOf(span) };
  const entry = block.kind === 'item' ? block.item : block.kind === 'lesson' && block.lesson;
  if (!entry || entry.by_clock || minutesOf(span) !== minutesOf(block.span)) return byClock;

  const { date } = byClock.place;
  const sections = sectionsIn(agenda, date);
  const start_section = sectionNear(timesOf(span).start, sections, pullMinutes) ?? 0;
  const end_section = start_section + entry.end_section - entry.start_section;
  const [first, last] = [sections[start_section - 1], sections[end_section - 1]];
  if (!first || !last) return byClock;
  const onBells = spanOn(date, { start: first.start, end: last.end });
  // Sections with a long break between them would stretch it.
  if (minutesOf(onBells) > minutesOf(span) + MAX_STRETCH_MINUTES) return byClock;
  return { span: onBells, place: { date, start_section, end_section } };
}

export interface Stretches {
  allowed: Span[];
  /** Within the others: those that the planner could choose too. */
  preferred: Span[];
}

/** Where an item may lie on these days. `undefined` until the server has said. */
export function useOpenStretches(
  item: StudyItem | undefined,
  from: string,
  to: string,
): Stretches | undefined {
  const query = {
    task_item_id: item?.task_item_id ?? 0,
    from,
    to,
    conversation_id: useConversationId(),
  };
  const places = useGet('/planning/places', query, { enabled: Boolean(item), gcTime: 0 }).data
    ?.places;
  return useMemo(
    () =>
      places && {
        allowed: unionOf(places.map(spanOf)),
        preferred: unionOf(places.filter(({ preferred }) => preferred).map(spanOf)),
      },
    [places],
  );
}

/** "Why here?", or with a place, "why not there?". */
export function useExplanation(
  { task_item_id }: StudyItem,
  place?: Place,
  enabled = true,
): Reading<'/planning/explain'> {
  const query = {
    task_item_id,
    ...place,
    language: language.get(),
    conversation_id: useConversationId(),
  };
  return useGet('/planning/explain', query, { enabled });
}

/** The calendar refuses a move only for a clash, but every rule on screen should bind it. */
async function checkRules({ task_item_id }: StudyItem, place: Place): Promise<void> {
  const conversation_id = chatState.get().conversationId;
  const explanation = await api.get('/planning/explain', {
    task_item_id,
    ...place,
    language: language.get(),
    conversation_id,
  });
  if (!explanation.allowed) throw new Error(onOwnClock(explanation.reasons[0] ?? ''));
}

/** While a draft is shown, a move changes the draft. Otherwise it is saved at once. */
export async function moveItem(item: StudyItem, to: Place | null, draft?: Draft): Promise<void> {
  const { task_item_id, name } = item;
  if (to) await checkRules(item, to);
  if (draft) {
    await api.post('/agent/move', { conversation_id: draft.conversation_id, task_item_id, to });
    await noteAdjusted(draft);
  } else if (to) {
    await withUndo(
      () => api.put('/task-class/move-item', to, { task_item_id }),
      t('Moved “{name}” to {day}.', { name, day: dayName(to.date) }),
    );
  } else {
    await withUndo(
      () => api.delete('/task-class/unplace-item', { task_item_id }),
      t('Took “{name}” off the plan.', { name }),
    );
  }
}

export async function moveBlock(
  block: Block,
  { span, place }: Destination,
  timeZone: string,
  draft?: Draft,
): Promise<void> {
  const text = t('Moved “{name}” to {day}.', {
    name: block.name,
    day: block.isAllDay ? dayName(place.date) : spanName(span),
  });
  switch (block.kind) {
    case 'item':
      return moveItem(block.item, place, draft);
    case 'lesson':
      return withUndo(
        () => api.put('/course/lesson', { event_id: block.lesson.event_id, ...place }),
        text,
      );
    case 'event':
      return withUndo(() => moveEvent(block.event, span, timeZone), text);
    case 'deadline':
      throw new Error('A deadline is changed in its form.');
  }
}

/** Marks the item, or takes the mark off if it has it. */
export function toggleProgress(item: StudyItem, mark: 'done' | 'missed'): Promise<unknown> {
  const progress = item.progress === mark ? 'open' : mark;
  return markItems({ task_item_ids: [item.task_item_id], progress });
}
