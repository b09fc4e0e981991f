import { Controller, Get } from '@nestjs/common';
import { z } from 'zod';
import { version } from '#package';
import { RepliesWithJson } from './documentation';
import { Bare, Public } from './route';

const health = z.object({ status: z.literal('ok'), version: z.string() });

@Controller('health')
export class HealthController {
  @Get()
  @Public()
  @Bare()
  @RepliesWithJson(health, 'Say that the gateway is up')
  health(): z.infer<typeof health> {
    return { status: 'ok', version };
  }
}
