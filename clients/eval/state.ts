import { isDeepStrictEqual } from 'node:util';
import { hasCode } from '#client/api-error';
import type { TermwiseClient } from '#client/client';
import type { DataOf } from '#client/routes';
import { addDays } from '#time/dates';
import { TERM } from './fixture';

export interface Spot {
  date: string;
  from: number;
  to: number;
}

/** What is kept of each part of a student's data. */
interface Entries {
  class: {
    name: string;
    endDate: string;
    strategy: string;
    kind: string;
    priority: string;
    due: string | null;
    repeat: string | null;
    /** Only of work with a deadline: that of the others follows from their items. */
    minutesLeft?: number;
  };
  settings: DataOf<'get', '/planning/settings'>;
  item: { name: string; goalId: number };
  progress: string;
  /** Where an item is in the conversation's draft. */
  'drafted place': Spot;
  'saved place': Spot;
  lesson: Spot & { name: string; room: string };
  event: Pick<
    DataOf<'get', '/calendar/events'>['events'][number],
    'title' | 'start' | 'rrule' | 'reminder_offset_minutes'
  >;
  'to-do': { title: string; deadline: string; isDone: boolean };
  'standing rule': string;
  'conversation rule': string;
}

export type Part = keyof Entries;
export type State = { [Name in Part]: Map<number, Entries[Name]> };

export interface Change {
  part: Part;
  id: number;
  verb: 'added' | 'changed' | 'removed';
}

type Agenda = DataOf<'get', '/schedule/agenda'>;
type Block = { start_section: number; end_section: number };

const spotOf = (date: string, block: Block): Spot => ({
  date,
  from: block.start_section,
  to: block.end_section,
});

function calendarOf({
  days,
  unplaced,
}: Agenda): Pick<State, 'item' | 'progress' | 'saved place' | 'lesson'> {
  const placed = days.flatMap(({ date, items }) => items.map((item) => ({ ...item, date })));
  const items = [...placed, ...unplaced];
  const lessons = days.flatMap(({ date, lessons }) => lessons.map((one) => ({ ...one, date })));
  const marked = items.filter(({ progress }) => progress !== 'open');
  return {
    item: new Map(
      items.map((item) => [item.task_item_id, { name: item.name, goalId: item.task_class_id }]),
    ),
    progress: new Map(marked.map((item) => [item.task_item_id, item.progress])),
    'saved place': new Map(placed.map((item) => [item.task_item_id, spotOf(item.date, item)])),
    lesson: new Map(
      lessons.map((one) => [
        one.event_id,
        { name: one.name, room: one.location, ...spotOf(one.date, one) },
      ]),
    ),
  };
}

async function draftedPlaces(
  client: TermwiseClient,
  saved: State['saved place'],
  conversationId?: string,
): Promise<State['drafted place']> {
  const places = new Map(saved);
  if (!conversationId) return places;
  const preview = await client
    .get('/agent/schedule-preview', { conversation_id: conversationId })
    .catch((error: unknown) => {
      if (!hasCode(error, 'no-draft')) throw error;
    });
  for (const { task_item_id: id, to } of preview?.changes ?? []) {
    if (to) places.set(id, { date: to.date, from: to.section_from, to: to.section_to });
    else places.delete(id);
  }
  return places;
}

/** Everything that a tool can change, read through the public API. */
export async function readState(client: TermwiseClient, conversationId?: string): Promise<State> {
  const term = { from: TERM.start_date, to: addDays(TERM.start_date, TERM.weeks * 7 - 1) };
  const [agenda, { task_classes }, { events }, todos, { rules }, settings] = await Promise.all([
    client.get('/schedule/agenda', term),
    client.get('/task-class/list'),
    client.get('/calendar/events'),
    client.get('/task/get'),
    client.get('/rules', { conversation_id: conversationId }),
    client.get('/planning/settings'),
  ]);
  const calendar = calendarOf(agenda);
  const rulesIn = (scope: string): Map<number, string> =>
    new Map(rules.filter((rule) => rule.scope === scope).map(({ id, text }) => [id, text]));

  return {
    ...calendar,
    'drafted place': await draftedPlaces(client, calendar['saved place'], conversationId),
    class: new Map(
      task_classes?.map(({ id, name, end_date, strategy, kind, priority, repeat, ...goal }) => [
        id,
        {
          name,
          endDate: end_date.slice(0, 10),
          strategy,
          kind,
          priority,
          repeat,
          due: goal.due_at,
          minutesLeft: kind === 'assignment' ? goal.minutes_left : undefined,
        },
      ]),
    ),
    settings: new Map([[0, settings]]),
    event: new Map(
      events.map(({ id, title, start, rrule, reminder_offset_minutes }) => [
        id,
        { title, start, rrule, reminder_offset_minutes },
      ]),
    ),
    'to-do': new Map(
      todos?.map(({ id, title, deadline, is_completed }) => [
        id,
        { title, deadline, isDone: is_completed },
      ]),
    ),
    'standing rule': rulesIn('standing'),
    'conversation rule': rulesIn('conversation'),
  };
}

export function changesBetween(before: State, after: State): Change[] {
  return (Object.keys(before) as Part[]).flatMap((part) => {
    const [was, is] = [before[part], after[part]];
    return [...new Set([...was.keys(), ...is.keys()])].flatMap((id): Change[] => {
      if (!was.has(id)) return [{ part, id, verb: 'added' }];
      if (!is.has(id)) return [{ part, id, verb: 'removed' }];
      return isDeepStrictEqual(was.get(id), is.get(id)) ? [] : [{ part, id, verb: 'changed' }];
    });
  });
}
