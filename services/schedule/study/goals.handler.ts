import { Injectable } from '@nestjs/common';
import type { CommandContext, InputOf, OutputOf } from '#contracts/call';
import {
  AddGoal,
  DeleteItem,
  DeleteGoal,
  GetGoal,
  ListGoals,
  type OfGoal,
  type GoalInput,
  UpdateGoal,
} from '#contracts/schedule/goal';
import { deleteItem, deleteGoal } from '#domain/goals/delete-study';
import { addGoal, updateGoal } from '#domain/goals/save-goal';
import { goalList, goalView } from '#domain/goals/goal-views';
import { Answers } from '#platform/calls/answers';
import { Schedules } from '../stream/schedules';

@Injectable()
export class GoalsHandler {
  constructor(private readonly schedules: Schedules) {}

  @Answers(AddGoal)
  add(input: GoalInput, context: CommandContext): Promise<OutputOf<typeof AddGoal>> {
    return this.schedules.execute(context, (schedule) => addGoal(schedule, input));
  }

  @Answers(GetGoal)
  async get({ task_class_id }: OfGoal, context: CommandContext): Promise<OutputOf<typeof GetGoal>> {
    return goalView(await this.schedules.of(context), task_class_id);
  }

  @Answers(ListGoals)
  async list(_input: object, context: CommandContext): Promise<OutputOf<typeof ListGoals>> {
    return goalList(await this.schedules.of(context));
  }

  @Answers(UpdateGoal)
  update(
    input: InputOf<typeof UpdateGoal>,
    context: CommandContext,
  ): Promise<OutputOf<typeof UpdateGoal>> {
    return this.schedules.execute(context, (schedule) => updateGoal(schedule, input));
  }

  @Answers(DeleteGoal)
  delete({ task_class_id }: OfGoal, context: CommandContext): Promise<undefined> {
    return this.schedules.execute(context, (schedule) => deleteGoal(schedule, task_class_id));
  }

  @Answers(DeleteItem)
  deleteItem(
    { task_item_id }: InputOf<typeof DeleteItem>,
    context: CommandContext,
  ): Promise<undefined> {
    return this.schedules.execute(context, (schedule) => deleteItem(schedule, task_item_id));
  }
}
