import { Plus, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { api } from '../data/api';
import { t } from '../i18n/i18n';
import { ActionButton, Button } from '../ui/buttons';
import { openDialog } from '../ui/dialog';
import { Card, Entry } from '../ui/layout';
import { RuleForm } from './rule-form';
import { dropRule, useRules, wordsOf } from './rules';

function askForRule(): void {
  openDialog(
    t('Add a rule'),
    <RuleForm submit={t('Add')} onRule={(rule) => api.post('/rules', { rules: [rule] })} />,
  );
}

export function StandingRules(): ReactNode {
  const rules = useRules();
  return (
    <Card
      title={t('Standing rules')}
      hint={t('Every new plan and every move keeps to these.')}
      actions={
        <Button icon={Plus} onClick={askForRule}>
          {t('Add a rule')}
        </Button>
      }
    >
      {rules.length > 0 && (
        <ul className="list">
          {rules.map((kept) => {
            const words = wordsOf(kept);
            const label = t('Remove the rule: {rule}', { rule: words });
            return (
              <Entry
                key={kept.id}
                title={words}
                hint={kept.words}
                actions={<ActionButton icon={Trash2} label={label} action={() => dropRule(kept)} />}
              />
            );
          })}
        </ul>
      )}
    </Card>
  );
}
