import { pipeline } from 'node:stream/promises';
import { Body, Controller, Delete, Get, Post, Res } from '@nestjs/common';
import type { Response } from 'express';
import { z } from 'zod';
import type { Caller } from '#contracts/call';
import { userExport } from '#contracts/user-data';
import { noOutput } from '#contracts/values';
import { PasswordDto } from '../accounts/accounts.dto';
import { PasswordCheck } from '../accounts/password-check';
import { OpenStreams } from '../http/open-streams';
import { QueryParams, Replies, SecretReply, SignedIn, StreamedBody } from '../http/route';
import { ENVELOPE_START } from '../http/route.interceptor';
import { AccountExports } from './account-exports';
import { AccountImports } from './account-imports';
import { Erasures } from './erasures';

const MAX_EXPORT_BYTES = 2 * 1024 ** 3;

const exportQuery = z.object({
  download: z
    .boolean()
    .optional()
    .describe('Give the export as a file, without `status` and `info`.'),
});

async function* enveloped(data: AsyncIterable<string>): AsyncIterable<string> {
  yield ENVELOPE_START;
  yield* data;
  yield '}';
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
  async export(
    @SignedIn() caller: Caller,
    @QueryParams(exportQuery) { download }: z.infer<typeof exportQuery>,
    @Res() response: Response,
  ): Promise<void> {
    this.openStreams.admit(caller.userId, response);
    const text = await this.exports.open(caller);
    if (download) response.attachment('termwise.json');
    await pipeline(download ? text : enveloped(text), response.type('json')).catch(
      (error: unknown) => {
        if ((error as { code?: string }).code !== 'ERR_STREAM_PREMATURE_CLOSE') throw error;
      },
    );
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
    @Body() { password }: PasswordDto,
    @Res({ passthrough: true }) response: Response,
  ): Promise<void> {
    await this.passwords.confirm(response, userId, password);
    await this.erasures.erase(userId);
  }
}
