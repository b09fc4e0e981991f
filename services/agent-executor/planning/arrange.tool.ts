import { MAX_RULE_WORDS, type Rule } from '#contracts/planning/rule';
import { arrangeInput } from '#contracts/planning/tool-inputs';
import { describeRule } from '#domain/rules/describe-rule';
import { isLasting } from '#domain/rules/rule-book';
import type { Schedule } from '#domain/schedule';
import { languageOfRun, phrasesFor } from '../prompt/phrases';
import { idsFreedBy, lacksLeaveToReorder, reorderingQuestion } from '../tools/moving/reordering';
import { defineTool } from '../tools/tool';
import { toolOutcomeOf } from './digest';
import { replan } from './replan';

function lastingInWords(schedule: Schedule, rules: Rule[]): string {
  return rules
    .filter(isLasting)
    .map((rule) => describeRule(schedule, rule))
    .join('; ');
}

export const arrange = defineTool({
  name: 'arrange',
  description: [
    'Add rules and re-plan the draft, moving as little as possible. Earlier rules still hold; a new one replaces any it contradicts. rules:[] just plans.',
    'Kinds: avoid/only (days_of_week, sections, weeks, dates; given fields must all match), between (from, to: YYYY-MM-DD), same_week (items stay in their week), pin (do not move), daily_limit (max_items), min_gap (days), any_order.',
    'In a rule, task_class_ids/task_ids narrow it and soft makes it a preference. remember: keep the rules for good. allow_unplace: may take items off the plan.',
  ].join(' '),
  effect: 'draft',
  effectOf: ({ remember }) => (remember ? 'write' : 'draft'),
  input: arrangeInput,
  needsAccept: ({ rules }, context) =>
    lacksLeaveToReorder(idsFreedBy(context.saved, rules), context),
  question: ({ rules }, context) => {
    const freedIds = idsFreedBy(context.saved, rules);
    if (lacksLeaveToReorder(freedIds, context)) return reorderingQuestion(freedIds, context);
    const title = phrasesFor(context.conversation.run).rememberTitle;
    return { title, summary: lastingInWords(context.saved, rules) };
  },
  run: async (input, context) => {
    const request = context.conversation.run?.request ?? '';
    const words = request.slice(0, MAX_RULE_WORDS).toWellFormed();
    const language = languageOfRun(context.conversation.run);
    const outcome = toolOutcomeOf(await replan({ ...input, words }, context, language));
    const remembered = input.remember ? lastingInWords(context.saved, input.rules) : '';
    return remembered
      ? { ...outcome, alsoSaved: `Saved as a standing rule: ${remembered}.` }
      : outcome;
  },
});
