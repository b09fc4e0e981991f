import type {
  CourseEntry,
  EventEntry,
  LessonEntry,
  TodoEntry,
  WorkEntry,
} from '#contracts/actions';
import type { LocalDate } from '#contracts/values';
import { isRecurring } from '#domain/recurrence/occurrences';
import { itemsOfGoal } from '#domain/schedule';
import type { HeldLesson } from '#domain/time/lessons';
import { addDays, dayOfWeekOf } from '#time/dates';
import {
  clockTimeOf,
  dateOfMinute,
  DAY_MINUTES,
  localMinuteAt,
  minuteOn,
  minutesOf,
  overlaps,
  type Span,
} from '#time/span';
import type { When } from '../dates/read-date';
import { lengthsIn } from '../dates/read-length';
import {
  datesOf,
  deadlineOf,
  hoursOf,
  isSomeDayOfWeek,
  localTimeOf,
  midnightOf,
  minutesIn,
  movedBy,
  nearerTo,
  untilThen,
  whensIn,
} from '../dates/when';
import { act, type Outcome, type Unresolved } from '../intent';
import { ANY_THING, isSortAlone, type Thing } from '../names';
import { type Change, isMove, isRemoval, type Request } from '../request';
import type { Setting } from '../setting';
import { folded } from '../spelling';
import { meetingsOf } from './additions';
import {
  currentWork,
  lessonsOf,
  occurrenceOf,
  occurrencesOf,
  oneOf,
  thingsAt,
  thingsMeant,
} from './things';

/** A request to change one thing. `whens` say which of its times is meant. */
interface Asked extends Request<Change> {
  id: number;
  whens: When[];
  setting: Setting;
}

const DAWN = 5 * 60;
const WHICH_DAY: Unresolved = { doubt: 'which-day' };

/** A bare weekday is the one next to the old date, on the side that the verb names, or else in its week. */
function daysToWeekday(weekday: number, old: Span, { kind, setting }: Asked): number {
  const days = weekday - dayOfWeekOf(dateOfMinute(old.start));
  if (kind === 'earlier') return days < 0 ? days : days - 7;
  const isGone = midnightOf(old.start) + (days + 1) * DAY_MINUTES <= setting.minute;
  return (kind === 'later' && days <= 0) || isGone ? days + 7 : days;
}

/** "The 21st" is likewise the one next to the old date. */
function firstDayMeant(old: Span, { kind, to, setting }: Asked): LocalDate {
  const { monthDay, month } = whensIn(to, setting)[0]?.phrase ?? {};
  const daysBack = kind === 'later' ? 0 : kind === 'earlier' ? 28 : 14;
  const near = addDays(dateOfMinute(old.start), -daysBack);
  return monthDay && !month && near > setting.today ? near : setting.today;
}

