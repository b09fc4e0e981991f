import { Controller } from '@nestjs/common';
import type { Caller, InputOf, OutputOf } from '#contracts/call';
import { ParseTime } from '#contracts/schedule/spoken-time';
import { Calls } from '#platform/calls/calls';
import { JsonBody, Replies, SignedIn } from '../http/route';
import { Post } from '../http/writes';

@Controller('time')
export class TimeController {
  constructor(private readonly calls: Calls) {}

  @Post('parse')
  @Replies(ParseTime.output, 'Read a spoken date in Chinese or English')
  parse(
    @SignedIn() caller: Caller,
    @JsonBody(ParseTime.input) body: InputOf<typeof ParseTime>,
  ): Promise<OutputOf<typeof ParseTime>> {
    return this.calls.send(ParseTime, body, caller);
  }
}
