import { minuteOfDay } from '#time/span';
import { canRead, ifReadable } from '../files/unreadable';
import {
  LONE_CLOCK_TIME,
  NOON,
  parseClockTime,
  parseClockTimes,
  withHalfOfDay,
} from '../grammar/clock';
import { parseSections } from '../grammar/sections';
import { withPlainPunctuation } from '../grammar/spelling';
import { scanPhrase } from '../grammar/time-phrase';
import type { Row } from './reader';

const USUAL_ROW_MINUTES = 60;
const EARLIEST_FIRST_ROW = 6 * 60;
const MAX_MINUTES_OF_SHORT_ROW = 30;

/** What the headings at the start of a grid's row say. */
export type Label = Pick<Row, 'sections' | 'times'>;

const isSections = (text: string): boolean => canRead(() => parseSections(text));

/** A heading may name its sections one below the other, as `1` over `2`. */
function sectionsIn(heading: string): string[] {
  const parts = heading
    .split(/\n|(?<=大节)/)
    .map(scanPhrase)
    .map(({ sections, leftovers }) => sections ?? leftovers.join(' '))
    .filter(isSections);
  const fine = parts.filter((text) => !text.includes('大节'));
  const runs = fine.length > 1 && isSections(fine.join()) ? parseSections(fine.join()) : [];
  return runs.length === 1 ? [fine.join()] : parts;
}

/** The finest of a row's headings: 第3节 counts for more than 第二大节. */
function labelOf(headings: string[]): Label {
  const candidates = headings.filter((text) => !LONE_CLOCK_TIME.test(text)).flatMap(sectionsIn);
  const joined = headings.join(' ').replaceAll('\n', ' ');
  const clock = joined.match(/\d\d?[:：]\d\d(?: ?[ap]m)?/gi) ?? [];
  const ends = clock.length > 1 && clock.length % 2 === 0 ? [clock[0], clock.at(-1)] : undefined;
  return {
    sections: candidates.findLast((text) => !text.includes('大节')) ?? candidates[0],
    times: (clock.length > 2 ? undefined : scanPhrase(joined).times) ?? ends?.join('-'),
  };
}

/** The label of a cell that covers several rows. */
export function spanning(labels: Label[]): Label {
  const runs = labels.flatMap(({ sections }) => (sections ? parseSections(sections) : []));
  const [first, last] = [runs[0], runs.at(-1)];
  const ends = labels.flatMap(({ times }) =>
    times ? withPlainPunctuation(times).split(/-+|[至到]|to/) : [],
  );
  const isTimed = ends.length > 1 && labels.every(({ sections, times }) => times ?? !sections);
  return {
    ...(first && last && { sections: `${first.startSection}-${last.endSection}` }),
    ...(isTimed && { times: [ends[0], ends.at(-1)].join('-') }),
  };
}

/** A single section or half an hour, which few lessons at a university are. */
export function isShort({ sections, times }: Label): boolean {
  if (sections) return parseSections(sections).every((run) => run.startSection === run.endSection);
  const span = ifReadable(() => parseClockTimes(times ?? ''));
  return !!span && minuteOfDay(span.end) - minuteOfDay(span.start) <= MAX_MINUTES_OF_SHORT_ROW;
}

/** The minute at which each row starts, from those that say it: `9:00`, a blank, `10:00`. */
function startsAlong(headingsByRow: string[][]): (number | undefined)[] {
  const marks: { row: number; minute: number }[] = [];
  headingsByRow.forEach((headings, row) => {
    const time = parseClockTime(headings.find((text) => LONE_CLOCK_TIME.test(text)) ?? '');
    const before = marks.at(-1)?.minute ?? EARLIEST_FIRST_ROW;
    if (!time || (marks.length > 0 && time.minutes % NOON === before % NOON)) return;
    // After `12:00` comes `1:00`.
    const isAfternoon = !time.saysHalfOfDay && time.minutes < before;
    marks.push({ row, minute: time.minutes + (isAfternoon ? NOON : 0) });
  });
  return [...headingsByRow, []].map((_, row) => {
    const at = marks.findLastIndex((mark) => mark.row <= row);
    const mark = marks[at];
    const [from, to] = at + 1 < marks.length ? [mark, marks[at + 1]] : [marks[at - 1], mark];
    const step = from && to ? (to.minute - from.minute) / (to.row - from.row) : USUAL_ROW_MINUTES;
    return mark && Math.round(mark.minute + (row - mark.row) * step);
  });
}

/** Some grids give a section's times in a row of their own, below its number. */
function withTimesFromBelow(labels: Label[]): Label[] {
  return labels.map((label, row) => {
    const [above, below] = [labels[row - 1], labels[row + 1]];
    const isPair = (first?: Label, second?: Label): boolean =>
      Boolean(first?.sections && !first.times && second?.times && !second.sections);
    if (isPair(label, below)) return { ...label, times: below?.times };
    return isPair(above, label) ? { ...label, sections: above?.sections } : label;
  });
}

/** A row that gives only its start, such as `9:00`, lasts until the next one. */
export function labelsOf(headingsByRow: string[][]): Label[] {
  const labels = withTimesFromBelow(headingsByRow.map(labelOf));
  if (labels.some(({ sections, times }) => sections ?? times)) return labels;
  const starts = startsAlong(headingsByRow);
  return labels.map((_, row) => {
    const [start, end] = [starts[row], starts[row + 1]];
    return start === undefined || end === undefined
      ? {}
      : { times: `${withHalfOfDay(start)}-${withHalfOfDay(end)}` };
  });
}
