import { sumOf } from '#collections';
import type { AgendaDay } from '#contracts/schedule/agenda';
import { MIN_SITTING_MINUTES } from '#contracts/schedule/settings';
import type { LocalDate } from '#contracts/values';
import { plannedMinutes, spanOfItem } from '#domain/goals/items';
import type { Work } from '#domain/goals/work';
import { occupantsDuring } from '#domain/placements/occupancy';
import { localNow, termOn } from '#domain/schedule';
import { allLessons, type HeldLesson } from '#domain/time/lessons';
import { agenda } from '#domain/views/agenda';
import type { Enquiry } from '#language/intent';
import type { Thing } from '#language/names';
import { currentWork, lessonsOf, occurrenceOf, workLeft } from '#language/resolver/things';
import { datesOf, midnightOf } from '#language/dates/when';
import { addDays, dayOfWeekOf, daysBetween } from '#time/dates';
import {
  clockTimeOf,
  dateOfMinute,
  DAY_MINUTES,
  minuteOn,
  minutesOf,
  overlaps,
  type Span,
  spanOn,
  timesOf,
} from '#time/span';
import { unionOf, without } from '#time/span-sets';
import { weekOf } from '#time/weeks';
import { bullets, plain } from '../../conversations/markdown';
import { linesOf } from '../../prompt/agenda-lines';
import type { Scene as WholeScene } from '../scene';

type Scene = Pick<WholeScene, 'setting' | 'words'>;

const MAX_DAYS = 62;
const MAX_LINES = 20;
/** How far a question looks that names no time. */
const USUAL_DAYS_AHEAD = 14;
/** From then on, "what is next?" is about tomorrow too. */
const LATE_EVENING = '21:00';
const WAKING_HOURS = { start: '08:00', end: '22:00' };

function listed(lines: string[], ifNone: string, { words }: Scene): string {
  if (lines.length === 0) return ifNone;
  const more = lines.length > MAX_LINES ? [words.more(lines.length - MAX_LINES)] : [];
  return bullets([...lines.slice(0, MAX_LINES).map(plain), ...more]);
}

const ahead = (days: number, { setting: { minute } }: Scene): Span => ({
  start: minute,
  end: midnightOf(minute) + days * DAY_MINUTES,
});

/** The days of the agenda, with only what touches the span. A moment touches what holds it. */
function daysDuring(asked: Span, { setting: { schedule, instant, todos } }: Scene): AgendaDay[] {
  const span = { ...asked, end: Math.max(asked.end, asked.start + 1) };
  const dates = datesOf(span).slice(0, MAX_DAYS);
  const { days } = agenda(schedule, dates[0] ?? '', dates.at(-1) ?? '', instant, todos);
  return days.map((day) => {
    const isThen = ({
      start_time: start,
      end_time: end,
    }: {
      start_time: string;
      end_time: string;
    }): boolean =>
      overlaps(spanOn(day.date, { start, end }), span) &&
      (start !== end || start === '00:00' || minuteOn(day.date, start) >= span.start);
    const isDueThen = ({ due_at }: { due_at: string }): boolean => {
      const due = minuteOn(day.date, due_at.slice(11, 16));
      return span.start <= due && due <= span.end;
    };
    const { lessons, items, events, deadlines } = day;
    return {
      ...day,
      lessons: lessons.filter(isThen),
      items: items.filter(isThen),
      events: events.filter(isThen),
      deadlines: deadlines.filter(isDueThen),
    };
  });
}

function tellAgenda(span: Span, scene: Scene): string {
  const { words } = scene;
  const days = daysDuring(span, scene).map((day) => ({
    day,
    lines: linesOf(day, words).map(({ text }) => text),
  }));
  const told = days
    .filter(({ lines }) => lines.length > 0)
    .map(({ day, lines }) => `**${words.day(day.date)}**\n\n${listed(lines, '', scene)}`);
  const whole = words.days(dateOfMinute(span.start), days.at(-1)?.day.date ?? '');
  return told.join('\n\n') || `**${whole}**: ${words.nothingOn}`;
}

