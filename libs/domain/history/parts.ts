import type { ScheduleEvent } from '#contracts/schedule/events';
import { type ById, differingIds } from '../by-id';
import type { Schedule } from '../schedule';
import { describeSlot } from '#time/slots';

/** The collections of a schedule. Used ids stay used, and the current term is restored apart. */
export type PartName = Exclude<keyof Schedule, 'lastIds' | 'currentTermId' | 'savedDrafts'>;
export type EntryOf<Name extends PartName> = Schedule[Name][number];

/** How the entries of one collection are named in the history, and put back by an undo. */
export interface Part<Entry> {
  entity: string;
  nameOf: (entry: Entry, id: number, schedule: Schedule) => string;
  /** For entries that are short enough to show. */
  show?: (entry: Entry) => string;
  /** The event that makes `entry` the one with this id. */
  put: (entry: Entry, present: Entry | undefined, id: number) => ScheduleEvent;
  remove: (present: Entry, id: number) => ScheduleEvent;
}

const itemName = (_entry: unknown, itemId: number, schedule: Schedule): string =>
  schedule.items[itemId]?.name ?? '';

/** A collection without a part does not compile. Each comes after those that it refers to. */
export const PARTS: { [Name in PartName]: Part<EntryOf<Name>> } = {
  terms: {
    entity: 'term',
    nameOf: ({ name, startDate }) => name ?? startDate,
    put: (term, present) => ({ type: present ? 'TermChanged' : 'TermOpened', term }),
    remove: ({ id }) => ({ type: 'TermRemoved', termId: id }),
  },
  courses: {
    entity: 'course',
    nameOf: ({ name }) => name,
    put: (course, present) => ({ type: present ? 'CourseChanged' : 'CourseAdded', course }),
    remove: ({ id }) => ({ type: 'CourseRemoved', courseId: id }),
  },
  calendarEvents: {
    entity: 'calendar_event',
    nameOf: ({ title }) => title,
    put: (event, present) => ({
      type: present ? 'CalendarEventChanged' : 'CalendarEventAdded',
      event,
    }),
    remove: ({ id }) => ({ type: 'CalendarEventRemoved', eventId: id }),
  },
  goals: {
    entity: 'task_class',
    nameOf: ({ name }) => name,
    put: (goal, present) => ({
      type: present ? 'TaskClassChanged' : 'TaskClassAdded',
      taskClass: goal,
    }),
    remove: ({ id }) => ({ type: 'TaskClassRemoved', classId: id }),
  },
  items: {
    entity: 'item',
    nameOf: ({ name }) => name,
    put: (item, present) => ({ type: present ? 'ItemChanged' : 'ItemAdded', item }),
    remove: ({ id }) => ({ type: 'ItemRemoved', itemId: id }),
  },
  placements: {
    entity: 'placement',
    nameOf: itemName,
    show: describeSlot,
    put: (to, from, itemId) =>
      from
        ? { type: 'ItemMoved', itemId, from, to }
        : { type: 'ItemPlaced', itemId, placement: to },
    remove: (from, itemId) => ({ type: 'ItemUnplaced', itemId, from }),
  },
  progress: {
    entity: 'progress',
    nameOf: itemName,
    show: (progress) => progress,
    put: (progress, _present, itemId) => ({ type: 'ItemMarked', itemId, progress }),
    remove: (_present, itemId) => ({ type: 'ItemMarked', itemId, progress: 'open' }),
  },
  efforts: {
    entity: 'effort',
    nameOf: itemName,
    put: (effort, _present, itemId) => ({ type: 'EffortRecorded', itemId, effort }),
    remove: (_present, itemId) => ({ type: 'EffortRecorded', itemId, effort: null }),
  },
  settings: {
    entity: 'study_settings',
    nameOf: () => 'Study settings',
    put: (settings) => ({ type: 'StudySettingsChanged', settings }),
    remove: () => ({ type: 'StudySettingsChanged', settings: null }),
  },
  stopwatch: {
    entity: 'stopwatch',
    nameOf: ({ itemId }, _id, schedule) => schedule.items[itemId]?.name ?? '',
    put: (stopwatch) => ({ type: 'StopwatchStarted', stopwatch }),
    remove: () => ({ type: 'StopwatchStopped' }),
  },
  rules: {
    entity: 'rule',
    nameOf: ({ words, rule }) => words || rule.kind,
    put: (rule) => ({ type: 'RuleAdded', rule }),
    remove: ({ id }) => ({ type: 'RuleDropped', ruleId: id }),
  },
};

export const PART_NAMES = Object.keys(PARTS) as PartName[];

/** One entry of one collection in two schedules; `undefined` where a schedule lacks it. */
export interface Difference {
  id: number;
  from: unknown;
  to: unknown;
}

/** Only the entries of the collection with this name may be passed to it. */
export const partOf = (name: PartName): Part<unknown> => PARTS[name] as Part<unknown>;

export function differences(name: PartName, before: Schedule, after: Schedule): Difference[] {
  const [from, to]: [ById<unknown>, ById<unknown>] = [before[name], after[name]];
  return differingIds(from, to).map((id) => ({ id, from: from[id], to: to[id] }));
}
