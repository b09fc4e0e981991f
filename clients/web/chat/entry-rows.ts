import type { Message } from '../data/api';

export type Entry = NonNullable<Message['understood']>['entry'];
type InputOf<Name> = Extract<Entry, { name: Name }>['input'];
type Work = InputOf<'set_work'>['work'][number];
type Event = NonNullable<InputOf<'set_events'>['events']>[number];

export type Kind = 'assignment' | 'habit' | 'exam' | 'event' | 'reminder' | 'todo';

/** One new thing, in the fields that all kinds share. Times are local, and may be only a date. */
export interface Row {
  kind: Kind;
  title: string;
  start?: string;
  end?: string;
  minutes?: number;
  repeat?: string;
  /** What the card does not show is kept as it was. */
  work?: Work;
  event?: Event;
}

export function rowsOf(entry: Entry): Row[] {
  if (entry.name === 'set_work') {
    return entry.input.work.map((work) => {
      const { kind = 'assignment', name: title = '', minutes, repeat } = work;
      const start = kind === 'habit' ? work.not_before : work.due;
      return {
        kind: kind === 'chapters' ? 'assignment' : kind,
        title,
        start,
        minutes,
        repeat,
        work,
      };
    });
  }
  const { events = [], todos = [] } = entry.input;
  return [
    ...events.map((event): Row => {
      const { title = '', start, end, repeat, remind_minutes_before: leads } = event;
      const isReminder = leads?.join() === '0' && start === end;
      return { kind: isReminder ? 'reminder' : 'event', title, start, end, repeat, event };
    }),
    ...todos.map(({ title = '', due }): Row => ({ kind: 'todo', title, start: due })),
  ];
}

export const isWork = (kind: Kind): kind is 'assignment' | 'habit' | 'exam' =>
  ['assignment', 'habit', 'exam'].includes(kind);

function workOf({ kind, title: name, start, minutes, repeat, work }: Row): Work[] {
  if (!isWork(kind)) return [];
  const dates =
    kind === 'habit'
      ? { not_before: start, due: undefined }
      : { not_before: undefined, due: start };
  return [{ ...work, kind, name, minutes, repeat, ...dates }];
}

function eventOf({ kind, title, start, end, repeat, event }: Row): Event[] {
  if (kind === 'reminder') return [{ title, start, repeat, remind_minutes_before: [0] }];
  const leads = event?.remind_minutes_before?.filter(Boolean);
  return kind === 'event'
    ? [{ ...event, title, start, end, repeat, remind_minutes_before: leads }]
    : [];
}

/** The rows are all work, or none is. */
export function entryOf(rows: Row[]): Entry {
  const work = rows.flatMap(workOf);
  if (work.length > 0) return { name: 'set_work', input: { work } };
  const todos = rows.flatMap(({ kind, title, start }) =>
    kind === 'todo' ? { title, due: start } : [],
  );
  return { name: 'set_events', input: { events: rows.flatMap(eventOf), todos } };
}
