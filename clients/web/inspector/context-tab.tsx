import { Layers } from 'lucide-react';
import type { ReactNode } from 'react';
import type { DataOf } from '#client/routes';
import { useConversationId } from '../chat/chat-state';
import { useGet } from '../data/queries';
import { type Phrase, t } from '../i18n/i18n';
import { count } from '../time/format';
import { cssVariables, Empty, Loaded } from '../ui/layout';
import { Compactions } from './compactions';

type Stats = NonNullable<DataOf<'get', '/agent/context-stats'>>;
type Round = Stats['rounds'][number];

/** A summary is written in the background, after the run that asked for it has ended. */
const WATCH_MS = 3000;
const MAX_ROUNDS_DRAWN = 40;

const PARTS = [
  ['msg0', 'Instructions and tools'],
  ['msg1', 'Earlier turns'],
  ['msg2', 'Current request'],
  ['msg3', 'Rules, draft and memory'],
] as const satisfies [keyof Round, Phrase][];

/** The four parts, each as its share of `whole`. */
function Stack({ round, whole }: { round: Round; whole: number }): ReactNode {
  return PARTS.map(([part]) => (
    <i key={part} data-part={part} style={cssVariables({ share: round[part] / whole })} />
  ));
}

function Budget({ round }: { round: Round }): ReactNode {
  const { total, budget } = round;
  return (
    <section>
      <h2>{t('Latest request')}</h2>
      <p className="budget-total">
        <strong>{count(total)}</strong>
        <span className="muted grow">{t('of {budget} tokens', { budget: count(budget) })}</span>
        {Math.round((100 * total) / budget)}%
      </p>
      <div className="budget-bar" aria-hidden>
        <Stack round={round} whole={Math.max(total, budget)} />
      </div>
      <dl className="figures">
        {PARTS.map(([part, name]) => (
          <div key={part} data-part={part}>
            <dt>{t(name)}</dt>
            <dd>{count(round[part])}</dd>
          </div>
        ))}
      </dl>
      <small>
        {round.reported ? t("Scaled to the provider's own count.") : t('Counted by Termwise.')}
      </small>
    </section>
  );
}

function Rounds({ rounds }: { rounds: Round[] }): ReactNode {
  const peak = Math.max(...rounds.map(({ total }) => total));
  const caption = t('The last {count} requests; the largest had {peak} tokens.', {
    count: rounds.length,
    peak: count(peak),
  });
  return (
    <section>
      <h2>{t('Request by request')}</h2>
      <div className="request-chart" aria-hidden>
        {rounds.map((round) => (
          <div key={round.round} title={count(round.total)}>
            <Stack round={round} whole={peak} />
          </div>
        ))}
      </div>
      <small>{caption}</small>
    </section>
  );
}

function NothingSent(): ReactNode {
  return (
    <Empty
      icon={Layers}
      title={t('Nothing sent to a model yet')}
      hint={t('Talk to the assistant, and see here what each request to the model is made of.')}
    />
  );
}

function ConversationContext({ id }: { id: string }): ReactNode {
  return (
    <Loaded
      query={useGet('/agent/context-stats', { conversation_id: id }, { refetchInterval: WATCH_MS })}
      fallback={<NothingSent />}
    >
      {(stats) => (
        <>
          <Budget round={stats} />
          {stats.rounds.length > 1 && <Rounds rounds={stats.rounds.slice(-MAX_ROUNDS_DRAWN)} />}
          <Compactions compactions={stats.compactions} total={stats.compaction_count} />
        </>
      )}
    </Loaded>
  );
}

export function ContextTab(): ReactNode {
  const id = useConversationId();
  return id ? <ConversationContext id={id} /> : <NothingSent />;
}
