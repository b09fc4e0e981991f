import type { SpokenDate } from '../dates/spoken-date';
import type { Addition } from '../request';
import {
  APPOINTMENT,
  AT_A_LESSON,
  DUE,
  ERRAND,
  EXAM,
  isAsked,
  NEW_COURSE,
  NOTE,
  PARTS,
  REMIND,
  WORK,
} from './addition-cues';
import type { Clause } from './clause';

const COURSE_CODE = /\b[a-z]{2,5} ?\d{3}\b/i;
const HOMEWORK = /作业|\b(?:hw|homework|p-?set|problem set)\b/;
/** "Study for the exam at 3" and "read at 3 for an hour" give the time of a sitting, not a deadline. */
const A_SITTING = /^(?:study|work on|review|revise|read)\b|\bfor L|复习|group|session/;

/** What a clause's times and lengths are like. */
interface Timing {
  dates: SpokenDate[];
  hasClock: boolean;
  hasLength: boolean;
  repeats: boolean;
  isDue: boolean;
}

function timingOf({ shape, plain, times, lengths }: Clause): Timing {
  const dates = times.flatMap(({ date }) => date ?? []);
  const hasLength = lengths.length > 0;
  const isDue =
    DUE.test(shape) ||
    /交(?![流换通响谊际互])|点半?[之以]?前/.test(plain) ||
    dates.some(
      ({ before, phrase }) => before && (!phrase.clock || hasLength || !APPOINTMENT.test(shape)),
    ) ||
    (AT_A_LESSON.test(shape) && (WORK.test(shape) || /课[之以]?前/.test(shape)));
  const hasClock = dates.some(({ phrase }) => phrase.clock);
  return { dates, hasClock, hasLength, repeats: dates.some(({ rrule }) => rrule), isDue };
}

/** Weekly hours are a course, not an event, if they come with teaching weeks, a code or a classroom. */
function isCourse({ text, shape, places }: Clause, { dates, repeats }: Timing): boolean {
  if (NEW_COURSE.test(shape)) return true;
  if (dates.length === 0 || !dates.every(({ phrase, kind }) => phrase.weekdays && kind === 'range'))
    return false;
  const hasWeeks = dates.some(
    ({ phrase }) => phrase.weeks ?? (phrase.sections && phrase.alternateWeek),
  );
  const hasCode =
    COURSE_CODE.test(text) && !APPOINTMENT.test(shape.replace(/class|lab|seminar/, ''));
  const hasClassroom = places.length > 0 && /课|\b(?:class|lecture)\b/.test(shape);
  return hasWeeks || (hasCode && (repeats || isAsked(shape))) || (hasClassroom && repeats);
}

function isExam({ shape, plain }: Clause, { hasClock, hasLength, repeats }: Timing): boolean {
  const isStudyTime = hasClock && !hasLength && /^[T ]*(?:study|revise|review|复习)/.test(shape);
  const isHandedIn = hasLength && (DUE.test(shape) || /前交/.test(plain));
  return EXAM.test(shape) && !repeats && !isStudyTime && !isHandedIn;
}

/** A length with no word for "due" is that of work, or of an appointment. */
function kindWithLength({ shape }: Clause, { dates, hasClock, repeats }: Timing): Addition {
  const [isWork, isAppointment] = [WORK.test(shape), APPOINTMENT.test(shape)];
  if (hasClock)
    return isWork && !A_SITTING.test(shape) && !(repeats && isAppointment) ? 'assignment' : 'event';
  if (!repeats) return isAppointment && !isWork ? 'event' : 'assignment';
  const isWeeklyAmount = dates.some(
    ({ rrule, phrase }) => rrule?.includes('WEEKLY') && !phrase.weekdays,
  );
  return isWeeklyAmount || HOMEWORK.test(shape) ? 'assignment' : 'habit';
}

/** What sort of new thing a clause would be. `title` is what it says besides its times. */
export function kindOf(clause: Clause, title: string): Addition {
  const { shape, notice } = clause;
  const timing = timingOf(clause);
  const { hasClock, hasLength, repeats, isDue } = timing;
  const isAppointment = APPOINTMENT.test(shape);

  if (isCourse(clause, timing)) return 'course';
  if (PARTS.test(shape)) return 'chapters';
  if (/^(?:remember to|do ?n'?t forget|别忘|记得)/.test(shape) && timing.dates.length === 0)
    return 'todo';
  if (NOTE.test(shape) && !hasLength && !repeats && !(hasClock && isAppointment && !isDue))
    return 'todo';
  if (REMIND.test(shape) && !(hasLength && isDue)) return notice ? 'event' : 'reminder';
  if (isExam(clause, timing)) return 'exam';
  if (isDue && (hasLength || WORK.test(shape))) return 'assignment';
  if (isDue && (DUE.test(shape) || !isAppointment || clause.plain.includes('前'))) return 'todo';
  if (hasLength) return kindWithLength(clause, timing);
  if (ERRAND.test(title) && !hasClock && !repeats && !isAsked(shape)) return 'todo';
  const isOnItsDays = isAppointment && !/times|twice|次/.test(clause.plain);
  return repeats && !hasClock && !isAsked(shape) && !isOnItsDays ? 'habit' : 'event';
}
