import { Injectable } from '@nestjs/common';
import { DiscoveryService } from '@nestjs/core';
import type { CommandContext, InputOf, OutputOf } from '#contracts/call';
import { parseInput, Refusal } from '#contracts/refusal';
import {
  type ExportedStream,
  ExportUserData,
  ImportUserData,
  type ServiceData,
} from '#contracts/user-data';
import { Answers } from '../calls/answers';
import { contributionsOf } from '../discovery';
import { StreamFactory } from '../event-store/stream-factory';
import { damaged } from './transfer-envelopes';
import { PortableRecords } from './transfer-records';
import { type StreamImport, StreamTransfer } from './transfer-streams';

const unknownPart = (name: string): Refusal =>
  new Refusal('unreadable-file', `The export holds "${name}", which this Termwise does not know.`);

/** One service's share of an export or an import: its portable streams and records. */
@Injectable()
export class TransferHandler {
  constructor(
    private readonly factory: StreamFactory,
    private readonly discovery: DiscoveryService,
  ) {}

  @Answers(ExportUserData)
  async export(_input: object, { userId }: CommandContext): Promise<ServiceData> {
    const data: ServiceData = { streams: [], records: {} };
    for (const source of this.factory.opened.filter(({ kind }) => kind.portability)) {
      data.streams.push(...(await new StreamTransfer(source).export(userId)));
    }
    for (const records of contributionsOf(this.discovery, PortableRecords)) {
      data.records[records.name] = await records.export(userId);
    }
    return data;
  }

  @Answers(ImportUserData)
  async import(
    { streams, records, checkOnly }: InputOf<typeof ImportUserData>,
    { userId }: CommandContext,
  ): Promise<OutputOf<typeof ImportUserData>> {
    const imports = await this.prepare(streams, userId);
    const checkedRecords = Object.entries(records).map(([name, data]) => {
      const owner = this.ownerOf(name);
      return { owner, data: parseInput(owner.schema, data) };
    });

    if (!checkOnly) {
      for (const { store } of imports.values()) await store();
      const keys = new Map([...imports].map(([exported, { key }]) => [exported.key, key]));
      const importer = { userId, keyOf: (key: string): string => keys.get(key) ?? key };
      for (const { owner, data } of checkedRecords) await owner.import(data, importer);
    }
    return { events: streams.reduce((sum, { events }) => sum + events.length, 0) };
  }

  private async prepare(
    streams: ExportedStream[],
    userId: number,
  ): Promise<Map<ExportedStream, StreamImport>> {
    const imports = new Map<ExportedStream, StreamImport>();
    const streamIds = new Set<string>();
    for (const exported of streams.filter(({ events }) => events.length > 0)) {
      const source = this.factory.opened.find(({ kind }) => kind.name === exported.kind);
      if (!source?.kind.portability) throw unknownPart(exported.kind);

      const prepared = await new StreamTransfer(source).prepare(exported, userId);
      const streamId = source.streamId(prepared.key);
      if (streamIds.has(streamId)) throw damaged(exported.kind, 'it is there twice');
      streamIds.add(streamId);
      imports.set(exported, prepared);
    }
    return imports;
  }

  private ownerOf(name: string): PortableRecords {
    const owner = contributionsOf(this.discovery, PortableRecords).find((one) => one.name === name);
    if (!owner) throw unknownPart(name);
    return owner;
  }
}
