import { Refusal } from '#contracts/refusal';
import {
  type Agenda,
  type AgendaDay,
  type AgendaEntry,
  type AgendaItem,
  MAX_AGENDA_DAYS,
} from '#contracts/schedule/agenda';
import type { Item } from '#contracts/schedule/goal';
import type { Term } from '#contracts/schedule/term';
import type { LocalDate } from '#contracts/values';
import { range } from '#collections';
import { findLesson } from '../courses/lessons';
import { hostOf, type Occupant, occupantsOn } from '../placements/occupancy';
import { currentTerm, itemOf, type Schedule, goalOf, termOn } from '../schedule';
import { addDays, dayOfWeekOf, daysBetween, localDateAt } from '#time/dates';
import { clockTimesOf, weekOf } from '../time/grid';

function entryOf(term: Term, occupant: Occupant): AgendaEntry {
  const { start, end } = occupant.times ?? clockTimesOf(term, occupant);
  return {
    event_id: occupant.eventId,
    name: occupant.name,
    start_section: occupant.startSection,
    end_section: occupant.endSection,
    start_time: start,
    end_time: end,
  };
}

function agendaItem(schedule: Schedule, item: Item): AgendaItem {
  return {
    task_item_id: item.id,
    task_class_id: item.classId,
    class_name: goalOf(schedule, item.classId).name,
    name: item.name,
    order: item.order,
    duration: item.duration,
    progress: schedule.progress[item.id] ?? 'open',
  };
}

function agendaDay(schedule: Schedule, date: LocalDate): AgendaDay {
  const term = termOn(schedule, date);
  const makeUp = term?.makeUpDays.find((day) => day.date === date);
  const day: AgendaDay = {
    date,
    day_of_week: dayOfWeekOf(date),
    term_id: term?.id ?? null,
    week: term ? weekOf(term, date) : null,
    day_off: term?.daysOff.includes(date) ?? false,
    follows: makeUp ? { week: makeUp.week, day_of_week: makeUp.dayOfWeek } : null,
    lessons: [],
    items: [],
    events: [],
  };
  if (!term) return day;

  for (const occupant of occupantsOn(schedule, date)) {
    const entry = entryOf(term, occupant);
    const course = findLesson(schedule, occupant.eventId)?.course;
    if (course) {
      const { location, embeddable } = occupant;
      day.lessons.push({ ...entry, course_id: course.id, location, embeddable });
    } else if (occupant.itemId) {
      const item = agendaItem(schedule, itemOf(schedule, occupant.itemId));
      const host = hostOf(schedule, { ...occupant, date });
      day.items.push({ ...entry, ...item, host_event_id: host?.lesson.id ?? null });
    } else {
      day.events.push(entry);
    }
  }
  return day;
}

export function agenda(schedule: Schedule, from: LocalDate, to: LocalDate, now: Date): Agenda {
  const dayCount = daysBetween(from, to) + 1;
  if (dayCount < 1) throw new Refusal('reversed-dates', 'from is after to.');
  if (dayCount > MAX_AGENDA_DAYS) {
    throw new Refusal('limit-exceeded', `An agenda covers at most ${MAX_AGENDA_DAYS} days.`);
  }
  return {
    today: localDateAt(now, currentTerm(schedule).timeZone),
    current_term_id: schedule.currentTermId,
    terms: Object.values(schedule.terms).map((term) => ({
      id: term.id,
      start_date: term.startDate,
      weeks: term.weeks,
      time_zone: term.timeZone,
      sections: term.sections,
      day_parts: term.dayParts,
    })),
    days: range(0, dayCount - 1).map((offset) => agendaDay(schedule, addDays(from, offset))),
    unplaced: Object.values(schedule.items)
      .filter(({ id }) => !schedule.placements[id])
      .sort((a, b) => a.classId - b.classId || a.order - b.order || a.id - b.id)
      .map((item) => agendaItem(schedule, item)),
  };
}
