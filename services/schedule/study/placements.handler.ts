import { Injectable } from '@nestjs/common';
import type { CommandContext, InputOf } from '#contracts/call';
import { ApplyPlan, PlaceBatch, PlaceItem } from '#contracts/schedule/placement';
import { applyPlan } from '#domain/placements/apply-plan';
import { placeBatch, placeItem } from '#domain/placements/place-items';
import { Answers } from '#platform/calls/answers';
import { Schedules } from '../stream/schedules';

@Injectable()
export class PlacementsHandler {
  constructor(private readonly schedules: Schedules) {}

  @Answers(PlaceItem)
  place(input: InputOf<typeof PlaceItem>, context: CommandContext): Promise<undefined> {
    return this.schedules.execute(context, (schedule) => placeItem(schedule, input));
  }

  @Answers(PlaceBatch)
  placeBatch(input: InputOf<typeof PlaceBatch>, context: CommandContext): Promise<undefined> {
    return this.schedules.execute(context, (schedule) => placeBatch(schedule, input));
  }

  @Answers(ApplyPlan)
  applyPlan({ changes }: InputOf<typeof ApplyPlan>, context: CommandContext): Promise<undefined> {
    return this.schedules.execute(context, (schedule) => applyPlan(schedule, changes));
  }
}
