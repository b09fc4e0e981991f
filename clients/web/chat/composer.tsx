import { ArrowUp, Square } from 'lucide-react';
import type { ReactNode } from 'react';
import { api } from '../data/api';
import { useStore } from '../data/store';
import { t } from '../i18n/i18n';
import { ActionButton, Button } from '../ui/buttons';
import { agreesTo } from './agreement';
import { chatState, typed } from './chat-state';
import { unfinishedTextOf } from './live-run';
import { answer, send } from './runs';
import { usePendingConfirm } from './use-conversation';

/** Safari reports the Enter that ends a composition only by this key code. */
const COMPOSING_KEY = 229;

export function Composer(): ReactNode {
  const text = useStore(typed);
  const { live, conversationId } = useStore(chatState);
  const confirm = usePendingConfirm();
  const submit = (): void => {
    const message = text.trim();
    // To the server, any message without this answer declines.
    if (confirm && agreesTo(confirm, message))
      void answer(confirm.interaction_id, 'approve', message);
    else if (message) void send(message);
  };
  return (
    <div className="composer">
      <textarea
        aria-label={t('Message')}
        placeholder={t('Add, ask or change anything…')}
        aria-keyshortcuts="Q"
        rows={1}
        value={text}
        onChange={({ target }) => typed.set(target.value)}
        onKeyDown={(event) => {
          // eslint-disable-next-line @typescript-eslint/no-deprecated
          const isComposing = event.nativeEvent.isComposing || event.keyCode === COMPOSING_KEY;
          if (event.key !== 'Enter' || event.shiftKey || isComposing) return;
          event.preventDefault();
          submit();
        }}
      />
      {!text && <kbd aria-hidden>Q</kbd>}
      {live && conversationId ? (
        <ActionButton
          icon={Square}
          tone="primary"
          label={t('Stop')}
          action={() =>
            api.post('/agent/cancel', {
              conversation_id: conversationId,
              shown_text: unfinishedTextOf(live.parts),
            })
          }
        />
      ) : (
        <Button
          icon={ArrowUp}
          tone="primary"
          label={t('Send')}
          disabled={!text.trim()}
          onClick={submit}
        />
      )}
    </div>
  );
}