/** A new day alone keeps the time, and a new time alone the day and the length. */
function newTimeOf(old: Span, asked: Asked): (Span & { when?: When }) | undefined {
  const { kind, to, length, setting } = asked;
  if (!to) {
    const [by] = lengthsIn(length ?? '');
    return by && kind !== 'move'
      ? movedBy(old, by.minutes * (kind === 'later' ? 1 : -1))
      : undefined;
  }
  const isFromNow = whensIn(to, setting)[0]?.phrase.shift?.seconds;
  const since = isFromNow ? setting.now : `${firstDayMeant(old, asked)}T00:00:00`;
  const [heard, ...more] = whensIn(to, setting, since);
  // "From Monday" is no day to go to.
  const isStart = heard?.phrase.edge === 'start' && heard.grain === 'day' && !heard.rrule;
  if (!heard || more.length > 0 || isStart) return undefined;
  // What was at 9 in the morning goes to 5 in the afternoon, though 5 at dawn is nearer.
  const oldHour = old.start % DAY_MINUTES;
  const when = nearerTo(oldHour < 7 * 60 ? oldHour : Math.max(oldHour, 12.5 * 60), heard);
  const { weekdays: [weekday] = [], week, date, monthDay, clock, partOfDay } = when.phrase;
  // Midnight belongs to the day that it ends.
  const isOfEvening = clock?.hour === 24 || partOfDay !== undefined;
  const isLate = isOfEvening && when.grain === 'clock' && when.start % DAY_MINUTES < DAWN;
  const oldDay = midnightOf(old.start);
  const saidDay = midnightOf(when.start) - (isLate ? DAY_MINUTES : 0);
  const isBareWeekday = weekday && !week && !date && !monthDay;
  const namedDay = when.hasDay ? saidDay : oldDay;
  const day = isBareWeekday ? oldDay + daysToWeekday(weekday, old, asked) * DAY_MINUTES : namedDay;
  const sameHour = movedBy(old, day - oldDay);

  // "Next week" keeps the weekday too.
  if (isSomeDayOfWeek(when.phrase)) {
    const start = minuteOn(addDays(week ?? '', dayOfWeekOf(dateOfMinute(oldDay)) - 1));
    const hour = (when.grain === 'day' ? old.start : when.start) % DAY_MINUTES;
    const isTimed = when.grain === 'day' || minutesOf(when) === 0;
    return isTimed ? movedBy(old, start + hour - old.start) : undefined;
  }
  if (when.grain === 'day')
    return minutesOf(when) > DAY_MINUTES ? undefined : { ...sameHour, when };
  const there = movedBy(when, day - saidDay);
  // 改到周四晚上 keeps an hour that is in the evening already.
  const isThere = there.start <= sameHour.start && sameHour.start < there.end;
  if (when.grain === 'part' && minutesOf(old) > 0 && isThere) return sameHour;
  const hasEnd = when.grain === 'clock' && when.end > when.start;
  return {
    start: there.start,
    end: hasEnd ? there.end : there.start + minutesOf(old),
    when: there,
  };
}

/** Where something goes. What is put off does not come sooner, nor the other way round. */
function destinationOf(old: Span, asked: Asked): ReturnType<typeof newTimeOf> {
  const there = newTimeOf(old, asked);
  const way = there && (there.start < old.start ? 'earlier' : 'later');
  return asked.kind === 'move' || asked.kind === way ? there : undefined;
}

/** A new deadline for work or a to-do. One that has none is taken to be due today. */
function newDeadline(old: number | undefined, asked: Asked): string | undefined {
  const due = old ?? midnightOf(asked.setting.minute) + DAY_MINUTES - 1;
  const there = destinationOf({ start: due, end: due }, asked);
  if (!there || there.when?.rrule) return undefined;
  const { when, start } = there;
  return localTimeOf(when && when.grain !== 'day' ? deadlineOf(when) : start);
}

const minuteAt = (instant: string | null | undefined, { term }: Setting): number | undefined =>
  instant ? localMinuteAt(new Date(instant), term.timeZone) : undefined;

/** "Chem is at 10 on Friday" is about Friday's lesson, if there is one. */
function timesMeant({ whens, to, setting }: Asked, takesPlace: (day: When) => boolean): When[] {
  const [target] = whensIn(to, setting);
  const namesOwnDay = target?.hasDay && !target.rrule && takesPlace(target);
  return namesOwnDay && !whens.some(({ hasDay }) => hasDay) ? [target] : whens;
}

/** A habit that is stopped keeps its record, if it has one. */
function lastDayOfHabit(goalId: number, { schedule, today }: Setting): LocalDate | undefined {
  return itemsOfGoal(schedule, goalId)
    .flatMap(({ id, date }) =>
      date && (date < today || schedule.progress[id] === 'done') ? date : [],
    )
    .sort()
    .at(-1);
}