function freeTimesOn(
  date: LocalDate,
  span: Span,
  { setting: { schedule, minute }, words }: Scene,
): string {
  const day = spanOn(date, WAKING_HOURS);
  const rest = { start: Math.max(day.start, span.start, minute), end: Math.min(day.end, span.end) };
  const taken =
    minutesOf(rest) > 0 ? unionOf(occupantsDuring(schedule, rest).map((one) => one.span)) : [];
  const free = without([rest], taken)
    .filter((one) => minutesOf(one) >= MIN_SITTING_MINUTES)
    .map(timesOf);
  return `${words.day(date)}: ${words.freeTimes(words.list(free.map(({ start, end }) => `${start}–${end}`)))}`;
}

function tellFree(span: Span, scene: Scene): string {
  const { words } = scene;
  const days = daysDuring(span, scene);
  const free = listed(
    days.map(({ date }) => freeTimesOn(date, span, scene)),
    '',
    scene,
  );
  if (days.length > 1) return free;
  const taken = days
    .flatMap((day) => linesOf({ ...day, deadlines: [] }, words))
    .map(({ text }) => text);
  if (taken.length === 0) return words.isFree;
  return `${minutesOf(span) > 0 ? free : words.isBusy}\n\n${listed(taken, '', scene)}`;
}

function withCountdown(due: number, { setting, words }: Scene): string {
  return words.list([
    words.moment(due),
    words.inDays(daysBetween(setting.today, dateOfMinute(due))),
  ]);
}

function tellDue(span: Span, scene: Scene): string {
  const { words, setting } = scene;
  const lines = daysDuring(span, scene)
    .flatMap(({ deadlines }) => deadlines.filter(({ done }) => !done))
    .map(
      ({ name, due_at }) =>
        `${name}: ${withCountdown(localNow(setting.schedule, new Date(due_at)), scene)}`,
    );
  return listed(
    lines,
    words.nothingDue(words.days(dateOfMinute(span.start), dateOfMinute(span.end - 1))),
    scene,
  );
}

function tellGoal(goalId: number, scene: Scene): string {
  const { words, setting } = scene;
  const { schedule, minute } = setting;
  const [goal, work] = [schedule.goals[goalId], currentWork(goalId, setting)];
  const due =
    work[0]?.deadline ?? (goal?.dueAt ? localNow(schedule, new Date(goal.dueAt)) : undefined);
  const when = due === undefined ? '' : withCountdown(due, scene);
  if (work.length === 0) return words.list([goal?.exam ? when : '', words.done]);
  const [next] = workLeft(goalId, setting)
    .flatMap(({ item }) => spanOfItem(schedule, item) ?? [])
    .filter(({ end }) => end > minute)
    .sort((a, b) => a.start - b.start);
  const lengthOf = (some: Work[]): string =>
    words.length(sumOf(some, ({ item }) => plannedMinutes(schedule, item)));
  const leftUntil = (last: LocalDate): string =>
    lengthOf(work.filter(({ item: { date = '' } }) => setting.today <= date && date <= last));
  const sunday = addDays(setting.today, 7 - dayOfWeekOf(setting.today));
  return words.list([
    when && !goal?.exam ? words.due(when) : when,
    goal?.kind === 'habit'
      ? words.leftOfHabit(leftUntil(setting.today), leftUntil(sunday))
      : words.left(lengthOf(work)),
    next ? words.nextSitting(words.span(next)) : words.notPlanned,
  ]);
}

const tellLesson = ({ course, lesson, span }: HeldLesson, { words }: Scene): string =>
  words.list([course.name, words.span(span), lesson.location]);

function tellThing({ kind, id, name }: Thing, asked: Span | undefined, scene: Scene): string[] {
  const { words, setting } = scene;
  const { schedule, todos } = setting;
  if (kind === 'goal') return [`${name}: ${tellGoal(id, scene)}`];
  if (kind === 'course') {
    const lessons = asked
      ? lessonsOf(id, [asked], setting)
      : lessonsOf(id, [], setting).slice(0, 1);
    return lessons.length > 0
      ? lessons.map((lesson) => tellLesson(lesson, scene))
      : [words.noLessonThen(name)];
  }
  if (kind === 'todo') {
    const due = todos.find((todo) => todo.id === id)?.deadlineAt;
    return [
      words.list([
        name,
        due ? words.due(withCountdown(localNow(schedule, new Date(due)), scene)) : '',
      ]),
    ];
  }
  const item = schedule.items[id];
  const span =
    kind === 'event' ? occurrenceOf(id, asked, setting) : item && spanOfItem(schedule, item);
  const place = kind === 'event' ? (schedule.calendarEvents[id]?.location ?? '') : '';
  return [`${name}: ${span ? words.list([words.span(span), place]) : words.notPlanned}`];
}

