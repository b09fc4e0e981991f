import { Sparkles } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import type { Message } from '../data/api';
import { useStore } from '../data/store';
import { type Phrase, t } from '../i18n/i18n';
import { useDraft, useOwnDraft } from '../planning/draft';
import { DraftButtons } from '../planning/draft-buttons';
import { WaysOut } from '../planning/ways-out';
import { Button } from '../ui/buttons';
import { Empty } from '../ui/layout';
import { chatState } from './chat-state';
import { NoReply, Reply } from './reply';
import { RunParts } from './run-parts';
import { send } from './runs';
import { useMessages, usePendingConfirm } from './use-conversation';

const NEAR_END_PX = 80;
const SUGGESTIONS: Phrase[] = [
  'Keep my weekends free',
  'At most two items a day',
  'What do I have tomorrow?',
];

/** Follows the end as it grows, unless the student has scrolled up to read. */
function followEnd(scroller: HTMLElement): () => void {
  let height = 0;
  const observer = new ResizeObserver(() => {
    const wasAtEnd = height - scroller.scrollTop - scroller.clientHeight < NEAR_END_PX;
    height = scroller.scrollHeight;
    if (wasAtEnd) scroller.scrollTop = height;
  });
  for (const element of [scroller, ...scroller.children]) observer.observe(element);
  return () => observer.disconnect();
}

/** While a run is shown live, its stored twin is left out. */
function withoutRunning(
  messages: Message[],
  sent: string | undefined,
  storedBefore: number,
): Message[] {
  if (sent !== undefined) return messages.slice(0, storedBefore);
  return messages.slice(0, messages.findLastIndex(({ role }) => role === 'user') + 1);
}

/** "Answer again" sends the question anew. It is shown once, above all its answers. */
function isAskedAgain(message: Message, index: number, messages: Message[]): boolean {
  const isRetry = message.retry_index !== null && message.retry_index > 1;
  const before = messages[index - 1];
  return isRetry || (before?.role === 'user' && before.content === message.content);
}

export function Transcript(): ReactNode {
  const { live, sent, storedBefore = 0, steps = [] } = useStore(chatState);
  const stored = useMessages();
  const messages = live ? withoutRunning(stored, sent, storedBefore) : stored;
  const question = messages.findLast(({ role }) => role === 'user');
  const awaitsAccept = Boolean(usePendingConfirm());
  const latest = live ? undefined : { question, steps, awaitsAccept };
  const draft = useDraft();
  const hasShortfall = Boolean(useOwnDraft()?.shortfall);
  const offersSave = !live && messages.length > 0 && !awaitsAccept;

  const scroller = useRef<HTMLDivElement>(null);
  useEffect(() => (scroller.current ? followEnd(scroller.current) : undefined), []);
  useEffect(() => {
    if (sent) scroller.current?.scrollTo({ top: scroller.current.scrollHeight });
  }, [sent]);

  return (
    <div
      ref={scroller}
      className="transcript"
      role="log"
      tabIndex={0}
      aria-label={t('Messages')}
      aria-busy={Boolean(live)}
    >
      <div className="stack">
        {messages.length === 0 && !live && !hasShortfall && (
          <Empty
            icon={Sparkles}
            title={t('Say what you want')}
            hint={t(
              'Changes to your plan are drawn over the week first. Nothing moves until you save.',
            )}
            actions={SUGGESTIONS.map((phrase) => (
              <Button key={phrase} onClick={() => void send(t(phrase))}>
                {t(phrase)}
              </Button>
            ))}
          />
        )}
        {messages.map((message, index) =>
          message.role === 'user' ? (
            !isAskedAgain(message, index, messages) && (
              <p key={message.id} className="bubble">
                {message.content}
              </p>
            )
          ) : (
            <Reply
              key={message.id}
              reply={message}
              latest={message === messages.at(-1) ? latest : undefined}
            />
          ),
        )}
        {question && !live && question === messages.at(-1) && (
          <NoReply question={question} steps={steps} />
        )}
        {sent && sent !== question?.content && <p className="bubble">{sent}</p>}
        {live && (
          <div className="reply">
            <RunParts parts={live.parts} />
            <small className="working">
              {live.isConnected ? t('Working') : t('Reconnecting')}…
            </small>
          </div>
        )}
        {!live && <WaysOut />}
        {draft && offersSave && <DraftButtons draft={draft} />}
      </div>
    </div>
  );
}