function changeGoal(asked: Asked): Outcome {
  const { kind, id, setting } = asked;
  const work = (entry: WorkEntry): Outcome => act('set_work', { work: [{ id, ...entry }] });
  const goal = setting.schedule.goals[id];
  if (kind === 'rename') return work({ name: asked.to });
  if (kind === 'important' || kind === 'unimportant')
    return work({ priority: kind === 'important' ? 'high' : 'low' });
  const minutes = minutesIn(asked.length);
  if (kind === 'resize') return minutes ? work({ minutes }) : { doubt: 'how-long' };
  // "No flashcards tomorrow" and "this week's homework is cancelled" are about one round.
  const isSeries = goal?.repeat ?? goal?.beforeEachLesson;
  const [next] = currentWork(id, setting);
  const stated = minuteAt(next?.item.round?.dueAt ?? goal?.dueAt, setting);
  // "No exam on Friday" is not about an exam on another day, nor 今天不用写了 about all of an essay.
  const isAll = (when: When): boolean =>
    (goal?.kind === 'exam' || (!isSeries && kind === 'delete')) &&
    datesOf(when).includes(dateOfMinute(stated ?? 0));
  const lastDay = kind === 'cancel' && asked.whens.length === 0 && lastDayOfHabit(id, setting);
  if (lastDay) return work({ due: lastDay });
  if (isSeries && kind === 'cancel' && goal?.kind !== 'habit') return { doubt: 'unclear' };
  if (isRemoval(asked))
    return asked.whens.every(isAll) ? work({ delete: true }) : { doubt: 'unclear' };

  // A new deadline goes to the next round, which "next week's" may not be.
  const isOtherRound = (when: When): boolean =>
    when.phrase.week !== undefined && !datesOf(when).includes(dateOfMinute(stated ?? 0));
  if (isSeries && asked.whens.some(isOtherRound)) return { doubt: 'unclear' };
  const [rule] = whensIn(asked.to, setting);
  if (goal?.kind === 'habit')
    return rule?.rrule ? work({ repeat: rule.rrule }) : { doubt: 'unclear' };
  if (isSeries && rule?.rrule)
    return work({ due: localTimeOf(deadlineOf(rule)), repeat: rule.rrule });
  if (goal?.kind === 'exam' && rule?.grain === 'part') return WHICH_DAY;
  const due = newDeadline(stated ?? (next && next.window.end - 1), asked);
  return due ? work({ due }) : WHICH_DAY;
}

function changeTodo(asked: Asked): Outcome {
  const { kind, id, setting } = asked;
  const todo = (entry: TodoEntry): Outcome => act('set_events', { todos: [{ id, ...entry }] });
  if (kind === 'rename') return todo({ title: asked.to });
  if (isRemoval(asked)) return todo({ delete: true });
  const old = setting.todos.find((one) => one.id === id)?.deadlineAt;
  const due = isMove(asked) && newDeadline(minuteAt(old, setting), asked);
  return due ? todo({ due }) : { doubt: 'unclear' };
}

