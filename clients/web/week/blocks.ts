// What the grid draws: the agenda, and how a draft differs from it.
import { DAY_MINUTES, minuteOn, type Span } from '#time/span';
import type {
  Agenda,
  AgendaDay,
  AgendaEvent,
  Change,
  Deadline,
  Lesson,
  PlacedItem,
} from '../data/api';
import { spanOf, spanOfEvent } from '../time/dates';

type Subject =
  | { kind: 'lesson'; lesson: Lesson }
  | { kind: 'event'; event: AgendaEvent }
  | { kind: 'item'; item: PlacedItem; host?: Lesson }
  | { kind: 'deadline'; deadline: Deadline };

/** `from` and `to` are the other end of a move, which may lie outside the days shown. */
type Drafted = { as: 'placed'; from?: Span } | { as: 'vacated'; to?: Span };

export type Block = Subject & {
  /** Stays the same when it moves. */
  key: string;
  name: string;
  span: Span;
  isAllDay: boolean;
  drafted?: Drafted;
};

export const isSameSpan = (a: Span, b: Span): boolean => a.start === b.start && a.end === b.end;

function eventBlock(event: AgendaEvent): Block {
  const { event_id, recurring, occurrence, name, all_day } = event;
  const key = recurring ? `event ${event_id} ${occurrence}` : `event ${event_id}`;
  return { kind: 'event', event, key, name, span: spanOfEvent(event), isAllDay: all_day };
}

function deadlineBlock(date: string, deadline: Deadline): Block {
  const { name, due_at, task_class_id, todo_id, event_id } = deadline;
  const span = { start: minuteOn(date), end: minuteOn(date) + DAY_MINUTES };
  const key = ['deadline', task_class_id, todo_id, event_id, due_at].join(' ');
  return { kind: 'deadline', deadline, key, name, span, isAllDay: true };
}

function blocksOn({ date, lessons, items, events, continuing, deadlines }: AgendaDay): Block[] {
  const timed = (entry: Lesson | PlacedItem): Pick<Block, 'name' | 'span' | 'isAllDay'> => ({
    name: entry.name,
    span: spanOf({ ...entry, date }),
    isAllDay: false,
  });
  const isDeadline = ({ event_id }: AgendaEvent): boolean =>
    deadlines.some((deadline) => deadline.event_id === event_id);
  return [
    ...lessons.map((lesson): Block => ({
      kind: 'lesson',
      lesson,
      key: `lesson ${lesson.event_id} ${date}`,
      ...timed(lesson),
    })),
    ...items.map((item): Block => {
      const host = lessons.find(({ event_id }) => event_id === item.host_event_id);
      return { kind: 'item', item, host, key: `item ${item.task_item_id}`, ...timed(item) };
    }),
    ...[...continuing, ...events].filter((event) => !isDeadline(event)).map(eventBlock),
    ...deadlines.map((deadline) => deadlineBlock(date, deadline)),
  ];
}

/** By key, since an event is listed on each day that it touches. */
function blocksByKey({ days }: Agenda): Map<string, Block> {
  return new Map(days.flatMap(blocksOn).map((block) => [block.key, block]));
}

export const blocksOf = (agenda: Agenda): Block[] => [...blocksByKey(agenda).values()];

/** The draft's agenda with its differences marked, and the places that it leaves. */
export function draftBlocksOf(saved: Agenda, drafted: Agenda, changes: Change[]): Block[] {
  const [before, after] = [blocksByKey(saved), blocksByKey(drafted)];
  const moves = new Map(changes.map((change) => [`item ${change.task_item_id}`, change]));

  function otherEnd(key: string, blocks: Map<string, Block>, end: 'from' | 'to'): Span | undefined {
    const place = moves.get(key)?.[end];
    const { date, start_time, end_time } = place ?? {};
    return (
      blocks.get(key)?.span ??
      (date && start_time && end_time ? spanOf({ date, start_time, end_time }) : undefined)
    );
  }
  function staysIn(blocks: Map<string, Block>, { key, span }: Block): boolean {
    const other = blocks.get(key);
    return other !== undefined && isSameSpan(other.span, span);
  }

  const placed = [...after.values()].map((block): Block =>
    staysIn(before, block)
      ? block
      : { ...block, drafted: { as: 'placed', from: otherEnd(block.key, before, 'from') } },
  );
  const left = [...before.values()]
    .filter((block) => !staysIn(after, block))
    .flatMap((block): Block[] => {
      // A draft knows nothing of to-dos.
      if (block.kind === 'deadline') return block.deadline.todo_id ? [block] : [];
      return [{ ...block, drafted: { as: 'vacated', to: otherEnd(block.key, after, 'to') } }];
    });
  return [...left, ...placed];
}
