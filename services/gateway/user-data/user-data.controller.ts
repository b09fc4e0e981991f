import { pipeline } from 'node:stream/promises';
import { Controller, Get, Res } from '@nestjs/common';
import type { Response } from 'express';
import { z } from 'zod';
import type { Caller } from '#contracts/call';
import { userExport } from '#contracts/user-data';
import { noOutput } from '#contracts/values';
import { passwordProof } from '../accounts/account-bodies';
import { PasswordCheck } from '../accounts/password-check';
import { RepliesWithJson } from '../http/documentation';
import { ENVELOPE_START } from '../http/envelope';
import { OpenStreams } from '../http/open-streams';
import { JsonBody, Replies, SecretReply, SignedIn, StreamedBody } from '../http/route';
import { Delete, Post } from '../http/writes';
import { AccountExports } from './account-exports';
import { AccountImports } from './account-imports';
import { Erasures } from './erasures';

const MAX_EXPORT_BYTES = 2 * 1024 ** 3;

async function* enveloped(data: AsyncIterable<string>): AsyncIterable<string> {
  yield ENVELOPE_START;
  yield* data;
  yield '}';
}

async function send(text: AsyncIterable<string | Buffer>, response: Response): Promise<void> {
  await pipeline(text, response.type('json')).catch((error: unknown) => {
    if ((error as { code?: string }).code !== 'ERR_STREAM_PREMATURE_CLOSE') throw error;
  });
}

@Controller('user')
export class UserDataController {
  constructor(
    private readonly exports: AccountExports,
    private readonly imports: AccountImports,
    private readonly erasures: Erasures,
    private readonly passwords: PasswordCheck,
    private readonly openStreams: OpenStreams,
  ) {}

  @Get('export')
  @Replies(userExport, "Export all of the user's data")
  async export(@SignedIn() caller: Caller, @Res() response: Response): Promise<void> {
    this.openStreams.admit(caller.userId, response);
    await send(enveloped(await this.exports.open(caller)), response);
  }

  @Get('export-file')
  @RepliesWithJson(z.looseObject({}), 'Download the export as a file, with no envelope')
  async exportFile(@SignedIn() caller: Caller, @Res() response: Response): Promise<void> {
    this.openStreams.admit(caller.userId, response);
    const text = await this.exports.open(caller);
    await send(text, response.attachment('termwise.json'));
  }

  @Post('import')
  @Replies(z.object({ events: z.int() }), 'Import an export into an account that is still empty')
  import(
    @SignedIn() caller: Caller,
    @StreamedBody(MAX_EXPORT_BYTES) file: AsyncIterable<Buffer>,
  ): Promise<{ events: number }> {
    return this.imports.import(file, caller);
  }

  @Delete('me')
  @SecretReply()
  @Replies(noOutput, 'Erase the account and all its data')
  async erase(
    @SignedIn() { userId }: Caller,
    @JsonBody(passwordProof) { password }: z.infer<typeof passwordProof>,
    @Res({ passthrough: true }) response: Response,
  ): Promise<void> {
    await this.passwords.confirm(response, userId, password);
    await this.erasures.erase(userId);
  }
}
