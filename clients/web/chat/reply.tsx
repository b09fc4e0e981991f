import { RotateCcw, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { BUILT_IN_MODEL } from '#contracts/conversation/built-in-model';
import { CAUSE_WORDS, type CauseCode } from '#contracts/words/causes';
import type { Message } from '../data/api';
import { describeCause } from '../i18n/errors';
import { t } from '../i18n/i18n';
import { countOf } from '../planning/draft';
import { ReceiptCard } from '../planning/receipt-card';
import { onOwnClock } from '../time/clock';
import { Button } from '../ui/buttons';
import { EntryCard } from './entry-card';
import { isFinishedStep, type RunPart } from './live-run';
import { Prose, Reasoning, RunParts } from './run-parts';
import { answer, retry, send } from './runs';

function ConfirmCard({
  confirm,
  canAnswer,
}: {
  confirm: NonNullable<Message['confirm']>;
  canAnswer: boolean;
}): ReactNode {
  const isSave = confirm.type === 'save';
  if (isSave && !canAnswer) return null;
  return (
    <div className="chat-card stack" data-pending={canAnswer}>
      <strong>{isSave ? t('Save the draft to your calendar?') : confirm.title}</strong>
      {!isSave && <p className="keep-lines">{confirm.summary}</p>}
      {canAnswer && (
        <div className="actions">
          <Button onClick={() => void answer(confirm.interaction_id, 'reject')}>
            {t('Reject')}
          </Button>
          <Button tone="primary" onClick={() => void answer(confirm.interaction_id, 'approve')}>
            {t('Accept')}
          </Button>
        </div>
      )}
    </div>
  );
}

function wordsOf({ cause = '' }: { cause?: string }): string {
  return describeCause({ code: cause in CAUSE_WORDS ? (cause as CauseCode) : 'run-failed' });
}

const isByCode = ({ answered_by }: Message): boolean => answered_by === BUILT_IN_MODEL;

/** A model's words stay as they are. */
const textOf = (reply: Message): string =>
  isByCode(reply) ? onOwnClock(reply.content) : reply.content;

/** The receipt of a to-do lists nothing, but is saved. */
function canUndo({ receipt, draft_outcome, confirm }: Message, asked: Message): boolean {
  const hasChanged = receipt && (receipt.saved || countOf(receipt) > 0);
  const wasUndo = /^(undo|撤销)$/i.test(asked.content);
  return Boolean(hasChanged) && !wasUndo && !confirm && !draft_outcome;
}

interface ReplyProps {
  reply: Message;
  /** Given for the latest reply only: the one that can still be acted on. */
  latest?: { question?: Message; steps: RunPart[]; awaitsAccept: boolean };
}

export function Reply({ reply, latest }: ReplyProps): ReactNode {
  const { confirm, question } = reply;
  const asked = latest?.question;
  return (
    <article className="reply" aria-label={t('Assistant')}>
      {reply.reasoning_content && <Reasoning text={reply.reasoning_content} />}
      {latest && <RunParts parts={latest.steps.filter(isFinishedStep)} />}
      {reply.content && <Prose text={textOf(reply)} />}
      {latest && reply.understood && reply.draft_outcome !== 'discarded' && (
        <EntryCard key={reply.id} understood={reply.understood} />
      )}
      <ReceiptCard reply={reply} />
      {confirm && <ConfirmCard confirm={confirm} canAnswer={Boolean(latest?.awaitsAccept)} />}
      {latest && question?.pending && (
        <div className="row wrap">
          {question.options.map((option) => (
            <Button key={option} onClick={() => void send(option)}>
              {option}
            </Button>
          ))}
        </div>
      )}
      {reply.error && <p className="notice error">{wordsOf(reply.error)}</p>}
      <footer className="row">
        {reply.outcome === 'cancelled' && <small>{t('Stopped')}</small>}
        {latest && (
          <small>{isByCode(reply) ? t('Answered without a model') : reply.answered_by}</small>
        )}
        {reply.retry_index !== null && (
          <small>
            {t('Try {index} of {total}', {
              index: reply.retry_index,
              total: reply.retry_total ?? 1,
            })}
          </small>
        )}
        {asked && canUndo(reply, asked) && (
          <Button icon={Undo2} tone="quiet" onClick={() => void send(t('Undo'))}>
            {t('Take this back')}
          </Button>
        )}
        {asked && (
          <Button
            icon={RotateCcw}
            label={t('Answer again')}
            onClick={() => void retry(asked, reply)}
          />
        )}
      </footer>
    </article>
  );
}

/** For a run that was stopped before it had said anything, or that could not be followed to its end. */
export function NoReply({ question, steps }: { question: Message; steps: RunPart[] }): ReactNode {
  return (
    <div className="reply">
      <RunParts parts={steps} />
      <footer className="row">
        <small>{t('Stopped')}</small>
        <Button
          icon={RotateCcw}
          label={t('Answer again')}
          onClick={() => void send(question.content)}
        />
      </footer>
    </div>
  );
}
