import { z } from 'zod';
import { InternalServer } from '../internal-server';
import { setting, type Settings } from '../settings';
import { serveMetrics } from './metrics';

const internalSettings = {
  INTERNAL_HOST: z.string().default('127.0.0.1'),
  INTERNAL_PORT: setting.port().default(9090),
};

/** Opens the internal port with the liveness probe and the metrics. */
export async function openInternalServer(settings: Settings): Promise<InternalServer> {
  const { INTERNAL_HOST, INTERNAL_PORT } = settings.read(internalSettings);
  const server = new InternalServer();
  server.route('/live', (_request, response) => void response.end());
  serveMetrics(server);
  await server.listen(INTERNAL_HOST, INTERNAL_PORT);
  return server;
}
