import { createHash, type Hash, randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import type { z } from 'zod';
import type { Caller, CallShape, OutputOf, ServiceName } from '#contracts/call';
import { Refusal } from '#contracts/refusal';
import {
  BeginImport,
  CheckImport,
  EndImport,
  type ImportContents,
  IsImportBusy,
  StageImportPage,
  StoreImport,
} from '#contracts/user-data';
import { Calls } from '#platform/calls/calls';
import { yieldIfBusy } from '#platform/yield-if-busy';
import { type ExportedEvent, ExportReader } from './export-reader';

/** Each comes after those whose data it acts on: a subscription, once stored, writes to the schedule. */
const SERVICES: ServiceName[] = ['schedule', 'agent-executor', 'compaction', 'gateway'];
const BYTES_PER_READ = 16 * 1024;
const PAGE_CHARACTERS = 128 * 1024;
const MAX_STREAMS = 50_000;
const POLL_MS = 100;
const MAX_STEP_MS = 3_600_000;

/** One import, from the gateway's side: stage the file, have every service check it, then store it. */
class AccountImport {
  private readonly importId = randomUUID();
  private readonly digests = new Map<string, Hash>();
  private page: ExportedEvent[] = [];
  private pageCharacters = 0;
  private pageCount = 0;
  private eventCount = 0;

  constructor(
    private readonly calls: Calls,
    private readonly caller: Caller,
  ) {}

  async run(file: AsyncIterable<Buffer>): Promise<{ events: number }> {
    const { importId } = this;
    try {
      for (const service of SERVICES) await this.send(BeginImport, service, { importId });
      const contentsOf = await this.stage(file);
      for (const service of SERVICES) {
        await this.send(CheckImport, service, { importId, contents: contentsOf(service) });
      }
      for (const service of SERVICES) await this.waitFor(service);
      for (const service of SERVICES) {
        await this.send(StoreImport, service, { importId });
        await this.waitFor(service);
      }
      return { events: this.eventCount };
    } finally {
      await Promise.allSettled(
        SERVICES.map((service) => this.send(EndImport, service, { importId })),
      );
    }
  }

  private async stage(
    file: AsyncIterable<Buffer>,
  ): Promise<(service: ServiceName) => ImportContents> {
    const reader = new ExportReader();
    for await (const chunk of file) {
      for (let start = 0; start < chunk.length; start += BYTES_PER_READ) {
        await yieldIfBusy();
        for (const event of reader.read(chunk.subarray(start, start + BYTES_PER_READ)))
          await this.add(event);
      }
    }
    const { services } = reader.end();
    await this.sendPage();

    return (service) => ({
      records: services[service].records,
      streams: services[service].streams.flatMap(({ kind, key }, stream) => {
        const digest = this.digests.get(`${service}/${stream}`)?.digest('hex');
        return digest ? [{ kind, key, stream, digest }] : [];
      }),
    });
  }

  private async add(event: ExportedEvent): Promise<void> {
    const { service, stream, json } = event;
    const [first = event] = this.page;
    const isOfOtherStream = first.service !== service || first.stream !== stream;
    if (isOfOtherStream || this.pageCharacters > PAGE_CHARACTERS) await this.sendPage();

    const name = `${service}/${stream}`;
    this.digests.set(name, (this.digests.get(name) ?? createHash('sha256')).update(json));
    if (this.digests.size > MAX_STREAMS) {
      throw new Refusal('limit-exceeded', `An export may hold at most ${MAX_STREAMS} streams.`);
    }
    this.page.push(event);
    this.pageCharacters += json.length;
    this.eventCount += 1;
  }

  private async sendPage(): Promise<void> {
    const [first] = this.page;
    if (!first) return;
    const events = `[${this.page.map(({ json }) => json).join()}]`;
    [this.page, this.pageCharacters] = [[], 0];
    const page = { importId: this.importId, stream: first.stream, page: this.pageCount++, events };
    await this.send(StageImportPage, first.service, page);
  }

  private async waitFor(service: ServiceName): Promise<void> {
    const deadline = performance.now() + MAX_STEP_MS;
    for (
      let polls = 1;
      await this.send(IsImportBusy, service, { importId: this.importId });
      polls++
    ) {
      if (performance.now() > deadline)
        throw new Refusal('unavailable', 'The import is taking too long. Send it again later.');
      await sleep(Math.min(POLL_MS, 10 * polls));
    }
  }

  private send<Shape extends CallShape>(
    call: Shape,
    service: ServiceName,
    input: z.input<Shape['input']>,
  ): Promise<OutputOf<Shape>> {
    return this.calls.send<Shape & { service: ServiceName }>(
      { ...call, service },
      input,
      this.caller,
    );
  }
}

@Injectable()
export class AccountImports {
  constructor(private readonly calls: Calls) {}

  /** Nothing is stored unless all of it passes. An import that was cut short can be sent again. */
  import(file: AsyncIterable<Buffer>, caller: Caller): Promise<{ events: number }> {
    return new AccountImport(this.calls, caller).run(file);
  }
}
