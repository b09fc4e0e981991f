import { Controller, Get, Req, Res } from '@nestjs/common';
import type { Request, Response } from 'express';
import { z } from 'zod';
import type { Caller } from '#contracts/call';
import { id, noOutput } from '#contracts/values';
import { sessionOf } from '../http/caller';
import { JsonBody, Public, Replies, SecretReply, SignedIn } from '../http/route';
import { Post, Put } from '../http/writes';
import { Accounts, type Profile, profile } from './accounts';
import {
  type Credentials,
  credentials,
  type NewAccount,
  newAccount,
  passwordChange,
  tokenRefresh,
} from './account-bodies';
import { PasswordCheck } from './password-check';
import { RateLimits } from './rate-limits';
import { Registration, type RegistrationView, registrationView } from './registration';
import { Sessions, type TokenPair, tokenPair } from './sessions';

@Controller('user')
export class AccountsController {
  constructor(
    private readonly accounts: Accounts,
    private readonly registration: Registration,
    private readonly sessions: Sessions,
    private readonly passwords: PasswordCheck,
    private readonly limits: RateLimits,
  ) {}

  @Get('registration')
  @Public()
  @Replies(registrationView, 'Say who may create an account')
  showRegistration(): Promise<RegistrationView> {
    return this.registration.view();
  }

  @Post('register')
  @Public()
  @Replies(z.object({ id }), 'Create an account')
  async register(
    @JsonBody(newAccount) body: NewAccount,
    @Res({ passthrough: true }) response: Response,
  ): Promise<{ id: number }> {
    await this.limits.countAddress(response);
    return { id: await this.registration.register(body) };
  }

  @Post('login')
  @Public()
  @Replies(tokenPair, 'Sign in')
  async login(
    @JsonBody(credentials) body: Credentials,
    @Res({ passthrough: true }) response: Response,
  ): Promise<TokenPair> {
    await this.limits.countAddress(response);
    return this.sessions.start(await this.passwords.signIn(response, body));
  }

  @Post('refresh-token')
  @Public()
  @Replies(tokenPair, 'Trade a refresh token for a new pair')
  refresh(@JsonBody(tokenRefresh) body: z.infer<typeof tokenRefresh>): Promise<TokenPair> {
    return this.sessions.rotate(body.old_refresh_token);
  }

  @Post('logout')
  @Replies(noOutput, 'End this session')
  logout(@Req() request: Request): Promise<void> {
    return this.sessions.end(sessionOf(request));
  }

  @Get('me')
  @Replies(profile, 'Show the signed-in user')
  me(@SignedIn() { userId }: Caller): Promise<Profile> {
    return this.accounts.profileOf(userId);
  }

  @Put('password')
  @SecretReply()
  @Replies(
    tokenPair,
    'Change the password, which ends every session and API token and starts a new session',
  )
  async changePassword(
    @SignedIn() { userId }: Caller,
    @JsonBody(passwordChange) body: z.infer<typeof passwordChange>,
    @Res({ passthrough: true }) response: Response,
  ): Promise<TokenPair> {
    await this.passwords.confirm(response, userId, body.old_password);
    await this.accounts.setPassword(userId, body.new_password);
    return this.sessions.start(userId);
  }
}
