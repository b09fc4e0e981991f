import { Injectable, type OnApplicationShutdown, type OnModuleInit } from '@nestjs/common';
import { DiscoveryService } from '@nestjs/core';
import { contributionsOf } from '../discovery';
import { Database } from './database';
import { Storage } from './migration';

/** Opens the database with every feature's tables before anything runs, and closes it last. */
@Injectable()
export class DatabaseLifecycle implements OnModuleInit, OnApplicationShutdown {
  constructor(
    private readonly database: Database,
    private readonly discovery: DiscoveryService,
  ) {}

  onModuleInit(): Promise<void> {
    return this.database.open(contributionsOf(this.discovery, Storage));
  }

  onApplicationShutdown(): Promise<void> {
    return this.database.close();
  }
}
