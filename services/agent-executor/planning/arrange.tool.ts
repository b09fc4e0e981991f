import { MAX_RULE_WORDS } from '#contracts/planning/rule';
import { arrangeInput } from '#contracts/planning/tool-inputs';
import { defineTool } from '../tools/tool';
import { toolOutcomeOf } from './digest';
import { replan } from './replan';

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
  run: async (input, context) => {
    const request = context.conversation.run?.request ?? '';
    const words = request.slice(0, MAX_RULE_WORDS).toWellFormed();
    return toolOutcomeOf(await replan({ ...input, words }, context));
  },
});
