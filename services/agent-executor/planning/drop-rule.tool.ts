import { dropRuleInput } from '#contracts/planning/tool-inputs';
import { droppingRule } from '#domain/drafts/wish';
import { asStep, withCommands } from '../drafts/drafting';
import { defineTool } from '../tools/tool';

export const dropRule = defineTool({
  name: 'drop_rule',
  description: 'Drop a rule by id, in the draft. Moves nothing.',
  effect: 'draft',
  input: dropRuleInput,
  run: ({ rule_id }, context) => {
    const { events, receipt } = asStep(withCommands(context, droppingRule(rule_id)));
    return { result: { dropped: receipt.edits?.[0]?.name }, events, receipt };
  },
});
