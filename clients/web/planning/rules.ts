import type { DataOf } from '#client/routes';
import { api } from '../data/api';
import { useGet } from '../data/queries';

export type KeptRule = DataOf<'get', '/rules'>['rules'][number];
export type Rule = KeptRule['rule'];

/** The standing rules, and the conversation's if one is given. */
export function useRules(conversationId?: string): KeptRule[] {
  return useGet('/rules', { conversation_id: conversationId }).data?.rules ?? [];
}

export function dropRule({ id, scope }: KeptRule, conversationId?: string): Promise<unknown> {
  return api.delete('/rules', {
    id,
    conversation_id: scope === 'standing' ? undefined : conversationId,
  });
}

export function pinOf(itemId: number, rules: KeptRule[]): KeptRule | undefined {
  return rules.find(
    ({ rule }) => rule.kind === 'pin' && rule.held?.some(({ task_id }) => task_id === itemId),
  );
}
