import { Injectable, Module } from '@nestjs/common';
import type { CommandContext, InputOf, OutputOf } from '#contracts/call';
import { StartItem, StopItem } from '#contracts/schedule/progress';
import { GetWeekReview, type WeekReview } from '#contracts/schedule/week-review';
import type { LocalDate } from '#contracts/values';
import { decisionOf } from '#domain/decider';
import { startItem, stopItem } from '#domain/goals/progress/stopwatch';
import { type Schedule, todayOf, zoneOn } from '#domain/schedule';
import { datesOfWeek, weekReview } from '#domain/views/week-review';
import { Answers } from '#platform/calls/answers';
import { Clock } from '#platform/clock';
import { addDays, dayOfWeekOf, instantAt } from '#time/dates';
import { HistoryModule } from '../history/history.module';
import { PastSchedules } from '../history/past-schedules';
import { Schedules } from '../stream/schedules';

@Injectable()
export class UpkeepHandler {
  constructor(
    private readonly schedules: Schedules,
    private readonly past: PastSchedules,
    private readonly clock: Clock,
  ) {}

  @Answers(StartItem)
  start({ task_item_id }: InputOf<typeof StartItem>, context: CommandContext): Promise<undefined> {
    return this.schedules.execute(context, (schedule, { now }) =>
      decisionOf(startItem(schedule, task_item_id, now)),
    );
  }

  @Answers(StopItem)
  stop(
    { outcome }: InputOf<typeof StopItem>,
    context: CommandContext,
  ): Promise<OutputOf<typeof StopItem>> {
    return this.schedules.execute(context, (schedule, { now }) => {
      const { events, result } = stopItem(schedule, outcome, now);
      return {
        events,
        result: { task_item_id: result.itemId, minutes_spent: result.minutesSpent },
      };
    });
  }

  @Answers(GetWeekReview)
  async review(input: InputOf<typeof GetWeekReview>, context: CommandContext): Promise<WeekReview> {
    const present = await this.schedules.of(context);
    const today = todayOf(present, this.clock.now());
    const from = input.from ?? addDays(today, 1 - dayOfWeekOf(today));
    const mornings = new Map<LocalDate, Schedule>();
    for (const date of datesOfWeek(from).filter((one) => one <= today)) {
      const midnight = instantAt(date, '00:00', zoneOn(present, date));
      mornings.set(date, await this.past.atTime(context.userId, midnight));
    }
    return weekReview(present, from, mornings);
  }
}

@Module({ imports: [HistoryModule], providers: [UpkeepHandler] })
export class UpkeepModule {}
