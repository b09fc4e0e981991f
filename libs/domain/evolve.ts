import type { CalendarEvent } from '#contracts/schedule/calendar-event';
import type { Course } from '#contracts/schedule/course';
import { scheduleCatalog, type ScheduleEvent } from '#contracts/schedule/events';
import type { Goal, Item } from '#contracts/schedule/goal';
import { foldEvents, withEntry, withoutEntry } from './by-id';
import { evolveBy } from './decider';
import { EMPTY_SCHEDULE, type Schedule, SETTINGS_ID, STOPWATCH_ID, withIdsUsed } from './schedule';

/** A draft is closed moments after it is saved, so only the latest can still be open. */
const MAX_SAVED_DRAFTS = 20;

function withCourse(state: Schedule, { course }: { course: Course }): Schedule {
  const lessonIds = course.lessons.map((lesson) => lesson.id);
  return {
    ...withIdsUsed(withIdsUsed(state, 'course', [course.id]), 'event', lessonIds),
    courses: withEntry(state.courses, course.id, course),
  };
}

function withCalendarEvent(state: Schedule, { event }: { event: CalendarEvent }): Schedule {
  return {
    ...withIdsUsed(state, 'event', [event.id]),
    calendarEvents: withEntry(state.calendarEvents, event.id, event),
  };
}

function withGoal(state: Schedule, { taskClass: goal }: { taskClass: Goal }): Schedule {
  return {
    ...withIdsUsed(state, 'goal', [goal.id]),
    goals: withEntry(state.goals, goal.id, goal),
  };
}

function withItem(state: Schedule, { item }: { item: Item }): Schedule {
  return {
    ...withIdsUsed(withIdsUsed(state, 'item', [item.id]), 'event', [item.eventId]),
    items: withEntry(state.items, item.id, item),
  };
}

export const evolveSchedule = evolveBy<Schedule, ScheduleEvent>({
  TermOpened: (state, { term }) => ({
    ...withIdsUsed(state, 'term', [term.id]),
    terms: withEntry(state.terms, term.id, term),
    currentTermId: term.id,
  }),
  TermChanged: (state, { term }) => ({ ...state, terms: withEntry(state.terms, term.id, term) }),
  TermSelected: (state, { termId }) => ({ ...state, currentTermId: termId }),
  TermRemoved: (state, { termId }) => ({ ...state, terms: withoutEntry(state.terms, termId) }),

  CourseAdded: withCourse,
  CourseChanged: withCourse,
  CourseRemoved: (state, { courseId }) => ({
    ...state,
    courses: withoutEntry(state.courses, courseId),
  }),

  CalendarEventAdded: withCalendarEvent,
  CalendarEventChanged: withCalendarEvent,
  CalendarEventRemoved: (state, { eventId }) => ({
    ...state,
    calendarEvents: withoutEntry(state.calendarEvents, eventId),
  }),

  TaskClassAdded: withGoal,
  TaskClassChanged: withGoal,
  TaskClassRemoved: (state, { classId: goalId }) => ({
    ...state,
    goals: withoutEntry(state.goals, goalId),
  }),
  ItemAdded: withItem,
  ItemChanged: withItem,
  ItemRemoved: (state, { itemId }) => ({
    ...state,
    items: withoutEntry(state.items, itemId),
    progress: withoutEntry(state.progress, itemId),
    efforts: withoutEntry(state.efforts, itemId),
  }),
  ItemMarked: (state, { itemId, progress }) => ({
    ...state,
    progress:
      progress === 'open'
        ? withoutEntry(state.progress, itemId)
        : withEntry(state.progress, itemId, progress),
  }),
  EffortRecorded: (state, { itemId, effort }) => ({
    ...state,
    efforts: effort
      ? withEntry(state.efforts, itemId, effort)
      : withoutEntry(state.efforts, itemId),
  }),
  StudySettingsChanged: (state, { settings }) => ({
    ...state,
    settings: settings ? withEntry(state.settings, SETTINGS_ID, settings) : {},
  }),

  ItemPlaced: (state, { itemId, placement }) => ({
    ...state,
    placements: withEntry(state.placements, itemId, placement),
  }),
  ItemMoved: (state, { itemId, to }) => ({
    ...state,
    placements: withEntry(state.placements, itemId, to),
  }),
  ItemUnplaced: (state, { itemId }) => ({
    ...state,
    placements: withoutEntry(state.placements, itemId),
  }),

  RuleAdded: (state, { rule }) => ({
    ...withIdsUsed(state, 'rule', [rule.id]),
    rules: withEntry(state.rules, rule.id, rule),
  }),
  RuleDropped: (state, { ruleId }) => ({ ...state, rules: withoutEntry(state.rules, ruleId) }),

  StepUndone: (state) => state,
  StepRedone: (state) => state,
  DraftSaved: (state, { lastDraftStep }) =>
    lastDraftStep
      ? { ...state, savedDrafts: [...state.savedDrafts, lastDraftStep].slice(-MAX_SAVED_DRAFTS) }
      : state,

  StopwatchStarted: (state, { stopwatch }) => ({
    ...state,
    stopwatch: { [STOPWATCH_ID]: stopwatch },
  }),
  StopwatchStopped: (state) => ({ ...state, stopwatch: {} }),
});

/** The owner and every replica fold the stream with this, so they cannot come to differ. */
export const scheduleFold = {
  catalog: scheduleCatalog,
  initial: EMPTY_SCHEDULE,
  evolve: evolveSchedule,
  snapshotLayout: 5,
};

export function afterEvents(schedule: Schedule, events: readonly ScheduleEvent[]): Schedule {
  return foldEvents(evolveSchedule, schedule, events);
}

export type Stage = (schedule: Schedule) => ScheduleEvent[];

/** The events of several stages, each of which sees the schedule as those before it left it. */
export function inTurn(schedule: Schedule, stages: readonly Stage[]): ScheduleEvent[] {
  let present = schedule;
  let events: ScheduleEvent[] = [];
  return stages.flatMap((stage) => {
    present = afterEvents(present, events);
    return (events = stage(present));
  });
}
