import type { LocalMinute, Span } from './span';

/** Spans in order, of which no two touch. */
export type SpanSet = readonly Span[];

export function unionOf(spans: Iterable<Span>): Span[] {
  const union: Span[] = [];
  for (const { start, end } of [...spans].sort((a, b) => a.start - b.start)) {
    const last = union.at(-1);
    if (last && start <= last.end) last.end = Math.max(last.end, end);
    else if (start < end) union.push({ start, end });
  }
  return union;
}

/** The index of the first span that ends after a moment. */
function firstEndingAfter(set: SpanSet, moment: LocalMinute): number {
  let [low, high] = [0, set.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((set[middle]?.end ?? Infinity) > moment) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** The parts of a set that lie in one span. */
export function within(set: SpanSet, { start, end }: Span): Span[] {
  const parts: Span[] = [];
  for (let index = firstEndingAfter(set, start); start < end; index++) {
    const span = set[index];
    if (!span || span.start >= end) break;
    parts.push({ start: Math.max(span.start, start), end: Math.min(span.end, end) });
  }
  return parts;
}

export function touches(set: SpanSet, { start, end }: Span): boolean {
  return (set[firstEndingAfter(set, start)]?.start ?? Infinity) < end;
}

export function holds(set: SpanSet, { start, end }: Span): boolean {
  const span = set[firstEndingAfter(set, start)];
  return span !== undefined && span.start <= start && end <= span.end;
}

export function intersectionOf(set: SpanSet, other: SpanSet): Span[] {
  return set.flatMap((span) => within(other, span));
}

export function without(set: SpanSet, removed: SpanSet): Span[] {
  const rest: Span[] = [];
  for (const span of set) {
    let { start } = span;
    for (const hole of within(removed, span)) {
      if (start < hole.start) rest.push({ start, end: hole.start });
      start = hole.end;
    }
    if (start < span.end) rest.push({ start, end: span.end });
  }
  return rest;
}

export function widened({ start, end }: Span, minutes: number): Span {
  return { start: start - minutes, end: end + minutes };
}

export function minutesIn(set: SpanSet): number {
  return set.reduce((sum, { start, end }) => sum + end - start, 0);
}
