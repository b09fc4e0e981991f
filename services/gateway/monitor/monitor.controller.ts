import { Controller, Get } from '@nestjs/common';
import { type Caller, SERVICE_NAMES } from '#contracts/call';
import {
  GetModelUsage,
  type MonitorView,
  monitorView,
  USAGE_WINDOW_HOURS,
} from '#contracts/monitor';
import { ReadStatus } from '#contracts/operations';
import { Calls } from '#platform/calls/calls';
import { Accounts } from '../accounts/accounts';
import { Replies, SignedIn } from '../http/route';

const noAnswer = (): undefined => undefined;

@Controller('monitor')
export class MonitorController {
  constructor(
    private readonly calls: Calls,
    private readonly accounts: Accounts,
  ) {}

  @Get()
  @Replies(monitorView, "Show the services' health and model use; system-wide for an administrator")
  async show(@SignedIn() caller: Caller): Promise<MonitorView> {
    const { is_admin: isAdmin } = await this.accounts.profileOf(caller.userId);
    const [usage, ...services] = await Promise.all([
      this.calls.send(GetModelUsage, { everyone: isAdmin }, caller).catch(noAnswer),
      ...SERVICE_NAMES.map(async (name) => {
        const status = await this.calls
          .send({ ...ReadStatus, service: name }, {}, caller)
          .catch(noAnswer);
        return { name, healthy: status !== undefined, status: isAdmin ? status : undefined };
      }),
    ]);
    return {
      scope: isAdmin ? 'system' : 'user',
      services,
      model: usage ? { ...usage, window_hours: USAGE_WINDOW_HOURS } : null,
    };
  }
}
