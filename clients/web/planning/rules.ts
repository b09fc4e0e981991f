import type { DataOf } from '#client/routes';
import { api, type Draft } from '../data/api';
import { useGet } from '../data/queries';
import { worded } from '../i18n/i18n';
import { onOwnClock } from '../time/clock';
import { noteAdjusted } from './draft';

export type KeptRule = DataOf<'get', '/rules'>['rules'][number];
export type Rule = KeptRule['rule'];

export const wordsOf = ({ wording }: KeptRule): string => onOwnClock(worded(wording));

/** The standing rules, and the conversation's if one is given. */
export function useRules(conversationId?: string): KeptRule[] {
  return (
    useGet('/rules', { conversation_id: conversationId }).data?.rules.filter(
      ({ expired }) => !expired,
    ) ?? []
  );
}

/** While a draft is shown, a rule is dropped in the draft. Otherwise that is saved at once. */
export async function dropRule({ id }: KeptRule, draft?: Draft): Promise<void> {
  await api.delete('/rules', { id, conversation_id: draft?.conversation_id });
  if (draft) await noteAdjusted(draft);
}

export async function pinItem(itemId: number, draft?: Draft): Promise<void> {
  const rules = [{ kind: 'pin' as const, task_ids: [itemId] }];
  await api.post('/rules', { rules, conversation_id: draft?.conversation_id });
  if (draft) await noteAdjusted(draft);
}

export function pinOf(itemId: number, rules: KeptRule[]): KeptRule | undefined {
  return rules.find(
    ({ rule, overridden }) =>
      !overridden && rule.kind === 'pin' && rule.held?.some(({ task_id }) => task_id === itemId),
  );
}
