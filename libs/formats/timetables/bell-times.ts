import type { ClockSpan } from '#contracts/schedule/term';
import { MAX_SECTIONS_PER_DAY } from '#contracts/values';
import { range } from '#collections';
import { clockTimeOf, firstOutOfOrder, hourlySections, minutesOf } from '#domain/terms/bells';
import { lengthOf, type Sections } from '#domain/time/grid';

const USUAL_SECTION_MINUTES = 45;
const NEAR_BELL_MINUTES = 15;
const USUAL_HOURS = { from: 8, to: 22 };

export interface TimedSections {
  sections: Sections;
  times: ClockSpan;
}

export function isOnBells(bells: ClockSpan[], { sections, times }: TimedSections): boolean {
  const [first, last] = [bells[sections.startSection - 1], bells[sections.endSection - 1]];
  return first?.start === times.start && last?.end === times.end;
}

/** The breaks within a run are not stated, so its sections are spread evenly. */
function splitEvenly({ start, end }: ClockSpan, count: number): ClockSpan[] {
  if (count === 1) return [{ start, end }];
  const [from, total] = [minutesOf(start), minutesOf(end) - minutesOf(start)];
  const length = Math.min(USUAL_SECTION_MINUTES, Math.floor(total / count));
  return range(0, count - 1)
    .map((index) => from + Math.floor((index * (total - length)) / (count - 1)))
    .map((minutes) => ({ start: clockTimeOf(minutes), end: clockTimeOf(minutes + length) }));
}

/**
 * The term's bells with those that a file states laid over them, or `undefined` where the two make
 * no day together. Short runs say more than long ones, so they come first.
 */
export function overlaid(bells: ClockSpan[], stated: TimedSections[]): ClockSpan[] | undefined {
  const known = new Map<number, ClockSpan>();
  for (const run of stated.toSorted((a, b) => lengthOf(a.sections) - lengthOf(b.sections))) {
    const { startSection, endSection } = run.sections;
    if (range(startSection, endSection).some((section) => known.has(section))) continue;
    const spans = isOnBells(bells, run)
      ? bells.slice(startSection - 1, endSection)
      : splitEvenly(run.times, lengthOf(run.sections));
    spans.forEach((span, offset) => known.set(startSection + offset, span));
  }
  const count = Math.max(0, ...known.keys());
  const head = range(1, count).flatMap((section) => known.get(section) ?? bells[section - 1] ?? []);
  if (count === 0 || head.length < count || firstOutOfOrder(head) >= 0) return undefined;

  const later = bells.filter(({ start }) => start >= (head.at(-1)?.end ?? ''));
  return [...head, ...later].slice(0, MAX_SECTIONS_PER_DAY);
}

/** Every section that a span touches, or the nearest one if it falls wholly into a break. */
export function sectionsAt(bells: ClockSpan[], times: ClockSpan): Sections {
  const gaps = bells.map(({ start, end }) =>
    Math.max(minutesOf(start) - minutesOf(times.end), minutesOf(times.start) - minutesOf(end)),
  );
  const touches = (gap: number): boolean => gap < 0;
  if (gaps.some(touches)) {
    return {
      startSection: gaps.findIndex(touches) + 1,
      endSection: gaps.findLastIndex(touches) + 1,
    };
  }
  const nearest = gaps.indexOf(Math.min(...gaps)) + 1;
  return { startSection: nearest, endSection: nearest };
}

/** An hourly grid for lessons that mostly ignore the bells, as at a school without sections. */
export function hourlyGridFor(bells: ClockSpan[], spans: ClockSpan[]): ClockSpan[] | undefined {
  const isNearBell = (edge: keyof ClockSpan, span: ClockSpan): boolean =>
    bells.some(
      (bell) => Math.abs(minutesOf(bell[edge]) - minutesOf(span[edge])) <= NEAR_BELL_MINUTES,
    );
  const following = spans.filter((span) => isNearBell('start', span) && isNearBell('end', span));
  if (following.length * 2 >= spans.length) return undefined;

  const from = Math.min(
    USUAL_HOURS.from,
    ...spans.map(({ start }) => Math.floor(minutesOf(start) / 60)),
  );
  const to = Math.max(USUAL_HOURS.to, ...spans.map(({ end }) => Math.ceil(minutesOf(end) / 60)));
  return hourlySections(from, Math.min(to, from + MAX_SECTIONS_PER_DAY));
}
