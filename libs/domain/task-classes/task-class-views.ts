import type { OutputOf } from '#contracts/call';
import type { EmbeddedTime, GetTaskClass, ListTaskClasses } from '#contracts/schedule/task-class';
import type { LocalDate } from '#contracts/values';
import { currentTerm, itemsOfClass, type Schedule, taskClassOf } from '../schedule';
import { dayOfWeekOf, instantAt, timestamp } from '../time/dates';
import { weekOf } from '../time/grid';

type TaskClassView = OutputOf<typeof GetTaskClass>;

export function embeddedTimeOf(schedule: Schedule, itemId: number): EmbeddedTime | null {
  const placement = schedule.placements[itemId];
  const term = placement && schedule.terms[placement.termId];
  if (!placement || !term) return null;
  return {
    week: weekOf(term, placement.date),
    day_of_week: dayOfWeekOf(placement.date),
    section_from: placement.startSection,
    section_to: placement.endSection,
  };
}

export function taskClassView(schedule: Schedule, classId: number): TaskClassView {
  const taskClass = taskClassOf(schedule, classId);
  return {
    name: taskClass.name,
    start_date: taskClass.startDate,
    end_date: taskClass.endDate,
    mode: taskClass.mode,
    config: {
      total_slots: taskClass.totalSlots,
      allow_filler_course: taskClass.allowFillerCourse,
      strategy: taskClass.strategy,
      excluded_slots: taskClass.excludedBlocks,
    },
    items: itemsOfClass(schedule, classId).map(({ id, order, name, duration }) => ({
      id,
      order,
      content: name,
      duration,
      embedded_time: embeddedTimeOf(schedule, id),
    })),
  };
}

export function taskClassList(schedule: Schedule): OutputOf<typeof ListTaskClasses> {
  const { timeZone } = currentTerm(schedule);
  const midnightOf = (date: LocalDate): string =>
    timestamp(instantAt(date, '00:00', timeZone), timeZone);
  const summaries = Object.values(schedule.taskClasses).map((taskClass) => ({
    id: taskClass.id,
    name: taskClass.name,
    mode: taskClass.mode,
    strategy: taskClass.strategy,
    start_date: midnightOf(taskClass.startDate),
    end_date: midnightOf(taskClass.endDate),
    total_slots: taskClass.totalSlots,
  }));
  // SmartFlow's clients expect null for an empty list.
  return { task_classes: summaries.length > 0 ? summaries : null };
}
