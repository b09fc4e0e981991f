import type { CommandOf, ScheduleCommand } from '#contracts/schedule/commands';
import type { ScheduleEvent } from '#contracts/schedule/events';
import { addEvent, changeEvent, removeEvent } from './calendar/edit-events';
import { addCourses, changeCourse, removeCourse } from './courses/change-course';
import { cancelLessons, changeLesson } from './courses/change-lesson';
import { afterEvents } from './evolve';
import { applyPlan } from './placements/apply-plan';
import { moveItem } from './placements/move-item';
import { unplaceItem } from './placements/unplace-items';
import { reviseConstraints } from './rules/revise-constraints';
import type { Schedule } from './schedule';
import { changeTerm } from './terms/change-term';
import { openTerm, removeTerm, selectTerm } from './terms/several-terms';
import { setDays } from './terms/special-days';

type Decider<Command> = (schedule: Schedule, command: Command, now: Date) => ScheduleEvent[];

/** A command without a decider does not compile. */
const DECIDERS: { [Type in ScheduleCommand['type']]: Decider<CommandOf<Type>> } = {
  ChangeTerm: changeTerm,
  OpenTerm: openTerm,
  SelectTerm: selectTerm,
  RemoveTerm: removeTerm,
  SetDays: setDays,
  AddCourses: addCourses,
  ChangeCourse: changeCourse,
  RemoveCourse: removeCourse,
  ChangeLesson: changeLesson,
  CancelLessons: cancelLessons,
  AddEvent: addEvent,
  ChangeEvent: changeEvent,
  RemoveEvent: removeEvent,
  ApplyPlan: (schedule, { changes }) => applyPlan(schedule, changes).events,
  MoveItem: moveItem,
  UnplaceItem: unplaceItem,
  ReviseConstraints: (schedule, revision) => reviseConstraints(schedule, revision).events,
};

/** What a command makes happen. It refuses by throwing a `Refusal`. */
export function decide(schedule: Schedule, command: ScheduleCommand, now: Date): ScheduleEvent[] {
  const decider = DECIDERS[command.type] as Decider<ScheduleCommand>;
  return decider(schedule, command, now);
}

/** Several commands as one step: each is decided on what the ones before it leave. */
export function decideAll(
  schedule: Schedule,
  commands: readonly ScheduleCommand[],
  now: Date,
): ScheduleEvent[] {
  let state = schedule;
  return commands.flatMap((command) => {
    const events = decide(state, command, now);
    state = afterEvents(state, events);
    return events;
  });
}
