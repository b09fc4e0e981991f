import type { NestExpressApplication } from '@nestjs/platform-express';
import helmet from 'helmet';
import ipaddr from 'ipaddr.js';
import { z } from 'zod';
import { setting, type Settings } from '#platform/settings';
import { checkOrigin } from './origin-check';

export const listenSettings = {
  HOST: z.string().default('127.0.0.1'),
  PORT: setting.port().default(8080),
};

const securitySettings = {
  CORS_ORIGINS: setting.list().default([]),
  /** How many proxies stand before the gateway; the client's address is read behind them. */
  TRUSTED_PROXIES: setting.integer(0).default(0),
};

/** Whether the gateway can be reached from other machines, directly or through a proxy. */
export function isExposed(settings: Settings): boolean {
  const { HOST, TRUSTED_PROXIES } = settings.read({ ...listenSettings, ...securitySettings });
  const isLoopback = ipaddr.isValid(HOST)
    ? ipaddr.process(HOST).range() === 'loopback'
    : HOST === 'localhost';
  return !isLoopback || TRUSTED_PROXIES > 0;
}

export function secure(app: NestExpressApplication, settings: Settings): void {
  const { CORS_ORIGINS, TRUSTED_PROXIES } = settings.read(securitySettings);
  app.set('trust proxy', TRUSTED_PROXIES);
  app.use(
    helmet({
      // Nothing that the API returns may run or be framed. Pages set a policy of their own.
      contentSecurityPolicy: {
        useDefaults: false,
        directives: { defaultSrc: "'none'", frameAncestors: "'none'" },
      },
      strictTransportSecurity: { includeSubDomains: false },
    }),
  );
  app.use(checkOrigin({ isExposed: isExposed(settings), corsOrigins: CORS_ORIGINS }));
  if (CORS_ORIGINS.length > 0) {
    const origin = CORS_ORIGINS.includes('*') ? '*' : CORS_ORIGINS;
    app.enableCors({ origin, exposedHeaders: ['X-Conversation-ID', 'Retry-After'] });
  }
}
