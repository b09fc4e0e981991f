import { Injectable } from '@nestjs/common';
import type { CommandContext, InputOf, OutputOf } from '#contracts/call';
import { type Agenda, GetAgenda } from '#contracts/schedule/agenda';
import {
  type CurrentBlock,
  type DayView,
  GetCurrent,
  GetToday,
  GetWeek,
  ListPastBlocks,
  type WeekView,
} from '#contracts/schedule/week-view';
import type { Schedule } from '#domain/schedule';
import { viewOfCurrentBlock, viewOfPastBlocks } from '#domain/views/blocks';
import { viewOfToday } from '#domain/views/week-view';
import { Answers } from '#platform/calls/answers';
import type { JsonText } from '#platform/calls/json-text';
import { Clock } from '#platform/clock';
import { PastSchedules } from '../history/past-schedules';
import { Schedules } from '../stream/schedules';
import { TaskPool } from '../stream/task-pool';
import { TodoLists } from '../todos/todo-lists';
import { ViewCache } from './view-cache';

@Injectable()
export class ViewsHandler {
  private readonly cache = new ViewCache();

  constructor(
    private readonly schedules: Schedules,
    private readonly past: PastSchedules,
    private readonly todos: TodoLists,
    private readonly tasks: TaskPool,
    private readonly clock: Clock,
  ) {}

  @Answers(GetWeek)
  async week(
    { week, as_of }: InputOf<typeof GetWeek>,
    context: CommandContext,
  ): Promise<JsonText<WeekView>> {
    const { schedule, now } = await this.viewpoint(context, as_of);
    return this.cache.of(`week ${week}`, [schedule], now, () =>
      this.tasks.run('weekText', context, schedule, week, now),
    );
  }

  @Answers(GetAgenda)
  async agenda(
    { from, to, as_of }: InputOf<typeof GetAgenda>,
    context: CommandContext,
  ): Promise<JsonText<Agenda>> {
    const { schedule, now } = await this.viewpoint(context, as_of);
    const list = await this.todos.listOf(context);
    return this.cache.of(`agenda ${from} ${to}`, [schedule, list], now, () =>
      this.tasks.run('agendaText', context, schedule, from, to, now, Object.values(list.todos)),
    );
  }

  @Answers(GetToday)
  async today(_input: object, context: CommandContext): Promise<DayView[]> {
    return viewOfToday(await this.schedules.of(context), this.clock.now());
  }

  @Answers(GetCurrent)
  async current(_input: object, context: CommandContext): Promise<CurrentBlock | null> {
    return viewOfCurrentBlock(await this.schedules.of(context), this.clock.now());
  }

  @Answers(ListPastBlocks)
  async pastBlocks(
    page: InputOf<typeof ListPastBlocks>,
    context: CommandContext,
  ): Promise<OutputOf<typeof ListPastBlocks>> {
    return { events: viewOfPastBlocks(await this.schedules.of(context), page, this.clock.now()) };
  }

  private async viewpoint(
    context: CommandContext,
    asOf: string | undefined,
  ): Promise<{ schedule: Schedule; now: Date }> {
    const schedule = await this.schedules.of(context);
    if (!asOf) return { schedule, now: this.clock.now() };
    const then = new Date(asOf);
    return { schedule: await this.past.atTime(context.userId, then), now: then };
  }
}
