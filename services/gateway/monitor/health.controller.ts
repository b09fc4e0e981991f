import { Controller, Get, Res } from '@nestjs/common';
import type { Response } from 'express';
import { z } from 'zod';
import { SERVICE_NAMES } from '#contracts/call';
import { serviceFault } from '#contracts/operations';
import { version } from '#package';
import { RepliesWithJson } from '../http/documentation';
import { Bare } from '../http/envelope';
import { Public } from '../http/route';
import { Faults } from './faults';

const health = z.object({
  status: z
    .enum(['ok', 'degraded', 'failing'])
    .describe('`failing` comes with HTTP 503, and means that changes cannot be saved.'),
  version: z.string(),
  faults: z.array(z.object({ service: z.enum(SERVICE_NAMES), fault: serviceFault })).optional(),
});

@Controller('health')
export class HealthController {
  constructor(private readonly faults: Faults) {}

  @Get()
  @Public()
  @RepliesWithJson(health, 'Say whether every service answers, saves and publishes')
  async health(
    @Res({ passthrough: true }) response: Response,
  ): Promise<Bare<z.infer<typeof health>>> {
    const faultsByService = SERVICE_NAMES.map(async (service) =>
      (await this.faults.of(service)).map((fault) => ({ service, fault })),
    );
    const faults = (await Promise.all(faultsByService)).flat();
    if (faults.length === 0) return new Bare({ status: 'ok', version });

    // Students can work through the other faults, so a load balancer must keep this gateway.
    const isFailing = faults.some(({ fault }) => fault === 'storage-cannot-write');
    if (isFailing) response.status(503);
    return new Bare({ status: isFailing ? 'failing' : 'degraded', version, faults });
  }
}
