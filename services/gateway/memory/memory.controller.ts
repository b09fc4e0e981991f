import { Controller, Get, Module } from '@nestjs/common';
import type { Caller, InputOf, OutputOf } from '#contracts/call';
import {
  AcceptOfferedRules,
  AddMemoryItem,
  ClearMemory,
  DeleteMemoryItem,
  EditMemoryItem,
  ListMemory,
  SwitchMemory,
} from '#contracts/conversation/memory';
import { Calls } from '#platform/calls/calls';
import { JsonBody, QueryParams, Replies, SignedIn } from '../http/route';
import { Delete, Post, Put } from '../http/writes';

@Controller('memory')
class MemoryController {
  constructor(private readonly calls: Calls) {}

  @Get()
  @Replies(ListMemory.output, 'List what is remembered, newest first')
  list(@SignedIn() caller: Caller): Promise<OutputOf<typeof ListMemory>> {
    return this.calls.send(ListMemory, {}, caller);
  }

  @Delete()
  @Replies(ClearMemory.output, 'Forget everything')
  clear(@SignedIn() caller: Caller): Promise<OutputOf<typeof ClearMemory>> {
    return this.calls.send(ClearMemory, {}, caller);
  }

  @Put('settings')
  @Replies(SwitchMemory.output, 'Turn memory on or off')
  switch(
    @SignedIn() caller: Caller,
    @JsonBody(SwitchMemory.input) body: InputOf<typeof SwitchMemory>,
  ): Promise<OutputOf<typeof SwitchMemory>> {
    return this.calls.send(SwitchMemory, body, caller);
  }

  @Post('items')
  @Replies(AddMemoryItem.output, 'Remember something')
  add(
    @SignedIn() caller: Caller,
    @JsonBody(AddMemoryItem.input) body: InputOf<typeof AddMemoryItem>,
  ): Promise<OutputOf<typeof AddMemoryItem>> {
    return this.calls.send(AddMemoryItem, body, caller);
  }

  @Put('items')
  @Replies(EditMemoryItem.output, 'Change a remembered item')
  edit(
    @SignedIn() caller: Caller,
    @JsonBody(EditMemoryItem.input) body: InputOf<typeof EditMemoryItem>,
  ): Promise<OutputOf<typeof EditMemoryItem>> {
    return this.calls.send(EditMemoryItem, body, caller);
  }

  @Delete('items')
  @Replies(DeleteMemoryItem.output, 'Forget an item')
  delete(
    @SignedIn() caller: Caller,
    @QueryParams(DeleteMemoryItem.input) query: InputOf<typeof DeleteMemoryItem>,
  ): Promise<OutputOf<typeof DeleteMemoryItem>> {
    return this.calls.send(DeleteMemoryItem, query, caller);
  }

  @Post('accept-rules')
  @Replies(AcceptOfferedRules.output, 'Make standing rules of those that an item offers')
  acceptRules(
    @SignedIn() caller: Caller,
    @JsonBody(AcceptOfferedRules.input) body: InputOf<typeof AcceptOfferedRules>,
  ): Promise<OutputOf<typeof AcceptOfferedRules>> {
    return this.calls.send(AcceptOfferedRules, body, caller);
  }
}

@Module({ controllers: [MemoryController] })
export class MemoryModule {}
