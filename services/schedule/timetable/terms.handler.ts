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
import { changeTerm } from '#domain/terms/change-term';
import { openTerm, removeTerm, selectTerm } from '#domain/terms/several-terms';
import { adoptHolidays, setTermDay } from '#domain/terms/special-days';
import { listTerms, termOf, termView } from '#domain/terms/term-views';
import { Answers } from '#platform/calls/answers';
import { Schedules } from '../stream/schedules';

@Injectable()
export class TermsHandler {
  constructor(private readonly schedules: Schedules) {}

  @Answers(GetTerm)
  async get(
    { term_id }: InputOf<typeof GetTerm>,
    context: CommandContext,
  ): Promise<OutputOf<typeof GetTerm>> {
    return termView(termOf(await this.schedules.of(context), term_id));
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
    return this.schedules.execute(context, (schedule) => changeTerm(schedule, input));
  }

  @Answers(OpenTerm)
  open(
    input: InputOf<typeof OpenTerm>,
    context: CommandContext,
  ): Promise<OutputOf<typeof OpenTerm>> {
    return this.schedules.execute(context, (schedule) => openTerm(schedule, input));
  }

  @Answers(SelectTerm)
  select(
    { term_id }: InputOf<typeof SelectTerm>,
    context: CommandContext,
  ): Promise<OutputOf<typeof SelectTerm>> {
    return this.schedules.execute(context, (schedule) => selectTerm(schedule, term_id));
  }

  @Answers(RemoveTerm)
  remove(
    { term_id }: InputOf<typeof RemoveTerm>,
    context: CommandContext,
  ): Promise<OutputOf<typeof RemoveTerm>> {
    return this.schedules.execute(context, (schedule) => removeTerm(schedule, term_id));
  }

  @Answers(SetTermDay)
  setDay(
    input: InputOf<typeof SetTermDay>,
    context: CommandContext,
  ): Promise<OutputOf<typeof SetTermDay>> {
    return this.schedules.execute(context, (schedule) => setTermDay(schedule, input));
  }

  @Answers(AdoptHolidays)
  async adoptHolidays(
    input: InputOf<typeof AdoptHolidays>,
    context: CommandContext,
  ): Promise<OutputOf<typeof AdoptHolidays>> {
    if (input.dry_run) return adoptHolidays(await this.schedules.of(context), input).result;
    return this.schedules.execute(context, (schedule) => adoptHolidays(schedule, input));
  }
}
