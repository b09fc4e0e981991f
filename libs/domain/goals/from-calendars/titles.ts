import type { Course } from '#contracts/schedule/course';
import type { DeadlineSource, Goal } from '#contracts/schedule/goal';
import type { LocalDate } from '#contracts/values';
import { type Schedule, termNearest } from '../../schedule';

/** Such as `PHYS_101_26F` or `CS 61A`. */
const COURSE_CODE = /([a-z]{2,})\W*_*(\d{2,})/;

const wordsOf = (text: string): string[] =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .match(/\p{L}+|\d+/gu) ?? [];

function containsWords(text: string, part: string): boolean {
  const words = wordsOf(part);
  // Chinese has no spaces for a word to end at.
  const joint = /\p{Script=Han}/u.test(part) ? '' : ' ';
  return (
    words.length > 0 &&
    ['', ...wordsOf(text), ''].join(joint).includes(['', ...words, ''].join(joint))
  );
}

/** `GEOL 210` fits "Geology 210", and "Geology" too, but not "Geology 101". */
function fitsCode(name: string, label: string): boolean {
  const [, subject = '', number = ''] = COURSE_CODE.exec(label.toLowerCase()) ?? [];
  const words = wordsOf(name);
  const numbers = words.filter((word) => /^\d{2,}$/.test(word));
  const hasSubject = subject !== '' && words.some((word) => word.startsWith(subject));
  return hasSubject && (numbers.includes(number) || (numbers.length === 0 && subject.length > 2));
}

/** The one course that a calendar's label, or else the title, names. A doubt gives none. */
export function courseNamedBy(
  schedule: Schedule,
  { title, course: label = '' }: { title: string; course?: string },
  date: LocalDate,
): Course | undefined {
  const { id: termId } = termNearest(schedule, date);
  const courses = Object.values(schedule.courses).filter((course) => course.termId === termId);
  const tests: ((name: string) => boolean)[] = [
    (name) => containsWords(name, label),
    (name) => containsWords(label, name),
    (name) => fitsCode(name, label),
    (name) => containsWords(title, name),
  ];
  return tests
    .map((fits) => courses.filter(({ name, source }) => fits(name) || fits(source?.name ?? '')))
    .find((found) => found.length === 1)?.[0];
}

/** What "Problem set 2: forces" and "Problem set 3" of one course have in common. */
export function familyOf({ title, course }: Pick<DeadlineSource, 'title' | 'course'>): string {
  const parts = title
    .toLowerCase()
    .split(/[\d#:：(（]+|第?[一二三四五六七八九十]+[次周章]|\s[-–—]\s/);
  const named = parts.map((part) => part.replace(/[^\p{L}]+/gu, ' ').trim());
  const stem = named.find((part) => part !== '' && !/^(?:week|unit|module|第|次|周)$/.test(part));
  return JSON.stringify([course ?? '', stem ?? title]);
}

/** The other assignments from calendars that are of this one's family. */
export function similarTo(schedule: Schedule, { id, source }: Goal): Goal[] {
  const family = source && familyOf(source);
  return Object.values(schedule.goals).filter(
    (other) => other.id !== id && other.source && familyOf(other.source) === family,
  );
}
