import { Controller, Get } from '@nestjs/common';
import type { Caller, InputOf, OutputOf } from '#contracts/call';
import { type Agenda, GetAgenda } from '#contracts/schedule/agenda';
import { ClearBlock, DeleteBlocks, type Deletion } from '#contracts/schedule/placement';
import {
  type CurrentBlock,
  currentBlock,
  type DayView,
  GetCurrent,
  GetToday,
  GetWeek,
  ListPastBlocks,
  type WeekView,
} from '#contracts/schedule/week-view';
import { Calls } from '#platform/calls/calls';
import type { JsonText } from '#platform/calls/json-text';
import { type Bare, NOTHING_AHEAD } from '../http/envelope';
import { JsonBody, QueryParams, Replies, SignedIn } from '../http/route';
import { Delete } from '../http/writes';

@Controller('schedule')
export class ScheduleController {
  constructor(private readonly calls: Calls) {}

  @Get('today')
  @Replies(GetToday.output, 'Show today')
  today(@SignedIn() caller: Caller): Promise<DayView[]> {
    return this.calls.send(GetToday, {}, caller);
  }

  @Get('week')
  @Replies(GetWeek.output, 'Show one week')
  week(
    @SignedIn() caller: Caller,
    @QueryParams(GetWeek.input) query: InputOf<typeof GetWeek>,
  ): Promise<JsonText<WeekView>> {
    return this.calls.sendForText(GetWeek, query, caller);
  }

  @Get('agenda')
  @Replies(GetAgenda.output, 'Show the lessons, study items and events of a range of dates')
  agenda(
    @SignedIn() caller: Caller,
    @QueryParams(GetAgenda.input) query: InputOf<typeof GetAgenda>,
  ): Promise<JsonText<Agenda>> {
    return this.calls.sendForText(GetAgenda, query, caller);
  }

  @Get('current')
  @Replies(currentBlock.optional(), 'Show what is on now or next; status 10002 if nothing is')
  async current(@SignedIn() caller: Caller): Promise<CurrentBlock | Bare> {
    return (await this.calls.send(GetCurrent, {}, caller)) ?? NOTHING_AHEAD;
  }

  @Get('recent-completed')
  @Replies(ListPastBlocks.output, 'List the study blocks that have ended, newest first')
  pastBlocks(
    @SignedIn() caller: Caller,
    @QueryParams(ListPastBlocks.input) query: InputOf<typeof ListPastBlocks>,
  ): Promise<OutputOf<typeof ListPastBlocks>> {
    return this.calls.send(ListPastBlocks, query, caller);
  }

  @Delete('delete')
  @Replies(DeleteBlocks.output, 'Delete lessons and study blocks, all or none')
  deleteBlocks(
    @SignedIn() caller: Caller,
    @JsonBody(DeleteBlocks.input) body: Deletion[],
  ): Promise<undefined> {
    return this.calls.send(DeleteBlocks, body, caller);
  }

  @Delete('undo-task-item')
  @Replies(ClearBlock.output, "Take a study block, or a lesson's guests, off the calendar")
  clearBlock(
    @SignedIn() caller: Caller,
    @QueryParams(ClearBlock.input) query: InputOf<typeof ClearBlock>,
  ): Promise<undefined> {
    return this.calls.send(ClearBlock, query, caller);
  }
}
