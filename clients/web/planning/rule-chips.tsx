import { Bookmark, Plus, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../i18n/i18n';
import { ActionButton } from '../ui/buttons';
import { openDialog } from '../ui/dialog';
import { Checkbox } from '../ui/fields';
import { replan, useDraft } from './draft';
import { RuleForm } from './rule-form';
import { dropRule, useRules, wordsOf } from './rules';
import './planning.css';

function askForRule(): void {
  openDialog(
    t('Add a rule'),
    <RuleForm
      submit={t('Add and plan')}
      onRule={(rule, entries) => replan({ rules: [rule], remember: entries.flag('remember') })}
    >
      <Checkbox label={t('Keep it once the plan is saved')} name="remember" defaultChecked />
    </RuleForm>,
  );
}

export function RuleChips({ conversationId }: { conversationId?: string }): ReactNode {
  const draft = useDraft();
  return (
    <ul className="chips" aria-label={t('Rules')}>
      {useRules(conversationId).map((kept) => {
        const words = wordsOf(kept);
        return (
          <li key={`${kept.scope}-${kept.id}`} className="chip" data-overridden={kept.overridden}>
            {kept.scope === 'standing' && <Bookmark role="img" aria-label={t('Standing rule')} />}
            <span className="one-line" title={words}>
              {words}
            </span>
            {!kept.overridden && (
              <ActionButton
                icon={X}
                label={t('Remove the rule: {rule}', { rule: words })}
                action={() => dropRule(kept, draft)}
              />
            )}
          </li>
        );
      })}
      <li>
        <button className="chip add" onClick={askForRule}>
          <Plus aria-hidden />
          {t('Add a rule')}
        </button>
      </li>
    </ul>
  );
}
