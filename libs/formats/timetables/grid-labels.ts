import { clockTimeOf, minutesOf } from '#domain/terms/bells';
import { canRead, orElse } from '../files/unreadable';
import { LONE_CLOCK_TIME, parseClockSpan } from '../grammar/clock';
import { parseSections } from '../grammar/sections';
import { folded } from '../grammar/spelling';
import { scanPhrase } from '../grammar/time-phrase';
import type { Row } from './reader';

/** What the headings at the start of a grid's row say. */
export type Label = Pick<Row, 'sections' | 'times'>;

/** The finest of a row's headings: 第3节 counts for more than 第二大节. */
function labelOf(headings: string[]): Label {
  const phrases = headings.flatMap((heading) => heading.split(/\n|(?<=大节)/)).map(scanPhrase);
  const candidates = phrases
    .map(({ sections, leftovers }) => sections ?? leftovers.join(' '))
    .filter((text) => canRead(() => parseSections(text)));
  const clock = headings.join(' ').match(/\d\d?[:：]\d\d/g);
  return {
    sections: candidates.findLast((text) => !text.includes('大节')) ?? candidates[0],
    times:
      phrases.find(({ times }) => times)?.times ??
      (clock?.length === 2 ? clock.join('-') : undefined),
  };
}

/** The label of a cell that covers several rows. */
export function spanning(labels: Label[]): Label {
  const runs = labels.flatMap(({ sections }) => (sections ? parseSections(sections) : []));
  const [first, last] = [runs[0], runs.at(-1)];
  if (first && last) return { sections: `${first.startSection}-${last.endSection}` };
  const ends = labels.flatMap(({ times }) => (times ? folded(times).split('-') : []));
  return ends.length > 1 ? { times: [ends[0], ends.at(-1)].join('-') } : {};
}

/** The last row lasts as long as the one before it. */
function spanAfter(earlier: string, start: string): string | undefined {
  return orElse(
    () => {
      const before = parseClockSpan(`${earlier}-${start}`);
      return `${before.end}-${clockTimeOf(2 * minutesOf(before.end) - minutesOf(before.start))}`;
    },
    () => undefined,
  );
}

/** A row that gives only its start, such as `9:00`, lasts until the next one. */
export function labelsOf(headingsByRow: string[][]): Label[] {
  const starts = headingsByRow.map((headings) =>
    headings.find((text) => LONE_CLOCK_TIME.test(text)),
  );
  return headingsByRow.map((headings, row) => {
    const label = labelOf(headings);
    const [earlier, start, next] = [starts[row - 1], starts[row], starts[row + 1]];
    if (start === undefined || (label.sections ?? label.times) !== undefined) return label;
    return { times: next ? `${start}-${next}` : spanAfter(earlier ?? '', start) };
  });
}
