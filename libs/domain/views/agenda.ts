import { Refusal } from '#contracts/refusal';
import {
  type Agenda,
  type AgendaDay,
  type AgendaEvent,
  type AgendaItem,
  MAX_AGENDA_DAYS,
  MAX_AGENDA_EVENTS,
} from '#contracts/schedule/agenda';
import type { Item } from '#contracts/schedule/goal';
import type { Todo } from '#contracts/todos/todo';
import type { LocalDate } from '#contracts/values';
import { datesBetween, dayOfWeekOf } from '#time/dates';
import { dateOfMinute, minuteOn, minutesOf } from '#time/span';
import { weekOf } from '#time/weeks';
import { seriesOfInstance } from '../calendar/series';
import { unfinishedWork, withoutRuledOut } from '../goals/work';
import { hostOf, itemsOn } from '../placements/occupancy';
import { isRecurring } from '../recurrence/occurrences';
import { goalOf, itemOf, localTimestamp, type Schedule, termOn, todayOf } from '../schedule';
import { agendaTerm } from '../terms/term-views';
import { timeViewOf } from '../time/bells';
import { blocksStudy, type EventSpan, eventSpansOn } from '../time/event-spans';
import { lessonsOn } from '../time/lessons';
import { deadlinesByDate, isDeadline } from './deadlines';

const byStart = (a: { start_time: string }, b: { start_time: string }): number =>
  a.start_time.localeCompare(b.start_time);

function agendaItem(schedule: Schedule, item: Item): AgendaItem {
  const goal = goalOf(schedule, item.classId);
  const dueAt = item.round?.dueAt ?? goal.dueAt;
  return {
    task_item_id: item.id,
    task_class_id: item.classId,
    class_name: goal.name,
    name: item.name,
    order: item.order,
    duration: item.duration,
    minutes: item.minutes ?? null,
    due_at: dueAt ? localTimestamp(schedule, dueAt) : null,
    topic: item.topic?.name ?? null,
    is_review: item.review !== undefined,
    progress: schedule.progress[item.id] ?? 'open',
  };
}

function agendaItems(schedule: Schedule, date: LocalDate): AgendaDay['items'] {
  return itemsOn(schedule, date).map(({ id, span }) => {
    const item = itemOf(schedule, id);
    return {
      event_id: item.eventId,
      ...agendaItem(schedule, item),
      ...timeViewOf(schedule, span),
      minutes: minutesOf(span),
      by_clock: schedule.placements[id]?.times !== undefined,
      host_event_id: hostOf(schedule, span)?.id ?? null,
    };
  });
}

function agendaLessons(schedule: Schedule, date: LocalDate): AgendaDay['lessons'] {
  return lessonsOn(schedule, date).map(({ course, lesson, span }) => ({
    event_id: lesson.id,
    name: course.name,
    ...timeViewOf(schedule, span),
    course_id: course.id,
    location: lesson.location,
    embeddable: course.embeddable,
    by_clock: lesson.times !== undefined,
  }));
}

function agendaEvent(schedule: Schedule, { event, span, startsAt }: EventSpan): AgendaEvent {
  const date = dateOfMinute(span.start);
  return {
    event_id: event.id,
    name: event.title,
    ...timeViewOf(schedule, span),
    date,
    end_date: dateOfMinute(span.end),
    occurrence: localTimestamp(schedule, startsAt),
    all_day: event.allDay,
    busy: blocksStudy(event),
    location: event.location,
    recurring: isRecurring(event),
    series_id: seriesOfInstance(schedule, event)?.id ?? null,
    source: event.source.kind,
  };
}

export function lessonsAndItemsOn(
  schedule: Schedule,
  date: LocalDate,
): Pick<AgendaDay, 'lessons' | 'items'> {
  return {
    lessons: agendaLessons(schedule, date).sort(byStart),
    items: agendaItems(schedule, date).sort(byStart),
  };
}

function agendaDay(schedule: Schedule, date: LocalDate): Omit<AgendaDay, 'deadlines'> {
  const term = termOn(schedule, date);
  const makeUp = term?.makeUpDays.find((day) => day.date === date);
  const events = eventSpansOn(schedule, date).filter(({ event }) => !isDeadline(event));
  const listed = (startsToday: boolean): AgendaEvent[] =>
    events
      .filter(({ span }) => span.start >= minuteOn(date) === startsToday)
      .map((one) => agendaEvent(schedule, one));
  return {
    date,
    day_of_week: dayOfWeekOf(date),
    term_id: term?.id ?? null,
    week: term ? weekOf(term, date) : null,
    day_off: term?.daysOff.includes(date) ?? false,
    follows: makeUp ? { week: makeUp.week, day_of_week: makeUp.dayOfWeek } : null,
    ...lessonsAndItemsOn(schedule, date),
    events: listed(true).sort(byStart),
    continuing: listed(false),
  };
}

function refuseTooManyEvents(schedule: Schedule, dates: LocalDate[]): void {
  let count = 0;
  for (const date of dates) {
    if ((count += eventSpansOn(schedule, date).length) <= MAX_AGENDA_EVENTS) continue;
    throw new Refusal(
      'limit-exceeded',
      `Those days hold over ${MAX_AGENDA_EVENTS} events. Give fewer.`,
    );
  }
}

/** Everything on each day from one date through another, in a term or not. */
export function agenda(
  schedule: Schedule,
  from: LocalDate,
  to: LocalDate,
  now: Date,
  todos: readonly Todo[] = [],
): Agenda {
  const dates = datesBetween(from, to, MAX_AGENDA_DAYS);
  refuseTooManyEvents(schedule, dates);
  const today = todayOf(schedule, now);
  const deadlines = deadlinesByDate(schedule, todos, dates);
  return {
    today,
    current_term_id: schedule.currentTermId,
    terms: Object.values(schedule.terms).map(agendaTerm),
    days: dates.map((date) => ({
      ...agendaDay(schedule, date),
      deadlines: deadlines.get(date) ?? [],
    })),
    unplaced: withoutRuledOut(schedule, unfinishedWork(schedule, now), today)
      .filter(({ item }) => !schedule.placements[item.id])
      .map(({ item }) => agendaItem(schedule, item)),
  };
}

/** As JSON, in which form it leaves a thread and a service at little cost. */
export const agendaText = (...input: Parameters<typeof agenda>): string =>
  JSON.stringify(agenda(...input));
