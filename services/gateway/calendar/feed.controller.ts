import { Controller, Get, Param, Req, Res } from '@nestjs/common';
import type { Request, Response } from 'express';
import type { Caller } from '#contracts/call';
import {
  type ExportOptions,
  exportOptions,
  type FeedView,
  feedView,
} from '#contracts/schedule/calendar-exchange';
import { noOutput } from '#contracts/values';
import { Public, QueryParams, Replies, SecretReply, SignedIn } from '../http/route';
import { Delete, Post } from '../http/writes';
import { CalendarExport, RepliesWithCalendar } from './calendar-export';
import { Feeds } from './feeds';

/** Calendar apps add parameters of their own to get past caches. */
const feedOptions = exportOptions.strip();

/** The feed lies under the address by which the student has just reached this route. */
function viewOf(request: Request, file: string | undefined): FeedView {
  if (file === undefined) return { url: null, webcal_url: null };
  const address = `${request.host}${request.path.replace(/\/$/, '')}/${file}`;
  return { url: `${request.protocol}://${address}`, webcal_url: `webcal://${address}` };
}

@Controller('calendar/feed')
export class FeedController {
  constructor(
    private readonly feeds: Feeds,
    private readonly exports: CalendarExport,
  ) {}

  @Get()
  @Replies(feedView, "Show the feed's secret URL")
  async show(@SignedIn() { userId }: Caller, @Req() request: Request): Promise<FeedView> {
    return viewOf(request, await this.feeds.fileOf(userId));
  }

  @Post()
  @SecretReply()
  @Replies(feedView, 'Give the feed a new secret URL, which revokes the old one')
  async renew(@SignedIn() { userId }: Caller, @Req() request: Request): Promise<FeedView> {
    return viewOf(request, await this.feeds.renew(userId));
  }

  @Delete()
  @Replies(noOutput, 'Turn the feed off')
  revoke(@SignedIn() { userId }: Caller): Promise<undefined> {
    return this.feeds.revoke(userId);
  }

  @Get(':file')
  @Public()
  @RepliesWithCalendar('Read a feed by its secret URL')
  async read(
    @Param('file') file: string,
    @QueryParams(feedOptions) options: ExportOptions,
    @Res() response: Response,
  ): Promise<void> {
    return this.exports.send(await this.feeds.ownerOf(file), options, response);
  }
}