function tellNextLesson({ things: [course] }: Enquiry, scene: Scene): string {
  const { schedule, minute } = scene.setting;
  const [next] = allLessons(schedule)
    .filter((one) => one.span.start > minute && (course?.id ?? one.course.id) === one.course.id)
    .sort((a, b) => a.span.start - b.span.start);
  return next ? scene.words.nextLesson(plain(tellLesson(next, scene))) : scene.words.noLessons;
}

function tellWeek(date: LocalDate, { setting, words }: Scene): string {
  const term = termOn(setting.schedule, date);
  return term
    ? words.week(weekOf(term, date), term.weeks, words.day(date))
    : words.outsideTerm(words.day(date));
}

function tellExams(span: Span | undefined, scene: Scene): string {
  const { schedule, minute } = scene.setting;
  const lines = Object.values(schedule.goals)
    .flatMap(({ name, exam, dueAt }) =>
      exam && dueAt ? { name, start: localNow(schedule, new Date(dueAt)) } : [],
    )
    .filter(({ start }) => start >= (span?.start ?? minute) && start < (span?.end ?? Infinity))
    .sort((a, b) => a.start - b.start)
    .map(({ name, start }) => `${name}: ${withCountdown(start, scene)}`);
  return listed(lines, scene.words.noExams, scene);
}

/** The urgent ones first. */
function tellTodos({ span, isUrgent }: Enquiry, scene: Scene): string {
  const { schedule, todos } = scene.setting;
  const dueOf = (deadlineAt: string | null): number =>
    deadlineAt ? localNow(schedule, new Date(deadlineAt)) : Number.MAX_SAFE_INTEGER;
  const lines = todos
    .filter(
      ({ completedAt, deadlineAt }) => !completedAt && (!span || dueOf(deadlineAt) <= span.end),
    )
    .filter(({ quadrant }) => !isUrgent || quadrant === 1)
    .sort((a, b) => a.quadrant - b.quadrant || dueOf(a.deadlineAt) - dueOf(b.deadlineAt))
    .flatMap(({ id, title }) => tellThing({ kind: 'todo', id, name: title }, undefined, scene));
  return listed(lines, scene.words.noTodos, scene);
}

function tellReminders(span: Span | undefined, scene: Scene): string {
  const { setting, words } = scene;
  const lines = Object.values(setting.schedule.calendarEvents)
    .filter(({ reminderOffsetMinutes }) => reminderOffsetMinutes.length > 0)
    .flatMap(({ id, title }) => {
      const next = occurrenceOf(id, span, setting);
      return next ? { title, next } : [];
    })
    .sort((a, b) => a.next.start - b.next.start)
    .map(({ title, next }) => `${title}: ${words.span(next)}`);
  return listed(lines, words.noReminders, scene);
}

/** Answers from the draft, which is what the student sees. */
export function answerTo(enquiry: Enquiry, scene: Scene): string {
  const { about, span, things } = enquiry;
  const isLate = clockTimeOf(scene.setting.minute) >= LATE_EVENING;
  switch (about) {
    case 'agenda':
      return tellAgenda(span ?? ahead(isLate ? 2 : 1, scene), scene);
    case 'free':
      return tellFree(span ?? ahead(1, scene), scene);
    case 'due':
      return tellDue(span ?? ahead(USUAL_DAYS_AHEAD, scene), scene);
    case 'exams':
      return tellExams(span, scene);
    case 'next_lesson':
      return tellNextLesson(enquiry, scene);
    case 'week':
      return tellWeek(span ? dateOfMinute(span.start) : scene.setting.today, scene);
    case 'find':
      return listed(
        things.flatMap((thing) => tellThing(thing, span, scene)),
        '',
        scene,
      );
    case 'todos':
      return tellTodos(enquiry, scene);
    case 'reminders':
      return tellReminders(span, scene);
  }
}
