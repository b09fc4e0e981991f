import type { Term } from '#contracts/schedule/term';
import { minutesOf } from './time';

/** A forbidden stretch rules out each section that it touches; an allowed one admits only whole sections. */
export type Fit = 'touching' | 'within';

/** "Ten o'clock" still means the lesson that starts at 10:15. */
const BELL_SLACK_MINUTES = 30;

export function sectionsBetween(from: number, to: number, fit: Fit, term: Term): number[] {
  return term.sections.flatMap((bells, index) => {
    const [start, end] = [minutesOf(bells.start), minutesOf(bells.end)];
    const fits = fit === 'touching' ? start < to && from < end : from <= start && end <= to;
    return fits ? [index + 1] : [];
  });
}

/** The double section that is under way, or about to start, at this minute of the day. */
export function blockAt(minute: number, term: Term): number[] | undefined {
  const [section] = sectionsBetween(minute, minute + BELL_SLACK_MINUTES + 1, 'touching', term);
  const part = term.dayParts.find(
    ([first, last]) => section !== undefined && first <= section && section <= last,
  );
  if (section === undefined || !part) return undefined;
  const first = section - ((section - part[0]) % 2);
  return [first, first + 1].filter((one) => one <= part[1]);
}
