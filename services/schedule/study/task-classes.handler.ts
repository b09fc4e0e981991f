import { Injectable } from '@nestjs/common';
import type { CommandContext, InputOf, OutputOf } from '#contracts/call';
import {
  AddTaskClass,
  DeleteItem,
  DeleteTaskClass,
  GetTaskClass,
  ListTaskClasses,
  type OfClass,
  type TaskClassInput,
  UpdateTaskClass,
} from '#contracts/schedule/task-class';
import { deleteItem, deleteTaskClass } from '#domain/task-classes/delete-study';
import { addTaskClass, updateTaskClass } from '#domain/task-classes/save-task-class';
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
    { task_class_id }: OfClass,
    context: CommandContext,
  ): Promise<OutputOf<typeof GetTaskClass>> {
    return taskClassView(await this.schedules.of(context), task_class_id);
  }

  @Answers(ListTaskClasses)
  async list(_input: object, context: CommandContext): Promise<OutputOf<typeof ListTaskClasses>> {
    return taskClassList(await this.schedules.of(context));
  }

  @Answers(UpdateTaskClass)
  update(
    input: InputOf<typeof UpdateTaskClass>,
    context: CommandContext,
  ): Promise<OutputOf<typeof UpdateTaskClass>> {
    return this.schedules.execute(context, (schedule) => updateTaskClass(schedule, input));
  }

  @Answers(DeleteTaskClass)
  delete({ task_class_id }: OfClass, context: CommandContext): Promise<undefined> {
    return this.schedules.execute(context, (schedule) => deleteTaskClass(schedule, task_class_id));
  }

  @Answers(DeleteItem)
  deleteItem(
    { task_item_id }: InputOf<typeof DeleteItem>,
    context: CommandContext,
  ): Promise<undefined> {
    return this.schedules.execute(context, (schedule) => deleteItem(schedule, task_item_id));
  }
}
