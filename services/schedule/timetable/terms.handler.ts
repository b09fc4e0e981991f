import { Injectable } from '@nestjs/common';
import type { CommandContext, InputOf, OutputOf } from '#contracts/call';
import { ChangeTerm, GetTerm, type TermView } from '#contracts/schedule/term';
import { currentTerm } from '#domain/schedule';
import { changeTerm, termView } from '#domain/terms/change-term';
import { Answers } from '#platform/calls/answers';
import { Schedules } from '../stream/schedules';

@Injectable()
export class TermsHandler {
  constructor(private readonly schedules: Schedules) {}

  @Answers(GetTerm)
  async get(_input: object, context: CommandContext): Promise<TermView> {
    return termView(currentTerm(await this.schedules.of(context)));
  }

  @Answers(ChangeTerm)
  change(
    input: InputOf<typeof ChangeTerm>,
    context: CommandContext,
  ): Promise<OutputOf<typeof ChangeTerm>> {
    return this.schedules.execute(context, (schedule) => changeTerm(schedule, input));
  }
}
