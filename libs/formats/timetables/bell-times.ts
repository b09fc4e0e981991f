import { range } from '#collections';
import { MAX_SECTIONS_PER_DAY, USUAL_SECTION_MINUTES } from '#contracts/values';
import { firstOutOfOrder } from '#domain/terms/bell-tables';
import { sectionCountOf, type Sections } from '#time/slots';
import { clockTimeOf, type ClockTimes, minuteOfDay } from '#time/span';

export interface TimedSections {
  sections: Sections;
  times: ClockTimes;
}

export function isOnBells(bells: ClockTimes[], { sections, times }: TimedSections): boolean {
  const [first, last] = [bells[sections.startSection - 1], bells[sections.endSection - 1]];
  return first?.start === times.start && last?.end === times.end;
}

/** The breaks within a run are not stated, so its sections are spread evenly. */
function splitEvenly({ start, end }: ClockTimes, count: number): ClockTimes[] {
  if (count === 1) return [{ start, end }];
  const [from, total] = [minuteOfDay(start), minuteOfDay(end) - minuteOfDay(start)];
  const length = Math.min(USUAL_SECTION_MINUTES, Math.floor(total / count));
  return range(0, count - 1)
    .map((index) => from + Math.floor((index * (total - length)) / (count - 1)))
    .map((minutes) => ({ start: clockTimeOf(minutes), end: clockTimeOf(minutes + length) }));
}

/**
 * The term's bells with those that a file states laid over them, or `undefined` where the two make
 * no day together. Short runs say more than long ones, so they come first.
 */
export function overlaid(bells: ClockTimes[], stated: TimedSections[]): ClockTimes[] | undefined {
  const known = new Map<number, ClockTimes>();
  for (const run of stated.toSorted(
    (a, b) => sectionCountOf(a.sections) - sectionCountOf(b.sections),
  )) {
    const { startSection, endSection } = run.sections;
    if (range(startSection, endSection).some((section) => known.has(section))) continue;
    const spans = isOnBells(bells, run)
      ? bells.slice(startSection - 1, endSection)
      : splitEvenly(run.times, sectionCountOf(run.sections));
    spans.forEach((span, offset) => known.set(startSection + offset, span));
  }
  const count = Math.max(0, ...known.keys());
  const head = range(1, count).flatMap((section) => known.get(section) ?? bells[section - 1] ?? []);
  if (count === 0 || head.length < count || firstOutOfOrder(head) >= 0) return undefined;

  const later = bells.filter(({ start }) => start >= (head.at(-1)?.end ?? ''));
  return [...head, ...later].slice(0, MAX_SECTIONS_PER_DAY);
}
