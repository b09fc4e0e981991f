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
import type { Todo, TodoEvent } from '#contracts/todos/todo';
import { type Decision, happen } from '#domain/decider';
import { currentTerm } from '#domain/schedule';
import {
  completeTodo,
  createTodo,
  deleteTodo,
  reopenTodo,
  restoreTodo,
  updateTodo,
} from '#domain/todos/change-todos';
import { todoAsWork } from '#domain/todos/todo-as-work';
import type { TodoList } from '#domain/todos/todo-list';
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
    if (input.minutes)
      return this.asWork(context, input.minutes, (list, now) => createTodo(list, input, now));
    const todo = await this.lists.execute(context, (list, { now }) => createTodo(list, input, now));
    return todoView(todo, context.userId, await this.timeZoneOf(context));
  }

  @Answers(UpdateTodo)
  async update(input: InputOf<typeof UpdateTodo>, context: CommandContext): Promise<TodoView> {
    if (input.minutes)
      return this.asWork(context, input.minutes, (list, now) => updateTodo(list, input, now));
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

  /** The assignment is stored first, so that a crash between the two streams loses nothing. */
  private async asWork(
    context: CommandContext,
    minutes: number,
    save: (list: TodoList, now: Date) => Decision<TodoEvent, Todo>,
  ): Promise<TodoView> {
    const { state: list } = await this.lists.streams.load(context.userId);
    const view = await this.schedules.execute(context, (schedule, { now }) => {
      const todo = save(list, now).result;
      const { events, result } = todoAsWork(schedule, todo, minutes, now);
      const shown = todoView(todo, context.userId, currentTerm(schedule).timeZone);
      return { events, result: { ...shown, task_class_id: result } };
    });
    await this.lists.execute(context, (present, { now }) => {
      const { events, result } = save(present, now);
      return happen<TodoEvent>([...events, { type: 'TodoRemoved', todoId: result.id }]);
    });
    return view;
  }

  private async timeZoneOf(context: CommandContext): Promise<string> {
    return currentTerm(await this.schedules.of(context)).timeZone;
  }
}
