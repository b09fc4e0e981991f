import { Controller, Get, Module, Req, Res } from '@nestjs/common';
import type { Request, Response } from 'express';
import type { Caller } from '#contracts/call';
import { feedChannel, ReadFeed } from '#contracts/reminders/live-feed';
import { Calls } from '#platform/calls/calls';
import { Signals } from '#platform/signals/signals';
import { AccountsModule } from '../accounts/accounts.module';
import { Bearers } from '../accounts/bearers';
import { RepliesWithEvents } from '../http/documentation';
import { EventStream } from '../http/event-stream';
import { OpenStreams } from '../http/open-streams';
import { SignedIn } from '../http/route';
import { FeedFollower, type FeedSource, positionOf } from './feed-follower';
import { FeedSweep } from './feed-sweep';

const FRAMES =
  '`reminder` as in the inbox; `schedule`, `todos` and `inbox` with the `version` that each has ' +
  'grown to; `ready` once the client has caught up. Without `Last-Event-ID`, the reminders that ' +
  'were not dismissed come first.';

@Controller('events')
class LiveFeedController {
  constructor(
    private readonly calls: Calls,
    private readonly signals: Signals,
    private readonly bearers: Bearers,
    private readonly openStreams: OpenStreams,
    private readonly sweep: FeedSweep,
  ) {}

  @Get()
  @RepliesWithEvents('Follow reminders and changes as they happen', FRAMES)
  follow(@SignedIn() caller: Caller, @Req() request: Request, @Res() response: Response): void {
    this.openStreams.admit(caller.userId, response);
    const lastEventId = request.get('last-event-id');
    const position = lastEventId ? positionOf(lastEventId) : undefined;
    const source: FeedSource = {
      subscribe: (listener) => this.signals.subscribe(feedChannel(caller.userId), listener),
      read: async (after) => {
        await this.bearers.verify(request);
        return this.calls.send(ReadFeed, { after }, caller);
      },
    };
    const stream = new EventStream(response);
    const follower = new FeedFollower(stream, source, position);
    this.sweep.add(follower, stream.signal);
    follower.start();
  }
}

@Module({ imports: [AccountsModule], controllers: [LiveFeedController], providers: [FeedSweep] })
export class LiveFeedModule {}
