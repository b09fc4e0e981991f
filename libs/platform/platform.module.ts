import { type DynamicModule, Module } from '@nestjs/common';
import { DiscoveryModule } from '@nestjs/core';
import type { ServiceName } from '#contracts/call';
import { Bus } from './bus/bus';
import { Outbox, outboxStorage } from './bus/outbox';
import { Relay } from './bus/relay';
import { Cache } from './cache/cache';
import { CallRouter } from './calls/call-router';
import { CallTransport } from './calls/call-transport';
import { Calls } from './calls/calls';
import type { Carriers } from './carriers/carriers';
import { Clock } from './clock';
import { contribute } from './discovery';
import { RestoreCheck } from './event-store/restore-check';
import { eventStorage, StreamFactory } from './event-store/stream-factory';
import { Identity } from './identity';
import { jobStorage } from './leases/job-queue';
import { Jobs } from './leases/jobs';
import { Leases, leaseStorage } from './leases/leases';
import { Outbound } from './outbound/outbound';
import { rebuildStorage } from './rebuild/rebuild-request';
import { RebuildWorker } from './rebuild/rebuild-worker';
import { Settings } from './settings';
import { Signals } from './signals/signals';
import { Database } from './storage/database';
import { DatabaseLifecycle } from './storage/database-lifecycle';
import { WriteCheck, writeCheckStorage } from './storage/write-check';
import { StatusHandler } from './telemetry/status.handler';
import { ErasedUsers, erasedUserStorage } from './user-data/erased-users';
import { ErasureHandler } from './user-data/erasure.handler';
import { ExportHandler } from './user-data/export.handler';
import { ImportWorker } from './user-data/import-worker';
import { ImportHandler } from './user-data/import.handler';
import { importStorage, StagedImports } from './user-data/staged-imports';

/** What a service is started with. No service can tell from it which mode it is in. */
export interface Runtime {
  settings: Settings;
  carriers: Carriers;
  /** The machine's, if absent. */
  clock?: Clock;
}

/** The ports that every feature of a service can inject. */
@Module({})
export class PlatformModule {
  static of(service: ServiceName, runtime: Runtime): DynamicModule {
    const { settings, carriers, clock = new Clock() } = runtime;
    const ports = [
      { provide: Identity, useValue: new Identity(service) },
      { provide: Settings, useValue: settings },
      { provide: Database, useValue: carriers.databaseOf(service) },
      { provide: Bus, useValue: carriers.bus },
      { provide: CallTransport, useValue: carriers.calls },
      { provide: Signals, useValue: carriers.signals },
      { provide: Cache, useValue: carriers.cache },
      { provide: Outbound, useValue: Outbound.from(settings) },
      { provide: Clock, useValue: clock },
      Calls,
      ErasedUsers,
      Jobs,
      Leases,
      Outbox,
      StreamFactory,
    ];
    return {
      module: PlatformModule,
      global: true,
      imports: [DiscoveryModule],
      providers: [
        ...ports,
        DatabaseLifecycle,
        RestoreCheck,
        WriteCheck,
        CallRouter,
        Relay,
        ErasureHandler,
        ExportHandler,
        ImportHandler,
        ImportWorker,
        StagedImports,
        RebuildWorker,
        StatusHandler,
        ...contribute(
          eventStorage,
          outboxStorage,
          leaseStorage,
          jobStorage,
          erasedUserStorage,
          rebuildStorage,
          writeCheckStorage,
          importStorage,
        ),
      ],
      exports: [...ports, DiscoveryModule],
    };
  }
}
