import type { ScheduleEvent } from '#contracts/schedule/events';
import type { Goal, Item } from '#contracts/schedule/goal';
import { goalOf, itemOf, itemsOfGoal, type Schedule } from '../schedule';
import { removingItems } from './expansion/item-events';
import { seriesDueOf } from './expansion/rounds';

/** Rules that speak of nothing but this goal and its items. */
function droppingRules(schedule: Schedule, goalId: number, items: Item[]): ScheduleEvent[] {
  const itemIds = new Set(items.map(({ id }) => id));
  return Object.values(schedule.rules).flatMap(({ id: ruleId, rule }) => {
    const { task_class_ids: goalIds = [], task_ids: ruledIds = [] } = rule;
    const isItsOwn = goalIds.includes(goalId) || ruledIds.some((id) => itemIds.has(id));
    const hasOthers =
      goalIds.some((id) => id !== goalId && id in schedule.goals) ||
      ruledIds.some((id) => !itemIds.has(id) && id in schedule.items);
    return isItsOwn && !hasOthers ? [{ type: 'RuleDropped', ruleId }] : [];
  });
}

/** Or else the next import would bring the assignment back. */
function dismissingSource(schedule: Schedule, { source }: Goal): ScheduleEvent[] {
  const event =
    source && Object.values(schedule.calendarEvents).find(({ uid }) => uid === source.uid);
  return event ? [{ type: 'CalendarEventChanged', event: { ...event, isNotWork: true } }] : [];
}

export function deleteGoal(schedule: Schedule, goalId: number): ScheduleEvent[] {
  const goal = goalOf(schedule, goalId);
  const items = itemsOfGoal(schedule, goalId);
  const examEvent = goal.exam && schedule.calendarEvents[goal.exam.eventId];
  return [
    ...dismissingSource(schedule, goal),
    ...droppingRules(schedule, goalId, items),
    ...removingItems(schedule, items),
    { type: 'TaskClassRemoved', classId: goalId },
    ...(examEvent ? [{ type: 'CalendarEventRemoved' as const, eventId: examEvent.id }] : []),
  ];
}

/** A topic's reviews go with its last sitting. A round or a habit's day that goes does not come back. */
export function deleteItem(schedule: Schedule, itemId: number): ScheduleEvent[] {
  const item = itemOf(schedule, itemId);
  const goal = goalOf(schedule, item.classId);
  const { round, topic, date } = item;
  const related = itemsOfGoal(schedule, goal.id).filter(
    (other) =>
      other.id !== itemId &&
      (round ? other.round?.key === round.key : topic && other.topic?.id === topic.id),
  );
  if (item.review || related.some(({ review }) => !review)) return removingItems(schedule, [item]);

  const removing = removingItems(schedule, [item, ...related]);
  const skip = round ? seriesDueOf(round) : date;
  if (!skip) return removing;
  const skipped = [...(goal.skipped ?? []), skip];
  return [...removing, { type: 'TaskClassChanged', taskClass: { ...goal, skipped } }];
}
