import { Body, Controller, Delete, Get, Post, Res } from '@nestjs/common';
import type { Response } from 'express';
import type { Caller } from '#contracts/call';
import { ImportUserData, type UserExport, userExport } from '#contracts/user-data';
import { noOutput } from '#contracts/values';
import { PasswordDto } from '../accounts/accounts.dto';
import { PasswordCheck } from '../accounts/password-check';
import { FileBody, Replies, SecretReply, SignedIn } from '../http/route';
import { Erasures } from './erasures';
import { Transfers } from './transfers';

const MAX_EXPORT_BYTES = 60 * 1024 * 1024;

@Controller('user')
export class UserDataController {
  constructor(
    private readonly transfers: Transfers,
    private readonly erasures: Erasures,
    private readonly passwords: PasswordCheck,
  ) {}

  @Get('export')
  @Replies(userExport, "Export all of the user's data")
  export(@SignedIn() caller: Caller): Promise<UserExport> {
    return this.transfers.export(caller);
  }

  @Post('import')
  @Replies(ImportUserData.output, 'Import an export into an account that is still empty')
  import(
    @SignedIn() caller: Caller,
    @FileBody(MAX_EXPORT_BYTES) file: Buffer,
  ): Promise<{ events: number }> {
    return this.transfers.import(file, caller);
  }

  @Delete('me')
  @SecretReply()
  @Replies(noOutput, 'Erase the account and all its data')
  async erase(
    @SignedIn() { userId }: Caller,
    @Body() { password }: PasswordDto,
    @Res({ passthrough: true }) response: Response,
  ): Promise<void> {
    await this.passwords.confirm(response, userId, password);
    await this.erasures.erase(userId);
  }
}
