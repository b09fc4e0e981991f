import { Injectable } from '@nestjs/common';
import type { CommandContext, InputOf, OutputOf } from '#contracts/call';
import { CatchUp, ListStreams } from '#contracts/catch-up';
import { Answers } from '#platform/calls/answers';
import { Schedules } from '../stream/schedules';
import { TodoLists } from '../todos/todo-lists';

@Injectable()
export class CatchUpHandler {
  constructor(
    private readonly schedules: Schedules,
    private readonly todos: TodoLists,
  ) {}

  @Answers(CatchUp)
  async catchUp(
    { stream, after, limit }: InputOf<typeof CatchUp>,
    { userId }: CommandContext,
  ): Promise<OutputOf<typeof CatchUp>> {
    const { streams } = stream === 'todos' ? this.todos : this.schedules;
    const { version } = await streams.load(userId);
    const count = Math.min(limit, version - after);
    return { events: count > 0 ? await streams.read(userId, after, count) : [], version };
  }

  @Answers(ListStreams)
  async listStreams(): Promise<OutputOf<typeof ListStreams>> {
    return {
      schedule: (await this.schedules.streams.list()).map(({ userId }) => userId),
      todos: (await this.todos.streams.list()).map(({ userId }) => userId),
    };
  }
}
