import {
  Injectable,
  Logger,
  type OnApplicationBootstrap,
  type OnModuleDestroy,
} from '@nestjs/common';
import { DiscoveryService, MetadataScanner } from '@nestjs/core';
import type { CallShape } from '#contracts/call';
import { parseInput, Refusal } from '#contracts/refusal';
import { contributionsOf } from '../discovery';
import { Identity } from '../identity';
import { storageRefusalFor } from '../storage/database';
import { traced } from '../telemetry/tracing';
import { type Answerer, callAnsweredBy } from './answers';
import { type CallReply, callRequest, writeReply } from './call-messages';
import { CallTransport } from './call-transport';

/** Validates incoming calls and passes each to the method that `@Answers` it. */
@Injectable()
export class CallRouter implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly logger = new Logger(CallRouter.name);
  private readonly routes = new Map<string, { call: CallShape; answer: Answerer<CallShape> }>();
  private stopServing?: () => Promise<void>;

  constructor(
    private readonly discovery: DiscoveryService,
    private readonly transport: CallTransport,
    private readonly identity: Identity,
  ) {}

  async onApplicationBootstrap(): Promise<void> {
    for (const provider of contributionsOf(this.discovery, Object)) this.addRoutesOf(provider);
    this.stopServing = await this.transport.serve(this.identity.service, async (request, signal) =>
      writeReply(await this.reply(request, signal)),
    );
  }

  async onModuleDestroy(): Promise<void> {
    await this.stopServing?.();
  }

  private addRoutesOf(provider: object): void {
    for (const name of new MetadataScanner().getAllMethodNames(
      Object.getPrototypeOf(provider) as object,
    )) {
      const method = Reflect.get(provider, name) as Answerer<CallShape>;
      const call = callAnsweredBy(method);
      if (!call) continue;
      if ('service' in call && call.service !== this.identity.service) {
        throw new Error(`${call.name} belongs to another service`);
      }
      if (this.routes.has(call.name)) throw new Error(`${call.name} is answered twice`);
      this.routes.set(call.name, { call, answer: method.bind(provider) });
    }
  }

  private async reply(request: string, signal?: AbortSignal): Promise<CallReply> {
    try {
      const { name, caller, input, traceparent = null } = callRequest.parse(JSON.parse(request));
      const route = this.routes.get(name);
      if (!route) throw new Error(`Nothing answers ${name}`);
      const output = await traced(
        name,
        { parent: traceparent },
        async () =>
          await route.answer(parseInput(route.call.input, input), {
            ...caller,
            commandName: name,
            signal,
          }),
      );
      return { outcome: 'answered', output };
    } catch (error) {
      if (error instanceof Refusal) return { outcome: 'refused', ...error.toData() };
      this.logger.error('A call failed', error);
      const refusal = storageRefusalFor(error);
      return refusal ? { outcome: 'refused', ...refusal.toData() } : { outcome: 'failed' };
    }
  }
}
