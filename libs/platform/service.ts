import type { DynamicModule, INestApplicationContext, Type } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import type { CustomTransportStrategy } from '@nestjs/microservices';
import type { ServiceName } from '#contracts/call';
import { consumerGroupOf } from './identity';
import { JsonLogger } from './logging';
import { PlatformModule, type Runtime } from './platform.module';
import { WriteCheck } from './storage/write-check';
import { ErasedUsers } from './user-data/erased-users';

export type StartService = (runtime: Runtime) => Promise<INestApplicationContext>;

export function rootModule(service: ServiceName, module: Type, runtime: Runtime): DynamicModule {
  return { module, imports: [PlatformModule.of(service, runtime)] };
}

export function nestOptions({ settings }: Runtime): { logger: JsonLogger; abortOnError: false } {
  return { logger: new JsonLogger(settings), abortOnError: false };
}

export function consumerOf(
  service: ServiceName,
  { carriers }: Runtime,
  app: () => INestApplicationContext,
): { strategy: CustomTransportStrategy } {
  const isHealthy = (): Promise<boolean> => app().get(WriteCheck).passes();
  const isErased = (userId: number): Promise<boolean> => app().get(ErasedUsers).has(userId);
  return {
    strategy: carriers.bus.transport({ group: consumerGroupOf(service), isHealthy, isErased }),
  };
}

/** A service with no public port: it answers calls, consumes topics and runs jobs. */
export function backgroundService(service: ServiceName, module: Type): StartService {
  return async (runtime) => {
    const app: Awaited<ReturnType<typeof NestFactory.createMicroservice>> =
      await NestFactory.createMicroservice(rootModule(service, module, runtime), {
        ...nestOptions(runtime),
        ...consumerOf(service, runtime, () => app),
      });
    await app.listen();
    return app;
  };
}
