import type { Provider } from '@nestjs/common';
import type { DiscoveryService } from '@nestjs/core';

/** Lets a feature module hand values (its tables, its tools) to whoever looks for their class. */
export function contribute(...values: object[]): Provider[] {
  return values.map((value) => ({ provide: Symbol(value.constructor.name), useValue: value }));
}

export function contributionsOf<Value>(
  discovery: DiscoveryService,
  kind: abstract new (...parameters: never[]) => Value,
): Value[] {
  const instances = discovery.getProviders().map(({ instance }): unknown => instance);
  return [...new Set(instances)].filter((instance): instance is Value => instance instanceof kind);
}
