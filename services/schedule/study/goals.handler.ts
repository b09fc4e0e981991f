import { Injectable } from '@nestjs/common';
import type { CommandContext, InputOf, OutputOf } from '#contracts/call';
import type { ScheduleEvent } from '#contracts/schedule/events';
import {
  AddGoal,
  AddGoals,
  DeleteGoal,
  DeleteItem,
  GetGoal,
  type GoalInput,
  type GoalView,
  ListGoals,
  type OfGoal,
  UpdateGoal,
} from '#contracts/schedule/goal-calls';
import type { GoalSpec } from '#contracts/schedule/goal-commands';
import { type Decision, decisionOf } from '#domain/decider';
import { deleteGoal, deleteItem } from '#domain/goals/delete-goal';
import { goalSummaries, viewOfGoal } from '#domain/goals/goal-views';
import type { SavedGoal } from '#domain/goals/save-goal';
import type { Schedule } from '#domain/schedule';
import { Answers } from '#platform/calls/answers';
import { Clock } from '#platform/clock';
import { Schedules } from '../stream/schedules';
import { TaskPool } from '../stream/task-pool';
import { goalChangesOf } from '../wire/goals';

function specOf(schedule: Schedule, input: GoalInput): GoalSpec {
  return { ...goalChangesOf(schedule, input), name: input.name };
}

function answered({
  events,
  result,
}: SavedGoal): Decision<ScheduleEvent, OutputOf<typeof AddGoal>> {
  return { events, result: { id: result.goalId, item_ids: result.itemIds } };
}

@Injectable()
export class GoalsHandler {
  constructor(
    private readonly schedules: Schedules,
    private readonly tasks: TaskPool,
    private readonly clock: Clock,
  ) {}

  @Answers(AddGoal)
  add(input: GoalInput, context: CommandContext): Promise<OutputOf<typeof AddGoal>> {
    return this.schedules.execute(context, async (schedule, { now }) =>
      answered(await this.tasks.run('addGoal', context, schedule, specOf(schedule, input), now)),
    );
  }

  @Answers(AddGoals)
  async addList(
    { task_classes: inputs }: InputOf<typeof AddGoals>,
    context: CommandContext,
  ): Promise<OutputOf<typeof AddGoals>> {
    const ids = await this.schedules.execute(context, (schedule, { now }) =>
      this.tasks.run(
        'addGoals',
        context,
        schedule,
        inputs.map((input) => specOf(schedule, input)),
        now,
      ),
    );
    return { ids };
  }

  @Answers(GetGoal)
  async get({ task_class_id }: OfGoal, context: CommandContext): Promise<GoalView> {
    return viewOfGoal(await this.schedules.of(context), task_class_id, this.clock.now());
  }

  @Answers(ListGoals)
  async list(_input: object, context: CommandContext): Promise<OutputOf<typeof ListGoals>> {
    const summaries = goalSummaries(await this.schedules.of(context), this.clock.now());
    // SmartFlow's clients expect null for an empty list.
    return { task_classes: summaries.length > 0 ? summaries : null };
  }

  @Answers(UpdateGoal)
  update(
    input: InputOf<typeof UpdateGoal>,
    context: CommandContext,
  ): Promise<OutputOf<typeof UpdateGoal>> {
    return this.schedules.execute(context, async (schedule, { now }) =>
      answered(
        await this.tasks.run(
          'changeGoal',
          context,
          schedule,
          input.task_class_id,
          goalChangesOf(schedule, input),
          now,
        ),
      ),
    );
  }

  @Answers(DeleteGoal)
  delete({ task_class_id }: OfGoal, context: CommandContext): Promise<undefined> {
    return this.schedules.execute(context, (schedule) =>
      decisionOf(deleteGoal(schedule, task_class_id)),
    );
  }

  @Answers(DeleteItem)
  deleteItem(
    { task_item_id }: InputOf<typeof DeleteItem>,
    context: CommandContext,
  ): Promise<undefined> {
    return this.schedules.execute(context, (schedule) =>
      decisionOf(deleteItem(schedule, task_item_id)),
    );
  }
}
