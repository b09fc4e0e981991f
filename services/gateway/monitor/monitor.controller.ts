import { Controller, Get } from '@nestjs/common';
import { type Caller, SERVICE_NAMES } from '#contracts/call';
import {
  GetModelUsage,
  type MonitorView,
  monitorView,
  ReadStatus,
  USAGE_WINDOW_HOURS,
} from '#contracts/operations';
import { Calls } from '#platform/calls/calls';
import { Accounts } from '../accounts/accounts';
import { Replies, SignedIn } from '../http/route';
import { Faults } from './faults';

const noAnswer = (): undefined => undefined;

@Controller('monitor')
export class MonitorController {
  constructor(
    private readonly calls: Calls,
    private readonly accounts: Accounts,
    private readonly faults: Faults,
  ) {}

  @Get()
  @Replies(monitorView, "Show the services' health and model use; system-wide for an administrator")
  async show(@SignedIn() caller: Caller): Promise<MonitorView> {
    const { is_admin: isAdmin } = await this.accounts.profileOf(caller.userId);
    const [usage, ...services] = await Promise.all([
      this.calls.send(GetModelUsage, { everyone: isAdmin }, caller).catch(noAnswer),
      ...SERVICE_NAMES.map(async (name) => {
        const [faults, status] = await Promise.all([
          this.faults.of(name),
          isAdmin
            ? this.calls.send({ ...ReadStatus, service: name }, {}, caller).catch(noAnswer)
            : undefined,
        ]);
        return { name, healthy: faults.length === 0, status };
      }),
    ]);
    return {
      scope: isAdmin ? 'system' : 'user',
      services,
      model: usage ? { ...usage, window_hours: USAGE_WINDOW_HOURS } : null,
    };
  }
}
