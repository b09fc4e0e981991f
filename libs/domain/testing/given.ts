import { Refusal } from '#contracts/refusal';
import { scheduleCatalog } from '#contracts/schedule/events';
import { dateOf } from '#time/weeks';
import { decideAll } from '../decide';
import { afterEvents } from '../evolve';
import { EMPTY_SCHEDULE } from '../schedule';
import { defaultTerm } from '../terms/default-term';

/** Twenty weeks from Monday 2 March 2026, in Shanghai. */
export const TERM = defaultTerm(new Date('2026-03-02T00:00:00Z'), 'Asia/Shanghai');

export const slot = (week, dayOfWeek, startSection, endSection = startSection + 1) => ({
  date: dateOf(TERM, week, dayOfWeek),
  startSection,
  endSection,
});

export const goalAdded = (id, fields = {}) => ({
  type: 'TaskClassAdded',
  taskClass: {
    id,
    name: `Class ${id}`,
    startDate: TERM.startDate,
    endDate: dateOf(TERM, 4, 7),
    mode: 'auto',
    strategy: 'steady',
    totalSlots: 16,
    allowFillerCourse: true,
    excludedBlocks: [],
    ...fields,
  },
});

export const itemAdded = (id, fields = {}) => ({
  type: 'ItemAdded',
  item: {
    id,
    classId: 1,
    eventId: 1000 + id,
    order: id,
    name: `Item ${id}`,
    duration: 2,
    ...fields,
  },
});

export const placed = (itemId, at) => ({
  type: 'ItemPlaced',
  itemId,
  placement: { termId: TERM.id, ...at },
});

/** A course with one lesson, whose event id is the course's id. */
export const courseAdded = (id, [week, dayOfWeek, startSection, endSection], fields = {}) => ({
  type: 'CourseAdded',
  course: {
    id,
    termId: TERM.id,
    name: `Course ${id}`,
    embeddable: false,
    lessons: [{ id, week, dayOfWeek, startSection, endSection, location: '' }],
    ...fields,
  },
});

/** The schedule after `TERM` was opened and these events happened. */
export const scheduleOf = (...events) =>
  afterEvents(
    EMPTY_SCHEDULE,
    [{ type: 'TermOpened', term: TERM }, ...events].map((event) => scheduleCatalog.check(event)),
  );

/** A day before `TERM` starts. */
export const BEFORE_TERM = new Date('2026-03-01T00:00:00Z');

/** The schedule after these commands, each as `decide` takes it. */
export const afterCommands = (schedule, commands, now = BEFORE_TERM) =>
  afterEvents(
    schedule,
    decideAll(schedule, commands, now).map((event) => scheduleCatalog.check(event)),
  );

/** Makes a decider of a function that turns a request into commands. */
export const deciding = (commandsFor) => (schedule, request) =>
  decideAll(schedule, commandsFor(schedule, request), BEFORE_TERM);

export function refusalOf(act) {
  try {
    act();
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
  throw new Error('Expected a refusal');
}

const eventsOf = (decision) => decision.events ?? decision;

/** Events in, events out. */
export const given = (...history) => ({
  when: (decide, ...command) => {
    const act = () => decide(scheduleOf(...history), ...command);
    return {
      thenEvents: (...events) => expect(eventsOf(act())).toEqual(events),
      thenRefused: (code) => expect(refusalOf(act).code).toBe(code),
    };
  },
});
