import { Refusal } from '#contracts/refusal';
import type { GivenTime, TimeOfDay } from '#contracts/schedule/time';
import { sectionCountOf, type Sections } from '#time/slots';
import {
  clockTimeOf,
  type ClockTimes,
  minuteOfDay,
  minutesOf,
  type Span,
  spanOn,
} from '#time/span';
import { type Bells, nearestSections, timesOfSections } from './bells';

/** A longer one is an end typed before its start, not a night's work. */
const MAX_HOURS_OVER_MIDNIGHT = 12;

/** How long something lasts when it is given no end. With `sections` it keeps to the bells. */
export interface DefaultLength {
  minutes: number;
  sections?: number;
}

const onAnyDay = (times: ClockTimes): Span => spanOn('1970-01-01', times);

export function lengthOfTime(bells: Bells, time: TimeOfDay): DefaultLength {
  const minutes = minutesOf(onAnyDay(time.times ?? timesOfSections(bells, time)));
  return time.times ? { minutes } : { minutes, sections: sectionCountOf(time) };
}

function checkedSections(bells: Bells, startSection: number, endSection: number): Sections {
  if (startSection > endSection) {
    throw new Refusal(
      'invalid-section-range',
      'end_section: it lies before start_section.',
    ).because({ code: 'ends-before-start', field: 'end_section' });
  }
  if (startSection < 1 || endSection > bells.length) {
    const field = startSection < 1 ? 'start_section' : 'end_section';
    throw new Refusal(
      'invalid-section',
      `${field}: sections run from 1 to ${bells.length}.`,
    ).because({ code: 'no-such-section', field, values: { max: bells.length } });
  }
  return { startSection, endSection };
}

function byTheClock(bells: Bells, times: ClockTimes): TimeOfDay {
  const span = onAnyDay(times);
  if (times.end <= times.start && minutesOf(span) > MAX_HOURS_OVER_MIDNIGHT * 60) {
    throw new Refusal(
      'invalid-input',
      `end_time: ${times.end} must lie after ${times.start}, and within ${MAX_HOURS_OVER_MIDNIGHT} hours of it if midnight lies between.`,
    ).because({ code: 'ends-before-start', field: 'end_time' });
  }
  return { ...nearestSections(bells, span), times };
}

function missing(bound: 'start' | 'end'): Refusal {
  const field = `${bound}_time`;
  const message = `${field}: give it, or else ${bound}_section.`;
  return new Refusal('invalid-input', message).because({ code: 'required', field });
}

function withEndAfter(bells: Bells, start: string, length: DefaultLength | undefined): TimeOfDay {
  if (!length) throw missing('end');
  return byTheClock(bells, { start, end: clockTimeOf(minuteOfDay(start) + length.minutes) });
}

/** Replies give both forms. One that is sent back as it came still follows the bells. */
function isOnlySections(bells: Bells, given: GivenTime): boolean {
  const { startSection, endSection, startTime, endTime } = given;
  if (startTime === undefined) return endTime === undefined;
  return (
    startTime === bells[(startSection ?? 0) - 1]?.start &&
    endTime !== undefined &&
    endTime === bells[(endSection ?? 0) - 1]?.end
  );
}

/** Checks a time that was asked for, and gives it its end and its nearest sections. */
export function resolveTime(bells: Bells, given: GivenTime, length?: DefaultLength): TimeOfDay {
  const { startSection, endSection, startTime, endTime } = given;
  if (startSection !== undefined && isOnlySections(bells, given)) {
    const last = endSection ?? (length?.sections && startSection + length.sections - 1);
    if (last !== undefined) return checkedSections(bells, startSection, last);
  }
  const start =
    startTime ??
    (startSection &&
      timesOfSections(bells, checkedSections(bells, startSection, startSection)).start);
  if (!start) throw missing('start');
  return endTime ? byTheClock(bells, { start, end: endTime }) : withEndAfter(bells, start, length);
}
