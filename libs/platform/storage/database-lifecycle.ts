import { Injectable, type OnApplicationShutdown, type OnModuleInit } from '@nestjs/common';
import { DiscoveryService } from '@nestjs/core';
import { contributionsOf } from '../discovery';
import { RestoreCheck } from '../event-store/restore-check';
import { Settings } from '../settings';
import { Database } from './database';
import { Storage } from './migration';
import { SecretColumns } from './secret-columns';

/** Opens the database with every feature's tables before anything runs, and closes it last. */
@Injectable()
export class DatabaseLifecycle implements OnModuleInit, OnApplicationShutdown {
  constructor(
    private readonly database: Database,
    private readonly discovery: DiscoveryService,
    private readonly settings: Settings,
    private readonly restoreCheck: RestoreCheck,
  ) {}

  async onModuleInit(): Promise<void> {
    const secrets = new SecretColumns(this.settings);
    const storages = contributionsOf(this.discovery, Storage);
    await this.database.open(storages.map((storage) => secrets.applyTo(storage)));
    await secrets.encryptStored(this.database);
    await this.restoreCheck.refuseIfBehindBus();
  }

  onApplicationShutdown(): Promise<void> {
    return this.database.close();
  }
}
