// What each day of the grid shows, and where. Rows are sections, counted from 0.
import type { AgendaDay, Change, Lesson, Occurrence, StudyItem, Term } from '../data/api';
import { minutesOf, spanOn } from '../time/dates';

const MIN_EVENT_ROWS = 0.5;

export interface Slot {
  date: string;
  section_from: number;
  section_to: number;
}

interface Rows {
  top: number;
  bottom: number;
}

type Content =
  | { kind: 'lesson'; lesson: Lesson; isHosting: boolean }
  | { kind: 'event'; occurrence: Occurrence; time: string }
  | { kind: 'item'; item: StudyItem; slot: Slot; change?: Change; host?: Lesson }
  /** Where a drafted item was. */
  | { kind: 'vacated'; item: StudyItem; change: Change };

export type Block = Content & Rows & { key: string; lane: number; lanes: number };
export type ItemBlock = Extract<Block, { kind: 'item' }>;

/** What is drawn over the saved calendar. */
export interface Overlay {
  occurrences?: Occurrence[];
  changes?: Change[];
  /** The items that `changes` names. */
  items?: StudyItem[];
  /** A move that the server has yet to confirm. */
  dropped?: { item: StudyItem; slot: Slot };
}

type Bells = Pick<Term, 'sections' | 'time_zone'>;

export function slotOf(
  date: string,
  sections: { start_section: number; end_section: number },
): Slot {
  return { date, section_from: sections.start_section, section_to: sections.end_section };
}

/** A time in a break lies on the line between two rows. */
export function rowAt(time: string, sections: Term['sections']): number {
  const index = sections.findIndex(({ end }) => time < end);
  const section = sections[index];
  if (!section) return sections.length;
  const start = minutesOf(section.start);
  return index + Math.max(0, (minutesOf(time) - start) / (minutesOf(section.end) - start));
}

const overlap = (a: Rows, b: Rows): boolean => a.top < b.bottom && b.top < a.bottom;
const rowsOf = (first: number, last: number): Rows => ({ top: first - 1, bottom: last });

function block(key: string, rows: Rows, content: Content): Block {
  return { key, ...rows, ...content, lane: 0, lanes: 1 };
}

function eventBlocks(date: string, occurrences: Occurrence[], bells: Bells): Block[] {
  return occurrences.flatMap((occurrence) => {
    const span = occurrence.all_day ? undefined : spanOn(date, occurrence, bells.time_zone);
    if (!span) return [];
    const top = Math.min(rowAt(span.start, bells.sections), bells.sections.length - MIN_EVENT_ROWS);
    const bottom = Math.max(rowAt(span.end, bells.sections), top + MIN_EVENT_ROWS);
    const key = `event-${occurrence.event_id}-${occurrence.start}`;
    return block(key, { top, bottom }, { kind: 'event', occurrence, time: span.start });
  });
}

function studyBlocks(day: AgendaDay, { changes = [], items = [], dropped }: Overlay): Block[] {
  const studies = new Map<number, { item: StudyItem; slot: Slot | null; change?: Change }>();
  const vacated: Block[] = [];

  for (const item of day.items) {
    studies.set(item.task_item_id, { item, slot: slotOf(day.date, item) });
  }
  for (const change of changes.filter(
    ({ from, to }) => from?.date === day.date || to?.date === day.date,
  )) {
    const { task_item_id, from, to } = change;
    const item = items.find((other) => other.task_item_id === task_item_id);
    if (!item) continue;
    studies.set(task_item_id, { item, slot: to, change });
    if (from?.date !== day.date) continue;
    const rows = rowsOf(from.section_from, from.section_to);
    vacated.push(block(`vacated-${task_item_id}`, rows, { kind: 'vacated', item, change }));
  }
  if (dropped) studies.set(dropped.item.task_item_id, dropped);

  const placed = [...studies.values()].flatMap(({ item, slot, change }) => {
    if (slot?.date !== day.date) return [];
    const rows = rowsOf(slot.section_from, slot.section_to);
    const host = day.lessons.find(
      (lesson) =>
        lesson.embeddable && overlap(rows, rowsOf(lesson.start_section, lesson.end_section)),
    );
    return block(`item-${item.task_item_id}`, rows, { kind: 'item', item, slot, change, host });
  });
  return [...vacated, ...placed];
}

/** Sets overlapping blocks side by side. They must be sorted by their tops. */
function shareLanes(blocks: Block[]): void {
  let group: Block[] = [];
  for (const next of blocks) {
    const taken = group.filter((other) => overlap(other, next)).map(({ lane }) => lane);
    if (taken.length === 0) group = [];
    while (taken.includes(next.lane)) next.lane += 1;
    group.push(next);
    const lanes = Math.max(...group.map(({ lane }) => lane)) + 1;
    for (const member of group) member.lanes = lanes;
  }
}

/** In reading order. */
export function blocksOn(day: AgendaDay, bells: Bells, overlay: Overlay = {}): Block[] {
  const studies = studyBlocks(day, overlay);
  const lessons = day.lessons.map((lesson) =>
    block(`lesson-${lesson.event_id}`, rowsOf(lesson.start_section, lesson.end_section), {
      kind: 'lesson',
      lesson,
      isHosting: studies.some((study) => study.kind === 'item' && study.host === lesson),
    }),
  );
  const blocks = [
    ...lessons,
    ...eventBlocks(day.date, overlay.occurrences ?? [], bells),
    ...studies,
  ].sort((a, b) => a.top - b.top);

  shareLanes(blocks.filter((one) => (one.kind === 'item' ? !one.host : one.kind !== 'vacated')));
  return blocks;
}
