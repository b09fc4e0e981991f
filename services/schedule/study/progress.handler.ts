import { Injectable } from '@nestjs/common';
import type { CommandContext, InputOf, OutputOf } from '#contracts/call';
import type { ScheduleCommand } from '#contracts/schedule/commands';
import { GetProgress, ListEstimates, MarkItems } from '#contracts/schedule/goal-calls';
import { decide } from '#domain/decide';
import { happen } from '#domain/decider';
import { fieldRefusal } from '#domain/goals/field-refusal';
import { estimatesView, progressView } from '#domain/goals/goal-views';
import { Answers } from '#platform/calls/answers';
import { Schedules } from '../stream/schedules';

function commandOf(input: InputOf<typeof MarkItems>): ScheduleCommand {
  const { task_item_ids: itemIds, task_class_id: goalId, progress, recall } = input;
  const report = {
    progress,
    recall,
    minutesSpent: input.minutes_spent,
    minutesLeft: input.minutes_left,
  };
  if (itemIds && !goalId) return { type: 'ReportOnItems', itemIds, ...report };
  if (goalId && !itemIds) return { type: 'ReportOnGoal', goalId, ...report };
  throw fieldRefusal('task_item_ids', 'give either these or task_class_id.');
}

@Injectable()
export class ProgressHandler {
  constructor(private readonly schedules: Schedules) {}

  @Answers(MarkItems)
  mark(input: InputOf<typeof MarkItems>, context: CommandContext): Promise<undefined> {
    const command = commandOf(input);
    return this.schedules.execute(context, (schedule, { now }) =>
      happen(decide(schedule, command, now)),
    );
  }

  @Answers(GetProgress)
  async progress(_input: object, context: CommandContext): Promise<OutputOf<typeof GetProgress>> {
    return progressView(await this.schedules.of(context));
  }

  @Answers(ListEstimates)
  async estimates(
    _input: object,
    context: CommandContext,
  ): Promise<OutputOf<typeof ListEstimates>> {
    return estimatesView(await this.schedules.of(context));
  }
}
