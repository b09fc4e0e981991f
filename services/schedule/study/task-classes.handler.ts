import { Injectable } from '@nestjs/common';
import type { CommandContext, InputOf, OutputOf } from '#contracts/call';
import {
  AddTaskClass,
  GetTaskClass,
  ListTaskClasses,
  type TaskClassInput,
} from '#contracts/schedule/task-class';
import { addTaskClass } from '#domain/task-classes/add-task-class';
import { taskClassList, taskClassView } from '#domain/task-classes/task-class-views';
import { Answers } from '#platform/calls/answers';
import { Schedules } from '../stream/schedules';

@Injectable()
export class TaskClassesHandler {
  constructor(private readonly schedules: Schedules) {}

  @Answers(AddTaskClass)
  add(input: TaskClassInput, context: CommandContext): Promise<OutputOf<typeof AddTaskClass>> {
    return this.schedules.execute(context, (schedule) => addTaskClass(schedule, input));
  }

  @Answers(GetTaskClass)
  async get(
    { task_class_id }: InputOf<typeof GetTaskClass>,
    context: CommandContext,
  ): Promise<OutputOf<typeof GetTaskClass>> {
    return taskClassView(await this.schedules.of(context), task_class_id);
  }

  @Answers(ListTaskClasses)
  async list(_input: object, context: CommandContext): Promise<OutputOf<typeof ListTaskClasses>> {
    return taskClassList(await this.schedules.of(context));
  }
}
