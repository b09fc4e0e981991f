import type { NestExpressApplication } from '@nestjs/platform-express';
import helmet from 'helmet';
import { setting, type Settings } from '#platform/settings';

const securitySettings = {
  CORS_ORIGINS: setting.list().default([]),
  /** How many proxies stand before the gateway; the client's address is read behind them. */
  TRUSTED_PROXIES: setting.integer(0).default(0),
};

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
  if (CORS_ORIGINS.length > 0) {
    const origin = CORS_ORIGINS.includes('*') ? '*' : CORS_ORIGINS;
    app.enableCors({ origin, exposedHeaders: ['X-Conversation-ID', 'Retry-After'] });
  }
}
