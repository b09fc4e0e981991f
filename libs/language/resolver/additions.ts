import type { CourseEntry, EventEntry, WorkEntry } from '#contracts/actions';
import { MAX_REMINDER_OFFSET_MINUTES } from '#contracts/schedule/calendar-event';
import { range } from '#collections';
import { WEEKDAY_CODES } from '#domain/recurrence/recurrence-rule';
import { dayOfWeekOf, daysBetween } from '#time/dates';
import { clockTimeOf, dateOfMinute, DAY_MINUTES, type LocalMinute } from '#time/span';
import { numberOf } from '../dates/numbers';
import type { When } from '../dates/read-date';
import { lengthsIn } from '../dates/read-length';
import {
  deadlineOf,
  isSomeDayOfWeek,
  localTimeOf,
  midnightOf,
  minutesIn,
  movedBy,
  nearerTo,
  whensIn,
} from '../dates/when';
import { act, type Act, type Doubt, type Outcome } from '../intent';
import { courseIn, isWholeName, thingsNamed } from '../names';
import type { Addition, Request } from '../request';
import type { Setting } from '../setting';
import { folded } from '../spelling';
import { lessonsOf } from './things';

const USUAL_HOUR = 9 * 60;
const USUAL_EVENT_MINUTES = 60;
const USUAL_STUDY_MINUTES = { quiz: 120, exam: 480, day: 120 };
const MAX_CHAPTERS = 200;

const IN_THE_EVENING =
  /晚[饭餐会]|聚[餐会]|电影|火锅|烧烤|演[出唱]|夜|\b(?:dinner|supper|party|movies?|film|concert|drinks|bar|pub|trivia|karaoke|gig|date|night|evening)\b/;
