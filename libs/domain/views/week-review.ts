import { groupBy, range, sumOf } from '#collections';
import type { Item } from '#contracts/schedule/goal';
import type { Tally, WeekReview } from '#contracts/schedule/week-review';
import type { LocalDate } from '#contracts/values';
import { addDays } from '#time/dates';
import { minutesOf } from '#time/span';
import { doneOn, isDone, spentMinutes } from '../goals/items';
import { itemsOn } from '../placements/occupancy';
import { goalOf, type Schedule } from '../schedule';

export const datesOfWeek = (from: LocalDate): LocalDate[] =>
  range(0, 6).map((day) => addDays(from, day));

interface Entry {
  item: Item;
  date: LocalDate;
  kind: 'planned' | 'done';
  minutes: number;
  /** Not an item that was only begun, or that turned out not to be needed. */
  counts: boolean;
}

/** An item counts once, on the first day that had it, so that moving missed work hides nothing. */
function plannedIn(
  present: Schedule,
  dates: LocalDate[],
  mornings: ReadonlyMap<LocalDate, Schedule>,
): Entry[] {
  const entries = new Map<number, Entry>();
  for (const date of dates) {
    for (const { id, span } of [mornings.get(date), present].flatMap((one) =>
      one ? itemsOn(one, date) : [],
    )) {
      const item = present.items[id];
      if (!item || entries.has(id)) continue;
      entries.set(id, { item, date, kind: 'planned', minutes: minutesOf(span), counts: true });
    }
  }
  return [...entries.values()];
}

function doneIn(present: Schedule, dates: LocalDate[]): Entry[] {
  return Object.values(present.items).flatMap((item) => {
    const [date = '', minutes] = [doneOn(present, item), spentMinutes(present, item)];
    if (minutes === 0 || !dates.includes(date)) return [];
    return { item, date, kind: 'done', minutes, counts: isDone(present, item) };
  });
}

function tallyOf(entries: Entry[]): Tally {
  const [planned, done] = [
    entries.filter(({ kind }) => kind === 'planned'),
    entries.filter(({ kind }) => kind === 'done'),
  ];
  return {
    planned_minutes: sumOf(planned, ({ minutes }) => minutes),
    done_minutes: sumOf(done, ({ minutes }) => minutes),
    planned_items: planned.length,
    done_items: done.filter(({ counts }) => counts).length,
  };
}

/** `mornings` has the schedule as it was when each day began, for the days that have. */
export function weekReview(
  present: Schedule,
  from: LocalDate,
  mornings: ReadonlyMap<LocalDate, Schedule>,
): WeekReview {
  const dates = datesOfWeek(from);
  const entries = [...plannedIn(present, dates, mornings), ...doneIn(present, dates)];
  const byCourse = groupBy(entries, ({ item }) => {
    const goal = goalOf(present, item.classId);
    return present.courses[goal.courseId ?? 0] ?? goal;
  });
  const courses = [...byCourse].map(([subject, own]) => ({
    name: subject.name,
    ...('lessons' in subject ? { course_id: subject.id } : { task_class_id: subject.id }),
    ...tallyOf(own),
  }));
  return {
    from,
    to: addDays(from, 6),
    ...tallyOf(entries),
    courses: courses.sort((a, b) => b.planned_minutes - a.planned_minutes),
    days: dates.map((date) => ({
      date,
      ...tallyOf(entries.filter((entry) => entry.date === date)),
    })),
  };
}
