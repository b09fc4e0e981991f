import { Body, Controller, Post, Req } from '@nestjs/common';
import type { Request } from 'express';
import { z } from 'zod';
import { id, noOutput } from '#contracts/values';
import { sessionOf } from '../http/caller';
import { Public, Replies } from '../http/route';
import { Accounts } from './accounts';
import { LoginDto, RefreshDto, RegisterDto } from './accounts.dto';
import { Sessions, type TokenPair, tokenPair } from './sessions';

@Controller('user')
export class AccountsController {
  constructor(
    private readonly accounts: Accounts,
    private readonly sessions: Sessions,
  ) {}

  @Post('register')
  @Public()
  @Replies(z.object({ id }), 'Create an account')
  async register(@Body() body: RegisterDto): Promise<{ id: number }> {
    return { id: await this.accounts.register(body) };
  }

  @Post('login')
  @Public()
  @Replies(tokenPair, 'Sign in')
  async login(@Body() body: LoginDto): Promise<TokenPair> {
    return this.sessions.start(await this.accounts.authenticate(body));
  }

  @Post('refresh-token')
  @Public()
  @Replies(tokenPair, 'Trade a refresh token for a new pair')
  refresh(@Body() body: RefreshDto): Promise<TokenPair> {
    return this.sessions.rotate(body.old_refresh_token);
  }

  @Post('logout')
  @Replies(noOutput, 'End this session')
  logout(@Req() request: Request): Promise<void> {
    return this.sessions.end(sessionOf(request));
  }
}
