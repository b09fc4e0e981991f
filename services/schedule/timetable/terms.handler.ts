import { Injectable } from '@nestjs/common';
import type { CommandContext, InputOf, OutputOf } from '#contracts/call';
import {
  AdoptHolidays,
  ChangeTerm,
  GetTerm,
  ListTerms,
  OpenTerm,
  RemoveTerm,
  SelectTerm,
  SetTermDay,
} from '#contracts/schedule/term';
import { termNearest, termOf } from '#domain/schedule';
import { listTerms, viewOfTerm } from '#domain/terms/term-views';
import { Answers } from '#platform/calls/answers';
import { Schedules } from '../stream/schedules';
import { adoptHolidays } from '../wire/holidays';
import { settingDay, termChangesOf } from '../wire/terms';

@Injectable()
export class TermsHandler {
  constructor(private readonly schedules: Schedules) {}

  @Answers(GetTerm)
  async get(
    { term_id }: InputOf<typeof GetTerm>,
    context: CommandContext,
  ): Promise<OutputOf<typeof GetTerm>> {
    return viewOfTerm(termOf(await this.schedules.of(context), term_id));
  }

  @Answers(ListTerms)
  async list(
    _input: InputOf<typeof ListTerms>,
    context: CommandContext,
  ): Promise<OutputOf<typeof ListTerms>> {
    return listTerms(await this.schedules.of(context));
  }

  @Answers(ChangeTerm)
  change(
    input: InputOf<typeof ChangeTerm>,
    context: CommandContext,
  ): Promise<OutputOf<typeof ChangeTerm>> {
    return this.schedules.carryOut(
      context,
      () => [
        {
          type: 'ChangeTerm',
          termId: input.term_id,
          changes: termChangesOf(input),
          rewritePast: input.rewrite_past,
        },
      ],
      ({ after, displaced }) => ({ ...viewOfTerm(termOf(after, input.term_id)), displaced }),
    );
  }

  @Answers(OpenTerm)
  open(
    input: InputOf<typeof OpenTerm>,
    context: CommandContext,
  ): Promise<OutputOf<typeof OpenTerm>> {
    return this.schedules.carryOut(
      context,
      () => [
        { type: 'OpenTerm', changes: { ...termChangesOf(input), startDate: input.start_date } },
      ],
      ({ after, displaced }) => ({ ...viewOfTerm(termOf(after)), displaced }),
    );
  }

  @Answers(SelectTerm)
  select(
    { term_id }: InputOf<typeof SelectTerm>,
    context: CommandContext,
  ): Promise<OutputOf<typeof SelectTerm>> {
    return this.schedules.carryOut(
      context,
      () => [{ type: 'SelectTerm', termId: term_id }],
      ({ after }) => viewOfTerm(termOf(after)),
    );
  }

  @Answers(RemoveTerm)
  remove(
    { term_id }: InputOf<typeof RemoveTerm>,
    context: CommandContext,
  ): Promise<OutputOf<typeof RemoveTerm>> {
    return this.schedules.carryOut(
      context,
      () => [{ type: 'RemoveTerm', termId: term_id }],
      ({ displaced }) => ({ displaced }),
    );
  }

  @Answers(SetTermDay)
  setDay(
    input: InputOf<typeof SetTermDay>,
    context: CommandContext,
  ): Promise<OutputOf<typeof SetTermDay>> {
    return this.schedules.carryOut(
      context,
      () => [settingDay(input)],
      ({ after, displaced }) => ({ ...viewOfTerm(termNearest(after, input.date)), displaced }),
    );
  }

  @Answers(AdoptHolidays)
  adoptHolidays(
    input: InputOf<typeof AdoptHolidays>,
    context: CommandContext,
  ): Promise<OutputOf<typeof AdoptHolidays>> {
    return this.schedules.executeOrTry(context, input, (schedule, { now }) =>
      adoptHolidays(schedule, input, now),
    );
  }
}
