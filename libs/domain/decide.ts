import type { CommandOf, ScheduleCommand } from '#contracts/schedule/commands';
import type { ScheduleEvent } from '#contracts/schedule/events';
import { applyPlan } from './placements/apply-plan';
import { moveItem } from './placements/move-item';
import { unplaceItem } from './placements/unplace-items';
import { reviseConstraints } from './rules/revise-constraints';
import type { Schedule } from './schedule';

type Decider<Command> = (schedule: Schedule, command: Command, now: Date) => ScheduleEvent[];

/** A command without a decider does not compile. */
const DECIDERS: { [Type in ScheduleCommand['type']]: Decider<CommandOf<Type>> } = {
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
