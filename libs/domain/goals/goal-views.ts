import type { OutputOf } from '#contracts/call';
import type { EmbeddedTime, GetGoal, ListGoals } from '#contracts/schedule/goal';
import type { LocalDate } from '#contracts/values';
import { currentTerm, itemsOfGoal, type Schedule, goalOf } from '../schedule';
import { dayOfWeekOf, instantAt, timestamp } from '#time/dates';
import { weekOf } from '../time/grid';

type GoalView = OutputOf<typeof GetGoal>;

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

export function goalView(schedule: Schedule, goalId: number): GoalView {
  const goal = goalOf(schedule, goalId);
  return {
    name: goal.name,
    start_date: goal.startDate,
    end_date: goal.endDate,
    mode: goal.mode,
    config: {
      total_slots: goal.totalSlots,
      allow_filler_course: goal.allowFillerCourse,
      strategy: goal.strategy,
      excluded_slots: goal.excludedBlocks,
    },
    items: itemsOfGoal(schedule, goalId).map(({ id, order, name, duration }) => ({
      id,
      order,
      content: name,
      duration,
      embedded_time: embeddedTimeOf(schedule, id),
    })),
  };
}

export function goalList(schedule: Schedule): OutputOf<typeof ListGoals> {
  const { timeZone } = currentTerm(schedule);
  const midnightOf = (date: LocalDate): string =>
    timestamp(instantAt(date, '00:00', timeZone), timeZone);
  const summaries = Object.values(schedule.goals).map((goal) => ({
    id: goal.id,
    name: goal.name,
    mode: goal.mode,
    strategy: goal.strategy,
    start_date: midnightOf(goal.startDate),
    end_date: midnightOf(goal.endDate),
    total_slots: goal.totalSlots,
  }));
  // SmartFlow's clients expect null for an empty list.
  return { task_classes: summaries.length > 0 ? summaries : null };
}
