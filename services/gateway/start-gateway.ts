import { NestFactory } from '@nestjs/core';
import type { NestExpressApplication } from '@nestjs/platform-express';
import type { Runtime } from '#platform/platform.module';
import { consumerOf, nestOptions, rootModule } from '#platform/service';
import { GatewayModule } from './gateway.module';
import { EnvelopeAdapter } from './http/envelope';
import { Requests } from './http/requests';
import { listenSettings, secure } from './http/security';

/** Longer than proxies keep an idle connection, so that none is closed as a request is sent on it. */
const KEEP_ALIVE_MS = 65_000;
/** An account's export may be large, and its owner's line slow. */
const MAX_UPLOAD_MS = 3_600_000;

export async function startGateway(runtime: Runtime): Promise<NestExpressApplication> {
  const { HOST, PORT } = runtime.settings.read(listenSettings);
  const app = await NestFactory.create<NestExpressApplication>(
    rootModule('gateway', GatewayModule, runtime),
    new EnvelopeAdapter(),
    {
      ...nestOptions(runtime),
      // Bodies are read after the token is checked, and to each route's own limit.
      bodyParser: false,
      forceCloseConnections: true,
    },
  );
  app.setGlobalPrefix('api/v1').disable('x-powered-by').disable('etag');
  app.getHttpServer().keepAliveTimeout = KEEP_ALIVE_MS;
  app.getHttpServer().requestTimeout = MAX_UPLOAD_MS;
  app.use(app.get(Requests).watch);
  secure(app, runtime.settings);
  app.connectMicroservice(consumerOf('gateway', runtime, () => app));
  await app.init();
  await app.startAllMicroservices();
  await app.listen(PORT, HOST);
  return app;
}
