import { Injectable } from '@nestjs/common';
import type { CommandContext, InputOf } from '#contracts/call';
import { GetWeek, type WeekView } from '#contracts/schedule/week-view';
import { weekView } from '#domain/views/week-view';
import { Answers } from '#platform/calls/answers';
import { Clock } from '#platform/clock';
import { Schedules } from '../stream/schedules';

@Injectable()
export class ViewsHandler {
  constructor(
    private readonly schedules: Schedules,
    private readonly clock: Clock,
  ) {}

  @Answers(GetWeek)
  async week({ week }: InputOf<typeof GetWeek>, context: CommandContext): Promise<WeekView> {
    return weekView(await this.schedules.of(context), week, this.clock.now());
  }
}
