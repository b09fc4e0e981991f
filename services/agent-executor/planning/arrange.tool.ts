import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { type KeptRule, type Rule, rule } from '#contracts/planning/rule';
import { diffPlacements, viewDraft } from '#domain/drafts/draft';
import { receiptFor } from '#domain/drafts/receipt';
import { changesOf, problemOf } from '#domain/planning/old-problem-of';
import { defineTool } from '../tools/tool';

const MAX_RULES_PER_CALL = 50;

function withRules(kept: KeptRule[], added: Rule[], words: string): KeptRule[] {
  const lasting = added.filter(
    (one) => one.kind !== 'same_week' && !kept.some((other) => isDeepStrictEqual(other.rule, one)),
  );
  const lastId = kept.at(-1)?.id ?? 0;
  return [...kept, ...lasting.map((one, index) => ({ id: lastId + index + 1, rule: one, words }))];
}

export const arrange = defineTool({
  name: 'arrange',
  description: 'Add rules and re-plan the draft in one step, moving as little as possible.',
  effect: 'draft',
  input: z.strictObject({
    rules: z.array(rule).max(MAX_RULES_PER_CALL),
    task_class_ids: z.array(z.int()).optional(),
  }),
  run: async (input, { conversation, saved, draft, classIds, now, planner, signal }) => {
    const rules = withRules(conversation.rules, input.rules, conversation.run?.request ?? '');
    const problem = problemOf(draft.schedule, {
      classIds: input.task_class_ids ?? classIds,
      rules: [
        ...rules.map((kept) => kept.rule),
        ...input.rules.filter(({ kind }) => kind === 'same_week'),
      ],
      now,
    });
    const plan = await planner.run('solve', problem, signal);
    const steps = changesOf(draft.schedule, plan);
    const changes = diffPlacements(saved, viewDraft(draft.schedule, steps).schedule);
    const receipt = receiptFor(saved, steps, false);
    return {
      result: { ...receipt, unplaced: plan.unplaced },
      events: [
        { type: 'RulesChanged', rules },
        { type: 'DraftChanged', changes },
      ],
      receipt,
    };
  },
});
