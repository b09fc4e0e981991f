import { Injectable } from '@nestjs/common';
import type { CommandContext, InputOf, OutputOf } from '#contracts/call';
import type { ScheduleCommand } from '#contracts/schedule/commands';
import { GetProgress, ListEstimates, MarkItems } from '#contracts/schedule/goal-calls';
import { fieldRefusal } from '#domain/decider';
import { viewOfEstimates, viewOfProgress } from '#domain/goals/goal-views';
import { goalOf, type Schedule } from '#domain/schedule';
import { Answers } from '#platform/calls/answers';
import { Schedules } from '../stream/schedules';

function commandOf(schedule: Schedule, input: InputOf<typeof MarkItems>): ScheduleCommand {
  const { task_item_ids: itemIds, task_class_id: goalId, progress, recall } = input;
  const report = {
    progress,
    recall,
    minutesSpent: input.minutes_spent,
    minutesLeft: input.minutes_left,
  };
  const goal = goalId === undefined ? undefined : goalOf(schedule, goalId);
  if (itemIds && !goal) return { type: 'ReportOnItems', itemIds, ...report };
  if (goal && !itemIds) return { type: 'ReportOnGoal', goalId: goal.id, ...report };
  throw fieldRefusal('task_item_ids', 'give either these or task_class_id.');
}

@Injectable()
export class ProgressHandler {
  constructor(private readonly schedules: Schedules) {}

  @Answers(MarkItems)
  mark(input: InputOf<typeof MarkItems>, context: CommandContext): Promise<undefined> {
    return this.schedules.carryOut(context, (schedule) => [commandOf(schedule, input)]);
  }

  @Answers(GetProgress)
  async progress(_input: object, context: CommandContext): Promise<OutputOf<typeof GetProgress>> {
    return viewOfProgress(await this.schedules.of(context));
  }

  @Answers(ListEstimates)
  async estimates(
    _input: object,
    context: CommandContext,
  ): Promise<OutputOf<typeof ListEstimates>> {
    return viewOfEstimates(await this.schedules.of(context));
  }
}
