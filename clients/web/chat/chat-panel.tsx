import { ChevronDown, MessagesSquare, SquarePen, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { t } from '../i18n/i18n';
import { RuleChips } from '../planning/rule-chips';
import { Button } from '../ui/buttons';
import { ChatSheet } from './chat-sheet';
import { chatSheetOpen, useConversationId } from './chat-state';
import { Composer } from './composer';
import { startNewConversation } from './conversation';
import { askToDelete, ConversationList } from './conversation-list';
import { Transcript } from './transcript';
import { useWatchedConversation } from './use-conversation';

export function ChatPanel(): ReactNode {
  const conversationId = useConversationId();
  const title = useWatchedConversation();
  const [showsList, setShowsList] = useState(false);
  const hideList = (): void => setShowsList(false);
  return (
    <ChatSheet>
      <header className="toolbar">
        <h2 className="grow one-line">
          {showsList ? t('Conversations') : title || t('Assistant')}
        </h2>
        {conversationId && !showsList && (
          <Button
            icon={Trash2}
            label={t('Delete this conversation')}
            onClick={() => askToDelete(conversationId)}
          />
        )}
        <Button
          icon={MessagesSquare}
          label={t('Conversations')}
          aria-pressed={showsList}
          onClick={() => setShowsList(!showsList)}
        />
        <Button
          icon={SquarePen}
          label={t('New conversation')}
          onClick={() => {
            hideList();
            startNewConversation();
          }}
        />
        <Button
          className="icon-button sheet-only"
          icon={ChevronDown}
          label={t('Close the assistant')}
          onClick={() => chatSheetOpen.set(false)}
        />
      </header>
      {showsList ? (
        <div className="transcript">
          <ConversationList onChosen={hideList} />
        </div>
      ) : (
        <Transcript />
      )}
      <footer className="stack" onFocus={hideList}>
        <RuleChips conversationId={conversationId} />
        <Composer />
      </footer>
    </ChatSheet>
  );
}
