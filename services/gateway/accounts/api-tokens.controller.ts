import { Controller, Get, Req } from '@nestjs/common';
import type { Request } from 'express';
import { z } from 'zod';
import type { Caller } from '#contracts/call';
import { name, noOutput } from '#contracts/values';
import { sessionOf } from '../http/caller';
import { JsonBody, QueryParams, Replies, SecretReply, SignedIn } from '../http/route';
import { Delete, Post } from '../http/writes';
import { ApiTokens, type ApiTokenView, apiTokenView } from './api-tokens';

@Controller('user/api-tokens')
export class ApiTokensController {
  constructor(private readonly tokens: ApiTokens) {}

  @Get()
  @Replies(z.object({ tokens: z.array(apiTokenView) }), 'List the personal API tokens')
  async list(@SignedIn() { userId }: Caller): Promise<{ tokens: ApiTokenView[] }> {
    return { tokens: await this.tokens.list(userId) };
  }

  @Post()
  @SecretReply()
  @Replies(
    apiTokenView.extend({ token: z.string() }),
    'Create an API token, which is shown this once',
  )
  create(
    @Req() request: Request,
    @JsonBody(z.strictObject({ name })) body: { name: string },
  ): Promise<ApiTokenView> {
    return this.tokens.create(sessionOf(request), body.name);
  }

  @Delete()
  @Replies(noOutput, 'Revoke an API token')
  revoke(
    @SignedIn() { userId }: Caller,
    @QueryParams(z.strictObject({ id: name })) { id }: { id: string },
  ): Promise<void> {
    return this.tokens.revoke(userId, id);
  }
}
