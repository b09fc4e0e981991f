import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from 'prom-client';
import type { OutputOf, ServiceName } from '#contracts/call';
import type { ReadStatus } from '#contracts/operations';
import type { InternalServer } from '../internal-server';

const QUICK_SECONDS = [0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 15];
const SLOW_SECONDS = [0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30, 60, 180, 600];

const registry = new Registry();

function declared<Label extends string>(
  name: string,
  help: string,
  ...labelNames: Label[]
): { name: string; help: string; labelNames: Label[]; registers: Registry[] } {
  return { name: `termwise_${name}`, help, labelNames, registers: [registry] };
}

/** Like a logger, these belong to the process. No label holds anything that a user chose. */
export const metrics = {
  requests: new Histogram({
    ...declared(
      'http_request_seconds',
      'Time to answer a request; streams are left out.',
      'method',
      'route',
      'status',
    ),
    buckets: QUICK_SECONDS,
  }),
  openStreams: new Gauge(declared('open_streams', 'Open SSE responses.')),
  jobLateness: new Histogram({
    ...declared('job_lateness_seconds', 'Time from when a job was due until it started.', 'queue'),
    buckets: SLOW_SECONDS,
  }),
  jobAttempts: new Counter(
    declared('job_attempts_total', 'Finished attempts at jobs.', 'queue', 'outcome'),
  ),
  deadLetters: new Counter(
    declared('dead_letters_total', 'Messages that a consumer set aside.', 'topic'),
  ),
  modelCalls: new Histogram({
    ...declared('model_call_seconds', "Duration of the agent's model calls.", 'model'),
    buckets: SLOW_SECONDS,
  }),
  modelTokens: new Counter(
    declared('model_tokens_total', "Tokens of the agent's model calls.", 'model', 'kind'),
  ),
};

const backlog = {
  outboxAge: new Gauge(
    declared('outbox_age_seconds', 'Age of the oldest unpublished event.', 'service'),
  ),
  consumerLag: new Gauge(declared('consumer_lag', 'Messages not yet consumed.', 'service')),
  jobs: new Gauge(
    declared('jobs', 'Jobs that are due or running, in all replicas.', 'service', 'queue', 'state'),
  ),
};

type ReadBacklog = () => Promise<OutputOf<typeof ReadStatus>>;
const backlogReaders = new Map<ServiceName, ReadBacklog>();

/** The backlog is read from the stores when it is scraped. */
export function watchBacklog(service: ServiceName, read: ReadBacklog): void {
  backlogReaders.set(service, read);
}

async function readBacklogs(): Promise<void> {
  for (const gauge of Object.values(backlog)) gauge.reset();
  for (const [service, read] of backlogReaders) {
    // With its database away a service still reports the rest; an alert notices the gap.
    const status = await read().catch(() => undefined);
    if (!status) continue;
    backlog.outboxAge.set({ service }, status.outbox_age_ms / 1000);
    if (status.consumer_lag !== null) backlog.consumerLag.set({ service }, status.consumer_lag);
    for (const { name: queue, waiting, running } of status.queues) {
      backlog.jobs.set({ service, queue, state: 'waiting' }, waiting);
      backlog.jobs.set({ service, queue, state: 'running' }, running);
    }
  }
}

export function serveMetrics(server: InternalServer): void {
  collectDefaultMetrics({ register: registry });
  server.route('/metrics', async (_request, response) => {
    await readBacklogs();
    response.setHeader('content-type', registry.contentType).end(await registry.metrics());
  });
}
