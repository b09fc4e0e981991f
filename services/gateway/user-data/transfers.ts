import { Injectable } from '@nestjs/common';
import { type Caller, SERVICE_NAMES } from '#contracts/call';
import { parseInput, Refusal } from '#contracts/refusal';
import { ExportUserData, ImportUserData, type UserExport, userExport } from '#contracts/user-data';
import { Calls } from '#platform/calls/calls';
import { Clock } from '#platform/clock';
import { Accounts } from '../accounts/accounts';
import { checkStorable } from '../http/storable';

function readExport(file: Buffer): UserExport {
  let parsed: unknown;
  try {
    parsed = JSON.parse(new TextDecoder().decode(file));
  } catch {
    throw new Refusal('unreadable-file', 'This is not a Termwise export: it is not JSON.');
  }
  checkStorable(parsed);
  // A script may have saved the whole reply, envelope and all.
  const isReply = typeof parsed === 'object' && parsed !== null && 'data' in parsed;
  return parseInput(userExport, isReply ? (parsed as { data: unknown }).data : parsed);
}

/** Takes all of a user's data out of an installation, and into another. */
@Injectable()
export class Transfers {
  constructor(
    private readonly accounts: Accounts,
    private readonly calls: Calls,
    private readonly clock: Clock,
  ) {}

  async export(caller: Caller): Promise<UserExport> {
    const parts = await Promise.all(
      SERVICE_NAMES.map(async (service) => [
        service,
        await this.calls.send({ ...ExportUserData, service }, {}, caller),
      ]),
    );
    return {
      format: 'termwise-export',
      version: 1,
      exported_at: this.clock.now().toISOString(),
      account: await this.accounts.profileOf(caller.userId),
      services: Object.fromEntries(parts) as UserExport['services'],
    };
  }

  /** Every service checks its part before any stores it. An import cut short can be sent again. */
  async import(file: Buffer, caller: Caller): Promise<{ events: number }> {
    const { services } = readExport(file);
    const sendAll = (checkOnly: boolean): Promise<{ events: number }[]> =>
      Promise.all(
        SERVICE_NAMES.map((service) =>
          this.calls.send(
            { ...ImportUserData, service },
            { ...services[service], checkOnly },
            caller,
          ),
        ),
      );
    await sendAll(true);
    const counts = await sendAll(false);
    return { events: counts.reduce((sum, { events }) => sum + events, 0) };
  }
}
