import { groupBy } from '#collections';
import type { Reminder, ReminderKind, ReminderSettings } from '#contracts/reminders/reminder';
import type { Span } from '#time/span';
import { MINUTE_MS } from '#time/wall-time';
import { deadlinesOf } from '../goals/deadlines';
import { occurrencesOf } from '../recurrence/occurrences';
import { currentTerm, instantsOfSpan, type Schedule } from '../schedule';
import { spanOf } from '../time/bells';
import { allLessons } from '../time/lessons';
import type { TodoList } from '../todos/todo-list';

/** One time that a subject takes place, in epoch milliseconds. */
export interface Occasion {
  start: number;
  /** From then on a late reminder is of no use. */
  expiry?: number;
}

/** Something that has reminders. They follow from it, so they move and vanish with it. */
export interface ReminderSubject {
  kind: ReminderKind;
  subjectId: number;
  title: string;
  location: string;
  allDay: boolean;
  offsets: number[];
  /** In order, and perhaps without end. */
  occasionsFrom(instant: number): Iterable<Occasion>;
}

export interface Sources {
  schedule: Schedule;
  todos: TodoList;
}

function listed(occasions: Occasion[]): ReminderSubject['occasionsFrom'] {
  const inOrder = occasions.toSorted((a, b) => a.start - b.start);
  return (instant) => inOrder.filter(({ start }) => start >= instant);
}

function occasionAt(schedule: Schedule, span: Span): Occasion {
  const { start, end } = instantsOfSpan(schedule, span);
  return { start: start.getTime(), expiry: end.getTime() };
}

function events(schedule: Schedule): ReminderSubject[] {
  const { timeZone } = currentTerm(schedule);
  return Object.values(schedule.calendarEvents)
    .filter(({ reminderOffsetMinutes }) => reminderOffsetMinutes.length > 0)
    .map((event) => ({
      kind: 'event',
      subjectId: event.id,
      title: event.title,
      location: event.location,
      allDay: event.allDay,
      offsets: event.reminderOffsetMinutes,
      occasionsFrom: (from) => occurrencesOf(event, timeZone, { from, to: Infinity }),
    }));
}

function todoDeadlines({ todos }: TodoList, offsets: number[]): ReminderSubject[] {
  return Object.values(todos).flatMap(({ id, title, deadlineAt, completedAt }) => {
    if (deadlineAt === null || completedAt !== null) return [];
    // A reminder's times are written in whole seconds.
    const occasionsFrom = listed([{ start: new Date(deadlineAt).setUTCMilliseconds(0) }]);
    const plain = { location: '', allDay: false, offsets };
    return { ...plain, kind: 'todo', subjectId: id, title, occasionsFrom };
  });
}

function goalDeadlines(schedule: Schedule, offsets: number[]): ReminderSubject[] {
  const unmet = deadlinesOf(schedule).filter(({ isDone }) => !isDone);
  return [...groupBy(unmet, ({ goalId }) => goalId)].map(([subjectId, own]) => ({
    kind: 'deadline',
    subjectId,
    title: own[0]?.name ?? '',
    location: '',
    allDay: false,
    offsets,
    occasionsFrom: listed(own.map(({ dueAt }) => ({ start: Date.parse(dueAt) }))),
  }));
}

function lessons(schedule: Schedule, offsets: number[]): ReminderSubject[] {
  const byLesson = groupBy(allLessons(schedule), ({ lesson }) => lesson);
  return [...byLesson].map(([lesson, held]) => ({
    kind: 'lesson',
    subjectId: lesson.id,
    title: held[0]?.course.name ?? '',
    location: lesson.location,
    allDay: false,
    offsets,
    occasionsFrom: listed(held.map(({ span }) => occasionAt(schedule, span))),
  }));
}

function items(schedule: Schedule, offsets: number[]): ReminderSubject[] {
  return Object.values(schedule.items).flatMap(({ id, name }) => {
    const placement = schedule.placements[id];
    if (!placement || schedule.progress[id] === 'done') return [];
    const occasionsFrom = listed([occasionAt(schedule, spanOf(schedule, placement))]);
    const plain = { location: '', allDay: false, offsets };
    return { ...plain, kind: 'item', subjectId: id, title: name, occasionsFrom };
  });
}

export function subjectsOf(
  { schedule, todos }: Sources,
  settings: ReminderSettings,
): ReminderSubject[] {
  return [
    ...events(schedule),
    ...(settings.todo.length > 0 ? todoDeadlines(todos, settings.todo) : []),
    ...(settings.todo.length > 0 ? goalDeadlines(schedule, settings.todo) : []),
    ...(settings.lesson.length > 0 ? lessons(schedule, settings.lesson) : []),
    ...(settings.item.length > 0 ? items(schedule, settings.item) : []),
  ];
}

/** Forms have no seconds, so a start that differs only in them is the same. */
function takesPlaceAt(subject: ReminderSubject, start: string): boolean {
  const minute = Math.floor(Date.parse(start) / MINUTE_MS) * MINUTE_MS;
  const [next] = subject.occasionsFrom(minute);
  return next !== undefined && next.start < minute + MINUTE_MS;
}

/**
 * Gives a fired reminder as its subject is now, or nothing once that has moved or gone. It follows
 * an occurrence that has left its series.
 */
export function reminderUpdater(
  schedule: Schedule,
  subjects: ReminderSubject[],
): (reminder: Reminder) => Reminder | undefined {
  const known = subjects.flatMap((subject) => {
    const series =
      subject.kind === 'event' && schedule.calendarEvents[subject.subjectId]?.splitFrom;
    return [subject.subjectId, ...(series ? [series] : [])].map((id) => ({
      subject,
      key: `${subject.kind} ${id}`,
    }));
  });
  const byKey = groupBy(known, ({ key }) => key);
  return (reminder) => {
    const found = byKey
      .get(`${reminder.kind} ${reminder.subjectId}`)
      ?.find(({ subject }) => takesPlaceAt(subject, reminder.start));
    if (!found) return undefined;
    const { subjectId, title, location } = found.subject;
    return { ...reminder, subjectId, title, location };
  };
}
