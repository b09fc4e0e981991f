import type { Item } from '#contracts/schedule/goal';
import type { LocalDate } from '#contracts/values';
import { goalOf, itemOf, type Schedule } from '#domain/schedule';
import { sectionCountOf } from '#time/slots';
import { occupantsOn, type SectionOccupant } from '../../../drafts/section-occupants';
import type { Situation } from '../../../drafts/situation';
import { describeFreeRuns } from './free-places';
import type { SlotView, Window } from './window';

export interface TaskView {
  task_id: number;
  name: string;
  category: string;
  /** In the calendar, in the draft only, or not placed. */
  status: 'existing' | 'suggested' | 'pending';
  duration: number;
  task_class_id: number;
  slots: SlotView[];
}

/** A placed item keeps the length it was placed with. */
export function lengthOfItem(schedule: Schedule, itemId: number): number {
  const placement = schedule.placements[itemId];
  return placement ? sectionCountOf(placement) : itemOf(schedule, itemId).duration;
}

export function taskView(
  { draft: { schedule, changes } }: Situation,
  window: Window,
  { id, name, classId: goalId }: Item,
): TaskView {
  const placement = schedule.placements[id];
  const placedStatus = changes.some(({ itemId }) => itemId === id) ? 'suggested' : 'existing';
  return {
    task_id: id,
    name,
    category: goalOf(schedule, goalId).name,
    status: placement ? placedStatus : 'pending',
    duration: lengthOfItem(schedule, id),
    task_class_id: goalId,
    slots: placement ? [window.viewOf(placement)] : [],
  };
}

export function describeOccupant({
  kind,
  itemId,
  name,
  embeddable,
  startSection,
  endSection,
}: SectionOccupant): string {
  const labels = {
    item: `task ${itemId ?? 0}`,
    lesson: embeddable ? 'embeddable course' : 'course',
    event: 'event',
  };
  return `${startSection}-${endSection} ${labels[kind]} "${name}"`;
}

export function describeDay(schedule: Schedule, window: Window, date: LocalDate): string {
  const occupants = occupantsOn(schedule, date).map(describeOccupant);
  return `${window.describeDay(date)}: ${[...occupants, `free ${describeFreeRuns(schedule, date)}`].join('; ')}`;
}
