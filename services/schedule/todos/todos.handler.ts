import { Injectable } from '@nestjs/common';
import type { CommandContext, InputOf, OutputOf } from '#contracts/call';
import {
  CompleteTodo,
  CreateTodo,
  DeleteTodo,
  ListTodos,
  ReadTodos,
  ReopenTodo,
  RestoreTodo,
  type TodoView,
  UpdateTodo,
} from '#contracts/todos/calls';
import { currentTerm } from '#domain/schedule';
import {
  completeTodo,
  createTodo,
  deleteTodo,
  reopenTodo,
  restoreTodo,
  updateTodo,
} from '#domain/todos/change-todos';
import { todoView } from '#domain/todos/todo-view';
import { Answers } from '#platform/calls/answers';
import { Schedules } from '../stream/schedules';
import { TodoLists } from './todo-lists';

@Injectable()
export class TodosHandler {
  constructor(
    private readonly lists: TodoLists,
    private readonly schedules: Schedules,
  ) {}

  @Answers(CreateTodo)
  async create(input: InputOf<typeof CreateTodo>, context: CommandContext): Promise<TodoView> {
    const todo = await this.lists.execute(context, (list, { now }) => createTodo(list, input, now));
    return todoView(todo, context.userId, await this.timeZoneOf(context));
  }

  @Answers(UpdateTodo)
  async update(input: InputOf<typeof UpdateTodo>, context: CommandContext): Promise<TodoView> {
    const todo = await this.lists.execute(context, (list, { now }) => updateTodo(list, input, now));
    return todoView(todo, context.userId, await this.timeZoneOf(context));
  }

  @Answers(DeleteTodo)
  delete({ task_id }: InputOf<typeof DeleteTodo>, context: CommandContext): Promise<undefined> {
    return this.lists.execute(context, (list) => deleteTodo(list, task_id));
  }

  @Answers(RestoreTodo)
  async restore(
    { task_id }: InputOf<typeof RestoreTodo>,
    context: CommandContext,
  ): Promise<TodoView> {
    const todo = await this.lists.execute(context, (list) => restoreTodo(list, task_id));
    return todoView(todo, context.userId, await this.timeZoneOf(context));
  }

  @Answers(CompleteTodo)
  complete(
    { task_id }: InputOf<typeof CompleteTodo>,
    context: CommandContext,
  ): Promise<OutputOf<typeof CompleteTodo>> {
    return this.lists.execute(context, (list, { now }) => completeTodo(list, task_id, now));
  }

  @Answers(ReopenTodo)
  reopen(
    { task_id }: InputOf<typeof ReopenTodo>,
    context: CommandContext,
  ): Promise<OutputOf<typeof ReopenTodo>> {
    return this.lists.execute(context, (list) => reopenTodo(list, task_id));
  }

  @Answers(ListTodos)
  async list(input: object, context: CommandContext): Promise<TodoView[]> {
    const { todos, timeZone } = await this.read(input, context);
    return todos.map((todo) => todoView(todo, context.userId, timeZone));
  }

  @Answers(ReadTodos)
  async read(_input: object, context: CommandContext): Promise<OutputOf<typeof ReadTodos>> {
    return { todos: await this.lists.of(context), timeZone: await this.timeZoneOf(context) };
  }

  private async timeZoneOf(context: CommandContext): Promise<string> {
    return currentTerm(await this.schedules.of(context)).timeZone;
  }
}
