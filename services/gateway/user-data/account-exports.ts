import { Injectable } from '@nestjs/common';
import { type Caller, type OutputOf, SERVICE_NAMES, type ServiceName } from '#contracts/call';
import { ListExport, ReadExportPage } from '#contracts/user-data';
import { Calls } from '#platform/calls/calls';
import { Clock } from '#platform/clock';
import { Accounts } from '../accounts/accounts';

const PAGE_CHARACTERS = 128 * 1024;
const FIRST_PAGE_EVENTS = 8;

type Listing = OutputOf<typeof ListExport>;

/** The JSON of an object, left open for one more member. */
const openObject = (members: object, next: string): string =>
  `${JSON.stringify(members).slice(0, -1)},"${next}":`;

@Injectable()
export class AccountExports {
  constructor(
    private readonly accounts: Accounts,
    private readonly calls: Calls,
    private readonly clock: Clock,
  ) {}

  /** Gives the file's text in pieces. It holds the account as it is now, however slowly it is read. */
  async open(caller: Caller): Promise<AsyncIterable<string>> {
    const head = {
      format: 'termwise-export',
      version: 1,
      exported_at: this.clock.now().toISOString(),
      account: await this.accounts.profileOf(caller.userId),
    };
    const listings = await Promise.all(
      SERVICE_NAMES.map(async (service) => ({
        service,
        ...(await this.calls.send({ ...ListExport, service }, {}, caller)),
      })),
    );
    return this.write(head, listings, caller);
  }

  private async *write(
    head: object,
    listings: (Listing & { service: ServiceName })[],
    caller: Caller,
  ): AsyncIterable<string> {
    yield `${openObject(head, 'services')}{`;
    for (const [index, { service, records, streams }] of listings.entries()) {
      yield `${index > 0 ? ',' : ''}"${service}":${openObject({ records }, 'streams')}[`;
      for (const [position, stream] of streams.entries()) {
        const { kind, key } = stream;
        yield `${position > 0 ? ',' : ''}${openObject({ kind, key }, 'events')}[`;
        yield* this.eventsOf(service, stream, caller);
        yield ']}';
      }
      yield ']}';
    }
    yield '}}';
  }

  private async *eventsOf(
    service: ServiceName,
    { version, ...name }: Listing['streams'][number],
    caller: Caller,
  ): AsyncIterable<string> {
    for (let [after, wanted] = [0, FIRST_PAGE_EVENTS]; after < version;) {
      const count = Math.min(wanted, version - after);
      const page = await this.calls.send(
        { ...ReadExportPage, service },
        { ...name, after, count },
        caller,
      );
      const text = JSON.stringify(page).slice(1, -1);
      yield after > 0 ? `,${text}` : text;
      after += count;
      // Events differ a thousandfold in size, so each page goes by the one before.
      wanted = Math.min(2 * count, Math.ceil((count * PAGE_CHARACTERS) / text.length));
    }
  }
}
