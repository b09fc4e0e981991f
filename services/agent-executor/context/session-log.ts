import { runChannel } from '#contracts/conversation/chat';
import type { Clock } from '#platform/clock';
import type { Signals } from '#platform/signals/signals';
import type { RunSession } from '../conversations/run-session';
import type { Archive } from './archive';
import type { ConversationLog } from './conversation-log';

/** How late a summary can be noticed if its signal is lost. */
const POLL_MS = 250;

function nextSignal(signals: Signals, channel: string, maxMs: number): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(finish, maxMs);
    const unsubscribe = signals.subscribe(channel, finish);
    function finish(): void {
      clearTimeout(timer);
      unsubscribe();
      resolve();
    }
  });
}

/** Writes through the run's session, so an executor that has lost the run compacts nothing. */
export function sessionLog(
  session: RunSession,
  { archive, signals, clock }: { archive: Archive; signals: Signals; clock: Clock },
): ConversationLog {
  const { conversationId } = session.claim;
  return {
    conversationId,
    transcript: () => session.conversation.transcript,
    record: (event) => session.record(() => [event]),
    now: () => clock.now().getTime(),

    stepsBetween: (after, through) =>
      archive.stepsBetween(conversationId, session.conversation.transcript, { after, through }),

    async waitForNews(maxMs) {
      await nextSignal(signals, runChannel(conversationId), Math.min(maxMs, POLL_MS));
      session.signal.throwIfAborted();
      await session.refresh();
    },
  };
}
