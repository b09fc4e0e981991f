import { dropRuleInput } from '#contracts/planning/tool-inputs';
import { Refusal } from '#contracts/refusal';
import { ReviseConstraints } from '#contracts/schedule/planning';
import { describeRule } from '#domain/rules/describe-rule';
import { defineTool } from '../tools/tool';

export const dropRule = defineTool({
  name: 'drop_rule',
  description: 'Drop a rule by id; standing: true for a standing rule. Moves nothing.',
  effect: 'draft',
  effectOf: ({ standing }) => (standing ? 'write' : 'draft'),
  input: dropRuleInput,
  run: async ({ rule_id: id, standing }, { conversation, saved, calls, caller }) => {
    const kept = standing ? saved.rules[id] : conversation.rules.find((one) => one.id === id);
    const result = { dropped: kept ? describeRule(saved, kept.rule) : `rule ${id}` };

    if (standing) {
      // Sent even if the rule seems gone: a call that is repeated after a crash gets its first answer.
      const ruleEdits = [{ id, rule: null }];
      await calls.send(
        ReviseConstraints,
        { rules: [], words: '', ruleEdits, goalEdits: [] },
        caller,
      );
      const summary = `Dropped the standing rule "${result.dropped}".`;
      return { result, receipt: { saved: true, summary, changes: [] } };
    }
    if (!kept) {
      const hint = id in saved.rules ? ' For the standing rule, pass standing: true.' : '';
      throw new Refusal('not-found', `This conversation has no rule ${id}.${hint}`);
    }
    const rules = conversation.rules.filter((one) => one !== kept);
    return { result, events: [{ type: 'RulesChanged', rules }] };
  },
});
