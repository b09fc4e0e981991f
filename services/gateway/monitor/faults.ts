import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { SERVICE_NAMES, type ServiceName } from '#contracts/call';
import { FindFaults, type ServiceFault } from '#contracts/operations';
import { Calls, onBehalfOf } from '#platform/calls/calls';

/** Anyone may ask for the health, and each check writes to every database. */
const REUSE_MS = 1000;

const NOBODY = onBehalfOf(0);

/** What is wrong with each service at present. */
@Injectable()
export class Faults {
  private readonly recent = new LRUCache<ServiceName, ServiceFault[]>({
    max: SERVICE_NAMES.length,
    ttl: REUSE_MS,
    fetchMethod: (service) =>
      this.calls
        .send({ ...FindFaults, service }, {}, NOBODY)
        .catch(() => ['not-answering' as const]),
  });

  constructor(private readonly calls: Calls) {}

  of(service: ServiceName): Promise<ServiceFault[]> {
    return this.recent.forceFetch(service);
  }
}
