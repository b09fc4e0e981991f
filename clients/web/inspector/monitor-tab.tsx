import type { ReactNode } from 'react';
import type { DataOf } from '#client/routes';
import { useGet } from '../data/queries';
import { describeError } from '../i18n/errors';
import { type Phrase, t } from '../i18n/i18n';
import { count } from '../time/format';
import { Loaded } from '../ui/layout';
import { type Figure, Figures } from './figures';

type Monitor = DataOf<'get', '/monitor'>;
type Service = Monitor['services'][number];

const WATCH_MS = 5000;

const SERVICE_NAMES: Record<Service['name'], Phrase> = {
  gateway: 'Gateway',
  schedule: 'Schedule service',
  'agent-executor': 'Agent executor',
  compaction: 'Compaction service',
};

function duration(ms: number): string {
  return ms < 1000 ? `${Math.round(ms)} ms` : `${count(Math.round(ms / 100) / 10)} s`;
}

function loadOf({ queues, consumer_lag, outbox_age_ms }: NonNullable<Service['status']>): Figure[] {
  const busyQueues = queues
    .filter(({ waiting, running }) => waiting + running > 0)
    .map(({ name, waiting, running }): Figure => [
      t('Queue: {name}', { name }),
      t('{waiting} waiting, {running} running', { waiting, running }),
    ]);
  const idleQueues: Figure[] = [[t('Queues'), t('Empty')]];
  return [
    ...(busyQueues.length > 0 ? busyQueues : idleQueues),
    [t('Consumer lag'), consumer_lag === null ? t('Unknown') : count(consumer_lag)],
    [t('Oldest unsent event'), outbox_age_ms > 0 ? duration(outbox_age_ms) : '–'],
  ];
}

function ServiceCard({ service: { name, healthy, status } }: { service: Service }): ReactNode {
  return (
    <li>
      <div className="row">
        <h3 className="grow">{t(SERVICE_NAMES[name])}</h3>
        <span className={healthy ? 'badge good' : 'badge error'}>
          {healthy ? t('Healthy') : t('Not answering')}
        </span>
      </div>
      {status && <Figures figures={loadOf(status)} />}
    </li>
  );
}

function ModelUse({ model, scope }: Monitor): ReactNode {
  if (!model) return <small>{t('Unknown while the agent executor does not answer.')}</small>;
  const period = { hours: model.window_hours };
  return (
    <>
      <Figures
        figures={[
          [t('Calls'), count(model.calls)],
          [
            t('Mean latency'),
            model.mean_latency_ms === null ? '–' : duration(model.mean_latency_ms),
          ],
          [t('Tokens sent'), count(model.prompt_tokens)],
          [t('Tokens received'), count(model.completion_tokens)],
        ]}
      />
      <small>
        {scope === 'system'
          ? t('Everyone, in the last {hours} hours.', period)
          : t('Yours, in the last {hours} hours.', period)}
      </small>
    </>
  );
}

export function MonitorTab(): ReactNode {
  const query = useGet('/monitor', undefined, { refetchInterval: WATCH_MS });
  // The last answer would go on saying "healthy".
  if (query.error)
    return (
      <p className="notice error" role="alert">
        {describeError(query.error)}
      </p>
    );
  return (
    <Loaded query={query}>
      {(monitor) => (
        <>
          <section>
            <h2>{t('Model')}</h2>
            <ModelUse {...monitor} />
          </section>
          <section>
            <h2>{t('Services')}</h2>
            <ul className="inspector-cards">
              {monitor.services.map((service) => (
                <ServiceCard key={service.name} service={service} />
              ))}
            </ul>
            {monitor.scope === 'user' && (
              <small>{t('Queues and lag are shown to administrators.')}</small>
            )}
          </section>
        </>
      )}
    </Loaded>
  );
}