const IN_THE_MORNING = /早[饭餐]|起床|晨|\b(?:breakfast|wake|get up|morning)\b/;
const AN_ALARM = /^(?:叫醒?我|闹钟|alarm)$/;
/** These may start at 8 in the morning, and hardly at 8 in the evening. So may anything at 8点. */
const IN_OFFICE_HOURS =
  /点|\b(?:class|lecture|lab|exam|test|quiz|midterm|final|school|work|shift|interview|dentist|doctor'?s?|appointment|appt|stand-?up|bus)\b/;
/** These fill their days, where a birthday or a meeting with no hour only marks one. */
const TAKES_DAYS =
  /实习|旅|假|军训|婚|葬|爬山|比赛|团建|搬家|回家|[全整]天|\b(?:vacation|holiday|trip|break|camp|conference|placement|internship|wedding|funeral|graduation|festival|tournament|hackathon|retreat|hike|moving|all.day)\b/;
const DEPARTS = /航班|飞机|高铁|火车|\b(?:flight|train)\b/;
const AT_A_LESSON = /课[之以]?前|[课堂]上|上课|随堂|\b(?:class|lecture)\b/;
const AT_EACH_LESSON = /每[次节].{0,8}课|\b(?:each|every) (?:\w+ )?(?:class|lecture)\b/;

/** With a doubt, what could be read is offered for the student to complete. */
const unless = (doubt: Doubt | false, whole: Act): Outcome =>
  doubt ? { doubt, guess: whole.action } : whole;

/** The usual hour or, once that has gone, the next full one. */
function usualStart({ start, end, grain, rrule, phrase }: When, { minute }: Setting): LocalMinute {
  const noon = phrase.partOfDay === 'noon' && midnightOf(start) + 12 * 60;
  const usual = grain === 'day' ? start + USUAL_HOUR : noon || start;
  const nextHour = minute - (minute % 60) + 60;
  return usual > minute || rrule || nextHour > end ? usual : nextHour;
}

/** "Dinner at 7" is not in the morning, though a reminder to book it may be. */
function inLikelyHalf(when: When, { kind, what = '' }: Request, setting: Setting): When {
  const title = folded(what);
  const isMorning = IN_THE_MORNING.test(title) || (AN_ALARM.test(title) && when.hasDay);
  const hour = kind === 'event' && IN_THE_EVENING.test(title) ? 20 : isMorning && 8;
  const meant = hour ? { ...nearerTo(hour * 60, when), isOpen: false } : when;
  if (meant.start >= setting.minute) return meant;
  return meant.hasDay ? when : movedBy(meant, DAY_MINUTES);
}

/** "Friday at 7" is as likely in the evening. With no day it is the next 7, and "7-3" is a day shift. */
function isInEitherHalf(
  { isOpen, hasDay, rrule, start, end }: When,
  { what = '', when = '' }: Request,
): boolean {
  const lastOpenHour = IN_OFFICE_HOURS.test(folded(`${what} ${when}`)) ? 7 : 8;
  const hour = Math.floor((start % DAY_MINUTES) / 60);
  const isEarly = hour >= 7 && hour <= lastOpenHour && end <= midnightOf(start) + 12 * 60;
  return isOpen && isEarly && (hasDay || rrule !== undefined);
}

function timesOfEvent(when: When, request: Request, setting: Setting): EventEntry {
  const { kind, what = '', length } = request;
  const { start, end, grain } = when;
  if (kind === 'reminder') {
    const at = localTimeOf(grain === 'clock' ? start : usualStart(when, setting));
    return { start: at, end: grain === 'clock' ? localTimeOf(end) : at };
  }
  if (grain === 'day') {
    const busy = TAKES_DAYS.test(folded(`${what} ${request.when ?? ''}`)) || undefined;
    return { start: dateOfMinute(start), end: dateOfMinute(end - 1), busy };
  }
  const from = grain === 'part' ? usualStart(when, setting) : start;
  const minutes = minutesIn(length) ?? (end > from ? end - from : USUAL_EVENT_MINUTES);
  return {
    start: localTimeOf(from),
    end: localTimeOf(grain === 'clock' && end > start ? end : from + minutes),
  };
}

function addEvents(request: Request, whens: When[], setting: Setting): Outcome {
  const { kind, what: title = '', place: location, notice } = request;
  const leads = lengthsIn(notice ?? '').map(({ minutes }) => minutes);
  if (leads.some((minutes) => minutes > MAX_REMINDER_OFFSET_MINUTES)) return { doubt: 'too-early' };
  const reminders = leads.length > 0 ? leads : kind === 'reminder' ? [0] : undefined;
  // "Remind me a day before the dentist".
  const [known, ...others] = notice && !request.when ? thingsNamed(title, ['event'], setting) : [];
  if (known && others.length === 0)
    return act('set_events', { events: [{ id: known.id, remind_minutes_before: leads }] });
  const common = { title, location, remind_minutes_before: reminders };
  const events = whens.map((when) => ({
    ...common,
    ...timesOfEvent(when, request, setting),
    repeat: when.rrule,
  }));
  const isLoose = kind === 'reminder' && whens.some(({ grain }) => grain !== 'clock');
  const action = act('set_events', { events: events.length > 0 ? events : [common] });
  // Lunch "next week" does not take the week, and "3 hours of class tomorrow" not the day,
  // nor does one day of a list whose others have hours.
  // "At 3 next week" lacks its day, and "a train in the morning" its hour.
  const isVague = ({ grain, start, end, phrase, rrule }: When): boolean =>
    grain === 'day'
      ? request.length !== undefined ||
        whens.some((other) => other.grain === 'clock') ||
        leads.some((minutes) => minutes < DAY_MINUTES) ||
        (end - start >= 7 * DAY_MINUTES && !phrase.monthDay && !TAKES_DAYS.test(folded(title)))
      : (!rrule && isSomeDayOfWeek(phrase)) || (grain === 'part' && DEPARTS.test(folded(title)));
  const isUntimed = whens.length === 0 || (kind === 'event' && whens.some(isVague));
  const assumed = isLoose ? [{ hour: events[0]?.start?.slice(11) }] : [];
  return unless(isUntimed && 'which-day', { ...action, assumed });
}

/** A course's meetings, as far as the words give them. */
export function meetingsOf(
  { start, end, grain, phrase, hasDay }: When,
  { term }: Setting,
): CourseEntry {
  const { sections, weekdays, week, weeks, alternateWeek, edge } = phrase;
  const first = week ? daysBetween(term.startDate, week) / 7 + 1 : 1;
  const held = (weeks ?? range(edge === 'start' ? first : 1, term.weeks)).filter(
    (one) => !alternateWeek || (one % 2 === 1) === (alternateWeek === term.startDate),
  );
  const clock = grain === 'clock' && {
    start_time: clockTimeOf(start),
    end_time: end > start ? clockTimeOf(end) : undefined,
  };
  return {
    days_of_week: weekdays ?? (hasDay ? [dayOfWeekOf(dateOfMinute(start))] : undefined),
    ...(sections && phrase.endClock ? { sections } : clock),
    weeks: held.length < term.weeks ? held : undefined,
  };
}

function addCourse(request: Request, whens: When[], setting: Setting): Outcome {
  const { what: name, place: room } = request;
  const minutes = minutesIn(request.length);
  const meetings = [...new Map(whens.map((when) => [when.phrase, when])).values()].map((when) =>
    meetingsOf(minutes ? { ...when, end: when.start + minutes } : when, setting),
  );
  const weeks = meetings.findLast((one) => one.weeks)?.weeks;
  const courses = meetings.map((one) => ({ name, room, ...one, weeks: one.weeks ?? weeks }));
  const isTimed =
    courses.length > 0 &&
    courses.every((one) => one.days_of_week && (one.sections ?? one.end_time));
  return isTimed ? act('set_timetable', { courses }) : { doubt: 'which-day' };
}

/** A day alone, for work of a course that meets then, may mean that lesson. */
function lessonStart(when: When, setting: Setting, courseId?: number): LocalMinute | undefined {
  const isOneDay = when.grain !== 'clock' && when.end - when.start <= DAY_MINUTES;
  return courseId && isOneDay ? lessonsOf(courseId, [when], setting)[0]?.span.start : undefined;
}

function addWork(request: Request<Addition>, whens: When[], setting: Setting): Outcome {
  const { kind, what: name = '', priority } = request;
  const [when, ...more] = whens;
  const timeWords = folded(request.when ?? '');
  const course_id = (courseIn(name, setting) ?? courseIn(timeWords, setting))?.id;
  const minutes = minutesIn(request.length);
  const work = (entry: WorkEntry): Act =>
    act('set_work', { work: [{ name, minutes, course_id, priority, ...entry }] });

  if (kind === 'habit') {
    const weekdays = whens.map(({ start }) => WEEKDAY_CODES[dayOfWeekOf(dateOfMinute(start)) - 1]);
    const repeat = more.length > 0 ? `FREQ=WEEKLY;BYDAY=${weekdays.join()}` : when?.rrule;
    const isLater = when && when.start > midnightOf(setting.minute) + DAY_MINUTES;
    const not_before = isLater ? dateOfMinute(when.start) : undefined;
    return unless(
      repeat ? !minutes && 'how-long' : 'which-day',
      work({ kind, repeat, not_before }),
    );
  }
  // "20 minutes a day, by Friday" ends then.
  if (when?.rrule === 'FREQ=DAILY' && when.before && when.hasDay && minutes)
    return work({ kind: 'habit', repeat: when.rrule, due: dateOfMinute(when.start) });
  if (kind === 'exam') {
    const isOneDay =
      when && more.length === 0 && !when.rrule && when.end - when.start <= DAY_MINUTES;
    if (!isOneDay) return unless('which-day', work({ kind }));
    const known = when.grain === 'clock' ? when.start : lessonStart(when, setting, course_id);
    const daysLeft = Math.max(1, daysBetween(setting.today, dateOfMinute(when.start)));
    const usual = Math.min(
      USUAL_STUDY_MINUTES[/quiz|[小堂]测|测验|听写/i.test(name) ? 'quiz' : 'exam'],
      daysLeft * USUAL_STUDY_MINUTES.day,
    );
    const due = localTimeOf(known ?? usualStart(when, setting));
    const assumed = [
      ...(when.grain === 'clock' ? [] : [{ hour: due.slice(11) }]),
      ...(minutes ? [] : [{ minutes: usual }]),
    ];
    return { ...work({ kind, due, minutes: minutes ?? usual }), assumed };
  }

  const count = Math.min(numberOf(folded(request.to ?? '')), MAX_CHAPTERS);
  const topics = range(1, count).map((part) => `${name} ${part}`);
  const entry: WorkEntry = kind === 'chapters' ? { kind, topics } : { kind: 'assignment' };
  const doubt = (kind === 'chapters' ? count === 0 : !minutes) && 'how-long';
  if (course_id && AT_EACH_LESSON.test(timeWords))
    return unless(doubt, work({ ...entry, before_each_lesson: true }));
  const [, beforeWhat = ''] = /\bbefore (\w+)$/i.exec(name) ?? [];
  const isAtLesson = AT_A_LESSON.test(timeWords) || courseIn(beforeWhat, setting) !== undefined;
  const [next] = isAtLesson && course_id && !when ? lessonsOf(course_id, [], setting) : [];
  const due = when
    ? ((isAtLesson ? lessonStart(when, setting, course_id) : undefined) ?? dueOf(when))
    : next?.span.start;
  if (due === undefined || more.length > 0) return unless('which-day', work(entry));
  // Work that is told of again, with the same day, is no second piece of work.
  const { id } =
    thingsNamed(name, ['goal'], setting).find(
      (one) =>
        isWholeName(name, one) && setting.schedule.goals[one.id]?.endDate === dateOfMinute(due),
    ) ?? {};
  const hour = when?.grain === 'clock' ? localTimeOf(due) : undefined;
  if (id && minutes && !when?.rrule)
    return act('set_work', { work: [{ id, minutes, priority, due: hour }] });
  return unless(doubt, work({ ...entry, due: localTimeOf(due), repeat: when?.rrule }));
}

/** Weekly work with no day is due at the week's end. */
function dueOf(when: When): LocalMinute {
  const isWeekOpen = when.rrule?.includes('WEEKLY') && !when.hasDay;
  return (
    deadlineOf(when) + (isWeekOpen ? 7 - dayOfWeekOf(dateOfMinute(when.start)) : 0) * DAY_MINUTES
  );
}

/** On a Wednesday, today is called "today", and "Wednesday" is the next one. */
function aWeekOnIfToday(when: When, request: Request, { today }: Setting): When {
  const { weekdays, week, date, monthDay } = when.phrase;
  const isBare = weekdays?.length === 1 && !(week ?? date ?? monthDay ?? when.rrule);
  const isToday = dateOfMinute(when.start) === today && when.end - when.start <= DAY_MINUTES;
  // An appointment at an hour that is still to come may well be today's.
  if (when.grain !== 'day' && ['event', 'reminder'].includes(request.kind)) return when;
  return isBare && isToday && !/this/i.test(request.when ?? '')
    ? movedBy(when, 7 * DAY_MINUTES)
    : when;
}

export function resolveAddition(request: Request<Addition>, setting: Setting): Outcome {
  const { kind, what: title, when: words } = request;
  // Said of an alarm, "for five minutes" is that long from now.
  const said = whensIn(words, setting).map((when) => aWeekOnIfToday(when, request, setting));
  const ahead = kind === 'reminder' && said.length === 0 && minutesIn(words);
  const whens = ahead ? whensIn(`in ${ahead} minutes`, setting) : said;
  if (!title) return { doubt: 'what-title' };
  if (kind === 'course') return addCourse(request, whens, setting);
  const isOver = ({ start, end, rrule }: When): boolean =>
    !rrule && Math.max(start + 1, end) <= setting.minute;
  const lacksStart = ({ start, end, phrase }: When): boolean =>
    phrase.edge === 'end' && start === end;
  if (kind === 'event' && whens.some(lacksStart)) return { doubt: 'what-start' };
  if (whens.some(isOver)) return { doubt: 'past' };
  if (kind === 'event' || kind === 'reminder' || kind === 'exam') {
    const likely = whens.map((when) => inLikelyHalf(when, request, setting));
    const added = (kind === 'exam' ? addWork : addEvents)(request, likely, setting);
    const open = likely.find((when) => isInEitherHalf(when, request));
    if (!open || !('action' in added)) return added;
    const hours = [open.start, open.start + DAY_MINUTES / 2].map(clockTimeOf);
    return { doubt: 'which-half', words: hours, guess: added.action };
  }
  if (kind !== 'todo') return addWork(request, whens, setting);

  const [when, ...more] = whens;
  const todos = [{ title, due: when && localTimeOf(deadlineOf(when)) }];
  const isUnread = words !== undefined && (!when || when.rrule !== undefined || more.length > 0);
  return unless(isUnread && 'which-day', act('set_events', { todos }));
}
