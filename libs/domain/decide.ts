import type { CommandOf, ScheduleCommand } from '#contracts/schedule/commands';
import type { ScheduleEvent } from '#contracts/schedule/events';
import { addEvent, changeEvent, removeEvent } from './calendar/edit-events';
import { addCourses, changeCourse, removeCourse } from './courses/change-course';
import { cancelLessons, changeLesson } from './courses/change-lesson';
import { inTurn } from './evolve';
import { deleteGoal, deleteItem } from './goals/delete-goal';
import { withGoalsFollowing } from './goals/follow-changes';
import { reportOnGoal } from './goals/progress/report-on-goal';
import { reportOnItems } from './goals/progress/report-on-items';
import { addGoal, changeGoal } from './goals/save-goal';
import { applyPlan } from './placements/apply-plan';
import { moveItem, unplaceItem } from './placements/move-item';
import { reviseConstraints } from './rules/revise-constraints';
import type { Schedule } from './schedule';
import { changeSettings } from './study-settings';
import { changeTerm } from './terms/change-term';
import { setDays } from './terms/special-days';
import { openTerm, removeTerm, selectTerm } from './terms/term-list';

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
  AddGoal: (schedule, { goal }, now) => addGoal(schedule, goal, now).events,
  ChangeGoal: (schedule, { goalId, changes }, now) =>
    changeGoal(schedule, goalId, changes, now).events,
  DeleteGoal: (schedule, { goalId }) => deleteGoal(schedule, goalId),
  DeleteItem: (schedule, { itemId }) => deleteItem(schedule, itemId),
  ReportOnItems: (schedule, report, now) => reportOnItems(schedule, report.itemIds, report, now),
  ReportOnGoal: (schedule, report, now) => reportOnGoal(schedule, report.goalId, report, now),
  ChangeSettings: (schedule, { changes }) => changeSettings(schedule, changes).events,
  ApplyPlan: (schedule, { changes }) => applyPlan(schedule, changes),
  MoveItem: moveItem,
  UnplaceItem: unplaceItem,
  ReviseConstraints: (schedule, revision, now) => reviseConstraints(schedule, revision, now).events,
};

/** What a command makes happen. It refuses by throwing a `Refusal`. */
export function decide(schedule: Schedule, command: ScheduleCommand, now: Date): ScheduleEvent[] {
  const decider = DECIDERS[command.type] as Decider<ScheduleCommand>;
  return withGoalsFollowing(schedule, decider(schedule, command, now), now);
}

/** Several commands as one step: each is decided on what the ones before it leave. */
export function decideAll(
  schedule: Schedule,
  commands: readonly ScheduleCommand[],
  now: Date,
): ScheduleEvent[] {
  return inTurn(
    schedule,
    commands.map((command) => (present) => decide(present, command, now)),
  );
}
