import { randomUUID } from 'node:crypto';
import type { ServiceName } from '#contracts/call';

/** Which service this is, and which of its replicas. */
export class Identity {
  readonly replicaId = randomUUID();

  constructor(readonly service: ServiceName) {}
}

export const consumerGroupOf = (service: ServiceName): string => `termwise-${service}`;
