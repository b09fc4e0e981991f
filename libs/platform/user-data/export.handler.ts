import { Injectable } from '@nestjs/common';
import { DiscoveryService } from '@nestjs/core';
import type { CommandContext, InputOf, OutputOf } from '#contracts/call';
import type { Envelope } from '#contracts/envelope';
import { Refusal } from '#contracts/refusal';
import { ListExport, ReadExportPage } from '#contracts/user-data';
import { Answers } from '../calls/answers';
import { contributionsOf } from '../discovery';
import { StreamFactory } from '../event-store/stream-factory';
import { PortableRecords } from './transfer-records';

/** One service's share of an export: its portable streams and records. */
@Injectable()
export class ExportHandler {
  constructor(
    private readonly factory: StreamFactory,
    private readonly discovery: DiscoveryService,
  ) {}

  @Answers(ListExport)
  async list(_input: object, { userId }: CommandContext): Promise<OutputOf<typeof ListExport>> {
    const listed: OutputOf<typeof ListExport> = { streams: [], records: {} };
    for (const source of this.factory.opened) {
      const { name: kind, portability } = source.kind;
      for (const { key, version } of portability ? await source.list(userId) : []) {
        listed.streams.push({ kind, ...(portability?.key && { key }), version });
      }
    }
    for (const records of contributionsOf(this.discovery, PortableRecords)) {
      listed.records[records.name] = await records.export(userId);
    }
    return listed;
  }

  @Answers(ReadExportPage)
  async read(
    { kind, key, after, count }: InputOf<typeof ReadExportPage>,
    { userId }: CommandContext,
  ): Promise<Envelope[]> {
    const events = await this.factory.portable(kind).read(key ?? userId, after, count);
    if (events.length === count && events[0]?.userid === userId) return events;
    throw new Refusal('conflict', `A ${kind} was deleted during the export. Export again.`);
  }
}
