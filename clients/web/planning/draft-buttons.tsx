import type { ReactNode } from 'react';
import { chatState } from '../chat/chat-state';
import type { Draft } from '../data/api';
import { useStore } from '../data/store';
import { t } from '../i18n/i18n';
import { ActionButton } from '../ui/buttons';
import { discardDraft, saveDraft } from './draft';

export function DraftButtons({ draft }: { draft: Draft }): ReactNode {
  const isRunning = Boolean(useStore(chatState).live);
  return (
    <div className="actions">
      <ActionButton disabled={isRunning} action={() => discardDraft(draft)}>
        {t('Discard')}
      </ActionButton>
      <ActionButton tone="primary" disabled={isRunning} action={() => saveDraft(draft)}>
        {t('Save')}
      </ActionButton>
    </div>
  );
}