function changeEvent(asked: Asked): Outcome {
  const { kind, id, place: location, setting } = asked;
  const takesPlace = (day: When): boolean => occurrenceOf(id, day, setting) !== undefined;
  // "From 7 to 8" says nothing of the day.
  const when = timesMeant(asked, takesPlace).find(
    ({ hasDay, rrule }) => hasDay || rrule || !isMove(asked),
  );
  const stored = setting.schedule.calendarEvents[id];
  const old = occurrenceOf(id, when, setting);
  if (!stored || (!old && (when ?? isMove(asked)))) return WHICH_DAY;
  // "The meeting at 4" is not whatever else takes place that day.
  const isElsewhen =
    old && when?.grain === 'clock' && !overlaps(old, { ...when, end: when.end + 1 });
  if (isElsewhen && isRemoval(asked) && isSortAlone(folded(asked.what ?? '')))
    return { doubt: 'no-such', words: [asked.what ?? ''] };
  // "Choir moved to Friday" is about the next time, and "choir is cancelled" may be about all.
  const isForAll =
    asked.isLasting === true || [when, ...whensIn(asked.to, setting)].some((one) => one?.rrule);
  // "No work on Tuesdays" leaves its Thursdays.
  const weekdays = /BYDAY=([^;]*)/.exec(stored.rrule ?? '')?.[1]?.split(',') ?? [];
  if (isForAll && (when?.phrase.weekdays?.length ?? 7) < weekdays.length) return WHICH_DAY;
  const isOneOfSeries = isRecurring(stored) && !isForAll;
  if (isOneOfSeries && kind === 'cancel' && !when) return WHICH_DAY;
  const only_on =
    old && isOneOfSeries && (when ?? isMove(asked)) ? dateOfMinute(old.start) : undefined;
  const event = (entry: EventEntry): Outcome =>
    act('set_events', { events: [{ id, only_on, ...entry }] });
  if (kind === 'rename') return event({ title: asked.to });
  if (isRemoval(asked)) {
    const spans = only_on ? asked.whens.flatMap((one) => occurrencesOf(id, one, setting)) : [];
    const events = spans.map(({ start }) => ({ id, only_on: dateOfMinute(start), delete: true }));
    return events.length > 1 ? act('set_events', { events }) : event({ delete: true });
  }
  const minutes = kind === 'resize' && minutesIn(asked.length);
  if (old && minutes)
    return event({ start: localTimeOf(old.start), end: localTimeOf(old.start + minutes) });
  const [until] = kind === 'resize' ? whensIn(asked.to, setting) : [];
  const ended = until?.hasDay ? occurrenceOf(id, until, setting) : old;
  if (until?.grain === 'clock' && ended && (!isRecurring(stored) || until.hasDay)) {
    const end =
      midnightOf(ended.start) + (nearerTo(ended.end % DAY_MINUTES, until).start % DAY_MINUTES);
    const day = isRecurring(stored) ? dateOfMinute(ended.start) : undefined;
    return event({
      only_on: day,
      start: localTimeOf(ended.start),
      end: localTimeOf(end > ended.start ? end : end + DAY_MINUTES),
    });
  }
  if (!old || !isMove(asked)) return { doubt: 'unclear' };

  // An all-day event that is given an hour has no hour or length to keep.
  const isGivenAnHour =
    stored.allDay && whensIn(asked.to, setting).some(({ grain }) => grain !== 'day');
  const anHour = { start: old.start + 13 * 60, end: old.start + 14 * 60 };
  const there = destinationOf(isGivenAnHour ? anHour : old, asked);
  if (!there) return location && !asked.to ? event({ location }) : WHICH_DAY;
  if (there.end < midnightOf(setting.minute) && !there.when?.rrule) return { doubt: 'past' };
  const [start, end] =
    stored.allDay && !isGivenAnHour
      ? [there.start, there.end - 1].map(dateOfMinute)
      : [there.start, there.end].map(localTimeOf);
  return event({ start, end, repeat: there.when?.rrule, location });
}

export const lessonEntryOf = ({ course, date, span }: HeldLesson): LessonEntry => ({
  course_id: course.id,
  date,
  at: clockTimeOf(span.start),
});

/** "This week" is what is left of it, if anything is. */
function withoutPast(lessons: HeldLesson[], { today }: Setting): HeldLesson[] {
  const coming = lessons.filter(({ date }) => date >= today);
  return coming.length > 0 ? coming : lessons;
}

