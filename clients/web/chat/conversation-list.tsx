import { MessageSquare, Pencil, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { api } from '../data/api';
import { useGet } from '../data/queries';
import { useTerm } from '../data/term';
import { t } from '../i18n/i18n';
import { moment } from '../time/format';
import { Button } from '../ui/buttons';
import { confirmDeletion, DialogForm, openDialog } from '../ui/dialog';
import { Input } from '../ui/fields';
import { Empty, Loaded } from '../ui/layout';
import { useConversationId } from './chat-state';
import { deleteConversation, openConversation } from './conversation';

const PAGE_SIZE = 50;

function askForTitle(conversation_id: string, title: string): void {
  openDialog(
    t('Rename'),
    <DialogForm
      onSubmit={(entries) =>
        api.put('/agent/conversation', { conversation_id, title: entries.text('title') })
      }
    >
      <Input label={t('Title')} name="title" defaultValue={title} required />
    </DialogForm>,
  );
}

export function askToDelete(conversationId: string): void {
  confirmDeletion(
    t('Delete this conversation?'),
    t('Its messages and its unsaved draft go with it. Your calendar stays as it is.'),
    () => deleteConversation(conversationId),
  );
}

export function ConversationList({
  onChosen,
  page = 1,
}: {
  onChosen: () => void;
  page?: number;
}): ReactNode {
  const { time_zone } = useTerm();
  const openId = useConversationId();
  const [showsMore, setShowsMore] = useState(false);
  return (
    <Loaded
      query={useGet('/agent/conversation-list', { page, page_size: PAGE_SIZE }, { staleTime: 0 })}
    >
      {({ list, has_more, total }) => (
        <>
          {total === 0 && (
            <Empty
              icon={MessageSquare}
              title={t('No conversations yet')}
              hint={t('Write a message below to start one.')}
            />
          )}
          <ul className="conversations">
            {list.map(({ conversation_id: id, title, last_message_at, created_at }) => (
              <li key={id} className="row" aria-current={id === openId}>
                <button
                  className="grow"
                  onClick={() => {
                    onChosen();
                    if (id !== openId) void openConversation(id);
                  }}
                >
                  <span className="entry-title">{title || t('Untitled')}</span>
                  <small>{moment(last_message_at ?? created_at, time_zone)}</small>
                </button>
                <Button icon={Pencil} label={t('Rename')} onClick={() => askForTitle(id, title)} />
                <Button icon={Trash2} label={t('Delete')} onClick={() => askToDelete(id)} />
              </li>
            ))}
          </ul>
          {has_more && !showsMore && (
            <Button onClick={() => setShowsMore(true)}>{t('Show older')}</Button>
          )}
          {has_more && showsMore && <ConversationList onChosen={onChosen} page={page + 1} />}
        </>
      )}
    </Loaded>
  );
}
