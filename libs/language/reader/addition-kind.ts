import type { Addition } from '../request';
import * as cues from './addition-cues';
import type { Clause } from './clause';

const COURSE_CODE = /\b[a-z]{2,5} ?\d{3}\b/i;
const HOMEWORK = /作业|\b(?:hw|homework|p-?sets?|problem sets?)\b/;
/** "Study for the exam at 3" and "read at 3 for an hour" give the time of a sitting, not a deadline. */
const A_SITTING = /^(?:study|work on|review|revise|read)\b|\bfor L|复习|group|session/;

/** "By 5pm" is a deadline, but "meeting by 5pm" only a loose way to say when. */
function hasDeadline({ shape, plain, dates, lengths }: Clause): boolean {
  const isLoose = cues.APPOINTMENT.test(shape) && (lengths.length === 0 || /\bfor L/.test(shape));
  return (
    cues.DUE.test(shape) ||
    /交(?![流换通响谊际互])|点半?[之以]?前/.test(plain) ||
    dates.some(({ before, phrase }) => before && !(phrase.clock && isLoose)) ||
    (cues.AT_A_LESSON.test(shape) && (cues.WORK.test(shape) || /课[之以]?前/.test(shape)))
  );
}

/** Weekly hours are a course, not an event, if they come with teaching weeks, a code or a classroom. */
function isCourse({ text, shape, places, dates, repeats }: Clause): boolean {
  if (cues.NEW_COURSE.test(shape)) return true;
  if (dates.length === 0 || !dates.every(({ phrase, kind }) => phrase.weekdays && kind === 'range'))
    return false;
  const hasWeeks = dates.some(
    ({ phrase }) => phrase.weeks ?? (phrase.sections && phrase.alternateWeek),
  );
  const hasCode =
    COURSE_CODE.test(text) && !cues.APPOINTMENT.test(shape.replace(/class|lab|seminar/, ''));
  const hasClassroom = places.length > 0 && /课|\b(?:class|lecture)\b/.test(shape);
  return hasWeeks || (hasCode && (repeats || cues.isAsked(shape))) || (hasClassroom && repeats);
}

function isExam({ shape, plain, lengths: [length], hasClock, repeats }: Clause): boolean {
  const isStudyTime =
    hasClock && !length && /^[T ]*(?:study|revise|review|复习)|session|答疑/.test(shape);
  const isHandedIn = length && (cues.DUE.test(shape) || /前交/.test(plain));
  return cues.EXAM.test(shape) && !repeats && !isStudyTime && !isHandedIn;
}

/** A length with no word for "due" is that of work, or of an appointment. */
function kindWithLength({ shape, dates, hasClock, repeats }: Clause): Addition {
  const [isWork, isAppointment] = [cues.WORK.test(shape), cues.APPOINTMENT.test(shape)];
  // The hours of study for something are not how long it lasts.
  if (/T.*L (?:of|to) (?:study|prep|revi)/.test(shape) && !repeats) return 'assignment';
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
  const { shape, plain, dates, notice, hasClock, repeats } = clause;
  const [hasLength, isDue] = [clause.lengths.length > 0, hasDeadline(clause)];
  const isAppointment = cues.APPOINTMENT.test(shape);

  if (isCourse(clause)) return 'course';
  if (cues.PARTS.test(shape)) return 'chapters';
  if (/^(?:remember to|do ?n'?t forget|别忘|记得)/.test(shape) && dates.length === 0) return 'todo';
  if (cues.NOTE.test(shape) && !hasLength && !repeats && !(hasClock && isAppointment && !isDue))
    return 'todo';
  if (cues.REMIND.test(shape) && !(hasLength && isDue)) return notice ? 'event' : 'reminder';
  if (isExam(clause)) return 'exam';
  if (isDue && (hasLength || cues.WORK.test(shape))) return 'assignment';
  if (isDue && (cues.DUE.test(shape) || !isAppointment || plain.includes('前')))
    return repeats ? 'reminder' : 'todo';
  if (hasLength) return kindWithLength(clause);
  if (cues.ERRAND.test(title) && !hasClock && !cues.isAsked(shape))
    return repeats ? 'reminder' : 'todo';
  const isOnItsDays = isAppointment && !/times|twice|次/.test(plain);
  return repeats && !hasClock && !cues.isAsked(shape) && !isOnItsDays ? 'habit' : 'event';
}