function changeCourse(asked: Asked): Outcome {
  const { kind, id, place: room, to, setting } = asked;
  const whens = timesMeant(asked, (day) => lessonsOf(id, [day], setting).length > 0);
  const course = (entry: CourseEntry): Outcome =>
    act('set_timetable', { courses: [{ id, ...entry }] });
  if (kind === 'rename') return course({ name: to });
  if (whens.length === 0 && kind === 'delete') return course({ delete: true });
  if (!isMove(asked) && !isRemoval(asked)) return { doubt: 'unclear' };
  const [target] = whensIn(to, setting);
  if (whens.length === 0 && target?.rrule) {
    // "To 11 on Fridays" does not end the lessons of other days.
    const days = new Set(lessonsOf(id, [], setting).map(({ date }) => dayOfWeekOf(date)));
    const isAll = (target.phrase.weekdays?.length ?? 0) >= days.size;
    if (isAll) return course({ ...meetingsOf(target, setting), room });
    const isOwnDay = target.phrase.weekdays?.every((day) => days.has(day));
    return isOwnDay ? changeCourse({ ...asked, whens: [target] }) : WHICH_DAY;
  }
  if (whens.length === 0 && room && !to) return course({ room });
  // With no day it may be one lesson or all of them.
  if (whens.length === 0 && (isRemoval(asked) || !target?.hasDay)) return WHICH_DAY;

  const weekdays = whens.flatMap(({ rrule, phrase }) =>
    (rrule ?? asked.isLasting) ? (phrase.weekdays ?? []) : [],
  );
  const coming = lessonsOf(id, [], setting);
  const meant =
    weekdays.length > 0
      ? coming.filter(({ date }) => weekdays.includes(dayOfWeekOf(date)) && isInWeeks(date, whens))
      : whens.length > 0
        ? withoutPast(lessonsOf(id, whens, setting), setting)
        : coming.slice(0, 1);
  if (meant.length === 0) return { doubt: 'no-lesson' };
  const starts = [...meant.map(({ span }) => span.start), target?.start ?? 0];
  if (Math.max(...starts) < midnightOf(setting.minute)) return { doubt: 'past' };
  const lessons = meant.flatMap((lesson): LessonEntry | [] => {
    const entry = lessonEntryOf(lesson);
    if (isRemoval(asked)) return { ...entry, cancel: true };
    if (room && !to && !asked.length) return { ...entry, room };
    const there = destinationOf(lesson.span, asked);
    const isCrowded = meant.length > 1 && weekdays.length === 0 && there?.when?.hasDay;
    const isSame = !room && there?.start === lesson.span.start && there.end === lesson.span.end;
    if (!there || there.when?.grain === 'part' || isCrowded || isSame) return [];
    return { ...entry, to_date: dateOfMinute(there.start), ...hoursOf(there), room };
  });
  return lessons.length === meant.length ? act('set_timetable', { lessons }) : WHICH_DAY;
}

const isInWeeks = (date: string, whens: When[]): boolean =>
  whens.some(
    ({ start, phrase: { lastWeek } }) =>
      date >= dateOfMinute(start) && (!lastWeek || date < addDays(lastWeek, 7)),
  );

const CHANGERS = { goal: changeGoal, todo: changeTodo, event: changeEvent, course: changeCourse };

export function resolveChange(request: Request<Change>, setting: Setting): Outcome {
  const { kind, what = '', when, place } = request;
  const said = whensIn(when, setting, `${setting.today}T00:00:00`);
  const whens = isRemoval(request) ? said.map((one) => untilThen(one, setting.minute)) : said;
  // "No choir on Thursdays until May" is neither one time nor all of them.
  const isPartial = ({ rrule = '', phrase }: When): boolean =>
    /INTERVAL|COUNT|UNTIL/.test(rrule) && (!phrase.lastWeek || rrule.includes('INTERVAL'));
  if ((when && whens.length === 0) || whens.some(isPartial)) return WHICH_DAY;
  const isOfWork = kind === 'important' || kind === 'unimportant';
  const kinds: Thing['kind'][] = isOfWork ? ['goal'] : place ? ['course', 'event'] : ANY_THING;
  const thing = oneOf(
    what ? thingsMeant(what, kinds, whens, setting) : thingsAt(whens, setting),
    what,
  );
  if ('doubt' in thing) return thing;
  if (thing.kind === 'item') return { doubt: 'unclear' };
  return CHANGERS[thing.kind]({ ...request, id: thing.id, whens, setting });
}
