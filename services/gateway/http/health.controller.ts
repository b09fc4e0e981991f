import { Controller, Get } from '@nestjs/common';
import { version } from '#package';
import { Bare, Public } from './route';

@Controller('health')
export class HealthController {
  @Get()
  @Public()
  @Bare()
  health(): { status: 'ok'; version: string } {
    return { status: 'ok', version };
  }
}
