import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';

/** Longer than a client keeps an idle connection, so that it is never closed under a request. */
const KEEP_ALIVE_MS = 65_000;

export type InternalRoute = (
  request: IncomingMessage,
  response: ServerResponse,
) => Promise<void> | void;

/** The port that only other services and the operator reach: calls, probes and metrics. */
export class InternalServer {
  private readonly routes = new Map<string, InternalRoute>();
  private readonly answering = new Set<Promise<void>>();
  private readonly server = createServer(
    { keepAliveTimeout: KEEP_ALIVE_MS },
    (request, response) => {
      const answer = this.answer(request, response).finally(() => this.answering.delete(answer));
      this.answering.add(answer);
    },
  );

  async listen(host: string, port: number): Promise<void> {
    await once(this.server.listen(port, host), 'listening');
  }

  /** Returns the function that removes the route, once the requests under way are answered. */
  route(path: string, route: InternalRoute): () => Promise<void> {
    this.routes.set(path, route);
    return async () => {
      this.routes.delete(path);
      await Promise.all(this.answering);
    };
  }

  async close(): Promise<void> {
    const closed = once(this.server.close(), 'close');
    this.server.closeAllConnections();
    await closed;
  }

  private async answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const route = this.routes.get(request.url ?? '');
    try {
      // Routes come and go with the service's readiness; closing sends the client to another replica.
      if (route) await route(request, response);
      else response.writeHead(503, { connection: 'close' }).end();
    } catch {
      response.destroy();
    }
  }
}
